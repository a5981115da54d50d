//! The Swap2 opening: one player lays out a position, and the other picks a side.
//!
//! Until colours are settled the opener holds Black's seat and the other player White's. A choice
//! for the other colour makes them change seats.

use serde::{Deserialize, Serialize};

use super::{Color, Opening, OpeningChoice, OpeningRule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Swap2Choice {
    Black,
    White,
    /// Add a white and a black stone, and let the opener choose.
    AddTwo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Swap2Stage {
    /// The opener places black, white and black.
    PlaceThree,
    /// The second player takes a colour, or adds two stones.
    ChooseAfterThree,
    /// The second player places white and black.
    PlaceTwo,
    /// The opener takes a colour.
    ChooseAfterFive,
}

impl Swap2Stage {
    /// The seat of the player who acts.
    pub fn seat(self) -> Color {
        match self {
            Self::PlaceThree | Self::ChooseAfterFive => Color::Black,
            Self::ChooseAfterThree | Self::PlaceTwo => Color::White,
        }
    }

    /// What may be chosen; nothing while stones are being placed.
    pub fn choices(self) -> &'static [Swap2Choice] {
        match self {
            Self::PlaceThree | Self::PlaceTwo => &[],
            Self::ChooseAfterThree => {
                &[Swap2Choice::Black, Swap2Choice::White, Swap2Choice::AddTwo]
            }
            Self::ChooseAfterFive => &[Swap2Choice::Black, Swap2Choice::White],
        }
    }

    /// The stage that an opening is at, if its rule is Swap2.
    pub fn of(opening: &Opening, stones: usize) -> Option<Self> {
        Swap2::of(opening)?.stage(stones)
    }

    /// A choice of colour at this stage, as the other opening rules put it.
    pub fn meaning(self, choice: Swap2Choice) -> OpeningChoice {
        match choice {
            Swap2Choice::AddTwo => OpeningChoice::AddTwo,
            _ if self.swaps(choice) => OpeningChoice::Swap,
            _ => OpeningChoice::Stay,
        }
    }

    /// Whether this choice makes the players change seats.
    pub fn swaps(self, choice: Swap2Choice) -> bool {
        matches!(
            (self.seat(), choice),
            (Color::White, Swap2Choice::Black) | (Color::Black, Swap2Choice::White)
        )
    }
}

/// The choices made so far. With the number of stones, they give the stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Swap2 {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    after_three: Option<Swap2Choice>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    after_five: Option<Swap2Choice>,
}

impl Swap2 {
    /// None once the colours are settled.
    pub fn stage(self, stones: usize) -> Option<Swap2Stage> {
        match (stones, self.after_three, self.after_five) {
            (..3, None, _) => Some(Swap2Stage::PlaceThree),
            (3, None, _) => Some(Swap2Stage::ChooseAfterThree),
            (..5, Some(Swap2Choice::AddTwo), None) => Some(Swap2Stage::PlaceTwo),
            (5, Some(Swap2Choice::AddTwo), None) => Some(Swap2Stage::ChooseAfterFive),
            _ => None,
        }
    }

    /// Makes a choice, and returns the stage that it ends; none if it is not on offer.
    pub fn choose(&mut self, stones: usize, choice: Swap2Choice) -> Option<Swap2Stage> {
        let stage = self.stage(stones).filter(|stage| stage.choices().contains(&choice))?;
        *self.slot(stones)? = Some(choice);
        Some(stage)
    }

    /// Takes back the choice that was made with this many stones on the board, if one was.
    pub fn take_back(&mut self, stones: usize) -> Option<Swap2Choice> {
        self.slot(stones)?.take()
    }

    /// Whether the players have changed seats.
    pub fn is_swapped(self) -> bool {
        self.after_three == Some(Swap2Choice::Black) || self.after_five == Some(Swap2Choice::White)
    }

    /// None unless the opening's rule is Swap2.
    pub fn of(opening: &Opening) -> Option<Self> {
        let choice = |index: usize, stage: Swap2Stage| {
            let made = *opening.choices.get(index)?;
            stage.choices().iter().copied().find(|&choice| stage.meaning(choice) == made)
        };
        (opening.rule == Some(OpeningRule::Swap2)).then(|| Self {
            after_three: choice(0, Swap2Stage::ChooseAfterThree),
            after_five: choice(1, Swap2Stage::ChooseAfterFive),
        })
    }

    pub fn opening(self) -> Opening {
        let choices = [
            self.after_three.map(|choice| Swap2Stage::ChooseAfterThree.meaning(choice)),
            self.after_five.map(|choice| Swap2Stage::ChooseAfterFive.meaning(choice)),
        ];
        let choices = choices.into_iter().map_while(|choice| choice).collect();
        Opening { choices, ..Opening::new(Some(OpeningRule::Swap2)) }
    }

    fn slot(&mut self, stones: usize) -> Option<&mut Option<Swap2Choice>> {
        match stones {
            3 => Some(&mut self.after_three),
            5 => Some(&mut self.after_five),
            _ => None,
        }
    }
}
