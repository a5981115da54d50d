//! My games in the window. Only the names are listed; a game is read when shown.

pub mod screen;

use std::collections::HashMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Receiver;

use bevy::prelude::*;
use wuzi_engine::Stop;
use wuzi_record::{ReadError, Reader};
use wuzi_store as store;
use wuzi_store::GameList;
use wuzi_study::Replay;

use crate::game::board::{Content, Open};
use crate::platform::job::{Job, Request, Workers};
use crate::platform::storage::Storage;
use crate::saving::{LastGame, LeftProfile};
use crate::schedule::{FrameSystems, Step, StepSystems};
use crate::settings::Settings;
use crate::text;
use crate::ui::AddViews;
use crate::ui::language::Wording;
use crate::ui::navigation::Screen;
use crate::ui::notice::Notices;

/// How many games are kept in memory, so that scrolling back is instant.
const CACHED: usize = 200;
/// So many rows beyond those in view are read too.
const READ_AHEAD: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Games, screen::view)
        .add_observer(forget_games)
        .add_systems(Update, screen::read_rows_in_view.in_set(FrameSystems::AfterView));
    app.init_resource::<Library>()
        .add_systems(OnEnter(Screen::Games), list_games)
        .add_observer(use_library)
        .add_systems(Step, hear_library.in_set(StepSystems::Answers));
}

/// Each names its game by its row.
#[derive(Event, Clone, Copy)]
pub enum MyGames {
    Replay(usize),
    Resume(usize),
    Delete(usize),
    Undelete,
}

/// A game at its last position.
pub type Entry = Result<Replay, ReadError>;

#[derive(Resource, Default)]
pub struct Library {
    pub list: GameList,
    entries: HashMap<PathBuf, Entry>,
    listing: Job<ListGames, ()>,
    reading: Job<ReadGames, ()>,
}

/// The folder, and a message that comes once the games that are being saved are in it.
struct ListGames(PathBuf, Receiver<bool>);

impl Request for ListGames {
    type Answer = Vec<PathBuf>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Vec<PathBuf>)) {
        self.1.recv().unwrap_or_default();
        answer(store::list_games(&self.0));
    }
}

struct ReadGames(Vec<PathBuf>);

impl Request for ReadGames {
    type Answer = Vec<(PathBuf, Entry)>;

    fn serve(self, _: &Stop, answer: &dyn Fn(Self::Answer)) {
        let read = |path: PathBuf| {
            let opened = Reader::default().read_file(&path);
            (path, opened.map(|opened| Replay::new(opened.games, 0)))
        };
        answer(self.0.into_iter().map(read).collect());
    }
}

impl Library {
    pub fn count(&self) -> Option<usize> {
        self.list.paths.as_ref().map(Vec::len)
    }

    pub fn row(&self, row: usize) -> Option<(&Path, &Entry)> {
        let path = self.list.paths.as_ref()?.get(row)?;
        Some((path, self.entries.get(path)?))
    }

    /// Starts to read those of these rows that have not been read.
    pub fn read_rows(&mut self, rows: Range<usize>, workers: &Workers) {
        let is_free = !self.reading.is_busy() && !self.reading.has_failed(());
        let paths = self.list.paths.as_deref().unwrap_or_default();
        let shown = &paths[rows.start.min(paths.len())..(rows.end + READ_AHEAD).min(paths.len())];
        if self.entries.len() > CACHED {
            self.entries.retain(|path, _| shown.contains(path));
        }
        let unread = shown.iter().filter(|&path| !self.entries.contains_key(path));
        let unread: Vec<PathBuf> = unread.cloned().collect();
        if is_free && !unread.is_empty() {
            self.reading.start((), ReadGames(unread), workers);
        }
    }
}

/// The folder is listed afresh each time that My games opens.
fn list_games(
    mut library: ResMut<Library>,
    mut last: ResMut<LastGame>,
    storage: Res<Storage>,
    workers: Res<Workers>,
) {
    last.file();
    *library = Library { list: std::mem::take(&mut library.list), ..default() };
    library.list.paths = None;
    library.listing.start((), ListGames(storage.games(), storage.written()), &workers);
}

fn forget_games(_: On<LeftProfile>, mut library: ResMut<Library>) {
    *library = Library::default();
}

fn hear_library(mut library: ResMut<Library>) {
    if let Some(paths) = library.listing.answer(()) {
        library.list.paths = Some(paths);
    }
    let entries = library.reading.answer(());
    library.entries.extend(entries.into_iter().flatten());
}

fn use_library(
    asked: On<MyGames>,
    (mut library, mut notices): (ResMut<Library>, ResMut<Notices>),
    (storage, settings, words): (Res<Storage>, Res<Settings>, Res<Wording>),
    mut commands: Commands,
) {
    let game = |row| library.row(row).and_then(|(_, entry)| entry.as_ref().ok());
    let changed = match *asked {
        MyGames::Replay(row) if let Some(replay) = game(row) => {
            return commands.trigger(Open::Content(Content::Replay(replay.clone()).into()));
        }
        MyGames::Resume(row) if let Some(replay) = game(row) => {
            // While another window may have the game, this one goes on in a copy of it.
            let mut record = replay.record().clone();
            record.info.id.take_if(|_| storage.is_shared());
            return commands.trigger(Open::live(settings.game.resume(record)));
        }
        MyGames::Replay(_) | MyGames::Resume(_) => return,
        MyGames::Delete(row) => library.list.delete(row, &storage),
        MyGames::Undelete => library.list.undelete(),
    };
    if let Err(error) = changed {
        notices.alert(text::capitalized(&text::io_error(&words, &error)));
    }
}
