//! The 26 openings of renju.

use std::fmt;

use crate::symmetry::images;
use crate::{Color, Game, Point, Rules};

/// Offsets from the centre, with y upwards. The second stone is straight above it in the direct
/// openings, and above and to the right in the indirect ones.
const SECOND: [[i32; 2]; 2] = [[0, 1], [1, 1]];
#[rustfmt::skip]
const THIRD: [[i32; 2]; 26] = [
    [0, 2], [1, 2], [2, 2], [1, 1], [2, 1], [1, 0], [2, 0],
    [0, -1], [1, -1], [2, -1], [0, -2], [1, -2], [2, -2],
    [2, 2], [2, 1], [2, 0], [2, -1], [2, -2], [1, 0], [1, -1],
    [1, -2], [0, -1], [0, -2], [-1, -1], [-1, -2], [-2, -2],
];
const OF_EACH_KIND: usize = 13;

/// It displays as its code, such as D4.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOpening(usize);

impl NamedOpening {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..THIRD.len()).map(Self)
    }

    /// The one that a game of five in a row began with, facing any way. The centre stays put: two
    /// openings may have the same shape.
    pub fn of(game: &Game) -> Option<Self> {
        let (moves, size) = (game.moves().first_chunk::<3>()?, game.size());
        let is_plain = game.setup().is_empty() && game.rules().line() == 5;
        let has_center = size.width() % 2 == 1 && size.height() % 2 == 1;
        if !is_plain
            || !has_center
            || moves.map(|it| it.color) != [Color::Black, Color::White, Color::Black]
        {
            return None;
        }
        let played = moves.map(|played| played.point);
        Self::all().find(|it| (0..8).any(|way| it.points(game.rules(), way) == played))
    }

    /// Its three moves, facing one of eight ways. The first is the usual one. None if they do not fit.
    pub fn game(self, rules: Rules, way: usize) -> Option<Game> {
        let mut game = Game::new(rules);
        self.points(rules, way).into_iter().try_for_each(|point| game.play(point?).ok())?;
        Some(game)
    }

    fn points(self, rules: Rules, way: usize) -> [Option<Point>; 3] {
        let center = rules.size().center();
        [[0, 0], SECOND[self.0 / OF_EACH_KIND], THIRD[self.0]].map(|offset| {
            let [x, y] = images(offset)[way];
            rules.size().point(i32::from(center.x) + x, i32::from(center.y) - y)
        })
    }
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", ['D', 'I'][self.0 / OF_EACH_KIND], self.0 % OF_EACH_KIND + 1)
    }
}
