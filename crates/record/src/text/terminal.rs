//! File errors for a terminal: the window's sentences as clauses, with details and hints added.

use wuzi_words::{ENGLISH, Words, clause, display_as, t};

use super::errors;
use crate::{Limit, Location, Loss, ReadError, Warning, WriteError};

fn limit(words: &Words, limit: Limit) -> String {
    let text = clause(&errors::limit(words, limit));
    if limit == Limit::Depth { t!(words, "detail-depth", text = text) } else { text }
}

/// Says why a file did not open, and what was expected of it.
pub fn read_error(words: &Words, error: &ReadError) -> String {
    let text = clause(&errors::read_error(words, error));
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

/// Says what was amiss in a file that opened, with a hint if an option can mend it.
pub fn warning(words: &Words, warning: &Warning) -> String {
    let text = clause(&errors::warning(words, warning));
    match warning {
        Warning::Garbled { .. } => t!(words, "detail-give-encoding", text = text),
        _ => text,
    }
}

/// Says why a file was not written, and lists the formats if its own is unknown.
pub fn write_error(words: &Words, error: &WriteError) -> String {
    let text = clause(&errors::write_error(words, error));
    match error {
        WriteError::UnknownFormat => t!(words, "detail-formats", text = text),
        _ => text,
    }
}

/// Names a loss, with what is kept in its place or the option that makes up for it.
pub fn loss(words: &Words, loss: Loss) -> String {
    let text = errors::loss(words, loss);
    match loss {
        Loss::Games => t!(words, "detail-first-game", text = text),
        Loss::Variations => t!(words, "detail-main-line", text = text),
        Loss::Setup => t!(words, "detail-side-to-move", text = text),
        Loss::Size => t!(words, "detail-option", text = text, option = "--size"),
        Loss::Rule => t!(words, "detail-option", text = text, option = "--rule"),
        _ => text,
    }
}

/// Returns what a subcommand says of a loss in a file that it has written.
pub fn lost(words: &Words, lost: Loss) -> String {
    let id = if matches!(lost, Loss::Replaced(_) | Loss::Unread | Loss::Encoding(_)) {
        "written-over"
    } else {
        "format-loses"
    };
    t!(words, id, loss = loss(words, lost))
}

display_as!(Location, |place| errors::place(&ENGLISH, *place));
display_as!(Limit, |which| limit(&ENGLISH, *which));
display_as!(ReadError, |error| read_error(&ENGLISH, error));
display_as!(Warning, |which| warning(&ENGLISH, which));
display_as!(WriteError, |error| write_error(&ENGLISH, error));
display_as!(Loss, |which| loss(&ENGLISH, *which));
