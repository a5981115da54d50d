//! A game that is stepped back and forth, so that no position is built from the start.

use wuzi_rules::{Game, Move};

/// The positions of a game, of which one is held at a time.
pub(super) struct Positions {
    game: Game,
    /// The moves are of alternate colours.
    moves: Vec<Move>,
}

impl Positions {
    /// Begins at `start`, which must have no moves of its own.
    pub fn new(start: Game, moves: Vec<Move>) -> Self {
        Self { game: start, moves }
    }

    /// Returns the position before a move. It costs the steps from the position last asked for.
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
