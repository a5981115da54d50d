//! What a record says about a game beside its moves.

use serde::{Deserialize, Serialize};
use wuzi_rules::{ByColor, Clock, Color};

/// The `strftime` format in which Wuzi writes [`Info::date`].
pub const DATE_FORMAT: &str = "%Y-%m-%d %H:%M";

/// The players, title, date, result and settings of a game.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Info {
    /// When the game began, in microseconds since 1970. A saved game's file is named after it.
    pub id: Option<u64>,
    pub players: ByColor<Player>,
    pub title: String,
    /// The date, as the file spelt it. Wuzi writes local time as `2026-12-25 14:05`.
    pub date: String,
    /// A result that the board does not show.
    pub ending: Option<Ending>,
    /// The time control, and what each side has left.
    pub clock: Option<Clock>,
    /// Renju fouls are not marked, and lose.
    pub strict: bool,
    pub used_hints: bool,
    pub used_undo: bool,
    /// Games won in this series before this one, by the player who now has each colour.
    pub series: ByColor<u32>,
}

/// One side of a recorded game.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    /// The player's name, which is empty if they gave none.
    pub name: String,
    pub controller: Controller,
}

impl Player {
    /// Returns the name for other programs' formats. A built-in level with no name is called after
    /// the level, as in `Wuzi Master`.
    pub fn export_name(&self) -> String {
        match &self.controller {
            Controller::Level(level) if self.name.is_empty() => {
                let mut letters = level.chars();
                let initial = letters.next().into_iter().flat_map(char::to_uppercase);
                format!("Wuzi {}", initial.chain(letters).collect::<String>())
            }
            _ => self.name.clone(),
        }
    }
}

/// Who chooses a side's moves.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Controller {
    #[default]
    Human,
    /// A built-in level, by its name on the command line.
    Level(String),
    /// An outside engine. A record holds no path, so that opening one cannot start a program.
    Outside,
}

/// A result as a record states it: who won, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    /// The winner, or `None` for a draw.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub winner: Option<Color>,
    pub reason: EndingReason,
}

impl Ending {
    /// Makes a result that gives no reason.
    pub(crate) fn unexplained(winner: Option<Color>) -> Self {
        Self { winner, reason: EndingReason::Unstated }
    }
}

/// Why a game ended, where the board does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum EndingReason {
    Resignation,
    Time,
    Agreement,
    /// An engine crashed, hung or moved illegally, or a side had no legal move.
    Forfeit,
    /// The file gives a result and no reason.
    Unstated,
}
