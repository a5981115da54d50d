//! The ways in which an outside engine can fail.

use serde::{Deserialize, Serialize};
use thiserror::Error;
use wuzi_rules::IllegalMoveError;

/// The reason why an outside engine gave no move. Its process has ended by the time the caller
/// sees this.
#[derive(Clone, Debug, PartialEq, Eq, Error, Serialize, Deserialize)]
pub enum EngineError {
    /// The system could not run the program. The text is the system's reason.
    CannotStart(String),
    /// The engine does not play this board, line, rule or opening. The text is its own words, and
    /// is empty if it was not asked.
    Refused(String),
    /// Alternate moves cannot lead to the position, and the engine would take the wrong colour.
    UnevenStones,
    /// The engine did not answer in time.
    Hung,
    /// The engine closed its output.
    Crashed,
    /// The engine wrote far more than any answer needs.
    Flooded,
    /// The engine's move is illegal. The point is as the engine wrote it, and may be off the board.
    IllegalMove { x: i64, y: i64, why: IllegalMoveError },
}

/// The reason why an exchange with an engine ended without its answer.
pub enum NoAnswer {
    /// The caller asked to stop.
    Stopped,
    Failed(EngineError),
}

impl From<EngineError> for NoAnswer {
    fn from(error: EngineError) -> Self {
        Self::Failed(error)
    }
}
