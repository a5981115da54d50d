//! A hash of a position that is the same in any order of its moves, and under any symmetry.
//!
//! The collection of games stores these hashes, so they must never change.

use crate::{Color, Game, Move, Rules, Size, Symmetry};

/// Scatters a number over all 64 bits, by one step of the SplitMix64 generator.
pub fn splitmix64(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// A Zobrist hash of a position, which can be updated move by move.
///
/// It depends on the board's size, the length of the winning line and the side to move. It ignores
/// the [`Rule`](crate::Rule), because many files state none.
#[derive(Clone, Copy, Debug)]
pub struct PositionKey {
    size: Size,
    /// The hash of the stones under each symmetry.
    hashes: [u64; 8],
    to_move: Color,
}

impl PositionKey {
    /// Returns the key of an empty board with Black to move.
    pub fn empty(rules: Rules) -> Self {
        let size = rules.size();
        let board = u64::from_be_bytes([1, 0, 0, 0, 0, size.width(), size.height(), rules.line()]);
        Self { size, hashes: [splitmix64(board); 8], to_move: Color::Black }
    }

    /// Returns the key of a game's current position.
    pub fn of(game: &Game) -> Self {
        let mut key = Self::empty(game.rules());
        for (point, color) in game.stones() {
            key = key.after(Move { color, point: Some(point) });
        }
        key.to_move = game.to_move();
        key
    }

    /// Returns the key of the position after a move.
    pub fn after(mut self, Move { color, point }: Move) -> Self {
        if let Some(point) = point {
            for (hash, image) in self.hashes.iter_mut().zip(self.size.images(point)) {
                let stone = u64::from_be_bytes([0, 0, 0, 0, 0, color as u8, image.x, image.y]);
                *hash ^= splitmix64(stone);
            }
        }
        self.to_move = !color;
        self
    }

    /// Returns the key as one number, which symmetrical positions share.
    pub fn number(&self) -> u64 {
        match self.to_move {
            Color::Black => self.canonical_hash(),
            Color::White => self.canonical_hash() ^ splitmix64(u64::MAX),
        }
    }

    /// Returns the symmetries that bring the position to its canonical orientation, the one with
    /// the lowest hash. There are several if the position is itself symmetrical.
    pub fn canonical_symmetries(&self) -> impl Iterator<Item = Symmetry> + use<> {
        let canonical = self.canonical_hash();
        Symmetry::all(self.size)
            .zip(self.hashes)
            .filter(move |&(_, hash)| hash == canonical)
            .map(|(symmetry, _)| symmetry)
    }

    fn canonical_hash(&self) -> u64 {
        let hashes = &self.hashes[..self.size.symmetry_count()];
        hashes.iter().copied().fold(u64::MAX, u64::min)
    }
}
