//! Errors for a terminal: the window's sentences as clauses, with details and hints added.
//!
//! The core's errors get their `Display` here, in English.

use std::fmt;
use std::sync::LazyLock;

use super::{Language, Words, foul, t, trouble};
use crate::gomocup::Fault;
use crate::record::{Limit, Loss, Place, ReadError, Warning, WriteError};
use crate::rules::{Foul, IllegalMove, RulesError, SizeError};

pub static ENGLISH: LazyLock<Words> = LazyLock::new(|| Words::for_terminal(Language::En));

/// A sentence made fit to stand inside another: no capital, and no closing full stop.
pub fn clause(sentence: &str) -> String {
    let mut text = sentence.strip_suffix(['.', '。']).unwrap_or(sentence).to_owned();
    let is_acronym = text.chars().take(2).all(char::is_uppercase);
    if !is_acronym && let Some(first) = text.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    text
}

fn illegal_move(words: &Words, illegal: IllegalMove) -> String {
    let text = trouble::illegality(words, illegal);
    match illegal {
        IllegalMove::Forbidden(_) => t!(words, "detail-forbidden", text = text),
        _ => text,
    }
}

fn limit(words: &Words, limit: Limit) -> String {
    let text = clause(&trouble::limit(words, limit));
    if limit == Limit::Depth { t!(words, "detail-depth", text = text) } else { text }
}

pub fn read_error(words: &Words, error: &ReadError) -> String {
    let text = clause(&trouble::read_error(words, error));
    match error {
        ReadError::Foreign { expected: Some(format), .. } => {
            t!(words, "detail-expected", text = text, format = format.to_string())
        }
        ReadError::Foreign { .. } | ReadError::NotText(_) => {
            t!(words, "detail-any-format", text = text)
        }
        ReadError::NewerVersion(version) => {
            t!(words, "detail-version", text = text, version = version.to_string())
        }
        ReadError::OverLimit { limit: Limit::Depth, .. } => t!(words, "detail-depth", text = text),
        _ => text,
    }
}

pub fn warning(words: &Words, warning: &Warning) -> String {
    let text = clause(&trouble::warning(words, warning));
    match warning {
        Warning::Garbled { .. } => t!(words, "detail-give-encoding", text = text),
        _ => text,
    }
}

pub fn write_error(words: &Words, error: &WriteError) -> String {
    let text = clause(&trouble::write_error(words, error));
    match error {
        WriteError::UnknownFormat => t!(words, "detail-formats", text = text),
        _ => text,
    }
}

pub fn loss(words: &Words, loss: Loss) -> String {
    let text = trouble::loss(words, loss);
    match loss {
        Loss::Games => t!(words, "detail-first-game", text = text),
        Loss::Variations => t!(words, "detail-main-line", text = text),
        Loss::Setup => t!(words, "detail-side-to-move", text = text),
        Loss::Size => t!(words, "detail-option", text = text, option = "--size"),
        Loss::Rule => t!(words, "detail-option", text = text, option = "--rule"),
        _ => text,
    }
}

/// What a subcommand says of a loss in a file that it has written.
pub fn lost(words: &Words, lost: Loss) -> String {
    let id = if matches!(lost, Loss::Replaced(_) | Loss::Unread | Loss::Encoding(_)) {
        "written-over"
    } else {
        "format-loses"
    };
    t!(words, id, loss = loss(words, lost))
}

macro_rules! display {
    ($($type:ty: |$it:ident| $text:expr;)*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let $it = self;
                f.write_str(&$text)
            }
        }
    )*};
}

display! {
    Foul: |it| foul(&ENGLISH, *it);
    IllegalMove: |it| illegal_move(&ENGLISH, *it);
    SizeError: |it| clause(&trouble::size_error(&ENGLISH, *it));
    RulesError: |it| clause(&trouble::rules_error(&ENGLISH, *it));
    Place: |it| trouble::place(&ENGLISH, *it);
    Limit: |it| limit(&ENGLISH, *it);
    ReadError: |it| read_error(&ENGLISH, it);
    Warning: |it| warning(&ENGLISH, it);
    WriteError: |it| write_error(&ENGLISH, it);
    Loss: |it| loss(&ENGLISH, *it);
    Fault: |it| clause(&trouble::fault(&ENGLISH, it));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Rule, Size};

    #[test]
    fn a_terminal_gets_clauses_with_its_own_hints() {
        for (shown, expected) in [
            (Loss::Size.to_string(), "the size of the board: read it back with --size"),
            (
                IllegalMove::Forbidden(Foul::Overline).to_string(),
                "the point is forbidden: overline",
            ),
            (
                RulesError::NeedsFive(Rule::Renju).to_string(),
                "renju needs a line of five. For another length, take freestyle",
            ),
            (
                WriteError::BoardTooLarge(Size::STANDARD).to_string(),
                "SGF stops at 52x52, and this board is 15x15. Save it as .wuzi",
            ),
            (
                ReadError::NewerVersion(7).to_string(),
                "the file comes from a newer version of Wuzi (version 7 of the format)",
            ),
            (
                Fault::Refused("no weights".into()).to_string(),
                "the engine refused, saying \"no weights\"",
            ),
            (
                Fault::Refused(String::new()).to_string(),
                "the engine does not play this board or rule",
            ),
        ] {
            assert_eq!(shown, expected);
        }
    }

    #[test]
    fn the_window_keeps_its_own_words() {
        let words = Words::new(Language::En);
        assert_eq!(trouble::read_error(&words, &ReadError::Empty), "it is empty.");
        assert_eq!(trouble::fault(&words, &Fault::Crashed), "it quit unexpectedly.");
        let too_large = SizeError::OutOfRange { width: 101, height: 5 };
        assert!(trouble::size_error(&words, too_large).starts_with("101 × 5 is out of range"));
    }
}
