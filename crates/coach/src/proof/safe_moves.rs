//! Finding the safe moves in a position. A move is safe, or holds, only if the solver rules out
//! every win by threats after it. It is not enough that the solver finds none in its time.

use wuzi_engine::{Limits, Solution};
use wuzi_rules::{Game, Point};

use super::defences::{Defence, try_defence};
use super::position::{candidate_moves, forced_block, passed, with_stone};
use super::prover::{NODE_LIMITS, Prover};
use crate::Judgement;

/// A defence may begin with this many fours that only put the threat off.
const MOST_FOURS: usize = 3;

/// The moves that were proved right, and those that the solver had no time to decide.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Answers {
    pub right: Vec<Point>,
    pub undecided: Vec<Point>,
}

impl Answers {
    /// Tries each point briefly, and then the undecided ones for longer, until `wanted` are right.
    /// `is_right` returns `None` where it cannot tell within the limits.
    pub(crate) fn find(
        points: Vec<Point>,
        wanted: usize,
        prover: &mut Prover,
        mut is_right: impl FnMut(Point, &mut Prover, Limits) -> Option<bool>,
    ) -> Self {
        let mut answers = Self { right: Vec::new(), undecided: points };
        for nodes in NODE_LIMITS {
            let mut waiting = std::mem::take(&mut answers.undecided).into_iter();
            while answers.right.len() < wanted
                && !prover.is_stopped()
                && let Some(point) = waiting.next()
            {
                match is_right(point, prover, Limits::nodes(nodes)) {
                    Some(true) => answers.right.push(point),
                    Some(false) => {}
                    None => answers.undecided.push(point),
                }
            }
            answers.undecided.extend(waiting);
        }
        answers
    }

    /// Returns whether every move was proved wrong.
    pub(crate) fn is_hopeless(&self) -> bool {
        self.right.is_empty() && self.undecided.is_empty()
    }
}

/// Returns up to `wanted` of these moves that are safe.
pub(crate) fn safe_moves(
    game: &Game,
    points: Vec<Point>,
    wanted: usize,
    prover: &mut Prover,
) -> Answers {
    Answers::find(points, wanted, prover, |point, prover, limits| {
        holds(game, point, prover, limits)
    })
}

/// Returns whether a move is safe, or `None` if the solver cannot tell within the limits.
pub(crate) fn holds(
    game: &Game,
    point: Point,
    prover: &mut Prover,
    limits: Limits,
) -> Option<bool> {
    let Some(after) = with_stone(game, point) else { return Some(false) };
    match judge_within(&after, prover, limits, MOST_FOURS) {
        Judgement::Solved | Judgement::Right { .. } => Some(true),
        Judgement::Wrong { .. } | Judgement::Hopeless => Some(false),
        Judgement::Unsure => None,
    }
}

/// Looks for one safe move: `preferred` if it is safe, or else the nearest to it.
pub(crate) fn find_safe_move(game: &Game, preferred: Point, prover: &mut Prover) -> Answers {
    let first = safe_moves(game, vec![preferred], 1, prover);
    if !first.right.is_empty() || prover.is_stopped() {
        return first;
    }
    let mut others = candidate_moves(game, &[preferred]);
    others.retain(|&point| point != preferred);
    let mut answers = safe_moves(game, others, 1, prover);
    answers.undecided.extend(first.undecided);
    answers
}

/// Judges the move that led to `after` as a defence, with ever more nodes until it is decided.
pub(crate) fn judge_defence(after: &Game, prover: &mut Prover) -> Judgement {
    for nodes in NODE_LIMITS {
        let judgement = judge_within(after, prover, Limits::nodes(nodes), MOST_FOURS);
        if judgement != Judgement::Unsure {
            return judgement;
        }
    }
    Judgement::Unsure
}

/// Judges a defence within one limit. Up to `fours` fours may put the threat off first.
fn judge_within(after: &Game, prover: &mut Prover, limits: Limits, fours: usize) -> Judgement {
    match try_defence(after, prover, limits) {
        Err(line) => Judgement::Wrong { line },
        Ok(Defence::Wins | Defence::Stops) => Judgement::Solved,
        Ok(Defence::Delays) if fours > 0 => judge_four(after, prover, limits, fours - 1),
        Ok(Defence::Delays | Defence::Unsure) => Judgement::Unsure,
    }
}

/// Judges a four, which only puts the threat off. It is right if some move holds after the block.
fn judge_four(after: &Game, prover: &mut Prover, limits: Limits, fours: usize) -> Judgement {
    let Some((reply, game)) = forced_block(after) else { return Judgement::Unsure };
    if let Solution::Proved { line } = prover.decide_loss(&game, limits) {
        return Judgement::Wrong { line: [vec![reply], line].concat() };
    }
    let Solution::Proved { line: threat } = prover.decide_win(&passed(&game), limits) else {
        return Judgement::Unsure;
    };
    let mut refutation = Vec::new();
    let mut is_sure = true;
    for point in candidate_moves(&game, &threat) {
        if prover.is_stopped() {
            return Judgement::Unsure;
        }
        let Some(next) = with_stone(&game, point) else { continue };
        match judge_within(&next, prover, limits, fours) {
            Judgement::Solved | Judgement::Right { .. } => return Judgement::Right { reply },
            Judgement::Wrong { line } if line.len() >= refutation.len() => {
                refutation = [vec![point], line].concat();
            }
            Judgement::Wrong { .. } | Judgement::Hopeless => {}
            Judgement::Unsure => is_sure = false,
        }
    }
    if !is_sure {
        return Judgement::Unsure;
    }
    Judgement::Wrong { line: [vec![reply], refutation].concat() }
}
