//! The opening rules of tournaments, and what happened under one in a game.

use serde::{Deserialize, Serialize};

use super::Point;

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

impl OpeningRule {
    /// The name in files and in JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::Swap2 => "swap2",
            Self::Swap => "swap",
            Self::SwapFirst => "swap-first",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Rif => "rif",
            Self::Yamaguchi => "yamaguchi",
            Self::Soosyrv8 => "soosyrv-8",
            Self::Taraguchi10 => "taraguchi-10",
        }
    }
}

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
}
