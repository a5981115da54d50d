//! Reviewing a game: the searches that it takes, and how their time is shared.
//!
//! The first pass looks at every position from the last to the first, so that each search knows
//! what followed. The time that remains goes to the moves that decided the game, and to proving
//! that the moves offered in their place do not lose as well.

use std::collections::HashMap;
use std::time::Duration;

use wuzi_engine::{Limits, Solution, Stop};
use wuzi_record::MoveReview;
use wuzi_rules::{Game, Point, Size};

use super::Reviewable;
use super::examiner::Examiner;
use super::game_analysis::{BestMove, GameAnalysis};
use super::positions::Positions;
use crate::chance::is_decided;
use crate::proof::{NODE_LIMITS, with_stone};

/// The part of the time that the first pass takes.
const FIRST_PASS: f32 = 0.5;
/// The part of the time that is kept back for the last proofs.
const LAST_PROOFS: f32 = 0.15;
/// The part of the time that is kept back for proving what any spare time has found.
const SPARE_PROOFS: f32 = 0.04;
/// A position is given at least this long for each point of the board, or is not judged at all.
const LEAST_TIME_PER_POINT: Duration = Duration::from_micros(1);
/// This part of each position's least time is left for explaining its move afterwards.
const EXPLAINING: f32 = 0.2;
/// If the search's choice was played and did this much worse than it expected, another is sought.
const SHORTFALL: f32 = 0.05;
/// How many moves that seem to hold are put to the test, and how many that seem to have lost.
const ATTEMPTS: usize = 3;
/// The most of any spare time that goes to proving the turning point's refutation.
const LAST_PROOF: Duration = Duration::from_millis(1500);

/// Returns the least time in which a review can judge a position on a board of this size.
pub fn least_review_time(size: Size) -> Duration {
    LEAST_TIME_PER_POINT * size.area() as u32
}

impl Reviewable for Game {
    type Review = Vec<MoveReview>;

    fn review_within(
        &self,
        per_move: Duration,
        threads: usize,
        stop: &Stop,
        progress: &mut dyn FnMut(f32),
    ) -> Vec<MoveReview> {
        if self.moves_to_end().is_empty() {
            return Vec::new();
        }
        let least_time = least_review_time(self.size());
        let searching = per_move - least_time.min(per_move).mul_f32(EXPLAINING);
        let total = searching.saturating_mul(self.moves_to_end().len() as u32);
        let deadline = stop.within(total);
        let analysis = GameAnalysis::new(self);
        let mut reviewer = Reviewer {
            positions: analysis.positions(),
            is_checked: vec![false; analysis.plies.len() + 1],
            analysis,
            examiner: Examiner::new(threads, &deadline),
            refuted: HashMap::new(),
            deadline: &deadline,
            total,
            per_move,
            least_time,
            progress: &mut *progress,
        };
        reviewer.run();
        if stop.is_stopped() {
            return Vec::new();
        }
        let reviews = reviewer.analysis.reviews();
        progress(1.0);
        reviews
    }
}

/// A review in progress. Its methods take a ply's index, which is also that of the position before
/// it.
struct Reviewer<'a> {
    analysis: GameAnalysis,
    positions: Positions,
    examiner: Examiner<'a>,
    /// For each position, whether its ply has had its second look.
    is_checked: Vec<bool>,
    /// For each position, the moves that seemed best and then turned out to lose.
    refuted: HashMap<usize, Vec<Point>>,
    /// This stop reads as stopped once the review's time is up.
    deadline: &'a Stop,
    total: Duration,
    per_move: Duration,
    /// The least time in which a position can be judged.
    least_time: Duration,
    progress: &'a mut dyn FnMut(f32),
}

impl Reviewer<'_> {
    /// Spends the review's time, on the most important questions first.
    fn run(&mut self) {
        self.first_pass();
        self.check_turning_point();
        self.test_better_moves(&NODE_LIMITS[..2]);
        self.check_errors();
        self.look_again(LAST_PROOFS);
        self.check_turning_point();
        self.prove_refutation();
        self.test_better_moves(&NODE_LIMITS);
        self.look_again(SPARE_PROOFS);
        self.test_better_moves(&NODE_LIMITS);
    }

    fn time_left(&self) -> Duration {
        self.deadline.time_left().unwrap_or_default()
    }

    fn report_progress(&mut self) {
        let part_left = self.time_left().div_duration_f32(self.total.max(self.least_time));
        (self.progress)(1.0 - part_left);
    }

    /// Looks at each position, from the last to the first, for as long as the time lasts.
    fn first_pass(&mut self) {
        let count = self.analysis.plies.len() + 1;
        let time = self.total.mul_f32(FIRST_PASS) / count as u32;
        // Explaining a move takes time too, so a quick proof makes no room for another position.
        let affordable = self.total.div_duration_f64(self.least_time) as usize;
        for index in (0..count).rev().take(affordable.max(1)) {
            let is_over = self.positions.before(index).final_outcome().is_some();
            if self.deadline.is_stopped() && !is_over {
                return;
            }
            self.analyse(index, time);
            self.report_progress();
        }
    }

    /// Checks the turning point, and the next one if that moves it.
    fn check_turning_point(&mut self) {
        for _ in 0..ATTEMPTS {
            if self.deadline.is_stopped() {
                return;
            }
            let index = self.analysis.turning_point(&mut self.positions);
            let Some(index) = index.filter(|&index| !self.is_checked[index]) else { return };
            self.check(index, (self.time_left() / 5).min(self.per_move.saturating_mul(2)));
        }
    }

    /// Checks the errors from the worst down.
    fn check_errors(&mut self) {
        let kept_back = self.total.mul_f32(LAST_PROOFS);
        for index in self.analysis.key_moves() {
            let spare = self.time_left().saturating_sub(kept_back);
            if spare < self.per_move / 2 || self.deadline.is_stopped() {
                return;
            }
            if !self.is_checked[index] {
                self.check(index, (spare / 4).min(self.per_move));
            }
        }
    }

    /// Looks again at the undecided positions, until only this part of the time is left.
    fn look_again(&mut self, kept_back: f32) {
        let kept_back = self.total.mul_f32(kept_back);
        let mut open = self.analysis.open_positions();
        open.retain(|&index| !self.is_checked[index]);
        while let Some(index) = open.pop() {
            let spare = self.time_left().saturating_sub(kept_back);
            let time = (spare / (open.len() as u32 + 1)).max(self.per_move);
            if spare < time || self.deadline.is_stopped() {
                return;
            }
            self.analyse(index, time);
            self.report_progress();
        }
    }

    /// Finds the best move before a ply, or in the final position.
    fn analyse(&mut self, index: usize, time: Duration) {
        if self.analysis.best_moves[index].is_proved || self.is_checked[index] {
            return;
        }
        let time = time.max(self.least_time);
        let mut except = self.refuted.get(&index).cloned().unwrap_or_default();
        let game = self.positions.before(index);
        let mut found = self.examiner.examine(game, time, &except);
        let played = self.analysis.plies.get(index).and_then(|ply| ply.played.point);
        if let Some(point) = played {
            let result = self.analysis.result_of(index);
            let did_worse =
                found.chance - result >= SHORTFALL || (result == 0.0 && found.chance > 0.0);
            if found.best() == Some(point) && did_worse && !found.is_proved {
                except.push(point);
                found = self.examiner.search(game, time / 2, &except).unwrap_or(found);
            }
        }
        // A search that was cut short says nothing, and one that sees less undoes no proof.
        let earlier = &self.analysis.best_moves[index];
        if found.is_proved || !(self.deadline.is_stopped() || earlier.is_certain) {
            found.holds |= earlier.holds && earlier.best() == found.best();
            self.analysis.set(index, found);
        }
    }

    /// Looks harder at a move, and at the one that is offered in its place.
    fn check(&mut self, index: usize, time: Duration) {
        self.analyse(index + 1, time);
        self.analyse(index, time);
        self.is_checked[index] = true;
        self.test_better_move(index, Limits::time(time / 2));
        // The search can see a loss that needs a quieter move than the solver tries.
        for _ in 0..ATTEMPTS {
            let Some((best, after)) = self.better_move(index) else { break };
            if is_decided(self.analysis.best_moves[index].chance) {
                break;
            }
            let reply = self.examiner.search(&after, time / 4, &[]);
            if reply.is_none_or(|reply| reply.chance < 1.0) {
                break;
            }
            self.replace_better_move(index, best, time / 4);
        }
        self.report_progress();
    }

    /// Puts each error's better move to the solver, with each of these node limits in turn.
    fn test_better_moves(&mut self, node_limits: &[u64]) {
        for &nodes in node_limits {
            // A position that turns out to be lost can make an error of an earlier move.
            for index in self.analysis.judged_plies().rev() {
                if self.deadline.is_stopped() {
                    return;
                }
                if self.analysis.is_error(index) {
                    self.test_better_move(index, Limits::nodes(nodes));
                }
            }
        }
    }

    /// Puts a ply's better move to the solver, and looks for another if it loses.
    fn test_better_move(&mut self, index: usize, limits: Limits) {
        for _ in 0..ATTEMPTS {
            let found = &self.analysis.best_moves[index];
            if found.holds || found.is_proved || found.is_certain || found.chance == 0.0 {
                return;
            }
            let Some((best, after)) = self.better_move(index) else { return };
            match self.examiner.prover.decide_win(&after, limits) {
                Solution::None => self.analysis.best_moves[index].holds = true,
                Solution::OutOfTime => return,
                Solution::Proved { .. } => {
                    let game = self.positions.before(index);
                    match self.examiner.prover.decide_loss(game, limits) {
                        Solution::Proved { .. } => self.analysis.set(index, BestMove::lost(best)),
                        _ => self.replace_better_move(index, best, self.per_move / 4),
                    }
                }
            }
        }
    }

    /// Returns the move that is offered in place of a ply, with the position after it.
    fn better_move(&mut self, index: usize) -> Option<(Point, Game)> {
        let best = self.analysis.best_moves[index].best()?;
        if self.analysis.plies[index].played.point == Some(best) {
            return None;
        }
        Some((best, with_stone(self.positions.before(index), best)?))
    }

    /// Offers the search's next choice in place of a better move that turned out to lose.
    fn replace_better_move(&mut self, index: usize, losing: Point, time: Duration) {
        let refuted = self.refuted.entry(index).or_default();
        refuted.push(losing);
        let played = self.analysis.plies[index].played.point;
        let except: Vec<Point> = refuted.iter().copied().chain(played).collect();
        let game = self.positions.before(index);
        let next = self.examiner.search(game, time.max(self.least_time), &except);
        let next = match next {
            Some(next) => next,
            None if self.deadline.is_stopped() => {
                let chance = self.analysis.best_moves[index].chance;
                BestMove { chance, is_cut_short: true, ..BestMove::default() }
            }
            None => BestMove::lost(losing),
        };
        self.analysis.set(index, next);
    }

    /// Tries to prove the win that the search has seen after the turning point.
    fn prove_refutation(&mut self) {
        let Some(index) = self.analysis.turning_point(&mut self.positions) else { return };
        let reply = &self.analysis.best_moves[index + 1];
        if reply.chance < 1.0 || reply.is_proved {
            return;
        }
        let time = (self.time_left() / 4).min(LAST_PROOF);
        let game = self.positions.before(index + 1);
        let proof = self.examiner.prove(game, time);
        if let Some(proof) = proof.or_else(|| self.examiner.prove_by_threats(game, time)) {
            self.analysis.set(index + 1, proof);
        }
    }
}
