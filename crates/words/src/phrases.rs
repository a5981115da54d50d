//! Small pieces of text that every crate words in the same way.

use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use crate::{Words, t};

/// A file's name is shortened to this many characters.
const MAX_FILE_NAME: usize = 80;

/// Returns the length of a winning line as a word, such as "five".
pub fn number(words: &Words, n: u8) -> String {
    t!(words, "number", n = n)
}

/// Returns the text with its first letter in upper case.
pub fn capitalized(text: &str) -> String {
    let mut characters = text.chars();
    match characters.next() {
        Some(first) => first.to_uppercase().chain(characters).collect(),
        None => String::new(),
    }
}

/// Formats a time as `M:SS` or `H:MM:SS`. It rounds up, so a clock shows 0:00 only once its time
/// has run out.
pub fn clock_time(time: Duration) -> String {
    let total_seconds = time.as_secs().saturating_add(u64::from(time.subsec_nanos() > 0));
    let hours = total_seconds / 3600;
    let minutes = total_seconds / 60 % 60;
    let seconds = total_seconds % 60;
    if hours == 0 {
        format!("{minutes}:{seconds:02}")
    } else {
        format!("{hours}:{minutes:02}:{seconds:02}")
    }
}

/// Joins two sentences, with a space between them if the language uses one.
pub fn two_sentences(words: &Words, first: String, second: String) -> String {
    t!(words, "two-sentences", first = first, second = second)
}

/// Returns the last part of a path, made safe and short enough to show.
pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    shortened(&name.to_string_lossy(), MAX_FILE_NAME)
}

/// Words an I/O error. An unusual one keeps the system's own wording.
pub fn io_error(words: &Words, error: &io::Error) -> String {
    match error.kind() {
        ErrorKind::NotFound => t!(words, "io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => t!(words, "io-denied"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!(words, "io-full"),
        ErrorKind::IsADirectory => t!(words, "io-folder"),
        _ => error.to_string(),
    }
}

/// Puts text on one line, and replaces any character that a terminal would obey or that would
/// change the direction of the text after it.
pub fn printable(text: &str) -> String {
    let shown = |character: char| match character {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(shown).collect()
}

/// Makes untrusted text into one [`printable`] line of at most `max_chars` characters. A line that
/// was cut ends in an ellipsis.
pub fn shortened(text: &str, max_chars: usize) -> String {
    let parts: Vec<&str> = text.split_whitespace().collect();
    let line = printable(&parts.join(" "));
    if line.chars().count() <= max_chars {
        line
    } else {
        line.chars().take(max_chars - 1).chain(['…']).collect()
    }
}
