//! My games, the player's own games. Their files are listed first, and each is read as it is shown.

mod filter;
mod requests;
mod screen;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use wuzi_store::GameList;
use wuzi_study::Replay;

use self::filter::Filter;
use self::requests::{Entry, ListGames, ReadGames};
use crate::game::board::Open;
use crate::platform::job::{Job, Workers};
use crate::platform::storage::Storage;
use crate::saving::{LastGame, LeftProfile};
use crate::schedule::{FrameSystems, Step, StepSystems};
use crate::settings::Settings;
use crate::text;
use crate::ui::Scrolls;
use crate::ui::language::Wording;
use crate::ui::navigation::Screen;
use crate::ui::notice::Notices;

/// This many games are kept in memory, so that scrolling back is instant.
const CACHED_GAMES: usize = 200;
/// This many rows below those in view are read too.
const READ_AHEAD: usize = 10;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MyGames>()
        .add_plugins((filter::plugin, screen::plugin))
        .add_systems(OnEnter(Screen::Games), list_games)
        .add_systems(Step, receive_games.in_set(StepSystems::Answers))
        .add_systems(Update, read_rows_in_view.in_set(FrameSystems::AfterView))
        .add_observer(replay_game)
        .add_observer(resume_game)
        .add_observer(change_list)
        .add_observer(forget_games);
}

/// The list of the player's games, and those of them that have been read.
#[derive(Resource, Default)]
struct MyGames {
    list: GameList,
    entries: HashMap<PathBuf, Entry>,
    listing: Job<ListGames, ()>,
    reading: Job<ReadGames, ()>,
}

impl MyGames {
    /// Returns the number of games, once the folder has been listed.
    fn count(&self) -> Option<usize> {
        self.list.paths.as_ref().map(Vec::len)
    }

    /// Returns a row's file and what was read from it, once it has been read.
    fn row(&self, row: usize) -> Option<(&Path, &Entry)> {
        let path = self.list.paths.as_ref()?.get(row)?;
        Some((path, self.entries.get(path)?))
    }

    /// Returns a row's game, if its file has been read without an error.
    fn game(&self, row: usize) -> Option<&Replay> {
        let (_, entry) = self.row(row)?;
        entry.as_ref().ok()
    }
}

/// Opens the game in this row as a replay.
#[derive(Event, Clone, Copy)]
struct ReplayGame(usize);

/// Goes on with the unfinished game in this row.
#[derive(Event, Clone, Copy)]
struct ResumeGame(usize);

/// Deletes a game from the list, or brings one back.
#[derive(Event, Clone, Copy)]
enum ChangeList {
    /// Deletes the game in this row.
    Delete(usize),
    /// Brings back the game that was deleted last.
    Undelete,
}

/// Lists the folder afresh, with the latest game in it.
fn list_games(
    mut games: ResMut<MyGames>,
    mut last_game: ResMut<LastGame>,
    storage: Res<Storage>,
    workers: Res<Workers>,
) {
    last_game.file();
    // The list is kept, as it remembers the games that can be brought back.
    let mut list = std::mem::take(&mut games.list);
    list.paths = None;
    *games = MyGames { list, ..default() };
    let request = ListGames { folder: storage.games(), written: storage.written() };
    games.listing.start((), request, &workers);
}

/// Takes the list of files, and the games that have been read.
fn receive_games(mut games: ResMut<MyGames>) {
    if let Some(paths) = games.listing.answer(()) {
        games.list.paths = Some(paths);
    }
    if let Some(entries) = games.reading.answer(()) {
        games.entries.extend(entries);
    }
}

/// Starts to read the unread games in view, and drops those out of view if too many are kept.
fn read_rows_in_view(
    games: ResMut<MyGames>,
    filter: Res<Filter>,
    scrolls: Res<Scrolls>,
    workers: Res<Workers>,
) {
    let MyGames { list, entries, reading, .. } = games.into_inner();
    let paths = list.paths.as_deref().unwrap_or_default();
    let rows = scrolls.shown(screen::LIST);
    let path_at = |place: usize| match &filter.rows {
        Some(passing) => paths.get(*passing.get(place)?),
        None => paths.get(place),
    };
    let wanted: Vec<&PathBuf> = (rows.start..rows.end + READ_AHEAD).map_while(path_at).collect();
    if entries.len() > CACHED_GAMES {
        entries.retain(|path, _| wanted.contains(&path));
    }

    let unread: Vec<PathBuf> =
        wanted.into_iter().filter(|&path| !entries.contains_key(path)).cloned().collect();
    if !unread.is_empty() && !reading.is_busy() && !reading.has_failed(()) {
        reading.start((), ReadGames { paths: unread }, &workers);
    }
}

/// Puts a listed game on the board as a replay.
fn replay_game(row: On<ReplayGame>, games: Res<MyGames>, mut commands: Commands) {
    if let Some(game) = games.game(row.0) {
        commands.trigger(Open::replay(game.clone()));
    }
}

/// Puts a listed game on the board as a live game.
fn resume_game(
    row: On<ResumeGame>,
    games: Res<MyGames>,
    storage: Res<Storage>,
    settings: Res<Settings>,
    mut commands: Commands,
) {
    let Some(game) = games.game(row.0) else { return };
    let mut record = game.record().clone();
    // Another window may be playing this game, so this one goes on in a copy with a new id.
    if record.info.id.is_some() && storage.is_shared() {
        record.info.id = None;
    }
    commands.trigger(Open::live(settings.game.resume(record)));
}

/// Deletes a game or brings one back, and tells the player if that fails.
fn change_list(
    change: On<ChangeList>,
    mut games: ResMut<MyGames>,
    mut notices: ResMut<Notices>,
    storage: Res<Storage>,
    words: Res<Wording>,
) {
    let result = match *change {
        ChangeList::Delete(row) => games.list.delete(row, &storage),
        ChangeList::Undelete => games.list.undelete(),
    };
    if let Err(error) = result {
        notices.alert(text::capitalized(&text::io_error(&words, &error)));
    }
}

/// Forgets one player's games when another player is chosen.
fn forget_games(_: On<LeftProfile>, mut games: ResMut<MyGames>) {
    *games = MyGames::default();
}
