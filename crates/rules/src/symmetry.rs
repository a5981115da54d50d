//! Rotations and reflections of a board, and positions that are the same under them.

use std::collections::HashSet;

use crate::{Color, Game, Point, Size};

/// Returns an offset under each of the eight symmetries. The first four also fit an oblong board.
pub(crate) fn offset_images([x, y]: [i32; 2]) -> [[i32; 2]; 8] {
    [[x, y], [-x, y], [x, -y], [-x, -y], [y, x], [-y, x], [y, -x], [-y, -x]]
}

/// A rotation or reflection that maps a board onto itself. The default changes nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Symmetry(usize);

impl Symmetry {
    /// The reflection that exchanges left and right.
    pub const FLIP: Self = Self(1);
    const HALF_ROTATION: Self = Self(3);
    const QUARTER_ROTATION: Self = Self(5);

    /// Returns a board's symmetries: eight if it is square, and otherwise four.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        (0..size.symmetry_count()).map(Self)
    }

    /// Returns a board's smallest clockwise rotation: 90° if it is square, and otherwise 180°.
    pub fn clockwise(size: Size) -> Self {
        if size.width() == size.height() { Self::QUARTER_ROTATION } else { Self::HALF_ROTATION }
    }

    /// Returns the point that this symmetry moves `point` to.
    pub fn apply(self, size: Size, point: Point) -> Point {
        size.transformed(point, self.0)
    }

    /// Rotates or mirrors the offset from one point to another.
    pub fn apply_to_offset(self, offset: [i32; 2]) -> [i32; 2] {
        offset_images(offset)[self.0]
    }

    /// Returns the symmetry that applies this one and then `next`.
    pub fn then(self, next: Self) -> Self {
        // Each symmetry takes this offset somewhere different, so its image identifies one.
        const PROBE: [i32; 2] = [1, 2];
        let wanted = next.apply_to_offset(self.apply_to_offset(PROBE));
        let index = offset_images(PROBE).iter().position(|&image| image == wanted);
        Self(index.expect("two symmetries make a symmetry"))
    }

    /// Returns the symmetry that undoes this one.
    pub fn inverse(self) -> Self {
        let inverse = (0..8).map(Self).find(|&other| self.then(other) == Self::default());
        inverse.expect("every symmetry has an inverse")
    }

    /// Returns every symmetry that maps one position onto another, whatever the order of their moves.
    pub fn between(from: &Game, to: &Game) -> Vec<Self> {
        let size = to.size();
        let are_comparable = from.size() == size
            && from.stone_count() == to.stone_count()
            && from.to_move() == to.to_move();
        if !are_comparable {
            return Vec::new();
        }
        let maps_every_stone = |symmetry: &Self| {
            from.stones().all(|(point, color)| to.stone(symmetry.apply(size, point)) == Some(color))
        };
        Self::all(size).filter(maps_every_stone).collect()
    }
}

impl Size {
    /// Returns the number of ways to rotate or mirror the board onto itself.
    pub(crate) fn symmetry_count(self) -> usize {
        if self.width() == self.height() { 8 } else { 4 }
    }

    /// Returns a point under the board's symmetry of this index. Index 0 changes nothing, and an
    /// index that is too large wraps round.
    pub fn transformed(self, point: Point, symmetry: usize) -> Point {
        self.images(point)[symmetry % self.symmetry_count()]
    }

    /// Returns a point under each of the eight symmetries. On an oblong board the last four mean
    /// nothing.
    pub(crate) fn images(self, Point { x, y }: Point) -> [Point; 8] {
        let mirror_x = self.width() - 1 - x;
        let mirror_y = self.height() - 1 - y;
        [
            Point::new(x, y),
            Point::new(mirror_x, y),
            Point::new(x, mirror_y),
            Point::new(mirror_x, mirror_y),
            Point::new(y, x),
            Point::new(mirror_y, x),
            Point::new(y, mirror_x),
            Point::new(mirror_y, mirror_x),
        ]
    }
}

/// An arrangement of stones in a standard place and orientation. Two arrangements have equal forms
/// if one can be shifted, rotated or mirrored into the other.
#[derive(PartialEq, Eq, Hash)]
pub struct CanonicalForm(Vec<FormStone>);

/// A stone of a [`CanonicalForm`], measured from the top left of the stones' bounding box.
#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct FormStone {
    x: i32,
    y: i32,
    is_black: bool,
}

impl CanonicalForm {
    /// Returns the form of these stones, which is the least of their eight orientations.
    pub fn of(stones: &[(Point, Color)]) -> Self {
        let orientations = (0..8).map(|index| Self::oriented(stones, Symmetry(index)));
        Self(orientations.min().unwrap_or_default())
    }

    /// Returns the stones under a symmetry, shifted to the origin and sorted.
    fn oriented(stones: &[(Point, Color)], symmetry: Symmetry) -> Vec<FormStone> {
        let orient = |&(point, color): &(Point, Color)| {
            let [x, y] = symmetry.apply_to_offset([point.x.into(), point.y.into()]);
            FormStone { x, y, is_black: color == Color::Black }
        };
        let mut stones: Vec<FormStone> = stones.iter().map(orient).collect();
        let left = stones.iter().map(|stone| stone.x).min().unwrap_or(0);
        let top = stones.iter().map(|stone| stone.y).min().unwrap_or(0);
        for stone in &mut stones {
            stone.x -= left;
            stone.y -= top;
        }
        stones.sort_unstable();
        stones
    }
}

/// Returns the moves that are not symmetrical to an earlier one. Only the arrangement of the stones
/// counts, so the mirror need not pass through the board's centre.
pub fn distinct_moves(game: &Game, moves: impl IntoIterator<Item = Point>) -> Vec<Point> {
    let mut seen = HashSet::new();
    let mut distinct = Vec::new();
    for point in moves {
        let stones: Vec<_> = game.stones().chain([(point, game.to_move())]).collect();
        if seen.insert(CanonicalForm::of(&stones)) {
            distinct.push(point);
        }
    }
    distinct
}

/// Returns the first of `moves` that is symmetrical to `other`.
pub(crate) fn find_symmetrical(game: &Game, moves: &[Point], other: Point) -> Option<Point> {
    moves.iter().copied().find(|&point| distinct_moves(game, [point, other]).len() == 1)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Rules;

    fn point(name: &str) -> Point {
        Size::STANDARD.parse_point(name).unwrap()
    }

    fn points(names: &str) -> Vec<Point> {
        names.split(' ').map(point).collect()
    }

    fn game(moves: &str) -> Game {
        let mut game = Game::new(Rules::GOMOKU);
        for point in points(moves) {
            game.play(point).unwrap();
        }
        game
    }

    #[test]
    fn a_mirror_may_lie_between_two_rows() {
        let offers = points("g8 g7 i8 i7 g9 i6 j8");
        assert_eq!(distinct_moves(&game("h8 h9 h7 h6"), offers), points("g8 g9 j8"));
    }

    #[test]
    fn symmetries_compose_as_they_move_points() {
        let start = Point::new(1, 0);
        for size in ["15", "6", "7x4"].map(|size| size.parse::<Size>().unwrap()) {
            for first in Symmetry::all(size) {
                let moved = first.apply(size, start);
                assert_eq!(first.inverse().apply(size, moved), start);
                for next in Symmetry::all(size) {
                    assert_eq!(first.then(next).apply(size, start), next.apply(size, moved));
                }
            }
        }
        let size = Size::STANDARD;
        assert_eq!(Symmetry::clockwise(size).apply(size, point("h9")), point("i8"));
    }

    #[test]
    fn a_symmetry_must_keep_the_colours() {
        let offers = points("g8 g9 j8 j9");
        assert_eq!(distinct_moves(&game("h8 h9 i8 i9"), offers), points("g8 g9"));
    }
}
