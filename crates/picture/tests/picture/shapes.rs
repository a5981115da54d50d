//! Pieces, marks, tiles and charts.

use std::collections::HashSet;

use wuzi_picture::{Mood, Shape, Theme, Tile};
use wuzi_rules::{Color, Point, Rules};

use crate::{BLACK, Image, WHITE, tic_tac_toe, to_bytes};

const MARKS: [Shape; 15] = [
    Shape::Disc,
    Shape::Ring,
    Shape::ThinRing,
    Shape::Brackets,
    Shape::Frame,
    Shape::RoundedSquare,
    Shape::Cross,
    Shape::Diamond,
    Shape::Tick,
    Shape::Star,
    Shape::Flag,
    Shape::Equals,
    Shape::Triangle,
    Shape::Speaker { is_on: true },
    Shape::Speaker { is_on: false },
];

/// Returns every shape that is a square image on a transparent background.
fn sprites() -> Vec<Shape> {
    let mut shapes = MARKS.to_vec();
    for mood in Mood::ALL {
        shapes.extend((0..10).map(|rank| Shape::Face(rank, mood)));
    }
    for side in Color::BOTH {
        shapes.push(Shape::GhostStone(side));
        for rules in [Rules::GOMOKU, tic_tac_toe()] {
            shapes.push(Shape::piece(rules, side));
            shapes.push(Shape::icon(rules, side));
        }
    }
    shapes
}

#[test]
fn each_sprite_paints_something_of_its_own_within_its_bounds() {
    const SIDE: u32 = 96;
    for theme in Theme::ALL {
        let mut seen = HashSet::new();
        for shape in sprites() {
            let image = Image::new(&shape, SIDE, SIDE, theme);
            let opaque = image.pixels.iter().filter(|pixel| pixel[3] == 255).count();
            assert!(opaque > 200, "{shape:?} is nearly empty");
            // An opaque pixel on the border would mean that the shape is cut off there.
            for along in 0..SIDE {
                for (x, y) in [(along, 0), (along, SIDE - 1), (0, along), (SIDE - 1, along)] {
                    assert!(image.alpha(x, y) < 255, "{shape:?} is cut off at {x}, {y}");
                }
            }
            assert!(seen.insert(image.pixels), "{shape:?} looks like another shape");
        }
    }
}

#[test]
fn a_sprite_is_still_visible_when_tiny() {
    for shape in sprites() {
        let image = Image::new(&shape, 8, 8, Theme::Wood);
        assert!(image.pixels.iter().any(|pixel| pixel[3] > 100), "{shape:?}");
    }
}

#[test]
fn marks_are_white_so_that_they_can_be_tinted() {
    for shape in MARKS {
        let image = Image::new(&shape, 24, 24, Theme::Lake);
        assert!(image.pixels.iter().all(|pixel| pixel[..3] == [255; 3]), "{shape:?}");
    }
}

#[test]
fn a_black_stone_is_dark_and_a_white_one_light_in_every_theme() {
    for theme in Theme::ALL {
        let red_at_center = |side| {
            let [red, ..] =
                Image::new(&Shape::piece(Rules::GOMOKU, side), 33, 33, theme).at(16, 16);
            red
        };
        assert!(red_at_center(Color::Black) < 50, "{theme:?}");
        assert!(red_at_center(Color::White) > 200, "{theme:?}");
    }
}

/// Returns whether a tile has ink in the middle of its left, top, right and bottom sides.
fn inked_sides(rules: Rules, x: u8, y: u8) -> [bool; 4] {
    let tile = Shape::Tile(Tile::at(rules, Point::new(x, y)));
    let image = Image::new(&tile, 41, 41, Theme::Wood);
    [(0, 20), (20, 0), (40, 20), (20, 40)].map(|(x, y)| image.alpha(x, y) == 255)
}

#[test]
fn a_tile_has_lines_only_towards_its_neighbours() {
    for (rules, last) in [(Rules::GOMOKU, 14), (tic_tac_toe(), 2)] {
        assert_eq!(inked_sides(rules, 0, 0), [false, false, true, true]);
        assert_eq!(inked_sides(rules, 1, 1), [true; 4]);
        assert_eq!(inked_sides(rules, last, 1), [true, true, false, true]);
    }
}

#[test]
fn different_tiles_are_of_different_kinds() {
    let rules = Rules::GOMOKU;
    let tiles: HashSet<Tile> = rules.size().points().map(|point| Tile::at(rules, point)).collect();
    let kinds: HashSet<usize> = tiles.iter().map(|tile| tile.kind()).collect();
    // There are four corners, four edges, a plain crossing and a star point.
    assert_eq!(tiles.len(), 10);
    assert_eq!(kinds.len(), 10);
}

#[test]
fn wood_is_opaque_and_near_the_colour_of_the_board() {
    for theme in Theme::ALL {
        let board = to_bytes(theme.palette().board);
        for pixel in Image::new(&Shape::Wood, 60, 40, theme).pixels {
            assert_eq!(pixel[3], 255);
            assert!((0..3).all(|channel| pixel[channel].abs_diff(board[channel]) < 16));
        }
    }
}

#[test]
fn a_graph_is_dark_up_to_blacks_chances() {
    let image = Image::new(&Shape::Graph([0, 255].into()), 100, 100, Theme::Wood);
    let is_dark = |x, y| image.at(x, y)[0] < 128;
    assert!(is_dark(20, 90) && !is_dark(20, 70));
    assert!(is_dark(80, 30) && !is_dark(80, 10));
}

#[test]
fn a_curve_passes_through_its_heights() {
    let image = Image::new(&Shape::Curve([0, 255, 0].into()), 100, 40, Theme::Wood);
    assert_eq!([image.alpha(2, 37), image.alpha(50, 2), image.alpha(97, 37)], [255; 3]);
    assert_eq!([image.alpha(2, 2), image.alpha(50, 37)], [0; 2]);
}

#[test]
fn charts_need_no_data() {
    let graph = Image::new(&Shape::Graph([].into()), 20, 20, Theme::Wood);
    assert_ne!(graph.at(10, 2), graph.at(10, 18));
    let curve = Image::new(&Shape::Curve([].into()), 20, 20, Theme::Wood);
    assert_eq!(curve.alpha(10, 10), 255);
}

#[test]
fn a_qr_code_has_equal_squares_and_a_margin_of_four() {
    let code = Shape::QrCode([true, true, false, true].into());
    let image = Image::new(&code, 30, 30, Theme::Lake);
    assert_eq!(image.pixels.iter().filter(|&&pixel| pixel == BLACK).count(), 3 * 9);
    assert_eq!([image.at(12, 12), image.at(17, 12), image.at(17, 17)], [BLACK; 3]);
    assert_eq!([image.at(11, 12), image.at(12, 17), image.at(18, 17)], [WHITE; 3]);
}
