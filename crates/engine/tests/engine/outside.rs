//! Published problems and positions labelled by another engine, which are not in the repository.
//!
//! Each search is held to a count of nodes, so the results are the same on every machine.

use std::path::PathBuf;

use wuzi_engine::{Budget, Computer, Goal, Level, Limits, Solution, Solver, Stop};
use wuzi_rules::{Color, Game, Point, Rule};

use crate::{QUICK, rules};

/// Returns the fields of each row of a table in `WUZI_CASES`, without the heading.
fn rows(name: &str) -> Vec<[String; 5]> {
    let folder = PathBuf::from(std::env::var_os("WUZI_CASES").expect("WUZI_CASES is set"));
    let table = std::fs::read_to_string(folder.join("cases").join(name)).unwrap();
    let fields = |row: &str| row.split('\t').map(String::from).collect::<Vec<_>>();
    table.lines().skip(1).map(|row| fields(row).try_into().unwrap()).collect()
}

/// Reads points such as `7,7 8,7`.
fn points(text: &str) -> impl Iterator<Item = Point> {
    text.split_whitespace().map(|point| {
        let (x, y) = point.split_once(',').unwrap();
        Point::new(x.parse().unwrap(), y.parse().unwrap())
    })
}

#[test]
#[ignore = "needs WUZI_CASES: a folder with cases/problems.tsv"]
fn every_published_win_by_fours_is_proved() {
    let mut proved = 0;
    for [name, kind, to_move, black, white] in rows("problems.tsv") {
        if kind != "fours" {
            continue;
        }
        let black = points(&black).map(|point| (point, Color::Black));
        let white = points(&white).map(|point| (point, Color::White));
        let to_move = if to_move == "black" { Color::Black } else { Color::White };
        let stones: Vec<_> = black.chain(white).collect();
        let game = Game::with_setup(rules(15, 15, 5, Rule::Renju), stones, to_move).unwrap();
        let limits = Limits::nodes(20_000_000);
        let solution = Solver::new().solve(&game, Goal::FOURS, limits, &Stop::default());
        assert!(matches!(solution, Solution::Proved { .. }), "{name}: {solution:?}");
        proved += 1;
    }
    assert!(proved > 0);
}

#[test]
#[ignore = "needs WUZI_CASES: a folder with cases/tactics.tsv"]
fn master_finds_nineteen_in_twenty_winning_and_saving_moves() {
    let rows = rows("tactics.tsv");
    let mut missed = Vec::new();
    for [_, rule, _, moves, answer] in &rows {
        let mut game = Game::new(rules(15, 15, 5, rule.parse().unwrap()));
        for point in points(moves) {
            game.play(point).unwrap();
        }
        let budget = Budget { nodes: Some(50_000), ..QUICK };
        let mut master = Computer::new(Level::Master, Some(0));
        if master.choose_move(&game, budget, &Stop::default()) != points(answer).next() {
            missed.push(moves);
        }
    }
    // A position may have a second, slower win.
    assert!(missed.len() * 20 < rows.len(), "{missed:#?}");
}
