//! Stopping a short win. Unlike a defence, a parry need not stop the wins that are out of reach.

use serde::{Deserialize, Serialize};
use wuzi_engine::{Limits, Solution, Stop};
use wuzi_rules::{Game, Point};

use crate::Judgement;
use crate::proof::{NODE_LIMITS, Prover, candidate_moves, forced_block, passed, with_stone};

/// The limit for each question about a short win. Nearly all take a small part of it.
pub(super) const LIMITS: Limits = Limits { time: None, nodes: Some(NODE_LIMITS[1]), depth: None };
/// A parry is sought among this many of the points that are nearest to the threat.
const MOST_CANDIDATES: usize = 60;
/// A parry may begin with this many fours that only put the threat off.
const MOST_FOURS: usize = 2;

/// The task of leaving the opponent no short win.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Parry {
    /// A win is short if it takes at most this many moves.
    pub within: usize,
    /// One right move, in the position that the task starts from.
    pub answer: Point,
}

impl Parry {
    /// Judges a move in `game`. Returns `None` if the move is illegal, or if it is stopped.
    pub(crate) fn judge(self, game: &Game, point: Point, stop: &Stop) -> Option<Judgement> {
        let judgement = judge(&with_stone(game, point)?, self.within, &mut Prover::new(stop));
        (!stop.is_stopped()).then_some(judgement)
    }

    /// Returns a right move in `game`, which is the task's position with the moves accepted so far.
    pub(crate) fn next_move(self, game: &Game, stop: &Stop) -> Option<Point> {
        if game.moves().is_empty() {
            return Some(self.answer);
        }
        let mut prover = Prover::new(stop);
        let threat = prover.win_within(&passed(game), self.within, LIMITS)?;
        parries(game, &near(game, &threat), self.within, &mut prover).first().copied()
    }
}

/// Returns the moves that may stop a win, with the points of the win itself first.
pub(super) fn near(game: &Game, win: &[Point]) -> Vec<Point> {
    let mut points = candidate_moves(game, win);
    points.sort_by_key(|point| win.iter().position(|other| other == point).unwrap_or(win.len()));
    points.truncate(MOST_CANDIDATES);
    points
}

/// Returns those of the points that leave the opponent no win within so many moves. Only if there
/// are none does it return the fours after which such a point can still be found.
pub(super) fn parries(
    game: &Game,
    points: &[Point],
    within: usize,
    prover: &mut Prover,
) -> Vec<Point> {
    for fours in [0, MOST_FOURS] {
        let mut found = points.to_vec();
        found.retain(|&point| is_parry(game, point, within, fours, prover));
        if !found.is_empty() {
            return found;
        }
    }
    Vec::new()
}

/// Returns whether a move stops the short wins, at once or after at most so many fours.
fn is_parry(game: &Game, point: Point, within: usize, fours: usize, prover: &mut Prover) -> bool {
    let Some(after) = with_stone(game, point).filter(|_| !prover.is_stopped()) else {
        return false;
    };
    match judge(&after, within, prover) {
        Judgement::Solved => true,
        Judgement::Right { reply } if fours > 0 => {
            let Some(blocked) = with_stone(&after, reply) else { return false };
            let threat = prover.win_within(&passed(&blocked), within, LIMITS).unwrap_or_default();
            let mut points = near(&blocked, &threat).into_iter();
            points.any(|next| is_parry(&blocked, next, within, fours - 1, prover))
        }
        _ => false,
    }
}

/// Judges the move that led to `after`. A four that only puts the threat off is right so far.
fn judge(after: &Game, within: usize, prover: &mut Prover) -> Judgement {
    match prover.decide_win_within(after, within, LIMITS) {
        Solution::Proved { line } => return Judgement::Wrong { line },
        Solution::OutOfTime => return Judgement::Unsure,
        Solution::None => {}
    }
    let block = forced_block(after).filter(|_| after.outcome().is_none());
    let Some((reply, blocked)) = block else { return Judgement::Solved };
    match prover.decide_win_within(&passed(&blocked), within, LIMITS) {
        Solution::None => Judgement::Solved,
        Solution::Proved { .. } => Judgement::Right { reply },
        Solution::OutOfTime => Judgement::Unsure,
    }
}
