//! What can be wrong with a move, in terms that a beginner can see on the board.

use serde::{Deserialize, Serialize};
use wuzi_rules::{Color, Direction, Foul, Point};

use crate::threats::{Attack, MoveEffect, Run};

/// What was wrong with a move.
///
/// `moves` counts the winner's own stones, the last of the line included. A variant that has it was
/// proved by the solver. From `WastedThree` to `NearEdge`, a variant only describes how the move
/// differs on the board from the one that the search prefers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fault {
    /// The move was a renju foul.
    Foul(Foul),
    /// A stone at this point would have won at once.
    MissedFive { at: Point },
    /// The mover had a forced win that started at this point.
    MissedWin { at: Point, moves: usize },
    /// The opponent has a four, and wins at this point.
    LeftFour { direction: Direction, at: Point },
    /// The opponent's open three is still open.
    LeftThree { direction: Direction },
    /// The move blocked an open three, but the better move was the place to block it.
    WrongBlock { direction: Direction },
    /// The move made a four, and the block that it forced left the opponent better off.
    WastedFour { block: Point },
    /// The opponent can now make two threats at once, or an open four, at this point.
    AllowedFork { attack: Attack, at: Point },
    /// White can now force a four whose only block, at this point, is a foul for Black.
    AllowedTrap { at: Point, foul: Foul },
    /// The opponent now wins by playing nothing but fours, starting at this point.
    AllowedFours { at: Point, moves: usize },
    /// The opponent now has a forced win that starts at this point.
    AllowedWin { at: Point, moves: usize },
    /// The move made an open three, and this is what the opponent's block of it does.
    WastedThree(MoveEffect),
    /// The move made an open three, and the opponent answers with a four at this point.
    SlowThree(Point),
    /// The move stopped this line, where the better move attacks, or only builds.
    Defended(Run),
    /// The move threatened nothing, where the better move attacks.
    NoThreat,
    /// Only the better move stops this line. The reply is given if it makes use of the line.
    LeftLine(Run, Option<MoveEffect>),
    /// The move and the better move are both on this line of the opponent's.
    WrongEnd(Run),
    /// These lines of one side cross at a point that the move left empty.
    Crossing(Point, Color, Vec<Run>),
    /// The move is more than two steps from every stone.
    FarAway,
    /// The move made no line, and the better move does.
    BuiltNothing,
    /// The move has no room for a whole line towards the edge, and the better move is further in.
    NearEdge,
    /// The stone was a poor step of an opening rule.
    Opening,
    /// Nothing on the board shows the fault: the position just got worse.
    Judgement,
}

impl Fault {
    /// The kinds that a player can work on, from the plainest to the least plain.
    pub(crate) const HABITS: [&str; 17] = [
        "foul",
        "missed-win",
        "left-four",
        "left-three",
        "left-two",
        "wrong-block",
        "wasted-four",
        "wasted-three",
        "allowed-fork",
        "allowed-win",
        "defended",
        "no-threat",
        "crossing",
        "far-away",
        "built-nothing",
        "near-edge",
        "opening",
    ];

    /// Returns the name of the fault's kind, in JSON and in a player's progress.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Foul(_) => "foul",
            Self::MissedFive { .. } | Self::MissedWin { .. } => "missed-win",
            Self::LeftFour { .. } => "left-four",
            Self::LeftThree { .. } => "left-three",
            Self::LeftLine(..) => "left-two",
            Self::WrongBlock { .. } | Self::WrongEnd(_) => "wrong-block",
            Self::WastedFour { .. } => "wasted-four",
            Self::WastedThree(_) | Self::SlowThree(_) => "wasted-three",
            Self::AllowedFork { .. } => "allowed-fork",
            Self::AllowedTrap { .. } | Self::AllowedFours { .. } | Self::AllowedWin { .. } => {
                "allowed-win"
            }
            Self::Defended(_) => "defended",
            Self::NoThreat => "no-threat",
            Self::Crossing(..) => "crossing",
            Self::FarAway => "far-away",
            Self::BuiltNothing => "built-nothing",
            Self::NearEdge => "near-edge",
            Self::Opening => "opening",
            Self::Judgement => "judgement",
        }
    }

    /// Returns whether the fault is a win of the mover's own that was passed up.
    pub fn is_missed_win(&self) -> bool {
        matches!(self, Self::MissedFive { .. } | Self::MissedWin { .. })
    }

    /// Returns whether the fault is about a line of the opponent's that the better move blocks.
    pub(crate) fn names_line_to_block(&self) -> bool {
        matches!(
            self,
            Self::LeftFour { .. }
                | Self::LeftThree { .. }
                | Self::LeftLine(..)
                | Self::WrongBlock { .. }
                | Self::WrongEnd(_)
        )
    }

    /// Returns whether the fault rests on the search's opinion, and on no threat or proof.
    pub(super) fn is_opinion(&self) -> bool {
        matches!(
            self,
            Self::WastedThree(_)
                | Self::SlowThree(_)
                | Self::Defended(_)
                | Self::NoThreat
                | Self::LeftLine(..)
                | Self::WrongEnd(_)
                | Self::Crossing(..)
                | Self::FarAway
                | Self::BuiltNothing
                | Self::NearEdge
                | Self::Judgement
        )
    }
}
