//! How a game ended, and the code under which that is stored.

use wuzi_rules::Color;

/// The result of a game that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won(Color),
    Drawn,
}

impl GameResult {
    /// Makes the result of a game that has this winner, or that is drawn if it has none.
    pub fn from_winner(winner: Option<Color>) -> Self {
        winner.map_or(Self::Drawn, Self::Won)
    }

    /// Returns `black`, `white` or `draw`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Won(winner) => winner.name(),
            Self::Drawn => "draw",
        }
    }
}

/// Returns the code that is stored for a result, or for a game that has none.
pub fn result_code(result: Option<GameResult>) -> u8 {
    match result {
        None => 0,
        Some(GameResult::Won(Color::Black)) => 1,
        Some(GameResult::Won(Color::White)) => 2,
        Some(GameResult::Drawn) => 3,
    }
}

/// Reverses [`result_code`].
pub fn result_of(code: u8) -> Option<GameResult> {
    match code {
        1 => Some(GameResult::Won(Color::Black)),
        2 => Some(GameResult::Won(Color::White)),
        3 => Some(GameResult::Drawn),
        _ => None,
    }
}
