//! Positions to ask an engine about. The tests of `wuzi match` use this file too.

use std::time::Duration;

use wuzi_engine::{Budget, Stop};
use wuzi_play::Player;
use wuzi_play::gomocup::EngineError;
use wuzi_rules::{Color, Game, Point, Rule, Rules, Size};

/// An hour that no test waits out: an engine answers after its nodes, or at once.
pub const AMPLE: Budget =
    Budget { turn: Duration::from_secs(3600), game_left: None, nodes: Some(2_000), depth: None };

pub fn game(size: &str, rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(Rules::with_default_line(size.parse().unwrap(), rule).unwrap());
    for name in moves.split_whitespace() {
        game.play(game.size().parse_point(name).unwrap()).unwrap();
    }
    game
}

/// Returns a position with these stones of the side to move, and these of its opponent.
pub fn set_up(rule: Rule, to_move: Color, own: &str, others: &str) -> Game {
    let mut stones = Vec::new();
    for (names, color) in [(own, to_move), (others, !to_move)] {
        for name in names.split_whitespace() {
            stones.push((Size::STANDARD.parse_point(name).unwrap(), color));
        }
    }
    Game::with_setup(Rules::new(Size::STANDARD, 5, rule).unwrap(), stones, to_move).unwrap()
}

pub fn ask(player: &mut Player, game: &Game) -> Result<Option<Point>, EngineError> {
    player.choose_move(game, AMPLE, &Stop::default())
}
