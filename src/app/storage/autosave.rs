//! Keeps `current.wuzi` up to date, and files each game in My games when it ends or is replaced.

use std::path::Path;
use std::sync::Arc;

use bevy::prelude::*;
use bevy::window::ExitSystems;

use super::{Cause, Role, Storage};
use crate::app::board::{Board, Mode};
use crate::app::turn::Attention;
use crate::app::{Step, StepSystems};
use crate::record::{self, Defaults, NodeId, Record};

const CURRENT: &str = "current.wuzi";

pub(super) fn plugin(app: &mut App) {
    let read = |path: &Path| {
        let mut opened = record::read_file(path, Defaults::default()).map_err(Cause::Record)?;
        // Going on from a part of the game would write over the rest of it.
        match opened.warnings.first() {
            Some(warning) => Err(Cause::Other(warning.to_string())),
            None => Ok(opened.games.swap_remove(0)),
        }
    };
    let mut storage = app.world_mut().resource_mut::<Storage>();
    // The game in the file is the other copy's, which may be playing it now.
    let record = if storage.tenancy.is_guest() { None } else { storage.load(CURRENT, read) };
    let is_over = record.as_ref().is_some_and(|record| record.result().is_some());
    let record = record.map(Arc::new);
    app.insert_resource(LastGame { record, is_over, is_filed: is_over, saved: default() })
        .add_systems(Step, save_game.in_set(StepSystems::React))
        .add_systems(Last, save_and_wait.after(ExitSystems).run_if(on_message::<AppExit>));
}

/// What `current.wuzi` holds.
#[derive(Resource)]
pub struct LastGame {
    record: Option<Arc<Record>>,
    /// My games has it as it stands.
    is_filed: bool,
    /// The board's revision then, whether its clock was running, and whether it had a hint.
    saved: (u64, bool, bool),
    is_over: bool,
}

impl LastGame {
    /// The game, if there is something to continue.
    pub fn unfinished(&self) -> Option<&Record> {
        let has_begun = |record: &&Record| {
            record.children(NodeId::ROOT).next().is_some()
                || !record.node(NodeId::ROOT).notes().setup.is_empty()
        };
        self.record.as_deref().filter(|_| !self.is_over).filter(has_begun)
    }

    /// Brings its entry in My games up to date. With no id it is part of a game that is there whole.
    pub fn file(&mut self, storage: &Storage) {
        let is_due = !self.is_filed && (self.is_over || self.unfinished().is_some());
        if let Some(record) = self.record.clone().filter(|r| is_due && r.info.id.is_some()) {
            storage.file_game(record);
            self.is_filed = true;
        }
    }

    fn save(&mut self, board: &Board, storage: &Storage) {
        if self.record.as_ref().is_some_and(|old| old.info.id != board.info().id) {
            self.file(storage);
        }
        let record = Arc::new(board.record().clone());
        (self.record, self.is_filed) = (Some(record.clone()), false);
        self.is_over = board.finish().is_some();
        // A guest has no current file, so My games is where its game is safe.
        if self.is_over || storage.tenancy.is_guest() {
            self.file(storage);
        }
        storage.write_record(storage.home.join(CURRENT), Role::Current, record);
    }
}

fn save_game(
    mut last: ResMut<LastGame>,
    (board, storage, attention): (Res<Board>, Res<Storage>, Attention),
) {
    let is_ticking = board.info().clock.is_some() && attention.is_running(&board);
    let state = (board.revision(), is_ticking, board.info().used_hints);
    if board.mode() == Mode::Play && std::mem::replace(&mut last.saved, state) != state {
        last.save(&board, &storage);
    }
}

fn save_and_wait(mut last: ResMut<LastGame>, board: Res<Board>, storage: Res<Storage>) {
    if board.mode() == Mode::Play && board.info().clock.is_some() {
        last.save(&board, &storage);
    }
    storage.flush();
}
