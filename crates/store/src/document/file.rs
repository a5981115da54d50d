//! Loads a document from the data folder, and saves its changes there.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use wuzi_disk as disk;

use super::{Document, parse, print, updated};
use crate::error::Reporter;
use crate::writer::Role;
use crate::{Folder, LoadError, StoreError, locked};

/// A document's file. It remembers what has been saved, so that a save writes only the changes.
pub struct File<D>(pub(super) Arc<Mutex<SaveState<D>>>);

impl<D: Document> File<D> {
    /// Reads the document. It is the default if there is no file, or the file cannot be read.
    pub fn load(folder: &Folder) -> (Self, D) {
        let path = Self::path(folder);
        if D::IS_PRIVATE {
            disk::make_private(&path);
        }
        let read = |path: &Path| parse::<D>(&disk::read(path).map_err(LoadError::other)?);
        let (document, diagnostics) = folder.load(path.clone(), read).unwrap_or_default();
        if !diagnostics.is_empty() {
            folder.reporter().report(StoreError::Diagnostics(path, diagnostics));
        }
        let state = SaveState { written: document.clone(), attempt: None };
        (Self(Arc::new(Mutex::new(state))), document)
    }

    /// Queues a write of what has changed since the last save.
    pub fn save(&self, folder: &Folder, document: D) {
        let state = self.0.clone();
        let path = Self::path(folder);
        let reporter = folder.reporter();
        let contents = move || locked(&state).next_contents(&path, &document, &reporter);
        let role = if D::IS_PRIVATE {
            Role::PrivateDocument
        } else if D::IS_PERSONAL {
            Role::PersonalDocument
        } else {
            Role::Document
        };
        folder.write(Self::path(folder), role, Box::new(contents));
    }

    /// Returns the last state of the document that is known to have reached the file.
    pub fn last_written(&self) -> D {
        locked(&self.0).written.clone()
    }

    fn path(folder: &Folder) -> PathBuf {
        if D::IS_PERSONAL { folder.own_path(D::FILE) } else { folder.path(D::FILE) }
    }
}

/// How far the saving of a document has got.
pub(super) struct SaveState<D> {
    /// The last state that is known to have reached the file.
    written: D,
    attempt: Option<Attempt<D>>,
}

/// The last state that was handed to the writer. A write that fails leaves the file as it was, and
/// its changes are then still due.
struct Attempt<D> {
    document: D,
    file_before: Option<Snapshot>,
}

/// A file's bytes, and the time when they were written.
#[derive(PartialEq)]
struct Snapshot {
    bytes: Vec<u8>,
    time: Option<SystemTime>,
}

impl<D: Document> SaveState<D> {
    /// Returns the bytes that the file is to have. A file that cannot be updated is set aside.
    pub(super) fn next_contents(
        &mut self,
        path: &Path,
        mine: &D,
        reporter: &Reporter,
    ) -> io::Result<Vec<u8>> {
        let mut file = match disk::read(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            bytes => Some(Snapshot { bytes: bytes?, time: disk::metadata(path)?.modified }),
        };
        if let Some(attempt) = self.attempt.take()
            && attempt.file_before != file
        {
            self.written = attempt.document;
        }
        let text = match file.as_ref().map(|file| updated(&file.bytes, &self.written, mine)) {
            Some(Ok(text)) => text,
            Some(Err(cause)) => {
                reporter.set_aside(path, cause)?;
                file = None;
                print(mine)?
            }
            None => print(mine)?,
        };
        self.attempt = Some(Attempt { document: mine.clone(), file_before: file });
        Ok(text.into_bytes())
    }
}
