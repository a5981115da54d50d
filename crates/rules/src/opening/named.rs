//! The 26 named openings of renju.

use std::fmt;

use crate::symmetry::offset_images;
use crate::{Color, Game, Point, Rules};

/// There are this many direct openings, and then as many indirect ones.
const OF_EACH_KIND: usize = 13;
/// The second stone's offset from the centre, with y upwards. It is straight above the centre in
/// the direct openings, and above and to the right in the indirect ones.
const SECOND: [[i32; 2]; 2] = [[0, 1], [1, 1]];
/// The third stone's offset from the centre in each opening, with y upwards.
#[rustfmt::skip]
const THIRD: [[i32; 2]; 26] = [
    [0, 2], [1, 2], [2, 2], [1, 1], [2, 1], [1, 0], [2, 0],
    [0, -1], [1, -1], [2, -1], [0, -2], [1, -2], [2, -2],
    [2, 2], [2, 1], [2, 0], [2, -1], [2, -2], [1, 0], [1, -1],
    [1, -2], [0, -1], [0, -2], [-1, -1], [-1, -2], [-2, -2],
];

/// One of renju's 26 ways to play the first three stones. It displays as its code, such as `D4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOpening(usize);

impl NamedOpening {
    /// Returns the openings from D1 to D13, and then from I1 to I13.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..THIRD.len()).map(Self)
    }

    /// Returns the opening that a game of five in a row began with, in any orientation. The first
    /// stone must be on the centre, since two openings may differ only by a shift.
    pub fn of(game: &Game) -> Option<Self> {
        let moves = game.moves().first_chunk::<3>()?;
        let size = game.size();
        let is_plain = game.setup().is_empty() && game.rules().line() == 5;
        let has_center = size.width() % 2 == 1 && size.height() % 2 == 1;
        let colors = moves.map(|played| played.color);
        if !is_plain || !has_center || colors != [Color::Black, Color::White, Color::Black] {
            return None;
        }
        let points = moves.map(|played| played.point);
        Self::all().find(|opening| {
            (0..8).any(|orientation| opening.points(game.rules(), orientation) == points)
        })
    }

    /// Returns a game with the opening's three moves, or `None` if they do not fit on the board.
    /// The orientation is from 0 to 7, and 0 is the one that books show.
    pub fn game(self, rules: Rules, orientation: usize) -> Option<Game> {
        let mut game = Game::new(rules);
        for point in self.points(rules, orientation) {
            game.play(point?).ok()?;
        }
        Some(game)
    }

    /// Returns the points of the three stones, with `None` for one that is off the board.
    fn points(self, rules: Rules, orientation: usize) -> [Option<Point>; 3] {
        let center = rules.size().center();
        let offsets = [[0, 0], SECOND[self.0 / OF_EACH_KIND], THIRD[self.0]];
        offsets.map(|offset| {
            let [x, y] = offset_images(offset)[orientation];
            rules.size().point(i32::from(center.x) + x, i32::from(center.y) - y)
        })
    }
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kind = if self.0 < OF_EACH_KIND { 'D' } else { 'I' };
        let number = self.0 % OF_EACH_KIND + 1;
        write!(f, "{kind}{number}")
    }
}
