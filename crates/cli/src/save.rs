//! Writing games to a file, with a warning for whatever is lost.

use std::fs;
use std::path::{Path, PathBuf};

use wuzi_record::text::terminal;
use wuzi_record::{Encoding, Loss, Record, Save};
use wuzi_words::{Words, file_name, t};

use crate::messages::{about, warn};

/// Works out what would be written to a file, and what would be lost, without writing it.
pub fn prepare(
    words: &Words,
    path: &Path,
    games: &[Record],
    encoding: Option<Encoding>,
) -> Result<Save, String> {
    Save::prepare(path, games, encoding)
        .map_err(|error| about(path, terminal::write_error(words, &error)))
}

/// Writes the file, and names each loss. A subcommand cannot ask first, so an old file that Wuzi
/// could not read in full, or for certain, is kept beside the new one.
pub fn commit(words: &Words, save: &Save) -> Result<(), String> {
    let failed = |error| about(&save.path, terminal::write_error(words, &error));
    let is_in_doubt =
        save.losses.iter().any(|loss| matches!(loss, Loss::Unread | Loss::Encoding(_)));
    let backup = is_in_doubt.then(|| unused_backup_path(&save.path));
    if let Some(backup) = &backup {
        fs::copy(&save.path, backup).map_err(|error| failed(error.into()))?;
    }
    if let Err(error) = save.commit() {
        if let Some(backup) = &backup {
            // The old file is as it was, so a copy of it would only be in the way.
            let _ = fs::remove_file(backup);
        }
        return Err(failed(error));
    }
    for &loss in &save.losses {
        warn(&save.path, terminal::lost(words, loss));
    }
    if let Some(backup) = &backup {
        warn(&save.path, t!(words, "old-file-kept", file = file_name(backup)));
    }
    Ok(())
}

/// Returns `game.sgf.bak`, or `game.sgf.2.bak` and so on if that is taken.
fn unused_backup_path(path: &Path) -> PathBuf {
    let mut backup = path.with_added_extension("bak");
    let mut number = 1;
    while backup.symlink_metadata().is_ok() {
        number += 1;
        backup = path.with_added_extension(format!("{number}.bak"));
    }
    backup
}
