//! What a seat may ask of a live game, and what comes of it.

use serde::{Deserialize, Serialize};
use wuzi_record::Finish;
use wuzi_rules::{Color, Decision, IllegalMoveError, OpeningAction, OpeningRuleError, Point};

use crate::Seat;

/// What a seat asks of a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Place(Point),
    /// The seat passes. Only renju allows this, and not during an opening.
    Pass,
    /// The seat takes a step of the opening rule that places no stone.
    Decide(Decision),
    Resign,
    /// The seat cannot go on: it has no legal move, or its engine has failed in a match.
    Forfeit,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    /// The game goes back to before the last thing that a person did. A game between two computers
    /// goes back one move, and pauses.
    Undo,
    Redo,
    Pause,
    Resume,
}

/// Something that has happened in a live game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed(Seat, Point, Color),
    Passed(Seat),
    Decided(Seat, Decision),
    DrawOffered(Seat),
    /// The offer of a draw was declined, either outright or by playing on.
    DrawDeclined,
    Ended(Finish),
    Undone,
    Redone,
    Paused,
    Resumed,
}

/// What a live game waits for, and from which seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// The seat must pick a point: for a stone or, in an opening, for an offer.
    Stone(Seat),
    /// The seat must make one of the opening rule's choices, or declare a number of offers.
    Choice(Seat),
    /// The game is over, or paused.
    Nothing,
}

/// The reason why an action was refused. A refused action does not change the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The rules of the game forbid the move.
    Illegal(IllegalMoveError),
    /// The opening rule forbids the point.
    Opening(OpeningRuleError),
    /// Another seat is to act, or another kind of action is due, or there is nothing to act on.
    NotNow,
}

impl From<OpeningAction> for Action {
    fn from(act: OpeningAction) -> Self {
        match act {
            OpeningAction::Place(point) => Self::Place(point),
            OpeningAction::Decide(decision) => Self::Decide(decision),
        }
    }
}

impl From<IllegalMoveError> for Refusal {
    fn from(illegal: IllegalMoveError) -> Self {
        Self::Illegal(illegal)
    }
}
