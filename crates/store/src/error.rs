//! What can go wrong with a stored file, and how the player comes to hear of it.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use wuzi_record::ReadError;

use crate::{Diagnostic, locked, move_aside};

/// Something that went wrong in the data folder, of which the player is to be told.
#[derive(Debug)]
pub enum StoreError {
    Unreadable {
        path: PathBuf,
        cause: LoadError,
        /// The file's new path, unless it was left where it is.
        set_aside: Option<PathBuf>,
    },
    /// A document has these mistakes. The rest of it has been read.
    Diagnostics(PathBuf, Vec<Diagnostic>),
    Unwritable(PathBuf, io::Error),
    /// Another copy of Wuzi owns the folder.
    Occupied,
}

/// The reason why a stored file cannot be read at all.
#[derive(Debug)]
pub enum LoadError {
    Record(ReadError),
    /// A newer version of Wuzi wrote the file.
    Newer,
    /// The file holds nothing that a file of its name should.
    Foreign,
    Other(String),
}

impl LoadError {
    pub(crate) fn other(error: impl ToString) -> Self {
        Self::Other(error.to_string())
    }
}

/// Collects the errors that the player has yet to hear of. It does not keep the folder open.
#[derive(Clone)]
pub(crate) struct Reporter {
    errors: Arc<Mutex<Vec<StoreError>>>,
    on_error: Arc<dyn Fn() + Send + Sync>,
}

impl Reporter {
    /// Starts with some errors. `on_error` is called for each later one.
    pub fn new(errors: Vec<StoreError>, on_error: impl Fn() + Send + Sync + 'static) -> Self {
        Self { errors: Arc::new(Mutex::new(errors)), on_error: Arc::new(on_error) }
    }

    pub fn report(&self, error: StoreError) {
        locked(&self.errors).push(error);
        (self.on_error)();
    }

    /// Renames a file that cannot be read, and reports it.
    pub fn set_aside(&self, path: &Path, cause: LoadError) -> io::Result<()> {
        let set_aside = Some(move_aside(path)?);
        self.report(StoreError::Unreadable { path: path.into(), cause, set_aside });
        Ok(())
    }

    pub fn take(&self) -> Vec<StoreError> {
        std::mem::take(&mut locked(&self.errors))
    }
}
