//! Saves the live game as it changes.

use bevy::prelude::*;

use crate::app::board::{Board, BoardEvent};
use crate::app::navigation::InView;
use crate::app::schedule::{Step, StepSystems};
use crate::app::settings::Settings;
use crate::app::turn::Open;
use crate::play::Expected;
use crate::store;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(continue_game).add_systems(Step, save_game.in_set(StepSystems::React));
}

/// Goes on with the last game.
#[derive(Event, Clone)]
pub struct Continue;

#[derive(Resource, Deref, DerefMut)]
pub struct LastGame(pub(super) store::LastGame);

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
                is_played |= board.live().is_some() && !last.is(board.record());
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
