//! The key `swap2` in a file's `info`, which holds a Swap2 opening in a form that every version
//! reads.

use serde::{Deserialize, Serialize};
use wuzi_rules::{Opening, OpeningChoice, OpeningRule};

/// The choices of a Swap2 opening so far.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredSwap2 {
    /// The choice of the second player, who has White until then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    after_three: Option<StoredChoice>,
    /// The choice of the opener, who has Black until then.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    after_five: Option<StoredChoice>,
}

/// The colour that a player took, or their choice to add two stones.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum StoredChoice {
    Black,
    White,
    AddTwo,
}

impl StoredChoice {
    /// Returns what this choice means for a player who has the colour `held`.
    fn meaning(self, held: Self) -> OpeningChoice {
        if self == Self::AddTwo {
            OpeningChoice::AddTwo
        } else if self == held {
            OpeningChoice::Stay
        } else {
            OpeningChoice::Swap
        }
    }
}

impl StoredSwap2 {
    /// Converts an opening, or returns `None` if this form cannot hold all of it.
    pub(crate) fn from_opening(opening: &Opening) -> Option<Self> {
        let stored_choice = |index: usize, held| {
            let made = *opening.choices.get(index)?;
            let all = [StoredChoice::Black, StoredChoice::White, StoredChoice::AddTwo];
            all.into_iter().find(|choice| choice.meaning(held) == made)
        };
        let stored = Self {
            after_three: stored_choice(0, StoredChoice::White),
            after_five: stored_choice(1, StoredChoice::Black),
        };
        (stored.to_opening() == *opening).then_some(stored)
    }

    pub(crate) fn to_opening(self) -> Opening {
        let mut opening = Opening::new(Some(OpeningRule::Swap2));
        if let Some(first) = self.after_three {
            opening.choices.push(first.meaning(StoredChoice::White));
            if let Some(second) = self.after_five {
                opening.choices.push(second.meaning(StoredChoice::Black));
            }
        }
        opening
    }
}
