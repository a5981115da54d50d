//! What a stone would threaten, all four directions taken together.

use crate::pattern::{Pattern, PointPatterns};

/// What a stone would threaten. The forcing threats come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    None,
    /// An overline or a double four, for a side that may make neither.
    Foul,
    Three,
    /// An open three, with an open two or a closed three on another line.
    ThreePlus,
    /// Two open threes. For Black in renju this is a foul, unless a three is false.
    DoubleThree,
    Four,
    /// A four, with an open two or a closed three on another line.
    FourPlus,
    FourThree,
    /// An open four or a double four: only a five answers it.
    Win,
    Five,
    /// A four with two threes for Black in renju: a foul, unless a three is false.
    SuspectFour,
}

impl Threat {
    /// The threat for any four bits, so that unpacking needs no bounds check.
    #[rustfmt::skip]
    pub const BY_BITS: [Self; 16] = [
        Self::None, Self::Foul, Self::Three, Self::ThreePlus, Self::DoubleThree, Self::Four,
        Self::FourPlus, Self::FourThree, Self::Win, Self::Five, Self::SuspectFour,
        Self::None, Self::None, Self::None, Self::None, Self::None,
    ];

    /// Returns the threat that four patterns make together, for a side that has fouls or has none.
    pub fn of(patterns: PointPatterns, has_fouls: bool) -> Self {
        let mut fours = 0;
        let mut threes = 0;
        let mut lesser = 0;
        let mut seen = 0_u16;
        for pattern in patterns.to_array() {
            fours += u8::from(pattern.is_four());
            threes += u8::from(pattern.is_open_three());
            lesser += u8::from(pattern.is_open_two() || pattern.is_closed_three());
            seen |= 1 << pattern as u8;
        }
        let has = |pattern: Pattern| seen & 1 << pattern as u8 != 0;
        match (fours, threes, lesser) {
            _ if has(Pattern::Five) => Self::Five,
            _ if has(Pattern::Foul) => Self::Foul,
            (2.., _, _) if has_fouls => Self::Foul,
            (1, 2.., _) if has_fouls => Self::SuspectFour,
            (2.., _, _) => Self::Win,
            (1, _, _) if has(Pattern::OpenFour) => Self::Win,
            (1, 1.., _) => Self::FourThree,
            (1, 0, 1..) => Self::FourPlus,
            (1, 0, 0) => Self::Four,
            (0, 2.., _) => Self::DoubleThree,
            (0, 1, 1..) => Self::ThreePlus,
            (0, 1, 0) => Self::Three,
            (0, 0, _) => Self::None,
        }
    }

    /// Returns whether the opponent must answer at once, or has lost.
    pub fn is_forcing(self) -> bool {
        self >= Self::Four
    }
}

/// The set of threats that a side could make somewhere on the board, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Threats(u16);

impl Threats {
    /// How many values [`Threats::balance`] takes.
    pub const BALANCES: usize = 1 << 11;
    /// The bits of a balance that describe the side to move.
    pub const OWN_BITS: usize = 5;
    /// How many values [`Threats::urgency`] takes.
    pub const URGENCIES: usize = 4;

    pub fn has(self, threat: Threat) -> bool {
        self.0 & 1 << threat as u8 != 0
    }

    pub fn has_at_least(self, threat: Threat) -> bool {
        self.0 >> threat as u8 != 0
    }

    pub fn set(&mut self, threat: Threat, is_present: bool) {
        let others = self.0 & !(1 << threat as u8);
        self.0 = others | u16::from(is_present) << threat as u8;
    }

    /// Packs the stronger threats of both sides into an index for the evaluation. `self` is the
    /// side to move, which must have no win at hand.
    pub fn balance(self, opposing: Self) -> usize {
        let strong = |threats: Self| usize::from(threats.0 >> Threat::ThreePlus as u8);
        let own = strong(self) % (1 << Self::OWN_BITS);
        (own | strong(opposing) << Self::OWN_BITS) % Self::BALANCES
    }

    /// Returns how soon these threats must be answered: 0 for no hurry, 1 for a double three, 2 for
    /// a four-three and 3 for an open four. It changes what every pattern is worth.
    pub fn urgency(self) -> usize {
        [Threat::DoubleThree, Threat::FourThree, Threat::Win]
            .into_iter()
            .rposition(|threat| self.has(threat))
            .map_or(0, |rank| rank + 1)
    }
}
