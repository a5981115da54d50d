//! A game's missed wins and defences, as puzzles.

use super::explain::{after_move, forbidden_block};
use super::judge::{LIKELY_PROOF_NODES, PROOF_NODES, judge_defence};
use super::proof::Prover;
use super::shapes::Probe;
use super::{Judgement, Puzzle, PuzzleKind, ReviewedMove};
use crate::engine::{Limits, Query, Searcher, Stop};
use crate::rules::{Game, Move, Point};

/// For a first look at each move, which decides how hard the solver tries.
const GLANCE: Limits = Limits { time: None, nodes: Some(2_000), depth: None };
/// The solver tries harder where that look leaves the defender less than this.
const LOOKS_LOST: f32 = 0.15;

/// The puzzle in an error: a win that the solver proved, or a defence against one that it proves.
pub fn drill(reviewed: &ReviewedMove, stop: &Stop) -> Option<Puzzle> {
    let (before, review) = (reviewed.before.as_ref()?, &reviewed.review);
    let game = Game::with_setup(before.rules(), before.stones(), before.to_move()).ok()?;
    let mut prover = Prover::new(stop);
    let with = |point| after_move(&game, Move { color: game.to_move(), point });
    let played = with(reviewed.played.point);
    let puzzle = if !review.missed_win.is_empty() {
        // A slower win is a right answer, so there would be nothing to learn.
        let still_wins =
            played.is_some_and(|it| wins(&it, &mut Searcher::new(), &mut prover, stop));
        (!still_wins).then(|| Puzzle::new(PuzzleKind::Win, game.clone(), review.missed_win.clone()))
    } else if review.forced && reviewed.why.hope != Some(0.0) {
        prover.win(&with(None)?, Limits::nodes(PROOF_NODES))?;
        let holds = judge_defence(&with(Some(review.best))?, &mut prover);
        (!matches!(holds, Judgement::Wrong { .. }))
            .then(|| Puzzle::new(PuzzleKind::Defend, game.clone(), vec![review.best]))
    } else {
        None
    };
    puzzle.filter(|_| !stop.is_stopped())
}

/// Every first move that is right.
pub fn answers(puzzle: &Puzzle, stop: &Stop) -> Vec<Point> {
    let (game, mut searcher, mut prover) = (puzzle.game(), Searcher::new(), Prover::new(stop));
    let probe = Probe::new(&game);
    let reach = i32::from(game.rules().line());
    let near =
        [game.to_move(), !game.to_move()].map(|side| probe.points_near(side, reach)).concat();
    // On a large board, the points on no line with a stone are all alike.
    let mut far_is_right = None;
    let is_right = |&point: &Point| {
        let mut after = game.clone();
        let mut judge = |after: &Game| match puzzle.kind() {
            _ if after.outcome().is_some() && puzzle.kind() == PuzzleKind::Defend => true,
            PuzzleKind::Defend => {
                !matches!(judge_defence(after, &mut prover), Judgement::Wrong { .. })
            }
            _ => puzzle.solution()[0] == point || wins(after, &mut searcher, &mut prover, stop),
        };
        after.play(point).is_ok()
            && match near.contains(&point) || puzzle.solution()[0] == point {
                true => judge(&after),
                false => *far_is_right.get_or_insert_with(|| judge(&after)),
            }
    };
    game.size().points().filter(is_right).collect()
}

/// Whether the side that has just moved is proved to win.
fn wins(after: &Game, searcher: &mut Searcher, prover: &mut Prover, stop: &Stop) -> bool {
    if let Some(outcome) = after.outcome() {
        return outcome.winner() == after.moves().last().map(|last| last.color);
    }
    let lines = searcher.search(after, &Query::new(GLANCE), stop).lines;
    let limits = match lines.first().map(|line| line.score) {
        Some(score) if score.loss_in().is_some() => Limits::nodes(LIKELY_PROOF_NODES),
        Some(score) if score.chance() < LOOKS_LOST => Limits::nodes(PROOF_NODES),
        _ => GLANCE,
    };
    forbidden_block(after).is_some() || prover.any_loss(after, limits).is_some()
}
