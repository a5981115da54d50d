//! Each opening rule, as a table of steps.

use serde::{Deserialize, Serialize};

use self::Area::{Anywhere, Outside, Within};
use self::Step::{Choose, Declare, Keep, Offer, Place};
use super::OpeningChoice::{self, AddTwo, OfferTen, Stay, Swap};
use crate::Color::{self, Black, White};
use crate::{Point, Rules, Size};

/// A rule for the first few moves, which evens out the advantage of moving first.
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

/// The part of the board where a stone may go. The number is the side of a square round the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Area {
    Anywhere,
    Within(u8),
    Outside(u8),
}

/// One step of an opening rule.
///
/// A colour names the player who holds it at that moment, and not the stone that they place. The
/// stones always alternate, starting with a black one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The player places the next stone in this area.
    Place(Color, Area),
    /// The player takes one of these choices, each of which inserts its own steps before the rest.
    Choose(Color, &'static [Branch]),
    /// The player says how many fifth moves are to be offered, up to this many.
    Declare(Color, u8),
    /// Black offers this many fifth moves, unless another number was declared.
    Offer(u8),
    /// White keeps one of the offers, which becomes the fifth stone.
    Keep,
}

/// A choice, with the steps that it inserts.
pub(super) type Branch = (OpeningChoice, &'static [Step]);

/// Returns the step at which a player may stay or swap.
const fn may_swap(color: Color) -> Step {
    Choose(color, &[(Stay, &[]), (Swap, &[])])
}

const CENTER: Step = Place(Black, Within(1));
const BLACK_FREE: Step = Place(Black, Anywhere);
const WHITE_FREE: Step = Place(White, Anywhere);
// With `CENTER`, these two make one of the 26 openings. One player places all three stones.
const SECOND: Step = Place(Black, Within(3));
const THIRD: Step = Place(Black, Within(5));
/// Yamaguchi sets no limit on the count, but no position has this many good moves.
const MAX_DECLARED: u8 = 12;

/// These steps follow the choice to add two stones in Swap2.
const TWO_MORE: &[Step] = &[WHITE_FREE, WHITE_FREE, may_swap(Black)];
/// These steps follow the choice not to offer ten moves in Taraguchi-10.
const ONE_FIFTH: &[Step] = &[Place(Black, Within(9)), may_swap(White)];

const SWAP2: &[Step] = &[
    BLACK_FREE,
    BLACK_FREE,
    BLACK_FREE,
    Choose(White, &[(Stay, &[]), (Swap, &[]), (AddTwo, TWO_MORE)]),
];
const SWAP: &[Step] = &[BLACK_FREE, BLACK_FREE, BLACK_FREE, may_swap(White)];
const SWAP_FIRST: &[Step] = &[BLACK_FREE, may_swap(White)];
const PRO: &[Step] = &[CENTER, WHITE_FREE, Place(Black, Outside(5))];
const LONG_PRO: &[Step] = &[CENTER, WHITE_FREE, Place(Black, Outside(7))];
const RIF: &[Step] = &[CENTER, SECOND, THIRD, may_swap(White), WHITE_FREE, Offer(2), Keep];
const YAMAGUCHI: &[Step] = &[
    CENTER,
    SECOND,
    THIRD,
    Declare(Black, MAX_DECLARED),
    may_swap(White),
    WHITE_FREE,
    Offer(MAX_DECLARED),
    Keep,
];
const SOOSYRV_8: &[Step] = &[
    CENTER,
    SECOND,
    THIRD,
    may_swap(White),
    WHITE_FREE,
    Declare(White, 8),
    may_swap(Black),
    Offer(8),
    Keep,
];
const TARAGUCHI_10: &[Step] = &[
    CENTER,
    may_swap(White),
    Place(White, Within(3)),
    may_swap(Black),
    THIRD,
    may_swap(White),
    Place(White, Within(7)),
    Choose(Black, &[(Stay, ONE_FIFTH), (Swap, ONE_FIFTH), (OfferTen, &[Offer(10), Keep])]),
];

/// What defines an opening rule.
struct Definition {
    name: &'static str,
    min_side: u8,
    steps: &'static [Step],
}

impl OpeningRule {
    /// Every rule: the four for renju, and then the five for gomoku.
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

    /// Returns the name that files and the command line use.
    pub fn name(self) -> &'static str {
        self.definition().name
    }

    pub fn is_for_renju(self) -> bool {
        matches!(self, Self::Taraguchi10 | Self::Soosyrv8 | Self::Yamaguchi | Self::Rif)
    }

    /// Returns whether the opening rule is meant for a game with these rules.
    pub fn fits(self, rules: Rules) -> bool {
        self.has_room(rules) && self.is_for_renju() == rules.is_renju()
    }

    /// Returns whether the rule's steps can be taken. They need a line of five and a large enough
    /// board, which must have a central point if the first stone goes there.
    pub fn has_room(self, rules: Rules) -> bool {
        let needs_center = self.steps()[0] == CENTER;
        let is_enough = |side: u8| side >= self.min_side() && (side % 2 == 1 || !needs_center);
        rules.line() == 5 && is_enough(rules.size().width()) && is_enough(rules.size().height())
    }

    /// Returns whether the players may change colours under this rule.
    pub fn has_swap(self) -> bool {
        self.steps().iter().any(|step| matches!(step, Choose(..)))
    }

    /// Returns the shortest side that a board for this rule may have.
    pub(crate) fn min_side(self) -> u8 {
        self.definition().min_side
    }

    pub(super) fn steps(self) -> &'static [Step] {
        self.definition().steps
    }

    fn definition(self) -> Definition {
        let (name, min_side, steps) = match self {
            Self::Swap2 => ("swap2", 5, SWAP2),
            Self::Swap => ("swap", 5, SWAP),
            Self::SwapFirst => ("swap-first", 5, SWAP_FIRST),
            Self::Pro => ("pro", 9, PRO),
            Self::LongPro => ("long-pro", 11, LONG_PRO),
            Self::Rif => ("rif", 9, RIF),
            Self::Yamaguchi => ("yamaguchi", 9, YAMAGUCHI),
            Self::Soosyrv8 => ("soosyrv-8", 9, SOOSYRV_8),
            Self::Taraguchi10 => ("taraguchi-10", 9, TARAGUCHI_10),
        };
        Definition { name, min_side, steps }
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
    /// Counts the stones that one player places in a row, from the first of these steps.
    pub fn stones_in_turn<'a>(steps: impl IntoIterator<Item = &'a Self>, actor: Color) -> usize {
        steps
            .into_iter()
            .take_while(|step| matches!(step, Place(color, _) if *color == actor))
            .count()
    }

    /// Returns the colour of the player who takes the step.
    pub fn actor(self) -> Color {
        match self {
            Place(color, _) | Choose(color, _) | Declare(color, _) => color,
            Offer(_) => Black,
            Keep => White,
        }
    }

    /// Returns what may be chosen at the step, which is nothing unless it is a [`Step::Choose`].
    pub fn choices(self) -> impl Iterator<Item = OpeningChoice> {
        let branches = if let Choose(_, branches) = self { branches } else { &[] };
        branches.iter().map(|&(choice, _)| choice)
    }

    pub fn has_choice(self, choice: OpeningChoice) -> bool {
        self.choices().any(|offered| offered == choice)
    }

    /// Returns whether the step puts a stone on the board.
    pub fn adds_stone(self) -> bool {
        matches!(self, Place(..) | Keep)
    }
}
