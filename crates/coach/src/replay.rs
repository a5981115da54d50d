//! A game that is stepped back and forth, so that no position is built from the start.

use wuzi_rules::{Game, Move};

pub struct Replay {
    game: Game,
    /// They are of alternate colours.
    moves: Vec<Move>,
}

impl Replay {
    /// `start` has no moves of its own.
    pub fn new(start: Game, moves: Vec<Move>) -> Self {
        Self { game: start, moves }
    }

    /// The position before a move. It costs the steps from the position last asked for.
    pub fn before(&mut self, index: usize) -> &Game {
        while self.game.moves().len() > index {
            self.game.undo();
        }
        for next in &self.moves[self.game.moves().len()..index] {
            let played = match next.point {
                Some(point) => self.game.play_strictly(point),
                None => self.game.pass(),
            };
            played.expect("these moves were played from this position before");
        }
        &self.game
    }
}
