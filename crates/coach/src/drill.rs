//! A game's missed wins and defences, as puzzles.

use wuzi_engine::{Limits, Solution, Stop};
use wuzi_record::Record;
use wuzi_rules::Game;

use super::defences::{candidates, passed, with_stone};
use super::explain::{after_move, forbidden_block};
use super::holding::{Answers, holding_move, holding_moves};
use super::judge::{LIKELY_PROOF_NODES, LONGEST_PROOF};
use super::proof::{Prover, TRIES};
use super::{Puzzle, PuzzleKind, ReviewedMove};

/// The limits for the threat, and for the move that was played in the game.
const PROOF: Limits = Limits { time: None, nodes: Some(LIKELY_PROOF_NODES), depth: None };

/// A move that leaves less than this chance is put to the solver, if the review has not done so.
const LOOKS_LOST: f32 = 0.1;

/// What the solver makes of one of a game's errors.
pub enum Drill {
    Found(Box<Puzzle>),
    /// There is nothing to solve: the move wins too, or every move loses.
    Nothing,
    /// The solver was stopped before it knew.
    Undecided,
}

impl ReviewedMove {
    /// Whether the move let a proved win go, or may have allowed one.
    pub fn may_give_drill(&self) -> bool {
        let looks_lost = self.review.chance_of(self.played.color) < LOOKS_LOST;
        let allowed_win = (self.review.forced || looks_lost) && !self.was_lost();
        self.has_better_move() && (allowed_win || !self.review.missed_win.is_empty())
    }
}

/// The puzzle in an error: a win that the solver proved, or a defence that it proves to hold.
pub fn drill(record: &Record, reviewed: &ReviewedMove, stop: &Stop) -> Drill {
    if !reviewed.may_give_drill() {
        return Drill::Nothing;
    }
    if stop.is_stopped() {
        return Drill::Undecided;
    }
    let Some(game) = reviewed.position(record) else { return Drill::Nothing };
    let stop = stop.within(LONGEST_PROOF);
    let mut prover = Prover::new(&stop);
    if reviewed.review.missed_win.is_empty() {
        return defence_drill(game, reviewed, &mut prover);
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

fn defence_drill(game: Game, reviewed: &ReviewedMove, prover: &mut Prover) -> Drill {
    // The move in the game must lose, and so must doing nothing.
    let played = after_move(&game, reviewed.played).filter(|_| !reviewed.review.forced);
    for position in played.into_iter().chain([passed(&game)]) {
        match prover.decide_win(&position, PROOF) {
            Solution::Proved { .. } => {}
            Solution::None => return Drill::Nothing,
            Solution::OutOfTime => return Drill::Undecided,
        }
    }
    let answers = holding_move(&game, reviewed.review.best, prover);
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
    let mut points = candidates(&game, &[solution]);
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
