//! Keeps unsaved edits in the data folder, so that they outlast a crash.
//!
//! A draft has a copy of each file as it was read, which is written once, and a journal of the edits,
//! which is written after each edit.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use encoding_rs::Encoding;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use wuzi_disk as disk;
use wuzi_record as record;
use wuzi_record::{Defaults, Format, ReadError, Record};
use wuzi_rules::{Rule, Size};
use wuzi_store::{Draft, Folder, Stamp};

use crate::history::EditEntry;
use crate::saving::{SaveState, UNKNOWN_EDIT};
use crate::{Change, FileSnapshot, FileSource, GameFile, Replay};

const VERSION: u64 = 1;

/// The contents of a draft's `edits.json`.
#[derive(Serialize, Deserialize)]
struct Journal {
    version: u64,
    /// The file that Save goes to.
    path: Option<PathBuf>,
    stamp: Option<Stamp>,
    opened: Part,
    edits: Vec<EditEntry<Part>>,
}

/// The one field that a journal of any version has.
#[derive(Deserialize)]
struct JournalVersion {
    version: u64,
}

/// One of the draft's files, and how it is read.
#[derive(Clone, Serialize, Deserialize)]
struct Part {
    name: String,
    rule: Option<Rule>,
    size: Option<Size>,
    encoding: Option<String>,
}

impl Part {
    fn read(self, draft: &Draft) -> Result<GameFile, ReadError> {
        let encoding = self.encoding.and_then(|label| Encoding::for_label(label.as_bytes()));
        let defaults = Defaults { rule: self.rule, size: self.size };
        FileSource { path: draft.part(&self.name), defaults, encoding }.read(None)
    }
}

/// Writes one replay's draft.
pub struct DraftWriter {
    draft: Draft,
    /// The files that have been written, in the order of their names.
    files: Vec<Arc<Vec<u8>>>,
    /// Whether the games of a replay that came from no file have been written.
    has_games: bool,
}

impl DraftWriter {
    pub fn new(folder: &Folder) -> Self {
        Self { draft: folder.new_draft(), files: Vec::new(), has_games: false }
    }

    /// Brings the draft up to date. `typed` is a comment that is still being written for the position
    /// shown.
    pub fn write(&mut self, replay: &Replay, typed: Option<String>) {
        let Some(SaveState { path, stamp, .. }) = replay.saved() else { return };
        let opened = match replay.snapshot() {
            Some(snapshot) => self.store_file(snapshot),
            None => self.store_games(replay.games()),
        };
        let typed = typed.map(|text| replay.entry(Change::Comment(text)));
        let edits =
            replay.entries().chain(&typed).map_while(|edit| self.store_edit(edit)).collect();
        // A browser has no absolute paths.
        let path = path.map(|path| std::path::absolute(&path).unwrap_or(path));
        // JSON has no place for a name that is not Unicode. Its edits still come back.
        let path = path.filter(|path| path.to_str().is_some());
        let journal = Journal { version: VERSION, path, stamp, opened, edits };
        self.draft.write_journal(move || Ok(serde_json::to_vec(&journal)?));
    }

    /// Deletes the draft.
    pub fn remove(self) {
        self.draft.remove();
    }

    /// Returns an edit as the journal has it, or `None` for a merge of games that have no snapshot.
    fn store_edit(&mut self, edit: &EditEntry) -> Option<EditEntry<Part>> {
        let store = |file: Arc<GameFile>| match &file.snapshot {
            Some(snapshot) => Ok(self.store_file(snapshot)),
            None => Err(()),
        };
        edit.clone().map_file(store).ok()
    }

    /// Copies a file into the draft, unless it is there already.
    fn store_file(&mut self, FileSnapshot { source, bytes, .. }: &FileSnapshot) -> Part {
        let known = self.files.iter().position(|file| Arc::ptr_eq(file, bytes));
        let number = known.unwrap_or(self.files.len());
        let extension = Format::from_path(&source.path).map_or("any", Format::extension);
        let name = format!("file-{number}.{extension}");
        if known.is_none() {
            self.files.push(bytes.clone());
            let bytes = bytes.clone();
            self.draft.write_part(&name, move || Ok(bytes.to_vec()));
        }
        let Defaults { rule, size } = source.defaults;
        Part { name, rule, size, encoding: source.encoding.map(|encoding| encoding.name().into()) }
    }

    /// Writes games that came from no file into the draft, unless they are there already.
    fn store_games(&mut self, games: &Arc<Vec<Record>>) -> Part {
        let format = if games.len() == 1 { Format::Wuzi } else { Format::Sgf };
        let name = format!("games{format}");
        if !self.has_games {
            self.has_games = true;
            let games = games.clone();
            let written = move || record::write(&games, format).map_err(io::Error::other);
            self.draft.write_part(&name, move || Ok(written()?.bytes));
        }
        Part { name, rule: None, size: None, encoding: None }
    }
}

/// Rebuilds the replay of a draft. Its edits are made again, so that each can be undone.
pub fn restore(draft: &Draft) -> Result<Replay, ReadError> {
    let bytes = disk::read(draft.journal())?;
    let JournalVersion { version } = from_json(&bytes)?;
    if version > VERSION {
        return Err(ReadError::NewerVersion(version));
    }
    let Journal { path, stamp, opened, edits, .. } = from_json(&bytes)?;
    let mut file = opened.read(draft)?;
    if let Some(FileSnapshot { source, .. }) = &mut file.snapshot
        && let Some(path) = &path
    {
        // The part's own extension says how its bytes are read.
        source.path = path.with_extension(source.path.extension().unwrap_or_default());
    }
    let read_part = |part: Part| part.read(draft).map(Arc::new);
    let edits: Result<Vec<_>, _> = edits.into_iter().map(|edit| edit.map_file(read_part)).collect();
    let misfit = |number| ReadError::Json(format!("edit {number} does not fit the record"));
    let mut replay = Replay::with_edits(file, edits?).map_err(misfit)?;
    replay.set_saved(SaveState { edit: UNKNOWN_EDIT, downloaded: None, path, stamp });
    replay.set_study(true);
    Ok(replay)
}

fn from_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, ReadError> {
    serde_json::from_slice(bytes).map_err(|error| ReadError::Json(error.to_string()))
}
