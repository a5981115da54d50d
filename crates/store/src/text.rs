//! This crate's names and errors, in the player's language.

use std::io;
use std::path::Path;

use wuzi_record::text::read_error;
use wuzi_words::{Words, file_name, io_error, shortened, t};

use crate::drafts::DRAFTS;
use crate::{Diagnostic, LoadError, Profile, Profiles, SettingError, StoreError};

/// An alert has room to explain this many mistakes.
const DIAGNOSTICS_SHOWN: usize = 5;

/// Returns a player's name, or their number if they have none.
pub fn profile_name(words: &Words, profiles: &Profiles, profile: Profile) -> String {
    match profiles.name(profile).trim() {
        "" => t!(words, "player-number", n = profile.to_string()),
        name => shortened(name, 40),
    }
}

/// Words an error for an alert.
pub fn store_error(words: &Words, error: StoreError) -> String {
    match error {
        StoreError::Occupied => t!(words, "store-occupied"),
        StoreError::Diagnostics(path, diagnostics) => mistakes(words, &path, &diagnostics),
        StoreError::Unwritable(path, error) => unwritable(words, &path, &error),
        StoreError::Unreadable { path, cause, set_aside } => {
            unreadable(words, &path, cause, set_aside.as_deref())
        }
    }
}

fn unwritable(words: &Words, path: &Path, error: &io::Error) -> String {
    if !cfg!(target_family = "wasm") {
        let file = path.display().to_string();
        t!(words, "store-unwritable", file = file, cause = io_error(words, error))
    } else if error.kind() != io::ErrorKind::StorageFull {
        t!(words, "browser-blocked")
    } else if path.iter().any(|name| name == DRAFTS) {
        t!(words, "browser-no-draft")
    } else {
        t!(words, "browser-full")
    }
}

fn unreadable(words: &Words, path: &Path, cause: LoadError, set_aside: Option<&Path>) -> String {
    let file = path.display().to_string();
    let cause = match cause {
        LoadError::Record(error) => read_error(words, &error),
        LoadError::Newer => t!(words, "read-newer"),
        LoadError::Foreign => t!(words, "store-foreign"),
        LoadError::Other(cause) => cause,
    };
    match set_aside.map(file_name) {
        Some(aside) => t!(words, "store-set-aside", file = file, cause = cause, aside = aside),
        None => t!(words, "store-left-alone", file = file, cause = cause),
    }
}

/// Explains a file's first few mistakes, and gives the line numbers of the rest.
fn mistakes(words: &Words, path: &Path, diagnostics: &[Diagnostic]) -> String {
    let (shown, rest) = diagnostics.split_at(diagnostics.len().min(DIAGNOSTICS_SHOWN));
    let mut lines = vec![t!(words, "store-slips", file = path.display().to_string())];
    lines.extend(shown.iter().map(|diagnostic| mistake(words, diagnostic)));
    if !rest.is_empty() {
        let numbers: Vec<String> =
            rest.iter().map(|diagnostic| diagnostic.line.to_string()).collect();
        lines.push(t!(words, "slip-more", lines = shortened(&numbers.join(", "), 120)));
    }
    lines.join("\n")
}

fn mistake(words: &Words, diagnostic: &Diagnostic) -> String {
    let cause = match &diagnostic.error {
        SettingError::NotToml => t!(words, "slip-not-toml"),
        SettingError::UnknownKey(key) => t!(words, "slip-unknown", key = shortened(key, 40)),
        SettingError::BadValue(choices) if choices.is_empty() => t!(words, "slip-value"),
        SettingError::BadValue(choices) => t!(words, "slip-choices", choices = choices.join(", ")),
        SettingError::Incomplete(key) => t!(words, "slip-incomplete", key = key.as_str()),
        SettingError::Repeated(line) => t!(words, "slip-repeated", line = line.to_string()),
        SettingError::Clash(keys) => t!(words, "slip-clash", keys = keys.join(", ")),
    };
    let cause = t!(words, "slip", text = shortened(&diagnostic.text, 50), cause = cause);
    t!(words, "at-line", line = diagnostic.line, cause = cause)
}
