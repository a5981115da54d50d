//! The wording of what is wrong with a board, a rule set or a move.

use wuzi_words::{ENGLISH, Words, clause, display_as, shortened, t};

use super::{foul, rule};
use crate::{Foul, IllegalMoveError, RulesError, Size, SizeError};

/// Words a width and a height, which need not be those of a valid board.
pub fn dimensions(words: &Words, width: u64, height: u64) -> String {
    t!(words, "dimensions", width = width.to_string(), height = height.to_string())
}

/// Words a board's size for use in a sentence.
pub fn board_size(words: &Words, size: Size) -> String {
    dimensions(words, size.width().into(), size.height().into())
}

/// Says why a size was refused.
pub fn size_error(words: &Words, error: SizeError) -> String {
    match error {
        SizeError::Unreadable => t!(words, "size-unreadable"),
        SizeError::OutOfRange { width, height } => {
            let size = shortened(&dimensions(words, width, height), 20);
            t!(words, "size-out-of-range", size = size, min = Size::MIN, max = Size::MAX)
        }
    }
}

/// Says why a set of rules was refused.
pub fn rules_error(words: &Words, error: RulesError) -> String {
    match error {
        RulesError::UnknownRule => t!(words, "rules-unknown"),
        RulesError::LineOutOfRange(line) => t!(words, "rules-line-out-of-range", line = line),
        RulesError::LineDoesNotFit { line, size } => {
            t!(words, "rules-line-does-not-fit", line = line, size = board_size(words, size))
        }
        RulesError::NeedsFive(chosen) => t!(words, "rules-needs-five", rule = rule(words, chosen)),
    }
}

/// Says in a few words why a move is illegal, without naming its point.
pub fn illegal_move_reason(words: &Words, error: IllegalMoveError) -> String {
    match error {
        IllegalMoveError::GameOver => t!(words, "illegal-game-over"),
        IllegalMoveError::OffBoard => t!(words, "illegal-off-board"),
        IllegalMoveError::Occupied => t!(words, "illegal-occupied"),
        IllegalMoveError::Forbidden(kind) => foul(words, kind),
    }
}

/// Words an illegal move as an error, which calls a foul forbidden as well as naming it.
fn illegal_move(words: &Words, error: IllegalMoveError) -> String {
    let text = illegal_move_reason(words, error);
    match error {
        IllegalMoveError::Forbidden(_) => t!(words, "detail-forbidden", text = text),
        _ => text,
    }
}

display_as!(Foul, |kind| foul(&ENGLISH, *kind));
display_as!(IllegalMoveError, |error| illegal_move(&ENGLISH, *error));
display_as!(SizeError, |error| clause(&size_error(&ENGLISH, *error)));
display_as!(RulesError, |error| clause(&rules_error(&ENGLISH, *error)));
