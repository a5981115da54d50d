//! What is wrong with a board, a rule set or a move.

use wuzi_words::{ENGLISH, Words, clause, display_as, shortened, t};

use super::{foul, rule};
use crate::{Foul, IllegalMove, RulesError, Size, SizeError};

pub fn dimensions(words: &Words, width: u64, height: u64) -> String {
    t!(words, "dimensions", width = width.to_string(), height = height.to_string())
}

pub fn board_size(words: &Words, size: Size) -> String {
    dimensions(words, size.width().into(), size.height().into())
}

pub fn size_error(words: &Words, error: SizeError) -> String {
    match error {
        SizeError::Unreadable => t!(words, "size-unreadable"),
        SizeError::OutOfRange { width, height } => {
            let size = shortened(&dimensions(words, width, height), 20);
            t!(words, "size-out-of-range", size = size, min = Size::MIN, max = Size::MAX)
        }
    }
}

pub fn rules_error(words: &Words, error: RulesError) -> String {
    match error {
        RulesError::UnknownRule => t!(words, "rules-unknown"),
        RulesError::LineOutOfRange(line) => t!(words, "rules-line-out-of-range", line = line),
        RulesError::LineDoesNotFit { line, size: board } => {
            t!(words, "rules-line-does-not-fit", line = line, size = board_size(words, board))
        }
        RulesError::NeedsFive(needy) => t!(words, "rules-needs-five", rule = rule(words, needy)),
    }
}

pub fn illegality(words: &Words, cause: IllegalMove) -> String {
    match cause {
        IllegalMove::GameOver => t!(words, "illegal-game-over"),
        IllegalMove::OffBoard => t!(words, "illegal-off-board"),
        IllegalMove::Occupied => t!(words, "illegal-occupied"),
        IllegalMove::Forbidden(why) => foul(words, why),
    }
}

fn illegal_move(words: &Words, illegal: IllegalMove) -> String {
    let text = illegality(words, illegal);
    match illegal {
        IllegalMove::Forbidden(_) => t!(words, "detail-forbidden", text = text),
        _ => text,
    }
}

display_as!(Foul, |which| foul(&ENGLISH, *which));
display_as!(IllegalMove, |illegal| illegal_move(&ENGLISH, *illegal));
display_as!(SizeError, |error| clause(&size_error(&ENGLISH, *error)));
display_as!(RulesError, |error| clause(&rules_error(&ENGLISH, *error)));
