//! What the solver and the search make of one position in a review.

use std::time::Duration;

use wuzi_engine::{Limits, Query, Searcher, Solution, Stop};
use wuzi_rules::{Game, Point};

use super::game_analysis::BestMove;
use crate::chance::chance;
use crate::proof::{LONGEST_SHOWN, Prover, win_length};

/// The part of a position's time that goes to a win by threes and fours.
const SOLVER_SHARE: f32 = 0.2;
/// The part of a position's time that goes to the search.
const SEARCH_SHARE: f32 = 0.6;
/// Where the search gives at least this chance, the rest of the time goes to a win by any threats.
const PROMISING: f32 = 0.8;

/// The search and the solver that a review uses for all of its positions.
pub(super) struct Examiner<'a> {
    searcher: Searcher,
    pub prover: Prover<'a>,
    stop: &'a Stop,
}

impl<'a> Examiner<'a> {
    pub fn new(threads: usize, stop: &'a Stop) -> Self {
        let mut searcher = Searcher::new();
        searcher.set_threads(threads);
        Self { searcher, prover: Prover::new(stop), stop }
    }

    /// Finds the best move by the solver, or else by the search. The search leaves out `except`.
    pub fn examine(&mut self, game: &Game, time: Duration, except: &[Point]) -> BestMove {
        if let Some(outcome) = game.final_outcome() {
            let chance = outcome.winner().map_or(0.5, |side| f32::from(side == game.to_move()));
            return BestMove { chance, is_proved: true, ..BestMove::default() };
        }
        let started = self.stop.stopwatch();
        if let Some(proof) = self.prove(game, time.mul_f32(SOLVER_SHARE)) {
            return proof;
        }
        // A side with nothing but fouls to play has lost.
        let found = self.search(game, time.mul_f32(SEARCH_SHARE), except).unwrap_or_default();
        if found.chance < PROMISING {
            return found;
        }
        // A search that sees a win ends early, and leaves its time to the solver.
        let left = || time.saturating_sub(started.elapsed());
        if found.chance == 1.0
            && let Some(proof) = self.prove(game, left() / 2)
        {
            return proof;
        }
        self.prove_by_threats(game, left()).unwrap_or(found)
    }

    /// Looks for a win by threes and fours.
    pub fn prove(&mut self, game: &Game, time: Duration) -> Option<BestMove> {
        if self.stop.is_stopped() {
            return None;
        }
        self.prover.win(game, Limits::time(time)).map(proved)
    }

    /// Looks for a win by any threats. One too long to show is certain, but is not called proved.
    pub fn prove_by_threats(&mut self, game: &Game, time: Duration) -> Option<BestMove> {
        let started = self.stop.stopwatch();
        let Solution::Proved { line } = self.prover.decide_win(game, Limits::time(time)) else {
            return None;
        };
        let left = Limits::time(time.saturating_sub(started.elapsed()));
        let line = self.prover.quiet_win(game, left).unwrap_or(line);
        let is_proved = win_length(&line) <= LONGEST_SHOWN.into();
        Some(BestMove { is_proved, is_certain: true, ..proved(line) })
    }

    /// Searches for the best move that is not in `except`. Returns `None` if there is no other.
    pub fn search(&mut self, game: &Game, time: Duration, except: &[Point]) -> Option<BestMove> {
        if self.stop.is_stopped() {
            return None;
        }
        let query = Query::new(Limits::time(time)).avoiding(&except.iter().copied().collect());
        let lines = self.searcher.search(game, &query, self.stop).lines;
        let best = lines.into_iter().find(|line| !except.contains(&line.moves[0]))?;
        Some(BestMove {
            chance: chance(best.score),
            loss_in: best.score.loss_in(),
            line: best.moves,
            ..BestMove::default()
        })
    }
}

fn proved(line: Vec<Point>) -> BestMove {
    BestMove { chance: 1.0, line, is_proved: true, ..BestMove::default() }
}
