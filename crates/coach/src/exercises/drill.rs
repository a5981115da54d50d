//! A game's missed wins and defences, as puzzles.

use wuzi_engine::{Limits, Solution, Stop};
use wuzi_record::Record;
use wuzi_rules::Game;

use super::judge::{LIKELY_PROOF_NODES, LONGEST_PROOF};
use super::{Puzzle, PuzzleKind};
use crate::proof::{
    Answers, NODE_LIMITS, Prover, after_move, candidate_moves, find_safe_move, legal_points,
    passed, safe_moves, with_stone,
};
use crate::threats::forbidden_block;
use crate::{Reach, ReviewedMove};

/// The limits for the threat, and for the move that was played in the game.
const PROOF_LIMITS: Limits = Limits { time: None, nodes: Some(LIKELY_PROOF_NODES), depth: None };

/// A move that leaves less than this chance is put to the solver, if the review has not done so.
const LOOKS_LOST: f32 = 0.1;

/// What the solver makes of one of a game's errors.
pub enum DrillOutcome {
    /// The error makes this puzzle.
    Found(Box<Puzzle>),
    /// There is nothing to solve: the move wins too, or every move loses.
    Nothing,
    /// The solver was stopped before it knew.
    Undecided,
}

impl ReviewedMove {
    /// Returns whether the move let a proved win go, or may have allowed one.
    pub fn may_give_drill(&self) -> bool {
        let looks_lost = self.review.chance_of(self.played.color) < LOOKS_LOST;
        let allowed_win = (self.review.forced || looks_lost) && !self.was_lost();
        self.has_better_move() && (allowed_win || !self.review.missed_win.is_empty())
    }
}

impl Puzzle {
    /// Returns a drill as a player gets it: a win that is beyond their reach begins near its end.
    pub fn within(&self, reach: Reach) -> Self {
        let skipped_moves = self.moves().saturating_sub(reach.drill_moves());
        self.after_stones(2 * skipped_moves).unwrap_or_else(|| self.clone())
    }
}

/// Finds the puzzle in an error: a win that the solver proved, or a defence that it proves to hold.
///
/// A win is returned whole, to be cut by [`Puzzle::within`] each time that it is asked. A defence
/// cannot be cut, so there is none against a threat that is beyond the player's `reach`.
pub fn find_drill(
    record: &Record,
    reviewed: &ReviewedMove,
    reach: Reach,
    stop: &Stop,
) -> DrillOutcome {
    if !reviewed.may_give_drill() {
        return DrillOutcome::Nothing;
    }
    if stop.is_stopped() {
        return DrillOutcome::Undecided;
    }
    let Some(game) = reviewed.position(record) else { return DrillOutcome::Nothing };
    let stop = stop.within(LONGEST_PROOF);
    let mut prover = Prover::new(&stop);
    if reviewed.review.missed_win.is_empty() {
        if reach.drill_moves() < usize::MAX {
            match prover.decide_win_within(&passed(&game), reach.drill_moves(), PROOF_LIMITS) {
                Solution::Proved { .. } => {}
                Solution::None => return DrillOutcome::Nothing,
                Solution::OutOfTime => return DrillOutcome::Undecided,
            }
        }
        return defence_drill(game, reviewed, &mut prover);
    }
    // A slower win is a right answer, so there would be nothing to learn.
    let played = after_move(&game, reviewed.played);
    match played.and_then(|after| wins(&after, &mut prover, PROOF_LIMITS)) {
        Some(true) => DrillOutcome::Nothing,
        None if stop.is_stopped() => DrillOutcome::Undecided,
        _ => {
            let solution = reviewed.review.missed_win.clone();
            DrillOutcome::Found(Puzzle::new(PuzzleKind::Win, game, solution).into())
        }
    }
}

/// Finds the defence that an error missed.
fn defence_drill(game: Game, reviewed: &ReviewedMove, prover: &mut Prover) -> DrillOutcome {
    // The move in the game must lose, which the review may have proved, and so must doing nothing.
    let mut must_lose = Vec::new();
    if !reviewed.review.forced
        && let Some(after) = after_move(&game, reviewed.played)
    {
        must_lose.push(after);
    }
    must_lose.push(passed(&game));
    for position in must_lose {
        match prover.decide_win(&position, PROOF_LIMITS) {
            Solution::Proved { .. } => {}
            Solution::None => return DrillOutcome::Nothing,
            Solution::OutOfTime => return DrillOutcome::Undecided,
        }
    }
    let answers = find_safe_move(&game, reviewed.review.best, prover);
    match answers.right.first() {
        Some(&point) => {
            DrillOutcome::Found(Puzzle::new(PuzzleKind::Defend, game, vec![point]).into())
        }
        None if answers.is_hopeless() => DrillOutcome::Nothing,
        None => DrillOutcome::Undecided,
    }
}

/// Finds every first move that can be proved right before the stop, and lists the undecided ones.
pub fn find_answers(puzzle: &Puzzle, stop: &Stop) -> Answers {
    let game = puzzle.game();
    let solution = puzzle.solution()[0];
    let mut prover = Prover::new(stop);
    let mut points = candidate_moves(&game, &[solution]);
    let is_defence = puzzle.kind() == PuzzleKind::Defend;
    if !is_defence && wins(&passed(&game), &mut prover, Limits::nodes(NODE_LIMITS[0])) == Some(true)
    {
        // Even a pass wins, so a move far from the stones may win too.
        points = legal_points(&game).collect();
    }
    points.retain(|&point| point != solution);
    let mut answers = if is_defence {
        safe_moves(&game, points, usize::MAX, &mut prover)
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

/// Returns whether the side that has just moved wins by force, or `None` if the solver could not
/// tell.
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
