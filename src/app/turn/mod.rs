//! Whose turn it is. This module changes the board, for people and for the computer, and says what
//! happened as events.

mod clock;
mod computer;
mod draw;
mod kept_player;
mod open;

use bevy::prelude::*;

pub use computer::{Computers, MoveNow};
pub use open::Open;

use wuzi_coach::Attempt;
use wuzi_play::{Action, Refusal, Seat};
use wuzi_rules::Point;
use wuzi_study::{Edit, Seek};

use super::board::{Board, BoardEvent, BoardWriter, Content};
use super::schedule::{Step, StepSystems};

#[cfg(target_family = "wasm")]
pub(super) fn portable() -> Vec<super::job::portable::Portable> {
    use super::job::portable::Portable;
    vec![
        Portable { has_own_worker: true, ..Portable::of::<computer::Think>() },
        Portable::of::<draw::WeighOffer>(),
    ]
}

pub(super) fn plugin(app: &mut App) {
    let hear_and_charge = (computer::hear_computer, clock::run_clock).chain();
    let act = (draw::answer_offer, computer::run_computer, clock::run_clock);
    app.init_resource::<Computers>()
        .add_observer(open::open_board)
        .add_observer(computer::move_now)
        .add_observer(use_point)
        .add_observer(place_stone)
        .add_observer(act_in_game)
        .add_observer(browse)
        .add_observer(edit_position)
        .add_observer(take_back)
        .add_systems(Step, hear_and_charge.in_set(StepSystems::Clock))
        .add_systems(Step, act.chain().in_set(StepSystems::Turn));
}

/// A person wants a stone here, by mouse, key cursor or typing.
#[derive(Event, Clone, Copy)]
pub struct Place(pub Point);

/// The same in a study, where a point may be wanted for something else than a move.
#[derive(Event, Clone, Copy)]
pub struct PickPoint(pub Point);

/// A stone here, whatever a study uses its clicks for.
#[derive(Event, Clone, Copy)]
pub struct PlayStone(pub Point);

/// Any other action of a person's in a live game.
#[derive(Event, Clone, Copy)]
pub struct Act(pub Seat, pub Action);

/// Shows another position of the game, in a replay of it.
#[derive(Event, Clone, Copy)]
pub struct Browse(pub Seek);

#[derive(Event, Clone, Copy)]
pub struct EditPosition(pub Edit);

/// In a puzzle.
#[derive(Event, Clone, Copy)]
pub enum TakeBack {
    OneMove,
    All,
}

fn use_point(place: On<Place>, board: Res<Board>, mut commands: Commands) {
    if board.puzzle().is_some_and(Attempt::is_wrong) {
        commands.trigger(TakeBack::OneMove);
    } else if board.study().is_some() {
        commands.trigger(PickPoint(place.0));
    } else {
        commands.trigger(PlayStone(place.0));
    }
}

fn place_stone(place: On<PlayStone>, mut board: BoardWriter) {
    let (point, color) = (place.0, board.game().to_move());
    match board.check(point) {
        Err(Refusal::Illegal(why)) => return board.report(BoardEvent::Refused(point, why)),
        Err(Refusal::Opening(why)) => return board.report(BoardEvent::Breached(point, why)),
        Err(Refusal::NotNow) if board.replay().is_some() && board.hides_fouls() => {
            return board.report(BoardEvent::TryRefused);
        }
        Err(Refusal::NotNow) => return,
        Ok(()) => {}
    }
    let placed = match board.content_mut() {
        Content::Preview(_) => return,
        Content::Live(game) => {
            let (seat, action) = (game.to_act(), game.action_at(point));
            let _ = board.act(seat, action);
            return;
        }
        Content::Replay(replay) => replay.try_move(point),
        Content::Editor(editor) => editor.edit(Edit::Toggle(point)),
        Content::Puzzle(attempt) => attempt.play(point),
    };
    board.report(
        placed.map_or_else(|why| BoardEvent::Refused(point, why), |()| BoardEvent::Placed(color)),
    );
}

fn act_in_game(act: On<Act>, mut board: BoardWriter) {
    let Some(game) = board.live() else { return };
    // Two computers start at once, so there undo takes the restart back even after some moves.
    let is_running_by_itself = !game.has_human() && !game.is_paused() && game.finish().is_none();
    if act.1 == Action::Undo && board.has_previous() && (is_running_by_itself || !game.can_undo()) {
        board.replace(Board::into_previous);
        board.report(BoardEvent::RestartUndone);
    } else {
        // A control is offered only while its action would be taken.
        let _ = board.act(act.0, act.1);
    }
}

fn browse(browse: On<Browse>, mut board: BoardWriter) {
    board.seek(browse.0);
}

fn edit_position(edit: On<EditPosition>, mut board: BoardWriter) {
    if let Content::Editor(editor) = board.content_mut()
        && editor.edit(edit.0).is_ok()
    {
        board.report(BoardEvent::Moved);
    }
}

fn take_back(asked: On<TakeBack>, mut board: BoardWriter) {
    if let Content::Puzzle(attempt) = board.content_mut() {
        match *asked {
            TakeBack::OneMove => attempt.take_back(),
            TakeBack::All => attempt.start_again(),
        }
        board.report(BoardEvent::TakenBack);
    }
}
