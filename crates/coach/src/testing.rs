//! Positions for the unit tests.

use wuzi_rules::{Color, Game, Rules};

use crate::exercises::parse_position;

/// Returns a gomoku position with these stones, and Black to move.
pub(crate) fn position_of(black: &str, white: &str) -> Game {
    parse_position(Rules::GOMOKU, black, white, Color::Black).unwrap()
}

/// Returns the game in which these moves have been played.
pub(crate) fn game_of(rules: Rules, moves: &str) -> Game {
    let mut game = Game::new(rules);
    for name in moves.split_whitespace() {
        game.play(rules.size().parse_point(name).unwrap()).unwrap();
    }
    game
}
