//! Each opening rule, as a table of steps.

use serde::{Deserialize, Serialize};

use super::OpeningChoice::{self, AddTwo, OfferTen, Stay, Swap};
use crate::Color::{self, Black, White};
use crate::{Point, Rules, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OpeningRule {
    Swap2,
    Swap,
    SwapFirst,
    Pro,
    LongPro,
    Rif,
    Yamaguchi,
    #[serde(rename = "soosyrv-8")]
    Soosyrv8,
    #[serde(rename = "taraguchi-10")]
    Taraguchi10,
}

/// Where a stone may go. A number is the side of a square round the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Anywhere,
    Within(u8),
    Outside(u8),
}

/// A colour here is whoever holds it at that moment. The stones always go black, white, black.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Place(Color, Area),
    /// Each choice has the steps that it puts in before the rest.
    Choose(Color, &'static [(OpeningChoice, &'static [Step])]),
    /// Say how many fifth moves are to be offered, up to this many.
    Declare(Color, u8),
    /// Black offers this many fifth moves, unless another number was declared.
    Offer(u8),
    /// White keeps one of them.
    Keep,
}

use Area::{Anywhere, Outside, Within};
use Step::{Choose, Declare, Keep, Offer, Place};

const fn may_swap(color: Color) -> Step {
    Choose(color, &[(Stay, &[]), (Swap, &[])])
}

const CENTRE: Step = Place(Black, Within(1));
const FREE: Step = Place(Black, Anywhere);
const REPLY: Step = Place(White, Anywhere);
/// With [`CENTRE`], these make one of the 26 openings. The same player places all three stones.
const SECOND: Step = Place(Black, Within(3));
const THIRD: Step = Place(Black, Within(5));
/// Yamaguchi sets no bound. No position has this many good moves.
const MOST_DECLARED: u8 = 12;

const TWO_MORE: &[Step] = &[REPLY, REPLY, may_swap(Black)];
const ONE_FIFTH: &[Step] = &[Place(Black, Within(9)), may_swap(White)];

const SWAP2: &[Step] =
    &[FREE, FREE, FREE, Choose(White, &[(Stay, &[]), (Swap, &[]), (AddTwo, TWO_MORE)])];
const SWAP: &[Step] = &[FREE, FREE, FREE, may_swap(White)];
const SWAP_FIRST: &[Step] = &[FREE, may_swap(White)];
const PRO: &[Step] = &[CENTRE, REPLY, Place(Black, Outside(5))];
const LONG_PRO: &[Step] = &[CENTRE, REPLY, Place(Black, Outside(7))];
const RIF: &[Step] = &[CENTRE, SECOND, THIRD, may_swap(White), REPLY, Offer(2), Keep];
const YAMAGUCHI: &[Step] = &[
    CENTRE,
    SECOND,
    THIRD,
    Declare(Black, MOST_DECLARED),
    may_swap(White),
    REPLY,
    Offer(MOST_DECLARED),
    Keep,
];
const SOOSYRV_8: &[Step] = &[
    CENTRE,
    SECOND,
    THIRD,
    may_swap(White),
    REPLY,
    Declare(White, 8),
    may_swap(Black),
    Offer(8),
    Keep,
];
const TARAGUCHI_10: &[Step] = &[
    CENTRE,
    may_swap(White),
    Place(White, Within(3)),
    may_swap(Black),
    THIRD,
    may_swap(White),
    Place(White, Within(7)),
    Choose(Black, &[(Stay, ONE_FIFTH), (Swap, ONE_FIFTH), (OfferTen, &[Offer(10), Keep])]),
];

impl OpeningRule {
    /// Renju's four, and then gomoku's five.
    pub const ALL: [Self; 9] = [
        Self::Taraguchi10,
        Self::Soosyrv8,
        Self::Yamaguchi,
        Self::Rif,
        Self::Swap2,
        Self::Swap,
        Self::SwapFirst,
        Self::Pro,
        Self::LongPro,
    ];

    /// The name in files and on the command line.
    pub fn name(self) -> &'static str {
        self.row().0
    }

    pub fn is_for_renju(self) -> bool {
        Self::ALL[..4].contains(&self)
    }

    /// Whether it is meant for this game.
    pub fn fits(self, rules: Rules) -> bool {
        self.has_room(rules) && self.is_for_renju() == rules.is_renju()
    }

    /// Whether its steps can be taken: it evens out five in a row, and some of it needs a centre.
    pub fn has_room(self, rules: Rules) -> bool {
        let (_, least, steps) = self.row();
        let sides = [rules.size().width(), rules.size().height()];
        let is_enough = |side: u8| side >= least && (side % 2 == 1 || steps[0] != CENTRE);
        rules.line() == 5 && sides.into_iter().all(is_enough)
    }

    /// Whether the players may change colours under it.
    pub fn has_swap(self) -> bool {
        self.steps().iter().any(|step| matches!(step, Choose(..)))
    }

    pub fn shortest_side(self) -> u8 {
        self.row().1
    }

    pub(super) fn steps(self) -> &'static [Step] {
        self.row().2
    }

    /// With the shortest side of a board for it.
    fn row(self) -> (&'static str, u8, &'static [Step]) {
        match self {
            Self::Swap2 => ("swap2", 5, SWAP2),
            Self::Swap => ("swap", 5, SWAP),
            Self::SwapFirst => ("swap-first", 5, SWAP_FIRST),
            Self::Pro => ("pro", 9, PRO),
            Self::LongPro => ("long-pro", 11, LONG_PRO),
            Self::Rif => ("rif", 9, RIF),
            Self::Yamaguchi => ("yamaguchi", 9, YAMAGUCHI),
            Self::Soosyrv8 => ("soosyrv-8", 9, SOOSYRV_8),
            Self::Taraguchi10 => ("taraguchi-10", 9, TARAGUCHI_10),
        }
    }
}

impl Area {
    pub fn contains(self, size: Size, point: Point) -> bool {
        let distance = point.distance(size.center());
        match self {
            Anywhere => true,
            Within(side) => distance <= side / 2,
            Outside(side) => distance > side / 2,
        }
    }
}

impl Step {
    /// How many stones one player places in a row, from the first of these steps.
    pub fn stones_in_turn<'a>(steps: impl IntoIterator<Item = &'a Self>, actor: Color) -> usize {
        steps
            .into_iter()
            .take_while(|step| matches!(step, Place(color, _) if *color == actor))
            .count()
    }

    /// The colour of the player who takes it.
    pub fn actor(self) -> Color {
        match self {
            Place(color, _) | Choose(color, _) | Declare(color, _) => color,
            Offer(_) => Black,
            Keep => White,
        }
    }

    /// What may be chosen at it.
    pub fn choices(self) -> impl Iterator<Item = OpeningChoice> {
        let branches = if let Choose(_, branches) = self { branches } else { &[] };
        branches.iter().map(|&(choice, _)| choice)
    }

    pub fn has(self, choice: OpeningChoice) -> bool {
        self.choices().any(|own| own == choice)
    }

    pub fn adds_stone(self) -> bool {
        matches!(self, Place(..) | Keep)
    }
}
