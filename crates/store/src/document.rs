//! A value that is kept in a TOML file, which people may edit.
//!
//! The file is read one setting at a time, so that a slip costs only its own. A save writes only
//! what has changed, into the file as it is at that moment.

mod edit;
mod entries;
mod outline;
mod read;
mod setting;
mod slip;
#[cfg(test)]
mod tests;
mod text;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use slip::{Fault, Slip};

use wuzi_disk as disk;
use wuzi_record as record;

use super::folder::{Reports, locked};
use super::writer::Role;
use super::{Cause, Folder, Trouble};

/// The fields of the default are the keys that the file may have, so none may be skipped.
pub trait Document:
    Clone + Default + PartialEq + Serialize + DeserializeOwned + Send + 'static
{
    const FILE: &'static str;
    const VERSION: i64;
    /// Whether each profile has its own. Every window that is open saves its changes to such a one.
    const IS_PERSONAL: bool = false;
    /// Whether the file holds secrets, so that only its owner may read it.
    const IS_PRIVATE: bool = false;
    /// The keys whose values keep their letter case.
    const FREE_TEXT: &'static [&'static str] = &[];

    /// Each group of settings, such as `game.size`, whose values cannot stand together.
    fn clashes(&self) -> Vec<Vec<String>> {
        Vec::new()
    }
}

/// A document's file, and what it has been told so far.
pub struct File<D>(Arc<Mutex<Written<D>>>);

impl<D: Document> File<D> {
    /// With the default, if there is no file or it cannot be read.
    pub fn load(folder: &Folder) -> (Self, D) {
        if D::IS_PRIVATE {
            disk::make_private(&Self::path(folder));
        }
        let unreadable = |error: io::Error| Cause::Other(error.to_string());
        let read = |path: &Path| parse::<D>(&disk::read(path).map_err(unreadable)?);
        let loaded = folder.load(Self::path(folder), read);
        let (document, slips) = loaded.unwrap_or_default();
        if !slips.is_empty() {
            folder.reports().add(Trouble::Slips(Self::path(folder), slips));
        }
        (Self(Arc::new(Mutex::new(Written { document: document.clone(), tried: None }))), document)
    }

    pub fn save(&self, folder: &Folder, document: D) {
        let (written, path, reports) = (self.0.clone(), Self::path(folder), folder.reports());
        let contents = move || locked(&written).next_contents(&path, &document, &reports);
        let role = if D::IS_PRIVATE {
            Role::PrivateDocument
        } else if D::IS_PERSONAL {
            Role::Personal
        } else {
            Role::Document
        };
        folder.write(Self::path(folder), role, Box::new(contents));
    }

    /// The last state of the document that is known to have reached the file.
    pub fn last_written(&self) -> D {
        locked(&self.0).document.clone()
    }

    fn path(folder: &Folder) -> PathBuf {
        if D::IS_PERSONAL { folder.own_path(D::FILE) } else { folder.path(D::FILE) }
    }
}

/// A file's bytes and the time that they were written. None if there is no file.
type Snapshot = Option<(Vec<u8>, Option<SystemTime>)>;

struct Written<D> {
    /// The last that is known to have reached the file.
    document: D,
    /// The last that was handed to the writer, and the file before that. A write that fails leaves
    /// the file untouched, and its changes are then still due.
    tried: Option<(D, Snapshot)>,
}

impl<D: Document> Written<D> {
    fn next_contents(&mut self, path: &Path, mine: &D, reports: &Reports) -> io::Result<Vec<u8>> {
        let mut now = match disk::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            bytes => Some((bytes?, disk::facts(path)?.written)),
        };
        if let Some((tried, _)) = self.tried.take().filter(|(_, before)| *before != now) {
            self.document = tried;
        }
        let text = match now.as_ref().map(|(bytes, _)| updated(bytes, &self.document, mine)) {
            Some(Ok(text)) => text,
            Some(Err(cause)) => {
                reports.set_aside(path, cause)?;
                now = None;
                print(mine)?
            }
            None => print(mine)?,
        };
        self.tried = Some((mine.clone(), now));
        Ok(text.into_bytes())
    }
}

/// Theirs, with each change that turned `base` into mine.
pub fn merged<D: Document>(base: &D, mine: &D, theirs: &D) -> D {
    let both = print(theirs).ok().and_then(|text| updated(text.as_bytes(), base, mine).ok());
    both.and_then(|text| parse(text.as_bytes()).ok()).map_or(mine.clone(), |(both, _)| both)
}

pub fn print<D: Document>(document: &D) -> io::Result<String> {
    let body = toml::to_string(document).map_err(io::Error::other)?;
    Ok(format!("version = {}\n{body}", D::VERSION))
}

pub fn parse<D: Document>(bytes: &[u8]) -> Result<(D, Vec<Slip>), Cause> {
    read::read(&decode(bytes).0).map(|reading| (reading.document, reading.slips))
}

/// A file's text, with each change that turned `base` into mine.
pub fn updated<D: Document>(bytes: &[u8], base: &D, mine: &D) -> Result<String, Cause> {
    let (text, line_ending) = decode(bytes);
    Ok(edit::with_changes(text, base, mine)?.replace('\n', line_ending))
}

/// The text with line feeds, and the line ending that the file has.
fn decode(bytes: &[u8]) -> (String, &'static str) {
    let text = record::decode(bytes);
    let ending = ["\r\n", "\n", "\r"].into_iter().find(|ending| text.contains(ending));
    (text.replace("\r\n", "\n").replace('\r', "\n"), ending.unwrap_or("\n"))
}
