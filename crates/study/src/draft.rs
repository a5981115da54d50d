//! Unsaved edits, kept in the data folder so that they outlast a kill.
//!
//! A draft is each file as it was read, written once, and a list of the edits, written after each.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use wuzi_disk as disk;
use wuzi_record as record;
use wuzi_record::{Defaults, Format, ReadError, Record};
use wuzi_rules::{Rule, Size};
use wuzi_store::{Draft, Folder, Stamp};

use super::history::Entry;
use super::source::{NO_KNOWN_EDIT, Saved};
use super::{AsRead, Change, GameFile, Origin, Replay};

const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Journal {
    version: u64,
    /// The file that Save goes to.
    path: Option<PathBuf>,
    stamp: Option<Stamp>,
    opened: Part,
    edits: Vec<Entry<Part>>,
}

/// A file among the draft's, and how it is read.
#[derive(Clone, Serialize, Deserialize)]
struct Part {
    name: String,
    rule: Option<Rule>,
    size: Option<Size>,
    encoding: Option<String>,
}

impl Part {
    fn read(self, draft: &Draft) -> Result<GameFile, ReadError> {
        let encoding = self.encoding.and_then(|it| encoding_rs::Encoding::for_label(it.as_bytes()));
        let defaults = Defaults { rule: self.rule, size: self.size };
        Origin { path: draft.part(&self.name), defaults, encoding }.read(None)
    }
}

/// Writes one replay's draft.
pub struct DraftWriter {
    draft: Draft,
    /// The files that have been written, in the order of their names.
    files: Vec<Arc<Vec<u8>>>,
    has_games: bool,
}

impl DraftWriter {
    pub fn new(folder: &Folder) -> Self {
        Self { draft: folder.new_draft(), files: Vec::new(), has_games: false }
    }

    /// `typed` is a comment for the position shown that is still being written.
    pub fn write(&mut self, replay: &Replay, typed: Option<String>) {
        let Some(source) = &replay.source else { return };
        let opened = match &source.read {
            Some(read) => self.file(read),
            None => self.games(replay.games()),
        };
        let stored = |entry: &Entry| {
            let Entry { game, rule, at, change } = entry.clone();
            let change = change.with_file(|it| it.read.as_ref().map(|it| self.file(it)).ok_or(()));
            Some(Entry { game, rule, at, change: change.ok()? })
        };
        let typed = typed.map(|text| replay.entry(Change::Comment(text)));
        let edits = replay.entries().chain(&typed).map_while(stored).collect();
        let Saved { path, stamp, .. } = source.saved();
        // A browser has no absolute paths.
        let path = path.map(|it| std::path::absolute(&it).unwrap_or(it));
        // JSON has no place for a name that is not Unicode. Its edits still come back.
        let path = path.filter(|it| it.to_str().is_some());
        let journal = Journal { version: VERSION, path, stamp, opened, edits };
        self.draft.write_journal(move || Ok(serde_json::to_vec(&journal)?));
    }

    pub fn remove(self) {
        self.draft.remove();
    }

    fn file(&mut self, AsRead { origin, bytes, .. }: &AsRead) -> Part {
        let known = self.files.iter().position(|it| Arc::ptr_eq(it, bytes));
        let number = known.unwrap_or(self.files.len());
        let name = format!(
            "file-{number}.{}",
            Format::from_path(&origin.path).map_or("any", Format::extension)
        );
        if known.is_none() {
            let bytes = self.files.push_mut(bytes.clone()).clone();
            self.draft.write_part(&name, move || Ok(bytes.to_vec()));
        }
        let Defaults { rule, size } = origin.defaults;
        Part { name, rule, size, encoding: origin.encoding.map(|it| it.name().into()) }
    }

    /// For games that came from no file.
    fn games(&mut self, games: &Arc<Vec<Record>>) -> Part {
        let format = if games.len() == 1 { Format::Wuzi } else { Format::Sgf };
        let (name, games) = (format!("games{format}"), games.clone());
        if !std::mem::replace(&mut self.has_games, true) {
            let written = move || record::write(&games, format).map_err(io::Error::other);
            self.draft.write_part(&name, move || Ok(written()?.bytes));
        }
        Part { name, rule: None, size: None, encoding: None }
    }
}

/// The replay that a draft was written of, with its edits made again, so that each can be undone.
pub fn restore(draft: &Draft) -> Result<Replay, ReadError> {
    #[derive(Deserialize)]
    struct Signature {
        version: u64,
    }

    let (bytes, damaged) =
        (disk::read(draft.journal())?, |it: serde_json::Error| ReadError::Json(it.to_string()));
    match serde_json::from_slice(&bytes).map_err(damaged)? {
        Signature { version } if version > VERSION => return Err(ReadError::NewerVersion(version)),
        _ => {}
    }
    let Journal { path, stamp, opened, edits, .. } =
        serde_json::from_slice(&bytes).map_err(damaged)?;
    let mut file = opened.read(draft)?;
    if let Some((read, path)) = file.read.as_mut().zip(path.as_ref()) {
        // The part's own extension says how its bytes are read.
        read.origin.path = path.with_extension(read.origin.path.extension().unwrap_or_default());
    }
    let mut replay = Replay::of_file(file);
    for (number, Entry { game, rule, at, change }) in (1..).zip(edits) {
        let misfit = || ReadError::Json(format!("edit {number} does not fit the record"));
        replay.go_back_to(game, rule, &at).ok_or_else(misfit)?;
        replay.edit(change.with_file(|part| part.read(draft).map(Arc::new))?);
    }
    replay.set_saved(Saved { edit: NO_KNOWN_EDIT, downloaded: None, path, stamp });
    replay.set_study(true);
    Ok(replay)
}
