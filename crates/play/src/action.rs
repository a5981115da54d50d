//! What a seat may ask of a live game, and what comes of it.

use serde::{Deserialize, Serialize};
use wuzi_record::Finish;
use wuzi_rules::{Breach, Color, Decision, IllegalMove, OpeningAct, Point};

use super::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Place(Point),
    /// In renju, once the opening is over.
    Pass,
    Decide(Decision),
    Resign,
    /// The seat cannot go on: it has no legal move, or its engine has failed in a match.
    Forfeit,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    /// Back to the last thing that a person did. Two computers go back one move, and wait.
    Undo,
    Redo,
    Pause,
    Resume,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Placed(Seat, Point, Color),
    Passed(Seat),
    Decided(Seat, Decision),
    DrawOffered(Seat),
    /// In words, or by playing on.
    DrawDeclined,
    Ended(Finish),
    Undone,
    Redone,
    Paused,
    Resumed,
}

/// Who must act, and with what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// A point: for a stone or, in an opening, for an offer.
    Stone(Seat),
    /// A choice or a count, in an opening.
    Choice(Seat),
    /// The game is over, or paused.
    Nothing,
}

/// Why an action was not taken. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Illegal(IllegalMove),
    Opening(Breach),
    /// Another seat is to act, or another kind of action is due, or there is nothing to act on.
    NotNow,
}

impl From<OpeningAct> for Action {
    fn from(act: OpeningAct) -> Self {
        match act {
            OpeningAct::Place(point) => Self::Place(point),
            OpeningAct::Decide(decision) => Self::Decide(decision),
        }
    }
}

impl From<IllegalMove> for Refusal {
    fn from(illegal: IllegalMove) -> Self {
        Self::Illegal(illegal)
    }
}
