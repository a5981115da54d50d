//! The coach, through its public functions.

mod advice;
// The processor time of a thread is read from `/proc`.
#[cfg(target_os = "linux")]
mod long_games;
mod moments;
mod node_clock;
mod puzzles;
mod review;
mod threats;

use std::time::Duration;

use wuzi_engine::Stop;
use wuzi_rules::{Color, Game, Point, Rule, Rules, Size};

/// Returns a stop under which time limits are met after the same work on every machine.
fn node_clock() -> Stop {
    Stop::with_node_clock(Duration::from_micros(5), Duration::MAX)
}

fn rules(size: &str, rule: Rule) -> Rules {
    Rules::with_default_line(size.parse().unwrap(), rule).unwrap()
}

fn at(name: &str) -> Point {
    Size::STANDARD.parse_point(name).unwrap()
}

fn played(mut game: Game, moves: &str) -> Game {
    for name in moves.split_whitespace() {
        match name {
            "pass" => game.pass().unwrap(),
            _ => game.play_strictly(game.size().parse_point(name).unwrap()).unwrap(),
        }
    }
    game
}

/// Sets up stones on 15×15, with Black to move.
fn position(rule: Rule, black: &str, white: &str) -> Game {
    let stones = |names: &str, color| -> Vec<_> {
        names.split_whitespace().map(|name| (at(name), color)).collect()
    };
    let stones = [stones(black, Color::Black), stones(white, Color::White)].concat();
    Game::with_setup(rules("15", rule), stones, Color::Black).unwrap()
}

fn names(points: &[Point]) -> String {
    points.iter().map(|&point| Size::STANDARD.point_name(point)).collect::<Vec<_>>().join(" ")
}
