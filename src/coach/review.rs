//! Reviewing a game: the searches that it takes, and how their time is shared.
//!
//! The first pass looks at every position from the last to the first, so that each search knows
//! what followed. The time that remains goes to the moves that decided the game.

use std::time::Duration;

use super::chance::{chance, is_decided};
use super::proof::Prover;
use super::verdict::{BestMove, GameAnalysis, Ply};
use crate::engine::{Limits, Query, Searcher, Stop};
use crate::record::MoveReview;
use crate::rules::{Game, Move, Point};

/// The time for each move that reviews 50 moves in about 8 seconds.
pub const REVIEW_TIME: Duration = Duration::from_millis(160);

/// The part of a move's time that the first pass takes.
const FIRST_PASS: f32 = 0.55;
/// The part of the time for a position that goes to the solver.
const SOLVER_SHARE: f32 = 0.25;
/// If the search's choice was played and did this much worse than it expected, another is sought.
const SHORTFALL: f32 = 0.05;
/// How many moves that seem to hold are put to the test.
const ATTEMPTS: usize = 3;
/// The most of any spare time that goes to proving the turning point's refutation.
const LAST_PROOF: Duration = Duration::from_millis(1500);

/// One review for each of [`Game::moves`], or none at all if it is stopped.
///
/// It takes up to about `per_move` for each move, whatever the number of threads. `progress` is
/// told the part done, from 0 to 1.
pub fn review(
    game: &Game,
    per_move: Duration,
    threads: usize,
    stop: &Stop,
    mut progress: impl FnMut(f32),
) -> Vec<MoveReview> {
    if game.moves().is_empty() {
        return Vec::new();
    }
    let started = stop.stopwatch();
    let mut searcher = Searcher::new();
    searcher.set_threads(threads);
    let mut reviewer = Reviewer {
        analysis: GameAnalysis::new(game),
        searcher,
        prover: Prover::new(stop),
        stop,
        checked: Vec::new(),
    };
    let count = reviewer.analysis.plies.len();
    let total = per_move.saturating_mul(count.max(4) as u32).max(Duration::from_millis(1));

    // Nothing follows the last position to correct its verdict, so it gets more time.
    reviewer.analyse(count, per_move);
    for index in (0..count).rev() {
        if stop.is_stopped() {
            return Vec::new();
        }
        reviewer.analyse(index, per_move.mul_f32(FIRST_PASS));
        progress(FIRST_PASS * (count - index) as f32 / count as f32);
    }
    let left = || total.saturating_sub(started.elapsed());
    while let Some(index) = reviewer.next_to_check() {
        if stop.is_stopped() || (left() < per_move && !reviewer.checked.is_empty()) {
            break;
        }
        reviewer.check(index, (left() / 4).clamp(per_move / 4, per_move.saturating_mul(2)));
        progress(started.elapsed().div_duration_f32(total).clamp(FIRST_PASS, 1.0));
    }
    reviewer.prove_refutation(left());
    if stop.is_stopped() {
        return Vec::new();
    }
    progress(1.0);
    reviewer.analysis.reviews()
}

struct Reviewer<'a> {
    analysis: GameAnalysis,
    searcher: Searcher,
    prover: Prover<'a>,
    stop: &'a Stop,
    /// The plies that have had their second look.
    checked: Vec<usize>,
}

impl Reviewer<'_> {
    /// Finds the best move before a ply, or in the final position.
    fn analyse(&mut self, index: usize, time: Duration) {
        if self.analysis.best_moves[index].is_proved || self.checked.contains(&index) {
            return;
        }
        let game = self.analysis.position(index);
        let mut found = self.examine(&game, time);
        if let Some(&Ply { played: Move { point: Some(point), .. }, .. }) =
            self.analysis.plies.get(index)
        {
            let result = self.analysis.result_of(index);
            let did_worse =
                found.chance - result >= SHORTFALL || (result == 0.0 && found.chance > 0.0);
            if found.best() == Some(point) && did_worse && !found.is_proved {
                found = self.search(&game, time, &[point]).unwrap_or(found);
            }
        }
        self.analysis.set(index, found);
    }

    fn next_to_check(&self) -> Option<usize> {
        self.analysis.key_moves().into_iter().find(|index| !self.checked.contains(index))
    }

    /// Tries to prove the win that the search has seen after the turning point.
    fn prove_refutation(&mut self, time: Duration) {
        let Some(index) = self.analysis.turning_point().map(|index| index + 1) else { return };
        let reply = &self.analysis.best_moves[index];
        if reply.chance == 1.0
            && !reply.is_proved
            && let Some(proof) = self.prove(&self.analysis.position(index), time.min(LAST_PROOF))
        {
            self.analysis.set(index, proof);
        }
    }

    /// Looks harder at a move, and sees that the one offered in its place does not lose as well.
    fn check(&mut self, index: usize, time: Duration) {
        self.analyse(index + 1, time);
        self.analyse(index, time);
        self.checked.push(index);
        let game = self.analysis.position(index);
        let mut failed: Vec<Point> = self.analysis.plies[index].played.point.into_iter().collect();
        for _ in 0..ATTEMPTS {
            let found = &self.analysis.best_moves[index];
            let best = found.best().filter(|best| !failed.contains(best));
            let Some(best) = best.filter(|_| !is_decided(found.chance)) else { return };
            let mut after = game.clone();
            if after.play(best).is_err() || self.examine(&after, time / 2).chance < 1.0 {
                return;
            }
            failed.push(best);
            let lost = BestMove { chance: 0.0, line: vec![best], ..BestMove::default() };
            let next = self.search(&game, time / 2, &failed).unwrap_or(lost);
            self.analysis.set(index, next);
        }
    }

    /// What the solver or else the search makes of a position.
    fn examine(&mut self, game: &Game, time: Duration) -> BestMove {
        if let Some(outcome) = game.outcome() {
            let chance = outcome.winner().map_or(0.5, |side| f32::from(side == game.to_move()));
            return BestMove { chance, is_proved: true, ..BestMove::default() };
        }
        self.prove(game, time.mul_f32(SOLVER_SHARE)).unwrap_or_else(|| {
            // A side with nothing but fouls to play has lost.
            let found =
                self.search(game, time.mul_f32(1.0 - SOLVER_SHARE), &[]).unwrap_or_default();
            // A search that sees a win ends early, and leaves its time to the solver.
            if found.chance == 1.0 { self.prove(game, time / 2).unwrap_or(found) } else { found }
        })
    }

    fn prove(&mut self, game: &Game, time: Duration) -> Option<BestMove> {
        let line = self.prover.win(game, Limits::time(time))?;
        Some(BestMove { chance: 1.0, line, is_proved: true, loss_in: None })
    }

    /// The best move that is not in `except`. None if there is no other candidate.
    fn search(&mut self, game: &Game, time: Duration, except: &[Point]) -> Option<BestMove> {
        let query = Query::new(Limits::time(time)).lines(except.len() + 1);
        let lines = self.searcher.search(game, &query, self.stop).lines;
        let best = lines.into_iter().find(|line| !except.contains(&line.moves[0]))?;
        let (chance, loss_in) = (chance(best.score), best.score.loss_in());
        Some(BestMove { chance, line: best.moves, is_proved: false, loss_in })
    }
}
