//! Saves the live game as it changes.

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
    app.add_observer(continue_game)
        .add_observer(reopen_last_game)
        .add_observer(save_game)
        .add_systems(Step, follow_clock.in_set(StepSystems::React));
}

/// Goes on with the last game.
#[derive(Event, Clone)]
pub struct Continue;

/// Puts the last game back on the board, even if it has no move yet or is over.
#[derive(Event, Clone)]
pub struct ReopenLastGame {
    /// Whether the player had a menu open, or had paused.
    pub is_paused: bool,
}

#[derive(Resource, Deref, DerefMut)]
pub struct LastGame(pub(super) store::LastGame);

fn save_game(
    event: On<BoardEvent>,
    mut last: ResMut<LastGame>,
    (board, storage): (Res<Board>, Res<Storage>),
) {
    let source = board.source();
    if let Some(game) = source.live().filter(|game| game.is_remote()) {
        if game.has_human() && matches!(event.event(), BoardEvent::Opened | BoardEvent::Game(_)) {
            storage.keep_friend_game(game.record().clone());
        }
        if !game.has_human() || game.finish().is_none() {
            return;
        }
    }
    match (event.event(), board.live()) {
        (BoardEvent::Annotated, _) => last.annotate(source.original(), source.live().is_some()),
        // Coming back to a game does not file it again, as it may have been deleted.
        (BoardEvent::Opened, Some(game)) if last.is(game.record()) => {}
        (BoardEvent::Opened | BoardEvent::Game(_), Some(game)) => {
            last.save(game.record().clone(), game.finish().is_some());
        }
        _ => {}
    }
}

fn follow_clock(
    mut last: ResMut<LastGame>,
    (board, in_view, now): (Res<Board>, BoardInView, Res<Now>),
    mut second: Local<u64>,
) {
    let running =
        board.live().filter(|game| game.expects() != Expected::Nothing && !game.is_remote());
    last.follow_clock(running.and_then(|game| game.info().clock).filter(|_| in_view.shows_board()));
    // A page is closed without notice, so there a running clock is written each second.
    let this_second = now.elapsed.as_secs();
    if IS_BROWSER && std::mem::replace(&mut *second, this_second) != this_second {
        last.follow_clock(None);
    }
}

fn continue_game(
    _: On<Continue>,
    (last, settings, progress): (Res<LastGame>, Res<Settings>, Res<Progress>),
    mut commands: Commands,
) {
    if let Some(record) = last.unfinished() {
        commands.trigger(Open::live(resumed(record, &settings, &progress)));
    }
}

fn reopen_last_game(
    asked: On<ReopenLastGame>,
    (last, settings, progress): (Res<LastGame>, Res<Settings>, Res<Progress>),
    mut commands: Commands,
) {
    let Some(record) = last.record() else { return };
    let game = resumed(record, &settings, &progress);
    let pause = Act(game.own_seat(), Action::Pause);
    let runs_by_itself = game.info().clock.is_some() || !game.has_human();
    commands.trigger(Open::live(game));
    if asked.is_paused && runs_by_itself {
        commands.trigger(pause);
    }
}

fn resumed(record: &Record, settings: &Settings, progress: &Progress) -> LiveGame {
    let mut game = settings.game.resume(record.clone());
    // With no id it is the last finished game, left while it was being undone.
    game.set_former_id(progress.last_id(&game).filter(|_| record.info.id.is_none()));
    game
}
