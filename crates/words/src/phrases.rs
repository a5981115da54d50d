//! Small pieces of text that every crate words in the same way.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use crate::{Words, t};

/// A line's length, as a word.
pub fn number(words: &Words, n: u8) -> String {
    t!(words, "number", n = n)
}

pub fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// Whole seconds, rounded up: a clock shows 0:00 only once its flag has fallen.
pub fn clock_time(time: Duration) -> String {
    let seconds = time.as_secs().saturating_add(u64::from(time.subsec_nanos() > 0));
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// One after the other, with a space where the language has one.
pub fn two_sentences(words: &Words, first: String, second: String) -> String {
    t!(words, "two-sentences", first = first, second = second)
}

pub fn file_name(path: &Path) -> String {
    shortened(&path.file_name().unwrap_or(path.as_os_str()).to_string_lossy(), 80)
}

pub fn io_error(words: &Words, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => t!(words, "io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => t!(words, "io-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!(words, "io-full"),
        ErrorKind::IsADirectory => t!(words, "io-folder"),
        _ => error.to_string(),
    }
}

/// Text on one line, with nothing that a terminal would obey or that reorders what follows.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// Someone else's text as one line that fits.
pub fn shortened(text: &str, most: usize) -> String {
    let line = printable(&text.split_whitespace().collect::<Vec<_>>().join(" "));
    if line.chars().count() <= most {
        line
    } else {
        line.chars().take(most - 1).chain(['…']).collect()
    }
}
