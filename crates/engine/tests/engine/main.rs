//! The engine's integration tests, and the fixtures that they share.

mod blind_spots;
mod computer;
mod opening;
mod outside;
mod search;
mod solver;

use std::time::Duration;

use wuzi_engine::{Budget, Level, Stop};
use wuzi_rules::{Game, Point, Rule, Rules, Size};

/// Holds Master to a count of nodes, so that no test depends on the machine's speed.
const QUICK: Budget =
    Budget { turn: Duration::from_secs(60), game_left: None, nodes: Some(20_000), depth: None };

/// Returns a stop under which time limits are met after the same work on every machine.
fn node_clock() -> Stop {
    Stop::with_node_clock(Duration::from_micros(2), Duration::MAX)
}

fn rules(width: u64, height: u64, line: u8, rule: Rule) -> Rules {
    Rules::new(Size::new(width, height).unwrap(), line, rule).unwrap()
}

fn point(game: &Game, name: &str) -> Point {
    game.size().parse_point(name).unwrap()
}

fn game(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for name in moves.split_whitespace() {
        game.play(point(&game, name)).unwrap();
    }
    game
}

/// Returns every level but Gentle, which overlooks fours on purpose.
fn levels() -> impl Iterator<Item = Level> {
    Level::ALL.into_iter().filter(|&level| level != Level::Gentle)
}
