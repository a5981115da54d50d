//! When each system runs. All ordering between modules is here, so plugins may come in any order.

use bevy::ecs::schedule::ScheduleLabel;
use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    use StepSystems::*;
    let time = (Thinking, Clock).chain();
    let answers = (Answers, Friend, Files).chain();
    let input = (Rebinding, Field, Cursors, ListControls, Controls, Pointer).chain();
    let turn = (DrawOffer, Turn, NextClock).chain();
    app.configure_sets(Step, (time, answers, input, Preview, turn, Win, React).chain());
    app.configure_sets(
        Update,
        (
            FrameSystems::Time,
            FrameSystems::Steps,
            FrameSystems::Prepare,
            FrameSystems::View,
            FrameSystems::Board,
            FrameSystems::AfterView,
        )
            .chain(),
    );
}

/// The schedule of the game's logic. It runs once for each input event, in the order that they
/// came, and once more each frame. So a key always finds the state that the key before it left.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step;

/// The parts of a [`Step`], in the order that they run. An intent or an event is handled as soon as
/// the set that sent it ends.
///
/// The step's input is offered to the sets from `Rebinding` to `Pointer`, until one takes it.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum StepSystems {
    /// The computer reports when it began or finished thinking.
    Thinking,
    /// Time is charged, before anything can change whose turn it is.
    Clock,
    /// Jobs hand in their answers. They come before the sets that may open another board.
    Answers,
    /// The messages of a network game arrive.
    Friend,
    /// Files that have been read or written arrive.
    Files,
    /// A key that is being rebound takes the next press.
    Rebinding,
    /// The open text field takes what is typed.
    Field,
    /// The players' keys move their cursors.
    Cursors,
    /// The screen's controls are listed, as they are now.
    ListControls,
    /// The screen's controls take their keys and clicks.
    Controls,
    /// The board takes the mouse and the fingers.
    Pointer,
    /// A menu gets its board.
    Preview,
    /// The computer answers an offer of a draw.
    DrawOffer,
    /// The computer takes its turn.
    Turn,
    /// The clock starts for whoever is to act now.
    NextClock,
    /// The end of the game is detected.
    Win,
    /// The camera, the cursors and new jobs follow the board as the step has left it.
    React,
}

/// The parts of a frame's `Update`, in the order that they run.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum FrameSystems {
    /// The frame's time is read.
    Time,
    /// The [`Step`] schedule runs, once for each input and once more.
    Steps,
    /// Whatever the views need, and no step has made, is made.
    Prepare,
    /// The panels are shown. They only read the game.
    View,
    /// The board's sprites are shown. They too only read the game.
    Board,
    /// Whatever needs the finished views runs.
    AfterView,
}

/// Applies the states that have just been set, before the next command.
///
/// Bevy applies states once a frame. Here one key may open a board, and the next, in the same
/// frame, must find it in its new state.
pub fn apply_states(world: &mut World) {
    // This fails only inside a transition. The end of the step then applies what is left.
    let _ = world.try_run_schedule(StateTransition);
}
