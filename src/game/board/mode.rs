//! The [`Mode`] state, which says what the board is being used for.

use bevy::prelude::*;

use super::{Board, Content};
use crate::schedule::apply_states;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Mode>();
}

/// What the board is being used for. It follows the board's [`Content`], at every change.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// The board is a picture beside a menu.
    #[default]
    Preview,
    /// A game is played at this computer.
    Local,
    /// A game is played over a network.
    Remote,
    /// A game is stepped through, and is not changed.
    Replay,
    /// A record is edited and analysed.
    Study,
    /// A position is set up by placing stones freely.
    Editor,
    /// A lesson, a puzzle or a drill is solved.
    Exercise,
    /// A lesson shows its idea.
    Lesson,
}

impl Mode {
    fn of(content: &Content) -> Self {
        match content {
            Content::Preview(_) => Self::Preview,
            Content::Live(game) if game.is_remote() => Self::Remote,
            Content::Live(_) => Self::Local,
            Content::Replay(replay) if replay.is_study() => Self::Study,
            Content::Replay(_) => Self::Replay,
            Content::Editor(_) => Self::Editor,
            Content::Puzzle(_) => Self::Exercise,
            Content::Lesson(_) => Self::Lesson,
        }
    }
}

/// Enters the mode of what the board holds now.
pub(super) fn follow_board(world: &mut World) {
    let mode = Mode::of(world.resource::<Board>().content());
    if *world.resource::<State<Mode>>() != mode {
        world.resource_mut::<NextState<Mode>>().set(mode);
        apply_states(world);
    }
}
