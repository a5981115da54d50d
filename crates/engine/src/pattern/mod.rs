//! Patterns: what a stone would make in one direction, looked up by its neighbours there.
//!
//! The names are those of five in a row. With another line length a "five" is the winning line, a
//! "four" is one stone short of it, and so on.

mod classifier;

use classifier::HalfTable;
use wuzi_rules::{Color, Rules};

/// What a stone makes in one direction, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Pattern {
    /// There is no room for a five.
    Dead,
    ClosedOne,
    OpenOne,
    ClosedTwo,
    /// A two that one or two points turn into an open three.
    NarrowTwo,
    /// A two that three points turn into an open three.
    OpenTwo,
    /// A two that four points turn into an open three.
    WideTwo,
    /// A closed three whose new stone touches neither of the others.
    LooseThree,
    ClosedThree,
    /// A three that one point turns into an open four.
    OpenThree,
    /// A three that two points turn into an open four.
    WideThree,
    /// A four with a gap, which is where it must be blocked.
    SplitFour,
    /// A four of adjacent stones that one reply blocks.
    SolidFour,
    /// A four that no single reply stops.
    OpenFour,
    Five,
    /// An overline, or two fours on this line, for a side that may make neither.
    Foul,
}

impl Pattern {
    /// Every pattern, indexed by its four bits.
    #[rustfmt::skip]
    pub const ALL: [Self; 16] = [
        Self::Dead, Self::ClosedOne, Self::OpenOne, Self::ClosedTwo, Self::NarrowTwo, Self::OpenTwo,
        Self::WideTwo, Self::LooseThree, Self::ClosedThree, Self::OpenThree, Self::WideThree,
        Self::SplitFour, Self::SolidFour, Self::OpenFour, Self::Five, Self::Foul,
    ];

    pub fn is_open_two(self) -> bool {
        matches!(self, Self::NarrowTwo | Self::OpenTwo | Self::WideTwo)
    }

    pub fn is_closed_three(self) -> bool {
        matches!(self, Self::LooseThree | Self::ClosedThree)
    }

    pub fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideThree)
    }

    /// Returns whether one more stone makes a five.
    pub fn is_four(self) -> bool {
        matches!(self, Self::SplitFour | Self::SolidFour | Self::OpenFour)
    }
}

/// The patterns that a stone makes in the four directions, four bits each.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PointPatterns(pub u16);

impl PointPatterns {
    /// Returns the pattern in one direction, from 0 to 3.
    pub fn along(self, direction: usize) -> Pattern {
        Pattern::ALL[usize::from(self.0 >> (4 * direction) & 15)]
    }

    pub fn to_array(self) -> [Pattern; 4] {
        [self.along(0), self.along(1), self.along(2), self.along(3)]
    }

    /// Returns the strongest of the four patterns.
    pub fn best(self) -> Pattern {
        self.to_array().into_iter().fold(Pattern::Dead, Pattern::max)
    }

    /// Returns these patterns with the one in `direction` replaced.
    pub fn with(self, direction: usize, pattern: Pattern) -> Self {
        let shift = 4 * direction;
        let others = self.0 & !(15 << shift);
        Self(others | (pattern as u16) << shift)
    }
}

/// A point's neighbours on one line, two bits each: first those behind it, then those ahead, and
/// on each side the nearest first.
pub(crate) type Window = u32;

/// The two bits of a neighbour that is off the board. An empty one has zero.
pub(crate) const EDGE: Window = 3;

/// Returns the two bits of a neighbour that holds a stone.
pub(crate) fn stone_bits(color: Color) -> Window {
    color as Window + 1
}

/// Windows that reach no farther than this have a table entry each.
const DIRECT_REACH: usize = 5;

/// Both colours' patterns for every window.
pub(crate) struct PatternTable {
    /// How many neighbours a window holds on each side.
    reach: usize,
    /// The patterns, indexed by a whole window. It is empty if it would be too large.
    direct: Vec<u8>,
    /// Each colour's patterns, indexed by the two halves of a window.
    by_halves: [HalfTable; 2],
}

impl PatternTable {
    pub fn new(rules: Rules) -> Self {
        // A rule that cares what lies beyond the line must see one point farther.
        let line = rules.line();
        let any_run_wins =
            |color| rules.run_wins(color, line, true) && rules.run_wins(color, line + 1, true);
        let sees_beyond = !Color::BOTH.into_iter().all(any_run_wins);
        let reach = usize::from(if sees_beyond { line } else { line - 1 });

        let black = HalfTable::new(rules, Color::Black, reach, None);
        let same_as_white = if rules.has_fouls(Color::Black) { None } else { Some(&black) };
        let white = HalfTable::new(rules, Color::White, reach, same_as_white);
        let direct = if reach <= DIRECT_REACH { direct_table(&black, &white) } else { Vec::new() };
        Self { reach, direct, by_halves: [black, white] }
    }

    /// Returns how many neighbours a window holds on each side.
    pub fn reach(&self) -> usize {
        self.reach
    }

    /// Returns Black's pattern in the low four bits, and White's in the high four.
    #[inline]
    pub fn pair(&self, window: Window) -> u8 {
        match self.direct.get(window as usize) {
            Some(&pair) => pair,
            None => self.pair_by_halves(window),
        }
    }

    /// Returns what a stone of `color` makes in the middle of a window.
    pub fn pattern(&self, window: Window, color: Color) -> Pattern {
        Pattern::ALL[usize::from(self.pair(window) >> (4 * color as u8) & 15)]
    }

    #[cold]
    fn pair_by_halves(&self, window: Window) -> u8 {
        let bits = 2 * self.reach;
        let behind = window as usize & ((1 << bits) - 1);
        let ahead = window as usize >> bits;
        let pattern = |table: &HalfTable| table.row(ahead)[usize::from(table.halves[behind])] as u8;
        pattern(&self.by_halves[0]) | pattern(&self.by_halves[1]) << 4
    }
}

/// Returns [`PatternTable::pair`] for every window.
fn direct_table(black: &HalfTable, white: &HalfTable) -> Vec<u8> {
    let mut pairs = Vec::new();
    for ahead in 0..black.halves.len() {
        let black_row = black.row(ahead);
        let white_row = white.row(ahead);
        let sides_behind = black.halves.iter().zip(&white.halves);
        pairs.extend(sides_behind.map(|(&black_side, &white_side)| {
            let black_pattern = black_row[usize::from(black_side)] as u8;
            let white_pattern = white_row[usize::from(white_side)] as u8;
            black_pattern | white_pattern << 4
        }));
    }
    pairs
}
