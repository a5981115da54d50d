//! The events that a [`BoardWriter`](super::BoardWriter) sends.

use bevy::prelude::*;
use wuzi_play::gomocup::EngineError;
use wuzi_play::{Action, Event};
use wuzi_rules::{Color, IllegalMoveError, OpeningRuleError, Point};

/// Something that has happened on the board. Its observers run as soon as the system that reported
/// it ends, so they see the board as that system left it.
#[derive(Event, Clone)]
pub enum BoardEvent {
    /// The board holds something else.
    Opened,
    /// A new game has replaced one that Undo can bring back.
    Restarted,
    /// Undo has brought back the game that a restart replaced.
    RestartUndone,
    /// Something has happened in the live game, such as a move or the game's end.
    Game(Event),
    /// A stone has been placed outside a live game.
    Placed(Color),
    /// A replay or the editor shows another position.
    Moved,
    /// A move of a puzzle has been undone.
    TakenBack,
    /// The rules refuse a stone on this point.
    Refused(Point, IllegalMoveError),
    /// The opening rule refuses a stone on this point.
    RefusedByOpening(Point, OpeningRuleError),
    /// A move cannot be tried, because it might show a foul that a strict game hides.
    TryRefused,
    /// A player has pressed one of their keys during the other's turn.
    OutOfTurn,
    /// The engine that plays this colour has failed.
    EngineFailed(Color, EngineError),
    /// A hint suggests this point.
    Hinted(Point),
    /// A study has changed, and shows the same position.
    Edited,
    /// The game has been marked as helped, or has got its review.
    Annotated,
    /// The player has solved the exercise.
    Solved,
    /// The player has given a wrong answer to the exercise.
    WrongAnswer,
}

impl BoardEvent {
    /// Says whether a move has been made or taken back, on the same board.
    pub fn moves_stones(&self) -> bool {
        matches!(
            self,
            Self::Placed(_)
                | Self::Moved
                | Self::TakenBack
                | Self::Game(Event::Placed(..) | Event::Passed(_) | Event::Undone | Event::Redone)
        )
    }

    /// Says whether the board needs a new revision, which makes its jobs stale.
    pub(super) fn changes_position(&self) -> bool {
        self.moves_stones()
            || matches!(self, Self::Opened | Self::Game(Event::Decided(..) | Event::Ended(_)))
    }
}

/// Asks for an action in a network game. The action counts only once the server has accepted it.
#[derive(Event)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "a page cannot play a friend"))]
pub struct ActRemotely(pub Action);
