//! Keeps `current.wuzi` up to date, and files each game in My games when it ends or is replaced.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;

use super::TookOver;
use super::games_folder::{self, in_bin, path_of};
use crate::app::board::{Board, BoardEvent};
use crate::app::navigation::InView;
use crate::app::platform::storage::{Cause, Role, Storage};
use crate::app::schedule::{Step, StepSystems};
use crate::app::settings::Settings;
use crate::app::turn::Open;
use crate::play::Expected;
use crate::record::{self, Defaults, NodeId, Record};
use crate::rules::Clock;

const CURRENT: &str = "current.wuzi";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(continue_game)
        .add_observer(take_over_current)
        .add_systems(Step, save_game.in_set(StepSystems::React));
}

/// Goes on with the last game.
#[derive(Event, Clone)]
pub struct Continue;

/// What `current.wuzi` holds.
#[derive(Resource)]
pub struct LastGame {
    storage: Storage,
    record: Option<Arc<Record>>,
    is_over: bool,
    /// My games has it as it stands, or had it until the player deleted it.
    is_filed: bool,
    /// What its clock shows, while that runs. It is written when the clock stops.
    running_clock: Option<Clock>,
}

impl LastGame {
    pub(super) fn load(storage: &Storage) -> Self {
        // A guest leaves the file alone: the other copy may be playing that game now.
        let record = (!storage.is_guest()).then(|| storage.load(CURRENT, read)).flatten();
        let is_over = record.as_ref().is_some_and(|record| record.result().is_some());
        let is_deleted = |record: &Record| {
            let deleted = path_of(storage, record).and_then(|path| read(&in_bin(&path)).ok());
            deleted.is_some_and(|deleted| deleted.main_moves().eq(record.main_moves()))
        };
        let is_filed = is_over || record.as_ref().is_some_and(is_deleted);
        let (storage, record) = (storage.clone(), record.map(Arc::new));
        Self { storage, record, is_over, is_filed, running_clock: None }
    }

    /// The game, if there is something to continue.
    pub fn unfinished(&self) -> Option<&Record> {
        let has_begun = |record: &&Record| {
            record.children(NodeId::ROOT).next().is_some()
                || !record.node(NodeId::ROOT).notes().setup.is_empty()
        };
        self.record.as_deref().filter(|_| !self.is_over).filter(has_begun)
    }

    /// Brings its entry in My games up to date.
    pub(super) fn file(&mut self) {
        let is_due = !self.is_filed && (self.is_over || self.unfinished().is_some());
        if let Some(record) = self.record.clone().filter(|_| is_due)
            && let Some(path) = path_of(&self.storage, &record)
        {
            games_folder::write(&self.storage, path, Role::Filing, record);
            self.is_filed = true;
        }
    }

    fn save(&mut self, record: Record, is_over: bool) {
        if self.record.as_ref().is_some_and(|old| old.info.id != record.info.id) {
            self.file();
        }
        (self.record, self.is_over, self.is_filed) = (Some(record.into()), is_over, false);
        // A guest has no current file, so My games is where its game is safe.
        if is_over || self.storage.is_guest() {
            self.file();
        }
        self.write_current();
    }

    /// Saves a review, or a mark of help. Neither brings back a game that was deleted.
    fn annotate(&mut self, record: &Record, is_live: bool) {
        let (record, id) = (Arc::new(record.clone()), record.info.id);
        if is_live || (id.is_some() && self.record.as_ref().is_some_and(|last| last.info.id == id))
        {
            self.record = Some(record.clone());
            self.write_current();
        }
        let path = path_of(&self.storage, &record).filter(|_| is_live || !self.storage.is_shared());
        path.into_iter().for_each(|path| {
            games_folder::write(&self.storage, path, Role::Update, record.clone())
        });
    }

    fn save_clock(&mut self) {
        if let (Some(clock), Some(record)) = (self.running_clock.take(), &self.record) {
            let mut record = Record::clone(record);
            record.info.clock = Some(clock);
            self.save(record, self.is_over);
        }
    }

    fn write_current(&self) {
        if let Some(record) = self.record.clone() {
            games_folder::write(&self.storage, self.storage.path(CURRENT), Role::Current, record);
        }
    }
}

/// Every way of quitting drops the app's resources, though Cmd+Q on a Mac runs no further frame.
impl Drop for LastGame {
    fn drop(&mut self) {
        self.save_clock();
    }
}

fn read(path: &Path) -> Result<Record, Cause> {
    let mut opened = record::read_file(path, Defaults::default()).map_err(Cause::Record)?;
    // Going on from a part of the game would write over the rest of it.
    match opened.warnings.first() {
        Some(warning) => Err(Cause::Other(warning.to_string())),
        None => Ok(opened.games.swap_remove(0)),
    }
}

fn save_game(
    mut last: ResMut<LastGame>,
    mut events: MessageReader<BoardEvent>,
    (board, in_view): (Res<Board>, InView),
) {
    let running = board.live().filter(|game| game.expects() != Expected::Nothing);
    let running_clock =
        running.and_then(|game| game.info().clock).filter(|_| in_view.shows_board());
    let mut is_played = false;
    for event in events.read() {
        match (event, board.source()) {
            (BoardEvent::Annotated, source) => {
                last.annotate(source.original(), source.live().is_some())
            }
            (BoardEvent::Game(_), _) => is_played = true,
            (BoardEvent::Opened, _) => {
                last.save_clock();
                is_played |=
                    board.live().is_some() && last.record.as_deref() != Some(board.record());
            }
            _ => {}
        }
    }
    match board.live() {
        Some(game) if is_played => last.save(game.record().clone(), game.finish().is_some()),
        _ if running_clock.is_none() => last.save_clock(),
        _ => {}
    }
    last.running_clock = running_clock;
}

fn continue_game(
    _: On<Continue>,
    (last, settings): (Res<LastGame>, Res<Settings>),
    mut commands: Commands,
) {
    if let Some(record) = last.unfinished() {
        commands.trigger(Open::live(settings.game.resume(record.clone())));
    }
}

/// The other window's game is filed first, if this one has a game of its own to take its place.
fn take_over_current(_: On<TookOver>, mut last: ResMut<LastGame>) {
    let mut theirs = LastGame::load(&last.storage);
    if last.record.is_some() {
        theirs.file();
        last.write_current();
    } else {
        *last = theirs;
    }
}
