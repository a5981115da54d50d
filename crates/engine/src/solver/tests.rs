//! Checks the proof-number search against the verifier and the other solver, and the verifier
//! against false proofs.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use wuzi_rules::{Outcome, Rule, Size};

use super::*;
use crate::selfplay::scatter;

pub(super) fn game(rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(Rules::new(Size::STANDARD, 5, rule).unwrap());
    for name in moves.split(' ') {
        game.play(Size::STANDARD.parse_point(name).unwrap()).unwrap();
    }
    game
}

fn scattered(rules: Rules, seeds: u64) -> impl Iterator<Item = Game> {
    (0..seeds).filter_map(move |seed| {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let stones = rng.random_range(if rules.line() < 5 { 4..10 } else { 10..24 });
        scatter(&Game::new(rules), stones, &mut rng)
    })
}

fn length(solver: &mut Solver, game: &Game, goal: Goal) -> Option<u8> {
    let solution = solver.solve(game, goal, Limits::nodes(20_000), &Stop::default());
    let Solution::Proved { line } = solution else { return None };
    let mut end = game.clone();
    for &point in &line {
        end.play(point).unwrap();
    }
    assert_eq!(end.outcome().and_then(Outcome::winner), Some(game.to_move()), "{game:?}");
    Some(line.len().div_ceil(2) as u8)
}

#[test]
fn the_referee_finds_no_defence_to_a_proved_win_by_threats() {
    let other_lines = [(7, 4), (11, 6)].map(|(side, line)| (side, line, Rule::Freestyle));
    for (side, line, rule) in Rule::ALL.map(|rule| (9, 5, rule)).into_iter().chain(other_lines) {
        let rules = Rules::new(Size::new(side, side).unwrap(), line, rule).unwrap();
        let mut solver = Solver::new();
        let wins = scattered(rules, 600).filter_map(|game| {
            if length(&mut solver, &game, Goal::FOURS).is_some() {
                return None;
            }
            let moves = length(&mut solver, &game, Goal::THREATS.within(8))?;
            Some(solver.verify(&game, moves).unwrap_or_else(|path| panic!("{path:?} in {game:?}")))
        });
        assert_eq!(wins.take(6).count(), 6, "{rules:?}");
    }
}

#[test]
fn a_win_that_is_called_the_shortest_is_no_longer_than_that_by_threes() {
    let mut solver = Solver::new();
    let mut compared = 0;
    for rule in Rule::ALL {
        for game in scattered(Rules::new(Size::new(9, 9).unwrap(), 5, rule).unwrap(), 60) {
            let Some(by_threes) = length(&mut solver, &game, Goal::THREES_AND_FOURS.within(5))
            else {
                continue;
            };
            let as_short = Goal::THREATS.within(by_threes);
            let found = solver.solve(&game, as_short, Limits::default(), &Stop::default());
            assert!(matches!(found, Solution::Proved { .. }), "{game:?}");
            let goal = Goal::THREATS.within(by_threes + 2);
            let (solution, is_shortest) =
                solver.solve_shortest(&game, goal, Limits::default(), &Stop::default());
            let Solution::Proved { line } = solution else { panic!("no win in {game:?}") };
            assert!(!is_shortest || line.len().div_ceil(2) <= by_threes.into(), "{game:?}");
            compared += usize::from(is_shortest);
        }
    }
    assert!(compared > 50, "{compared}");
}

#[test]
fn the_verifier_refuses_a_win_that_is_too_slow_or_has_a_defence() {
    let fork = game(Rule::Freestyle, "f8 a1 g8 o1 h6 a15 h7 o15");
    assert!(Solver::new().verify(&fork, 3).is_ok());
    assert!(Solver::new().verify(&fork, 2).is_err());
    let three = game(Rule::Freestyle, "f8 a1 g8 o1");
    let point = |name| Size::STANDARD.parse_point(name).ok();
    let mut advice = |path: &[Option<Point>], _| {
        let open_four = if path.contains(&point("j8")) { "e8" } else { "i8" };
        point(if path.is_empty() { "h8" } else { open_four })
    };
    let refutation = verify::verify(&three, 3, &mut advice).unwrap_err();
    assert_eq!(refutation[..2], [point("h8"), point("e8")]);
}
