//! What went wrong with an outside engine.

use wuzi_rules::text::illegal_move_reason;
use wuzi_words::{ENGLISH, Words, clause, display_as, shortened, t};

use crate::gomocup::EngineError;

/// Says why an outside engine gave no move.
pub fn engine_error(words: &Words, error: &EngineError) -> String {
    match error {
        EngineError::CannotStart(why) => t!(words, "fault-cannot-start", why = why),
        EngineError::Refused(said) if said.is_empty() => t!(words, "fault-unsupported"),
        EngineError::Refused(said) => t!(words, "fault-refused", said = shortened(said, 120)),
        EngineError::UnevenStones => t!(words, "fault-uneven-stones"),
        EngineError::Hung => t!(words, "fault-hung"),
        EngineError::Crashed => t!(words, "fault-crashed"),
        EngineError::Flooded => t!(words, "fault-flooded"),
        EngineError::IllegalMove { x, y, why } => {
            t!(
                words,
                "fault-illegal",
                point = format!("{x},{y}"),
                cause = illegal_move_reason(words, *why)
            )
        }
    }
}

display_as!(EngineError, |error| clause(&engine_error(&ENGLISH, error)));
