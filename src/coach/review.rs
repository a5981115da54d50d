//! Reviewing a game: the searches that it takes, and how their time is shared.
//!
//! The first pass looks at every position from the last to the first, so that each search knows
//! what followed. The time that remains goes to the moves that decided the game.

use std::time::Duration;

use super::chance::is_decided;
use super::examine::Examiner;
use super::replay::Replay;
use super::verdict::{BestMove, GameAnalysis, Ply};
use crate::engine::Stop;
use crate::record::MoveReview;
use crate::rules::{Game, Move, Point};

/// The time for each move that reviews 50 moves in about 8 seconds.
pub const REVIEW_TIME: Duration = Duration::from_millis(160);

/// The part of a move's time that the first pass takes.
const FIRST_PASS: f32 = 0.55;
/// If the search's choice was played and did this much worse than it expected, another is sought.
const SHORTFALL: f32 = 0.05;
/// How many moves that seem to hold are put to the test.
const ATTEMPTS: usize = 3;
/// The most of any spare time that goes to proving the turning point's refutation.
const LAST_PROOF: Duration = Duration::from_millis(1500);

/// One review for each of [`Game::moves`] up to the game's end, or none at all if it is stopped.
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
    if game.moves_to_end().is_empty() {
        return Vec::new();
    }
    let started = stop.stopwatch();
    let analysis = GameAnalysis::new(game);
    let count = analysis.plies.len();
    let mut reviewer = Reviewer {
        positions: analysis.positions(),
        analysis,
        examiner: Examiner::new(threads, stop),
        is_checked: vec![false; count + 1],
    };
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
    let mut is_first = true;
    while let Some(index) = reviewer.analysis.key_move(|index| !reviewer.is_checked[index]) {
        if stop.is_stopped() || (left() < per_move && !is_first) {
            break;
        }
        is_first = false;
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
    positions: Replay,
    examiner: Examiner<'a>,
    /// For each position, whether its ply has had its second look.
    is_checked: Vec<bool>,
}

impl Reviewer<'_> {
    /// Finds the best move before a ply, or in the final position.
    fn analyse(&mut self, index: usize, time: Duration) {
        if self.analysis.best_moves[index].is_proved || self.is_checked[index] {
            return;
        }
        let game = self.positions.before(index);
        let mut found = self.examiner.examine(game, time);
        if let Some(&Ply { played: Move { point: Some(point), .. }, .. }) =
            self.analysis.plies.get(index)
        {
            let result = self.analysis.result_of(index);
            let did_worse =
                found.chance - result >= SHORTFALL || (result == 0.0 && found.chance > 0.0);
            if found.best() == Some(point) && did_worse && !found.is_proved {
                found = self.examiner.search(game, time, &[point]).unwrap_or(found);
            }
        }
        self.analysis.set(index, found);
    }

    /// Tries to prove the win that the search has seen after the turning point.
    fn prove_refutation(&mut self, time: Duration) {
        let Some(index) = self.analysis.turning_point().map(|index| index + 1) else { return };
        let reply = &self.analysis.best_moves[index];
        if reply.chance == 1.0
            && !reply.is_proved
            && let Some(proof) =
                self.examiner.prove(self.positions.before(index), time.min(LAST_PROOF))
        {
            self.analysis.set(index, proof);
        }
    }

    /// Looks harder at a move, and sees that the one offered in its place does not lose as well.
    fn check(&mut self, index: usize, time: Duration) {
        self.analyse(index + 1, time);
        self.analyse(index, time);
        self.is_checked[index] = true;
        let game = self.positions.before(index);
        let mut failed: Vec<Point> = self.analysis.plies[index].played.point.into_iter().collect();
        for _ in 0..ATTEMPTS {
            let found = &self.analysis.best_moves[index];
            let best = found.best().filter(|best| !failed.contains(best));
            let Some(best) = best.filter(|_| !is_decided(found.chance)) else { return };
            let mut after = game.clone();
            if after.play(best).is_err() || self.examiner.examine(&after, time / 2).chance < 1.0 {
                return;
            }
            failed.push(best);
            let lost = BestMove { chance: 0.0, line: vec![best], ..BestMove::default() };
            let next = self.examiner.search(game, time / 2, &failed).unwrap_or(lost);
            self.analysis.set(index, next);
        }
    }
}
