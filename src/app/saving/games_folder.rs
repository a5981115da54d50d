//! Where games lie in the data folder, and how they are written there.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{io, slice};

use jiff::Timestamp;

use crate::app::platform::storage::{Role, Storage};
use crate::record::{self, Format, Record};

/// The folder of My games.
pub const GAMES: &str = "games";

/// A game's file is named after the moment that it began, so it has one however often it is filed.
///
/// A game with no id has none: it is a finished game that is being undone, or someone else's.
pub fn path_of(storage: &Storage, record: &Record) -> Option<PathBuf> {
    let began = Timestamp::from_microsecond(record.info.id? as i64);
    let name = began.unwrap_or_else(|_| Timestamp::now()).strftime("%Y%m%d-%H%M%S-%6f.wuzi");
    Some(storage.path(GAMES).join(name.to_string()))
}

/// Where a game's file goes when it is deleted.
pub fn in_bin(path: &Path) -> PathBuf {
    path.with_file_name("deleted").join(path.file_name().unwrap_or_default())
}

pub fn write(storage: &Storage, path: PathBuf, role: Role, record: Arc<Record>) {
    let written = move || record::write(slice::from_ref(&record), Format::Wuzi);
    storage.write(path, role, Box::new(move || Ok(written().map_err(io::Error::other)?.bytes)));
}
