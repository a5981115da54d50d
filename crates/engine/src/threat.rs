//! What a stone would threaten, all four directions taken together.

use super::shape::{Cross, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Threat {
    None,
    /// An overline or a double four, for a side that may make neither.
    Foul,
    Three,
    /// An open three, with an open two or a closed three on another line.
    ThreePlus,
    /// For Black in renju this is a foul, unless a three is false.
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
    /// Indexed by any four bits, so that unpacking needs no check.
    #[rustfmt::skip]
    pub const BY_BITS: [Self; 16] = [
        Self::None, Self::Foul, Self::Three, Self::ThreePlus, Self::DoubleThree, Self::Four,
        Self::FourPlus, Self::FourThree, Self::Win, Self::Five, Self::SuspectFour,
        Self::None, Self::None, Self::None, Self::None, Self::None,
    ];

    pub fn of(cross: Cross, has_fouls: bool) -> Self {
        let (mut fours, mut threes, mut lesser, mut seen) = (0, 0, 0, 0_u16);
        for shape in cross.shapes() {
            fours += u8::from(shape.is_four());
            threes += u8::from(shape.is_open_three());
            lesser += u8::from(shape.is_open_two() || shape.is_closed_three());
            seen |= 1 << shape as u8;
        }
        let has = |shape: Shape| seen & 1 << shape as u8 != 0;
        match (fours, threes, lesser) {
            _ if has(Shape::Five) => Self::Five,
            _ if has(Shape::Foul) => Self::Foul,
            (2.., _, _) if has_fouls => Self::Foul,
            (1, 2.., _) if has_fouls => Self::SuspectFour,
            (2.., _, _) => Self::Win,
            (1, _, _) if has(Shape::OpenFour) => Self::Win,
            (1, 1.., _) => Self::FourThree,
            (1, 0, 1..) => Self::FourPlus,
            (1, 0, 0) => Self::Four,
            (0, 2.., _) => Self::DoubleThree,
            (0, 1, 1..) => Self::ThreePlus,
            (0, 1, 0) => Self::Three,
            (0, 0, _) => Self::None,
        }
    }

    /// Whether the opponent must answer at once, or has lost.
    pub fn is_forcing(self) -> bool {
        self >= Self::Four
    }
}

/// The threats that a side could make somewhere on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Threats(u16);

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

    pub fn set(&mut self, threat: Threat, present: bool) {
        self.0 = self.0 & !(1 << threat as u8) | u16::from(present) << threat as u8;
    }

    /// Which of the stronger threats each side holds, for a side to move that has no win at hand.
    pub fn balance(self, opposing: Self) -> usize {
        let strong = |threats: Self| usize::from(threats.0 >> Threat::ThreePlus as u8);
        let own = strong(self) % (1 << Self::OWN_BITS);
        (own | strong(opposing) << Self::OWN_BITS) % Self::BALANCES
    }

    /// How soon these threats must be answered, which changes what every shape is worth.
    pub fn urgency(self) -> usize {
        [Threat::DoubleThree, Threat::FourThree, Threat::Win]
            .into_iter()
            .rposition(|threat| self.has(threat))
            .map_or(0, |rank| rank + 1)
    }
}
