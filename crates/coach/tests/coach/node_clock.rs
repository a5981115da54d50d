//! Time that is counted in nodes, under which timed work repeats exactly.

use std::time::Duration;

use wuzi_coach as coach;
use wuzi_engine::{Budget, Computer, Goal, Level, Limits, Query, Searcher, Solution, Solver, Stop};
use wuzi_rules::{Game, Rules};

use crate::played;

const PER_NODE: Duration = Duration::from_micros(50);

fn node_clock() -> Stop {
    Stop::with_node_clock(PER_NODE, Duration::MAX)
}

fn game(moves: &str) -> Game {
    played(Game::new(Rules::GOMOKU), moves)
}

fn middle_game() -> Game {
    game("f5 j8 i9 f6 h3 e6 g6 e4 e3 e5")
}

#[test]
fn a_review_a_hint_and_a_master_move_repeat_exactly() {
    let game = middle_game();
    let run = || {
        let stop = node_clock();
        let mut progress = Vec::new();
        let reviews = coach::review(&game, coach::REVIEW_TIME, 1, &stop, |p| progress.push(p));
        assert_eq!(reviews.len(), game.moves().len());
        let hint = coach::hint(&game, &stop).unwrap();
        let mut master = Computer::new(Level::Master, Some(0));
        master.choose_move(&game, Budget::per_move(Duration::from_millis(500)), &stop);
        (reviews, progress, hint, master.last_report().unwrap())
    };
    assert_eq!(run(), run());
}

#[test]
fn a_time_limit_is_a_count_of_nodes() {
    let query = Query::new(Limits::time(PER_NODE * 3_000));
    let nodes = Searcher::new().search(&game("h8 i9"), &query, &node_clock()).nodes;
    assert!((3_000..3_100).contains(&nodes), "{nodes}");

    let fork = game("f8 a1 g8 o1 h6 a15 h7 o15");
    let limits = Limits::time(Duration::from_secs(60));
    let slow = Stop::with_node_clock(Duration::from_secs(60), Duration::MAX);
    let solve = |stop| Solver::new().solve(&fork, Goal::THREES_AND_FOURS, limits, stop);
    assert_eq!(solve(&slow), Solution::OutOfTime);
}

#[test]
fn it_and_its_clones_are_stopped_after_the_longest_time() {
    let stop = Stop::with_node_clock(PER_NODE, PER_NODE * 3_000);
    assert!(!stop.is_stopped());
    let query = Query::new(Limits::default());
    let nodes = Searcher::new().search(&game("h8 i9"), &query, &stop.clone()).nodes;
    assert!((3_000..3_100).contains(&nodes), "{nodes}");
    assert!(stop.is_stopped());
}
