//! When each system runs. All ordering between modules is here, so plugins may come in any order.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

/// The game's logic. It runs once for each input event, in the order that they came, and once
/// more each frame: a key always meets the state that the key before it left.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step;

/// An intent or an event is handled as soon as the set that sent it ends.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum StepSystems {
    /// Time is charged before anything can change whose turn it is.
    Clock,
    /// Jobs hand in their answers: first those about this board, then those that may open another.
    Answers,
    Friend,
    Files,
    /// The step's input is offered to these in turn, until one takes it.
    Rebinding,
    Field,
    Cursors,
    ListControls,
    Controls,
    Pointer,
    /// A menu gets its board.
    Preview,
    /// The computer acts.
    Turn,
    Win,
    /// Whatever follows from the new board: the camera, the cursors, and new jobs.
    React,
}

#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    Time,
    /// Runs [`Step`].
    Steps,
    /// Whatever the views need that no step has made.
    Prepare,
    /// The panels, and then the board's sprites. They only read the game.
    View,
    Board,
    AfterView,
}

pub fn plugin(app: &mut App) {
    use FrameSystems as Frame;
    use StepSystems::*;
    let input = (Rebinding, Field, Cursors, ListControls, Controls, Pointer).chain();
    let frame =
        (Frame::Time, Frame::Steps, Frame::Prepare, Frame::View, Frame::Board, Frame::AfterView);
    app.configure_sets(
        Step,
        (Clock, Answers, Friend, Files, input, Preview, Turn, Win, React).chain(),
    )
    .configure_sets(Update, frame.chain());
}

/// Applies the states that have just been set, before the next command.
///
/// Bevy applies states once a frame. Here one key may open a board, and the next, in the same
/// frame, must find it in its new state.
pub fn apply_states(world: &mut World) {
    // This fails only inside a transition. The end of the step then applies what is left.
    let _ = world.try_run_schedule(StateTransition);
}
