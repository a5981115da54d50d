//! Saves the live game as it changes, and puts it back on the board when the player asks.

use bevy::prelude::*;
use wuzi_play::{Action, Expected, LiveGame};
use wuzi_record::Record;
use wuzi_store as store;

use super::progress::Progress;
use crate::game::board::{Board, BoardEvent, Open};
use crate::game::turn::Act;
use crate::platform::IS_BROWSER;
use crate::platform::storage::Storage;
use crate::platform::time::Now;
use crate::schedule::{Step, StepSystems};
use crate::settings::Settings;
use crate::ui::navigation::BoardInView;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(save_game)
        .add_observer(continue_game)
        .add_observer(reopen_last_game)
        .add_systems(Step, save_clock.in_set(StepSystems::React));
}

/// The game that the player played last, which is saved at every change.
#[derive(Resource, Deref, DerefMut)]
pub struct LastGame(pub(super) store::LastGame);

/// Goes on with the last game, if it is unfinished.
#[derive(Event, Clone)]
pub struct Continue;

/// Puts the last game back on the board, even if it has no move yet or is over.
#[derive(Event, Clone)]
pub(super) struct ReopenLastGame {
    /// Whether the player had a menu open, or had paused.
    pub is_paused: bool,
}

/// Saves the live game when it is opened, changed or reviewed.
fn save_game(
    event: On<BoardEvent>,
    mut last_game: ResMut<LastGame>,
    board: Res<Board>,
    storage: Res<Storage>,
) {
    let source = board.source();
    if let Some(game) = source.live().filter(|game| game.is_remote()) {
        // A game that is only watched is not the player's to keep.
        if !game.has_human() {
            return;
        }
        if matches!(*event, BoardEvent::Opened | BoardEvent::Game(_)) {
            storage.keep_friend_game(game.record().clone());
        }
        // A game with a friend becomes the last game only once it is over.
        if game.finish().is_none() {
            return;
        }
    }
    match (event.event(), board.live()) {
        (BoardEvent::Annotated, _) => {
            last_game.annotate(source.original(), source.live().is_some())
        }
        // Coming back to a game does not file it again, as it may have been deleted.
        (BoardEvent::Opened, Some(game)) if last_game.is(game.record()) => {}
        (BoardEvent::Opened | BoardEvent::Game(_), Some(game)) => {
            last_game.save(game.record().clone(), game.finish().is_some());
        }
        _ => {}
    }
}

/// Notes what a running clock shows, and saves that when the clock stops, in whatever mode.
fn save_clock(
    mut last_game: ResMut<LastGame>,
    board: Res<Board>,
    in_view: BoardInView,
    now: Res<Now>,
    mut saved_second: Local<u64>,
) {
    let is_running = |game: &&LiveGame| {
        game.expects() != Expected::Nothing && !game.is_remote() && in_view.shows_board()
    };
    let running_clock = board.live().filter(is_running).and_then(|game| game.info().clock);
    last_game.follow_clock(running_clock);
    // A page is closed without notice, so there a running clock is written each second.
    let second = now.elapsed.as_secs();
    if IS_BROWSER && *saved_second != second {
        *saved_second = second;
        last_game.follow_clock(None);
    }
}

fn continue_game(
    _: On<Continue>,
    last_game: Res<LastGame>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    if let Some(record) = last_game.unfinished() {
        commands.trigger(Open::live(resume(record, &settings, &progress)));
    }
}

fn reopen_last_game(
    event: On<ReopenLastGame>,
    last_game: Res<LastGame>,
    settings: Res<Settings>,
    progress: Res<Progress>,
    mut commands: Commands,
) {
    let Some(record) = last_game.record() else { return };
    let game = resume(record, &settings, &progress);
    let pause = Act(game.own_seat(), Action::Pause);
    let runs_by_itself = game.info().clock.is_some() || !game.has_human();
    commands.trigger(Open::live(game));
    if event.is_paused && runs_by_itself {
        commands.trigger(pause);
    }
}

/// Makes a live game of a saved one.
fn resume(record: &Record, settings: &Settings, progress: &Progress) -> LiveGame {
    let mut game = settings.game.resume(record.clone());
    // A record with no id is the last finished game, which was left while it was being undone.
    let former_id = if record.info.id.is_none() { progress.last_id(&game) } else { None };
    game.set_former_id(former_id);
    game
}
