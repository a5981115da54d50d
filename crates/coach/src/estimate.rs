//! Estimating a puzzle's rating from how the levels do at it. Every limit is in nodes.

use std::collections::HashMap;
use std::time::Duration;

use wuzi_engine::{Budget, Computer, Level, Limits, Stop};
use wuzi_rules::{Game, Point};

use super::explain::forbidden_block;
use super::holding::judge_defence;
use super::proof::Prover;
use super::{Judgement, Puzzle, PuzzleKind};

const LEVELS: [Level; 4] = [Level::Novice, Level::Casual, Level::Club, Level::Expert];
/// How often each level is asked for each move.
const TRIES: usize = 24;
/// For the proof that a move off the solution wins too.
const PROOF: Limits = Limits { time: None, nodes: Some(10_000), depth: None };
const LOWEST: u16 = 400;
const HIGHEST: u16 = 2400;

/// The rating at which the levels would be expected to solve as much as they do.
pub fn estimate(puzzle: &Puzzle, stop: &Stop) -> u16 {
    let mut players = LEVELS.map(|level| Computer::new(level, Some(1)));
    let (mut game, mut prover, mut solves) = (puzzle.game(), Prover::new(stop), [1.0; 4]);
    let budget = Budget::per_move(Duration::from_secs(3600));
    for moves in puzzle.solution().chunks(2) {
        let mut known = HashMap::from([(moves[0], true)]);
        for (player, solves) in players.iter_mut().zip(&mut solves) {
            let tries = (0..TRIES).filter_map(|_| {
                player.forget();
                player.choose_move(&game, budget, stop)
            });
            let right = tries.filter(|&point| {
                *known.entry(point).or_insert_with(|| is_right(puzzle, &game, point, &mut prover))
            });
            *solves *= right.count() as f64 / TRIES as f64;
        }
        moves.iter().for_each(|&point| game.play(point).expect("a solution is legal"));
    }
    let expected = |rating: u16| -> f64 {
        let odds = |level: Level| 10_f64.powf((f64::from(rating) - level.rating()) / 400.0);
        LEVELS.into_iter().map(|level| 1.0 / (1.0 + odds(level))).sum()
    };
    let solved: f64 = solves.iter().sum();
    (LOWEST..HIGHEST).step_by(10).find(|&rating| expected(rating) <= solved).unwrap_or(HIGHEST)
}

fn is_right(puzzle: &Puzzle, game: &Game, point: Point, prover: &mut Prover) -> bool {
    let mut after = game.clone();
    after.play(point).is_ok()
        && match puzzle.kind() {
            _ if after.outcome().is_some() || forbidden_block(&after).is_some() => true,
            PuzzleKind::Defend => judge_defence(&after, prover) == Judgement::Solved,
            _ => prover.loss(&after, PROOF).is_some(),
        }
}
