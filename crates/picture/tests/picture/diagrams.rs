//! The small diagrams of lists and menus.

use wuzi_picture::{Diagram, Shape, Theme};
use wuzi_rules::{Color, Game, Point, Rule, Rules, Size};

use crate::{BLACK, Image, WHITE, played, tic_tac_toe, to_bytes};

/// High contrast has flat stones, whose colours can be compared exactly.
const THEME: Theme = Theme::HighContrast;
/// At this size the points of a 15×15 board are 40 pixels apart, and the first is at 27.
const SIDE: u32 = 615;

fn image(diagram: Diagram, side: u32) -> Image {
    Image::new(&Shape::Diagram(diagram.into()), side, side, THEME)
}

fn pixel_of(name: &str) -> (u32, u32) {
    let Point { x, y } = Size::STANDARD.parse_point(name).unwrap();
    (27 + 40 * u32::from(x), 27 + 40 * u32::from(y))
}

/// Returns the colour of a pixel near a point, but off the grid's lines.
fn near(image: &Image, name: &str) -> [u8; 4] {
    let (x, y) = pixel_of(name);
    image.at(x + 6, y + 6)
}

/// Returns the points whose cells differ between two images.
fn changed_points(one: &Image, other: &Image) -> Vec<String> {
    let names = Size::STANDARD.points().map(|point| Size::STANDARD.point_name(point));
    let differs = |name: &String| {
        let (x, y) = pixel_of(name);
        (x - 19..x + 20).any(|x| (y - 19..y + 20).any(|y| one.at(x, y) != other.at(x, y)))
    };
    names.filter(differs).collect()
}

#[test]
fn stones_and_lines_land_on_their_points() {
    let image = image(Diagram::of(&played(Rules::GOMOKU, "a15 c2 o1")), SIDE);
    let board = to_bytes(THEME.palette().board);
    assert_eq!(["a15", "c2", "o1"].map(|name| near(&image, name)), [BLACK, WHITE, BLACK]);
    assert_eq!(["a1", "b3", "o15"].map(|name| near(&image, name)), [board; 3]);
    let (x, y) = pixel_of("f6");
    assert_eq!(
        [-1, 0, 1].map(|dx| image.at(x.strict_add_signed(dx), y + 9)),
        [board, BLACK, board]
    );
    assert!(image.pixels.iter().all(|pixel| pixel[3] == 255));
}

#[test]
fn only_played_stones_have_numbers() {
    let corner = (Point::new(0, 0), Color::White);
    let mut game = Game::with_setup(Rules::GOMOKU, [corner], Color::Black).unwrap();
    game.play(Point::new(7, 7)).unwrap();
    game.play(Point::new(9, 12)).unwrap();
    let plain = image(Diagram::of(&game), SIDE);
    let numbered = image(Diagram::of(&game).with_numbers(), SIDE);
    assert_eq!(changed_points(&plain, &numbered), ["H8", "J3"]);
}

#[test]
fn a_foul_has_a_cross() {
    let renju = Rules::new(Size::STANDARD, 5, Rule::Renju).unwrap();
    let game = played(renju, "i8 a1 j8 a3 h9 a5 h10 a7");
    let plain = image(Diagram::of(&game), SIDE);
    let marked = image(Diagram::of(&game).with_fouls(&game), SIDE);
    assert_eq!(changed_points(&plain, &marked), ["H8"]);
    assert_eq!(near(&marked, "h8"), to_bytes(THEME.palette().bad_mark));
}

#[test]
fn the_winning_line_has_rings() {
    let image = image(Diagram::of(&played(Rules::GOMOKU, "h8 a1 i8 a3 j8 a5 k8 a7 l8")), SIDE);
    let has_ring = |name| {
        let (x, y) = pixel_of(name);
        image.at(x, y - 19) == to_bytes(THEME.palette().good_mark)
    };
    assert_eq!(["h8", "j8", "l8", "m8", "a3"].map(has_ring), [true, true, true, false, false]);
}

#[test]
fn a_close_up_is_a_smaller_board_round_the_stones() {
    let small = Rules::new("7".parse().unwrap(), 5, Rule::Freestyle).unwrap();
    for (moves, on_small_board) in [("h8 i9 g7", "d4 e5 c3"), ("o1 n2", "g1 f2"), ("", "")] {
        let close_up = Diagram::close_up(&played(Rules::GOMOKU, moves));
        assert_eq!(close_up, Diagram::of(&played(small, on_small_board)), "{moves}");
    }
    for game in [played(Rules::GOMOKU, "b2 n2"), played(tic_tac_toe(), "b2")] {
        assert_eq!(Diagram::close_up(&game), Diagram::of(&game));
    }
}

#[test]
fn a_stone_shows_even_on_the_largest_board() {
    let rules = Rules::new("100".parse().unwrap(), 5, Rule::Freestyle).unwrap();
    let empty = image(Diagram::of(&Game::new(rules)), 68);
    assert!(image(Diagram::of(&played(rules, "z30")), 68) != empty);
}
