//! The opening rules of tournaments, and what happened under one in a game.
//!
//! An opening rule evens out the advantage of moving first. Each [`OpeningRule`] is a table of
//! [`Step`]s. An [`Opening`] holds the players' decisions, and [`Opening::progress`] walks the table
//! with them to find the next step.

mod named;
mod progress;
mod table;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use named::NamedOpening;
pub use progress::{OpeningProgress, OpeningRuleError};
use table::Branch;
pub use table::{Area, OpeningRule, Step};

use crate::Point;

/// What a player did where the opening rule left a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OpeningChoice {
    /// The player keeps the colour that they hold.
    Stay,
    /// The players exchange colours.
    Swap,
    /// In Swap2, the player adds a white and a black stone, and lets the opponent choose.
    AddTwo,
    /// In Taraguchi-10, Black offers ten fifth moves.
    OfferTen,
}

/// A game's opening rule and the decisions made under it: all that the stones do not show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Opening {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<OpeningRule>,
    /// The choices, in the order in which they were made.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<OpeningChoice>,
    /// The number of fifth moves that was declared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u8>,
    /// The fifth moves on offer. Some files leave out the one that was played.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub offers: Vec<Point>,
    /// Whether Black is still choosing the offers.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unconfirmed: bool,
}

/// What a player does in an opening, other than to place a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Decision {
    /// Takes one of the choices that the step has.
    Choose(OpeningChoice),
    /// Says how many fifth moves are to be offered.
    Declare(u8),
    /// Offers a point, or takes that offer back.
    Offer(Point),
    /// Makes the offers final.
    Confirm,
}

/// Anything that a player can do in an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OpeningAction {
    Place(Point),
    Decide(Decision),
}

impl OpeningChoice {
    pub const ALL: [Self; 4] = [Self::Stay, Self::Swap, Self::AddTwo, Self::OfferTen];

    /// Returns the name that files use.
    pub fn name(self) -> &'static str {
        match self {
            Self::Stay => "stay",
            Self::Swap => "swap",
            Self::AddTwo => "add-two",
            Self::OfferTen => "offer-ten",
        }
    }
}

impl Opening {
    /// Starts an opening in which nothing has been decided.
    pub fn new(rule: Option<OpeningRule>) -> Self {
        Self { rule, ..Self::default() }
    }

    /// Returns whether the players now hold the opposite colours to those that they began with.
    pub fn is_swapped(&self) -> bool {
        let swaps = self.choices.iter().filter(|&&choice| choice == OpeningChoice::Swap);
        self.rule.is_some() && swaps.count() % 2 == 1
    }

    /// Records a decision without checking it.
    pub fn decide(&mut self, decision: Decision) {
        match decision {
            Decision::Choose(choice) => self.choices.push(choice),
            Decision::Declare(count) => self.count = Some(count),
            Decision::Offer(point) => {
                if let Some(index) = self.offers.iter().position(|&offer| offer == point) {
                    self.offers.remove(index);
                } else {
                    self.offers.push(point);
                }
                self.unconfirmed = !self.offers.is_empty();
            }
            Decision::Confirm => self.unconfirmed = false,
        }
    }
}
