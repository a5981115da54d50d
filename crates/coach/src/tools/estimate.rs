//! Estimating a puzzle's rating from how the levels do at it. Every limit is in nodes.

use std::collections::HashMap;
use std::time::Duration;

use wuzi_engine::{Budget, Computer, Level, Limits, Stop};
use wuzi_rules::{Game, Point};

use crate::proof::{Prover, judge_defence, with_stone};
use crate::threats::forbidden_block;
use crate::{Judgement, Puzzle, PuzzleKind};

const LEVELS: [Level; 4] = [Level::Novice, Level::Casual, Level::Club, Level::Expert];
/// How often each level is asked for each move.
const TRIES: usize = 24;
/// The limit for proving that a move off the solution wins too.
const PROOF_LIMITS: Limits = Limits { time: None, nodes: Some(10_000), depth: None };
const LOWEST_RATING: u16 = 400;
const HIGHEST_RATING: u16 = 2400;

/// Returns the rating at which the levels would be expected to solve as much as they do.
pub fn estimate_rating(puzzle: &Puzzle, stop: &Stop) -> u16 {
    let solved: f64 = solving_rates(puzzle, stop).iter().sum();
    let expected = |rating: u16| -> f64 {
        let odds = |level: Level| 10_f64.powf((f64::from(rating) - level.rating()) / 400.0);
        LEVELS.into_iter().map(|level| 1.0 / (1.0 + odds(level))).sum()
    };
    let mut ratings = (LOWEST_RATING..HIGHEST_RATING).step_by(10);
    ratings.find(|&rating| expected(rating) <= solved).unwrap_or(HIGHEST_RATING)
}

/// Returns, for each level, the chance that it finds every move of the puzzle.
fn solving_rates(puzzle: &Puzzle, stop: &Stop) -> [f64; LEVELS.len()] {
    let mut players = LEVELS.map(|level| Computer::new(level, Some(1)));
    let mut rates = [1.0; LEVELS.len()];
    let mut game = puzzle.game();
    let mut prover = Prover::new(stop);
    let budget = Budget::per_move(Duration::from_secs(3600));
    for move_and_reply in puzzle.solution().chunks(2) {
        let mut judged = HashMap::from([(move_and_reply[0], true)]);
        for (player, rate) in players.iter_mut().zip(&mut rates) {
            let mut right = 0;
            for _ in 0..TRIES {
                player.forget();
                let Some(point) = player.choose_move(&game, budget, stop) else { continue };
                let judge = || is_right(puzzle, &game, point, &mut prover);
                if *judged.entry(point).or_insert_with(judge) {
                    right += 1;
                }
            }
            *rate *= f64::from(right) / TRIES as f64;
        }
        for &point in move_and_reply {
            game.play(point).expect("a solution is legal");
        }
    }
    rates
}

fn is_right(puzzle: &Puzzle, game: &Game, point: Point, prover: &mut Prover) -> bool {
    let Some(after) = with_stone(game, point) else { return false };
    if after.outcome().is_some() || forbidden_block(&after).is_some() {
        true
    } else if puzzle.kind() == PuzzleKind::Defend {
        judge_defence(&after, prover) == Judgement::Solved
    } else {
        prover.loss(&after, PROOF_LIMITS).is_some()
    }
}
