//! A game's missed wins and defences, as puzzles.

use super::defences::{candidates, passed, with_stone};
use super::explain::{after_move, forbidden_block};
use super::holding::{Answers, holding_move, holding_moves};
use super::judge::{LIKELY_PROOF_NODES, LONGEST_PROOF};
use super::proof::{Prover, TRIES};
use super::{Puzzle, PuzzleKind, ReviewedMove};
use crate::engine::{Limits, Solution, Stop};
use crate::rules::{Game, Point};

/// The limits for the threat, and for the move that was played in the game.
const PROOF: Limits = Limits { time: None, nodes: Some(LIKELY_PROOF_NODES), depth: None };

/// What the solver makes of one of a game's errors.
pub enum Drill {
    Found(Box<Puzzle>),
    /// There is nothing to solve: the move wins too, or every move loses.
    Nothing,
    /// The solver was stopped before it knew.
    Undecided,
}

impl ReviewedMove {
    /// Whether the review proved a win that the move let go, or that it allowed.
    pub(crate) fn may_give_drill(&self) -> bool {
        let allowed_win = self.review.forced && self.why.hope != Some(0.0);
        self.before.is_some() && (allowed_win || !self.review.missed_win.is_empty())
    }
}

/// The puzzle in an error: a win that the solver proved, or a defence that it proves to hold.
pub fn drill(reviewed: &ReviewedMove, stop: &Stop) -> Drill {
    let Some(before) = reviewed.before.as_ref().filter(|_| reviewed.may_give_drill()) else {
        return Drill::Nothing;
    };
    let Ok(game) = Game::with_setup(before.rules(), before.stones(), before.to_move()) else {
        return Drill::Nothing;
    };
    let stop = stop.within(LONGEST_PROOF);
    let mut prover = Prover::new(&stop);
    if reviewed.review.missed_win.is_empty() {
        return defence_drill(game, reviewed.review.best, &mut prover);
    }
    // A slower win is a right answer, so there would be nothing to learn.
    let played = after_move(&game, reviewed.played);
    match played.and_then(|after| wins(&after, &mut prover, PROOF)) {
        Some(true) => Drill::Nothing,
        None if stop.is_stopped() => Drill::Undecided,
        _ => {
            let solution = reviewed.review.missed_win.clone();
            Drill::Found(Puzzle::new(PuzzleKind::Win, game, solution).into())
        }
    }
}

fn defence_drill(game: Game, preferred: Point, prover: &mut Prover) -> Drill {
    match prover.decide_win(&passed(&game), PROOF) {
        Solution::Proved { .. } => {}
        Solution::None => return Drill::Nothing,
        Solution::OutOfTime => return Drill::Undecided,
    }
    let answers = holding_move(&game, preferred, prover);
    match answers.right.first() {
        Some(&point) => Drill::Found(Puzzle::new(PuzzleKind::Defend, game, vec![point]).into()),
        None if answers.is_hopeless() => Drill::Nothing,
        None => Drill::Undecided,
    }
}

/// Every first move that is proved right before the stop, and those that are still undecided.
pub fn answers(puzzle: &Puzzle, stop: &Stop) -> Answers {
    let game = puzzle.game();
    let solution = puzzle.solution()[0];
    let mut prover = Prover::new(stop);
    let mut points = candidates(&game, puzzle.solution());
    let is_defence = puzzle.kind() == PuzzleKind::Defend;
    if !is_defence && wins(&passed(&game), &mut prover, Limits::nodes(TRIES[0])) == Some(true) {
        // Even a pass wins, so a move far from the stones may win too.
        points = game.size().points().filter(|&point| game.check(point).is_ok()).collect();
    }
    points.retain(|&point| point != solution);
    let mut answers = if is_defence {
        holding_moves(&game, points, usize::MAX, &mut prover)
    } else {
        Answers::find(points, usize::MAX, &mut prover, |point, prover, limits| {
            wins(&with_stone(&game, point)?, prover, limits)
        })
    };
    answers.right.push(solution);
    for points in [&mut answers.right, &mut answers.undecided] {
        points.sort_by_key(|point| (point.y, point.x));
    }
    answers
}

/// Whether the side that has just moved wins by force. None if the solver could not tell.
fn wins(after: &Game, prover: &mut Prover, limits: Limits) -> Option<bool> {
    if let Some(outcome) = after.outcome() {
        return Some(outcome.winner() == Some(!after.to_move()));
    }
    if forbidden_block(after).is_some() {
        return Some(true);
    }
    match prover.decide_loss(after, limits) {
        Solution::Proved { .. } => Some(true),
        Solution::None => Some(false),
        Solution::OutOfTime => None,
    }
}
