//! The one moment of a finished game that its player could have seen.
//!
//! [`find_moment`] needs no review. It asks the solver only for wins within the player's `reach`,
//! and so answers within a second. A loser is shown one of their `slips`, with a `parry` if the
//! slip was in defence. A winner is shown the `blow` that won, and so is a loser who made no slip.

mod blow;
mod lines;
mod parry;
mod reach;
mod slips;
#[cfg(test)]
mod tests;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_engine::Stop;
use wuzi_record::Record;
use wuzi_rules::{Color, Foul, Game, Point};

use crate::proof::Prover;
use crate::{Aim, Attack, Exercise, Origin, Puzzle, PuzzleKind, Topic};
pub use parry::Parry;
pub use reach::Reach;

/// The search for a moment ends after this time, with the best that it has found.
const LONGEST_SEARCH: Duration = Duration::from_millis(1200);

/// One move of a game, and what there was to see when it was played.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    pub kind: MomentKind,
    /// The game up to the move, with the side that made it to play.
    pub before: Game,
    /// The stone that was placed. There is none if the mover passed, resigned or ran out of time.
    pub played: Option<Point>,
    /// The points of each line that shows the moment.
    pub lines: Vec<Vec<Point>>,
    /// The point to play instead, if the move was a slip.
    pub better: Option<Point>,
    /// The solver's proof. After a slip in defence it is the opponent's win, which follows the
    /// move. Otherwise it is the mover's win, from the position before. A foul needs none.
    pub proof: Vec<Point>,
    /// Whether the better point is proved to win, or to leave the opponent no win by threats.
    pub is_saved: bool,
    /// Whether the game ended soon after the move, and against the mover.
    pub is_punished: bool,
    /// How far ahead the player was taken to see.
    pub reach: Reach,
}

/// What happened at a [`Moment`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MomentKind {
    /// The mover could have completed a line.
    MissedFive { has_gap: bool },
    /// The mover had a forced win of a few moves.
    MissedWin(Plan),
    /// The mover did not block a four.
    LeftFour { has_gap: bool },
    /// The mover did not block an open three, and may have made one of their own instead.
    LeftThree { has_gap: bool, made_three: bool },
    /// The mover blocked an open three where the opponent could go on to win.
    WrongEnd,
    /// The mover made a four, and the block that it forced won for the opponent.
    BadFour,
    /// The mover let the opponent begin a forced win.
    Allowed(Plan),
    /// The mover played a renju foul, and lost by it.
    Foul(Foul),
    /// The mover won the game with this move, against every defence.
    Blow(Plan),
    /// The mover completed a four that the opponent had not blocked.
    UsedFour,
}

/// How a forced win goes, by its first move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Plan {
    /// The first move threatens in two places at once.
    Fork(Attack),
    /// The first move is a four that Black may not block.
    Trap,
    /// Every move is a four.
    Fours,
    /// Every move is a threat, and some are not fours.
    Threats,
}

/// Finds the moment to show to the player of one colour, once the record's game is over.
///
/// Returns `None` if nothing within the player's reach decided the game, as may be after a draw, a
/// resignation or a loss on time.
pub fn find_moment(record: &Record, player: Color, reach: Reach, stop: &Stop) -> Option<Moment> {
    let end = record.game_at(record.main_end());
    let winner = record.result()?.winner;
    let stop = stop.within(LONGEST_SEARCH);
    let mut prover = Prover::new(&stop);
    if let Some(foul) = blow::foul(&end, reach) {
        return Some(foul);
    }
    // The blow is found first, so that there is something to show if the time runs out.
    let blow = winner.and_then(|winner| blow::find(&end, winner, player, reach, &mut prover));
    if winner == Some(player) {
        return blow;
    }
    let opening = record.whole_opening();
    let is_free = |game: &Game| opening.progress(game.stone_count()).next().is_none();
    let has_lost = winner.is_some();
    slips::find(&end, player, has_lost, reach, &is_free, &mut prover).or(blow)
}

impl Moment {
    /// Makes a moment that has no lines, no better point and no proof yet.
    fn new(kind: MomentKind, before: Game, played: Option<Point>, reach: Reach) -> Self {
        Self {
            kind,
            before,
            played,
            lines: Vec::new(),
            better: None,
            proof: Vec::new(),
            is_saved: false,
            is_punished: false,
            reach,
        }
    }

    /// Returns the side whose move it was.
    pub fn mover(&self) -> Color {
        self.before.to_move()
    }

    /// Returns the move's place in the game, from 1.
    pub fn number(&self) -> usize {
        self.before.moves().len() + 1
    }

    /// Returns the number of stones on the board once the move is made.
    pub fn stone_count(&self) -> usize {
        self.before.stone_count() + usize::from(self.played.is_some())
    }

    /// Returns how many of the mover's moves settle the game, this one included. By then the line
    /// is complete, or the opponent completes one next.
    pub fn moves_to_settle(&self) -> usize {
        crate::win_length(&self.proof).max(1)
    }

    /// Returns whether the move let the opponent win, or was a foul.
    pub fn is_slip_in_defence(&self) -> bool {
        use MomentKind::*;
        !matches!(self.kind, MissedFive { .. } | MissedWin(_) | Blow(_) | UsedFour)
    }

    /// Returns whether the move is the one that won the game.
    pub fn is_blow(&self) -> bool {
        matches!(self.kind, MomentKind::Blow(_) | MomentKind::UsedFour)
    }

    /// Returns whether the lines are a threat to the reader, and not ones that they had or could
    /// have had. An onlooker has no colour.
    pub fn is_threat_to(&self, reader: Option<Color>) -> bool {
        self.is_slip_in_defence() || (self.is_blow() && reader == Some(!self.mover()))
    }

    /// Returns the empty point at which the opponent's win begins, where the lines do not show it
    /// and the better move is elsewhere.
    pub fn danger(&self) -> Option<Point> {
        use MomentKind::*;
        let start = self.proof.first().copied().filter(|&start| Some(start) != self.better);
        start.filter(|_| matches!(self.kind, WrongEnd | BadFour | Allowed(_)))
    }

    /// Returns the lesson that this player needs, if the game is one of five in a row.
    pub fn topic(&self, player: Color) -> Option<Topic> {
        if self.before.rules().line() != 5 {
            return None;
        }
        Some(match self.kind {
            MomentKind::MissedFive { has_gap: true } | MomentKind::LeftFour { has_gap: true } => {
                Topic::FourWithGap
            }
            MomentKind::MissedFive { .. } | MomentKind::UsedFour if self.mover() == player => {
                Topic::Five
            }
            MomentKind::MissedFive { .. } | MomentKind::UsedFour | MomentKind::LeftFour { .. } => {
                Topic::BlockFour
            }
            MomentKind::LeftThree { has_gap: true, .. } => Topic::BrokenThree,
            MomentKind::LeftThree { .. } => Topic::BlockThree,
            MomentKind::WrongEnd => Topic::WhichEnd,
            MomentKind::BadFour => Topic::SaveFours,
            MomentKind::Foul(_) => Topic::Fouls,
            MomentKind::MissedWin(plan) | MomentKind::Blow(plan) if self.mover() == player => {
                plan.attacking_topic()
            }
            MomentKind::MissedWin(plan) | MomentKind::Blow(plan) | MomentKind::Allowed(plan) => {
                plan.defending_topic()
            }
        })
    }

    /// Returns whether the moment has an [`exercise`](Self::exercise). A foul has none.
    pub fn can_be_retried(&self) -> bool {
        !self.is_slip_in_defence() || self.better.is_some()
    }

    /// Returns the exercise of playing the mover's side again. A win is played out to its end.
    pub fn exercise(&self) -> Option<Exercise> {
        let before = &self.before;
        let game = Game::with_setup(before.rules(), before.stones(), before.to_move()).ok()?;
        let aim = if self.is_slip_in_defence() {
            Aim::Parry(Parry { within: self.reach.moment_moves(), answer: self.better? })
        } else {
            Aim::Solve(Puzzle::new(PuzzleKind::Win, game.clone(), self.proof.clone()))
        };
        Some(Exercise { id: String::new(), game, aim, origin: Origin::Mistake })
    }
}

impl Plan {
    fn attacking_topic(self) -> Topic {
        match self {
            Self::Fork(Attack::DoubleThree) => Topic::DoubleThree,
            Self::Fork(Attack::FourThree) => Topic::FourThree,
            Self::Fork(Attack::DoubleFour) => Topic::DoubleFour,
            Self::Fork(_) => Topic::OpenFour,
            Self::Trap => Topic::FoulTrap,
            Self::Fours => Topic::RunOfFours,
            Self::Threats => Topic::WinByThrees,
        }
    }

    fn defending_topic(self) -> Topic {
        match self {
            Self::Fork(Attack::DoubleThree) => Topic::StopDoubleThree,
            Self::Fork(Attack::FourThree | Attack::DoubleFour) => Topic::StopFourThree,
            Self::Fork(_) => Topic::BlockThree,
            Self::Trap => Topic::FoulTrap,
            Self::Fours => Topic::StopRunOfFours,
            Self::Threats => Topic::BlockTwos,
        }
    }
}
