//! A value that is kept in a TOML file, which people may edit.
//!
//! The file is read one setting at a time, so that a mistake costs only its own setting. A save
//! writes only what has changed, into the file as it is at that moment.
//!
//! `entries` finds the values in the text, and `read` deserializes them through `lenient`. To save,
//! `update` finds what has changed, and `splice` puts it into the text.

mod diagnostic;
mod entries;
mod file;
mod lenient;
mod read;
mod schema;
mod splice;
#[cfg(test)]
mod tests;
mod update;

use std::io;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use diagnostic::{Diagnostic, SettingError};
pub use file::File;

use crate::LoadError;

/// A type that has a TOML file in the data folder.
///
/// The fields of its default are the keys that the file may have, so none may be skipped.
pub trait Document:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static
{
    /// The name of the file.
    const FILE: &'static str;
    /// The version that is written. A file with a higher one is set aside.
    const VERSION: i64;
    /// Whether each profile has a file of its own. Every open window saves its changes to such a file.
    const IS_PERSONAL: bool = false;
    /// Whether the file holds secrets, so that only its owner may read it.
    const IS_PRIVATE: bool = false;
    /// The keys whose values keep their letter case.
    const FREE_TEXT: &'static [&'static str] = &[];

    /// Lists each group of keys, such as `game.size`, whose values cannot stand together.
    fn clashes(&self) -> Vec<Vec<String>> {
        Vec::new()
    }
}

/// Reads a document, and lists the mistakes that were left out of it.
pub fn parse<D: Document>(bytes: &[u8]) -> Result<(D, Vec<Diagnostic>), LoadError> {
    // A byte-order mark overrides the encoding.
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let reading = read::read(&with_line_feeds(&text))?;
    Ok((reading.document, reading.diagnostics))
}

/// Writes a whole document, with its version.
pub fn print<D: Document>(document: &D) -> io::Result<String> {
    let body = toml::to_string(document).map_err(io::Error::other)?;
    Ok(format!("version = {}\n{body}", D::VERSION))
}

/// Returns a file's text with each change that turned `base` into `mine`.
///
/// It refuses a file with bytes that cannot be decoded, as writing the text back would lose them.
pub fn updated<D: Document>(bytes: &[u8], base: &D, mine: &D) -> Result<String, LoadError> {
    let (text, encoding, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    if has_bad_bytes {
        return Err(LoadError::Other(format!("invalid {}", encoding.name())));
    }
    let line_ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| text.contains(ending));
    let changed = update::with_changes(with_line_feeds(&text), base, mine)?;
    Ok(changed.replace('\n', line_ending.unwrap_or("\n")))
}

/// Returns `theirs` with each change that turned `base` into `mine`.
pub fn merged<D: Document>(base: &D, mine: &D, theirs: &D) -> D {
    let merge = || {
        let text = update::with_changes(print(theirs).ok()?, base, mine).ok()?;
        Some(read::read(&text).ok()?.document)
    };
    merge().unwrap_or_else(|| mine.clone())
}

fn with_line_feeds(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
