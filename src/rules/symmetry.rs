//! Positions that are the same once turned or mirrored, and the renju openings that follow.

use std::collections::HashSet;

use super::{Color, Game, Point, Rules};

/// An offset under each of the eight rotations and reflections.
fn images([x, y]: [i32; 2]) -> [[i32; 2]; 8] {
    [[x, y], [-x, y], [x, -y], [-x, -y], [y, x], [-y, x], [y, -x], [-y, -x]]
}

/// What stones look like, wherever they lie on the board and however they are turned or mirrored.
#[derive(PartialEq, Eq, Hash)]
struct Shape(Vec<([i32; 2], bool)>);

impl Shape {
    fn of(stones: &[(Point, Color)]) -> Self {
        let image = |symmetry: usize| {
            let turn = |point: Point| images([point.x.into(), point.y.into()])[symmetry];
            let least = |axis: usize| stones.iter().map(|&(point, _)| turn(point)[axis]).min();
            let [left, top] = [0, 1].map(|axis| least(axis).unwrap_or(0));
            let mut image: Vec<_> = (stones.iter())
                .map(|&(point, color)| (turn(point), color == Color::Black))
                .map(|([x, y], is_black)| ([x - left, y - top], is_black))
                .collect();
            image.sort_unstable();
            image
        };
        Self((0..8).map(image).min().unwrap_or_default())
    }
}

/// The moves that are not symmetrical to an earlier one. Only the shape of the stones counts, so
/// the mirror need not pass through the board's centre.
pub(crate) fn distinct_moves(game: &Game, moves: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut seen = HashSet::new();
    let is_new = |&point: &Point| {
        let stones: Vec<_> = game.stones().chain([(point, game.to_move())]).collect();
        seen.insert(Shape::of(&stones))
    };
    moves.into_iter().filter(is_new).collect()
}

/// The 26 openings, as far as they fit on the board: the centre, a point of the 3×3 around it, and
/// a point of the 5×5. `symmetry`, from 0 to 7, picks which way they face.
pub(crate) fn standard_openings(rules: Rules, symmetry: usize) -> Vec<Game> {
    let square =
        |reach: i32| (-reach..=reach).flat_map(move |x| (-reach..=reach).map(move |y| [x, y]));
    // Here the centre stays put: two openings may have the same shape.
    let is_least_image = |&(second, third): &([i32; 2], [i32; 2])| {
        images(second).into_iter().zip(images(third)).all(|image| (second, third) <= image)
    };
    let play = |(second, third)| {
        let (mut game, center) = (Game::new(rules), rules.size().center());
        for offset in [[0, 0], second, third] {
            let [x, y] = images(offset)[symmetry];
            let point = rules.size().point(i32::from(center.x) + x, i32::from(center.y) + y)?;
            game.play(point).ok()?;
        }
        Some(game)
    };
    let pairs = square(1).flat_map(|second| square(2).map(move |third| (second, third)));
    pairs.filter(is_least_image).filter_map(play).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn points(names: &str) -> Vec<Point> {
        names.split(' ').map(|name| Rules::GOMOKU.size().parse_point(name).unwrap()).collect()
    }

    fn game(moves: &str) -> Game {
        let mut game = Game::new(Rules::GOMOKU);
        points(moves).into_iter().for_each(|point| game.play(point).unwrap());
        game
    }

    #[test]
    fn a_mirror_may_lie_between_two_rows() {
        let offers = points("g8 g7 i8 i7 g9 i6 j8");
        assert_eq!(distinct_moves(&game("h8 h9 h7 h6"), offers), points("g8 g9 j8"));
    }

    #[test]
    fn a_symmetry_must_keep_the_colours() {
        let offers = points("g8 g9 j8 j9");
        assert_eq!(distinct_moves(&game("h8 h9 i8 i9"), offers), points("g8 g9"));
    }

    #[test]
    fn the_26_openings_in_their_eight_directions_are_every_legal_start() {
        let mut starts = HashSet::new();
        for symmetry in 0..8 {
            let openings = standard_openings(Rules::GOMOKU, symmetry);
            assert_eq!(openings.len(), 26);
            starts.extend(openings.iter().map(|game| game.moves().to_vec()));
        }
        assert_eq!(starts.len(), 8 * 23);
    }
}
