//! The opening rules of tournaments, and what happened under one in a game.

mod named;
mod progress;
mod table;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use named::NamedOpening;
pub use progress::{Breach, Progress};
pub use table::{Area, OpeningRule, Step};

use super::Point;

/// What a player did where the opening rule left a choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OpeningChoice {
    Stay,
    Swap,
    AddTwo,
    OfferTen,
}

/// All of an opening that its stones do not show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Opening {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<OpeningRule>,
    /// In the order in which they were made.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub choices: Vec<OpeningChoice>,
    /// How many fifth moves were declared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u8>,
    /// The fifth moves on offer. Some files leave out the one that was played.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub offers: Vec<Point>,
    /// Black is still choosing the offers.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub unconfirmed: bool,
}

/// What a player does in an opening, other than to place a stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Decision {
    Choose(OpeningChoice),
    Declare(u8),
    /// Offers a point, or takes that offer back.
    Offer(Point),
    /// The offers are final.
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum OpeningAct {
    Place(Point),
    Decide(Decision),
}

impl OpeningChoice {
    pub const ALL: [Self; 4] = [Self::Stay, Self::Swap, Self::AddTwo, Self::OfferTen];

    /// The name in files.
    pub fn name(self) -> &'static str {
        ["stay", "swap", "add-two", "offer-ten"][self as usize]
    }
}

impl Opening {
    pub fn new(rule: Option<OpeningRule>) -> Self {
        Self { rule, ..Self::default() }
    }

    /// Whether the players have changed colours, all told.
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
                match self.offers.iter().position(|&offer| offer == point) {
                    Some(index) => _ = self.offers.remove(index),
                    None => self.offers.push(point),
                }
                self.unconfirmed = !self.offers.is_empty();
            }
            Decision::Confirm => self.unconfirmed = false,
        }
    }
}
