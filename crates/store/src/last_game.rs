//! Keeps `current.wuzi` up to date, and files each game in My games when it ends or is replaced.

use std::collections::HashSet;
use std::path::Path;
use std::sync::Arc;

use wuzi_record::{NodeId, Reader, Record};
use wuzi_rules::Clock;

use crate::games::{self, in_bin, path_of};
use crate::writer::Role;
use crate::{Folder, LoadError};

/// The name of the file that holds the latest game.
pub const CURRENT: &str = "current.wuzi";

/// The latest game, which is kept in `current.wuzi`.
pub struct LastGame {
    folder: Folder,
    record: Option<Arc<Record>>,
    is_over: bool,
    /// Whether My games has the game as it stands, or had it until the player deleted it.
    is_filed: bool,
    /// The state of the game's clock while it runs. It is written when the clock stops.
    running_clock: Option<Clock>,
}

impl LastGame {
    /// Reads the player's latest game, if they have one.
    pub fn load(folder: &Folder) -> Self {
        // A guest leaves the file alone: the other copy may be playing that game now.
        let record =
            if folder.is_guest() { None } else { folder.load(folder.own_path(CURRENT), read) };
        let is_over = record.as_ref().is_some_and(|record| record.result().is_some());
        let is_deleted = |record: &Record| {
            let deleted = path_of(folder, record).and_then(|path| read(&in_bin(&path)).ok());
            deleted.is_some_and(|deleted| deleted.main_moves().eq(record.main_moves()))
        };
        let is_filed = is_over || record.as_ref().is_some_and(is_deleted);
        Self {
            folder: folder.clone(),
            record: record.map(Arc::new),
            is_over,
            is_filed,
            running_clock: None,
        }
    }

    /// Returns the game, if it has a move and is not over.
    pub fn unfinished(&self) -> Option<&Record> {
        let has_move = |record: &&Record| record.children(NodeId::ROOT).next().is_some();
        self.record.as_deref().filter(|_| !self.is_over).filter(has_move)
    }

    /// Returns whether the game is over, has a move, or starts from a position of the player's own.
    fn is_worth_keeping(&self) -> bool {
        let is_set_up = |record: &Arc<Record>| {
            let start = record.game_at(NodeId::ROOT);
            !start.setup().is_empty() && start.handicap().is_none()
        };
        self.is_over || self.unfinished().is_some() || self.record.as_ref().is_some_and(is_set_up)
    }

    /// Brings the game's entry in My games up to date.
    pub fn file(&mut self) {
        if !self.is_filed
            && self.is_worth_keeping()
            && let Some(record) = self.record.clone()
            && let Some(path) = path_of(&self.folder, &record)
        {
            games::write(&self.folder, path, Role::FiledGame, record);
            self.is_filed = true;
        }
    }

    /// Saves a new state of the game. If it is another game, the one before is filed first.
    pub fn save(&mut self, record: Record, is_over: bool) {
        if self.record.as_ref().is_some_and(|old| old.info.id != record.info.id) {
            self.save_clock();
            self.file();
        }
        self.running_clock = None;
        self.record = Some(record.into());
        self.is_over = is_over;
        self.is_filed = false;
        // A guest has no current file, so My games is where its game is safe.
        if is_over || self.folder.is_guest() {
            self.file();
        }
        self.write_current();
    }

    /// Saves a review, or a mark of help. Neither brings back a game that was deleted.
    pub fn annotate(&mut self, record: &Record, is_live: bool) {
        // Help that is taken on a copy of the unfinished game counts against the game.
        let is_copy = !is_live && record.info.id.is_none() && self.is_copied_in(record);
        if is_copy && let Some(mut own) = self.unfinished().cloned() {
            own.info.used_hints = true;
            self.annotate(&own, true);
            return;
        }
        let record = Arc::new(record.clone());
        let last_id = self.record.as_ref().and_then(|last| last.info.id);
        if is_live || (last_id.is_some() && last_id == record.info.id) {
            self.record = Some(record.clone());
            self.write_current();
        }
        if let Some(path) = path_of(&self.folder, &record)
            && (is_live || !self.folder.is_shared())
        {
            games::write(&self.folder, path, Role::GameUpdate, record);
        }
    }

    /// Notes what a running clock shows. Given `None`, it saves what was noted last.
    pub fn follow_clock(&mut self, running: Option<Clock>) {
        match running {
            Some(_) => self.running_clock = running,
            None => self.save_clock(),
        }
    }

    fn save_clock(&mut self) {
        if let (Some(clock), Some(record)) = (self.running_clock.take(), &self.record) {
            let mut record = Record::clone(record);
            record.info.clock = Some(clock);
            self.save(record, self.is_over);
        }
    }

    pub fn record(&self) -> Option<&Record> {
        self.record.as_deref()
    }

    /// Returns whether the file has this game as it stands.
    pub fn is(&self, record: &Record) -> bool {
        self.record.as_deref() == Some(record)
    }

    /// Returns whether a record ends with the stones of the unfinished game, as a pasted copy does.
    pub fn is_copied_in(&self, record: &Record) -> bool {
        let stones = |record: &Record| record.final_position().stones().collect::<HashSet<_>>();
        self.unfinished()
            .is_some_and(|own| own.rules() == record.rules() && stones(own) == stones(record))
    }

    /// Takes the file over from a window that has left. That window's game is filed if this window has
    /// a game of its own, and otherwise becomes this window's.
    pub fn take_over(&mut self) {
        let mut theirs = Self::load(&self.folder);
        if self.record.is_some() {
            theirs.file();
            self.write_current();
        } else {
            *self = theirs;
        }
    }

    fn write_current(&self) {
        if let Some(record) = self.record.clone() {
            games::write(&self.folder, self.folder.own_path(CURRENT), Role::CurrentGame, record);
        }
    }
}

/// Saves the clock. Every way of quitting drops the value, though Cmd+Q on a Mac runs no further frame.
impl Drop for LastGame {
    fn drop(&mut self) {
        self.save_clock();
    }
}

fn read(path: &Path) -> Result<Record, LoadError> {
    let mut opened = Reader::default().read_file(path).map_err(LoadError::Record)?;
    // Going on from a part of the game would write over the rest of it.
    match opened.warnings.first() {
        Some(warning) => Err(LoadError::Other(warning.to_string())),
        None => Ok(opened.games.swap_remove(0)),
    }
}
