//! What the solver and the search make of one position in a review.

use std::time::Duration;

use super::chance::chance;
use super::proof::Prover;
use super::verdict::BestMove;
use crate::engine::{Limits, Query, Searcher, Stop};
use crate::rules::{Game, Point};

/// The part of the time for a position that goes to the solver.
const SOLVER_SHARE: f32 = 0.25;

pub struct Examiner<'a> {
    searcher: Searcher,
    prover: Prover<'a>,
    stop: &'a Stop,
}

impl<'a> Examiner<'a> {
    pub fn new(threads: usize, stop: &'a Stop) -> Self {
        let mut searcher = Searcher::new();
        searcher.set_threads(threads);
        Self { searcher, prover: Prover::new(stop), stop }
    }

    /// What the solver or else the search makes of a position.
    pub fn examine(&mut self, game: &Game, time: Duration) -> BestMove {
        if let Some(outcome) = game.verdict() {
            let chance = outcome.winner().map_or(0.5, |side| f32::from(side == game.to_move()));
            return BestMove { chance, is_proved: true, ..BestMove::default() };
        }
        self.prove(game, time.mul_f32(SOLVER_SHARE)).unwrap_or_else(|| {
            // A side with nothing but fouls to play has lost.
            let found =
                self.search(game, time.mul_f32(1.0 - SOLVER_SHARE), &[]).unwrap_or_default();
            // A search that sees a win ends early, and leaves its time to the solver.
            if found.chance < 1.0 {
                return found;
            }
            let by_threes = self.prove(game, time / 4);
            let by_threats = || self.prover.quiet_win(game, Limits::time(time / 4)).map(proved);
            by_threes.or_else(by_threats).unwrap_or(found)
        })
    }

    pub fn prove(&mut self, game: &Game, time: Duration) -> Option<BestMove> {
        self.prover.win(game, Limits::time(time)).map(proved)
    }

    /// The best move that is not in `except`. None if there is no other candidate.
    pub fn search(&mut self, game: &Game, time: Duration, except: &[Point]) -> Option<BestMove> {
        let query = Query::new(Limits::time(time)).lines(except.len() + 1);
        let lines = self.searcher.search(game, &query, self.stop).lines;
        let best = lines.into_iter().find(|line| !except.contains(&line.moves[0]))?;
        let (chance, loss_in) = (chance(best.score), best.score.loss_in());
        Some(BestMove { chance, line: best.moves, is_proved: false, loss_in })
    }
}

fn proved(line: Vec<Point>) -> BestMove {
    BestMove { chance: 1.0, line, is_proved: true, loss_in: None }
}
