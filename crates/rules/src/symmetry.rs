//! Positions that are the same once turned or mirrored.

use std::collections::HashSet;

use super::{Color, Game, Point, Size};

/// An offset under each of the eight rotations and reflections.
pub(super) fn images([x, y]: [i32; 2]) -> [[i32; 2]; 8] {
    [[x, y], [-x, y], [x, -y], [-x, -y], [y, x], [-y, x], [y, -x], [-y, -x]]
}

/// One of the ways in which a board is turned or mirrored onto itself. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Turn(usize);

impl Turn {
    /// Left for right.
    pub const FLIP: Self = Self(1);

    /// A board that is not square has four.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..size.symmetries()).map(Self)
    }

    /// The least that this board turns by, clockwise: a quarter, or else a half.
    pub fn clockwise(size: Size) -> Self {
        Self(if size.symmetries() == 8 { 5 } else { 3 })
    }

    pub fn point(self, size: Size, point: Point) -> Point {
        size.turned(point, self.0)
    }

    pub fn offset(self, offset: [i32; 2]) -> [i32; 2] {
        images(offset)[self.0]
    }

    pub fn then(self, next: Self) -> Self {
        const PROBE: [i32; 2] = [1, 2];
        let image = next.offset(self.offset(PROBE));
        Self(images(PROBE).iter().position(|&it| it == image).unwrap_or(0))
    }

    /// The turn that undoes this one.
    pub fn back(self) -> Self {
        (0..8).map(Self).find(|&other| self.then(other) == Self::default()).unwrap_or(self)
    }

    /// Every turn that makes one position the other, whatever the order of their moves.
    pub fn between(from: &Game, to: &Game) -> Vec<Self> {
        let outline = |game: &Game| (game.size(), game.stone_count(), game.to_move());
        let fits = |turn: &Self| {
            from.stones().all(|(at, color)| to.stone(turn.point(to.size(), at)) == Some(color))
        };
        Self::all(to.size()).filter(|turn| outline(from) == outline(to) && fits(turn)).collect()
    }
}

impl Size {
    /// How many ways the board can be turned or mirrored onto itself.
    pub fn symmetries(self) -> usize {
        if self.width() == self.height() { 8 } else { 4 }
    }

    /// A point under one of those, of which the first changes nothing.
    pub fn turned(self, point: Point, symmetry: usize) -> Point {
        self.images(point)[symmetry % self.symmetries()]
    }

    /// A point under each of those. Any beyond them mean nothing.
    pub(super) fn images(self, Point { x, y }: Point) -> [Point; 8] {
        let (u, v) = (self.width() - 1 - x, self.height() - 1 - y);
        [[x, y], [u, y], [x, v], [u, v], [y, x], [v, x], [y, u], [v, u]].map(Point::from)
    }
}

/// What stones look like, wherever they lie on the board and however they are turned or mirrored.
#[derive(PartialEq, Eq, Hash)]
pub struct Shape(Vec<([i32; 2], bool)>);

impl Shape {
    pub fn of(stones: &[(Point, Color)]) -> Self {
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
pub fn distinct_moves(game: &Game, moves: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut seen = HashSet::new();
    let is_new = |&point: &Point| {
        let stones: Vec<_> = game.stones().chain([(point, game.to_move())]).collect();
        seen.insert(Shape::of(&stones))
    };
    moves.into_iter().filter(is_new).collect()
}

/// The one of these moves that another is symmetrical to, if there is one.
pub(super) fn mirrored_move(game: &Game, moves: &[Point], other: Point) -> Option<Point> {
    moves.iter().copied().find(|&point| distinct_moves(game, [point, other]).len() == 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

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
    fn turns_compose_as_they_move_points() {
        for size in ["15", "6", "7x4"].map(|size| size.parse::<Size>().unwrap()) {
            let point = Point::new(1, 0);
            for (one, next) in Turn::all(size).flat_map(|a| Turn::all(size).map(move |b| (a, b))) {
                let moved = one.point(size, point);
                assert_eq!(one.then(next).point(size, point), next.point(size, moved));
                assert_eq!(one.back().point(size, moved), point);
            }
        }
        let size = Size::STANDARD;
        assert_eq!([Turn::clockwise(size).point(size, points("h9")[0])], points("i8")[..]);
    }

    #[test]
    fn a_symmetry_must_keep_the_colours() {
        let offers = points("g8 g9 j8 j9");
        assert_eq!(distinct_moves(&game("h8 h9 i8 i9"), offers), points("g8 g9"));
    }
}
