//! A number for a position, the same in any order of its moves and however it is turned or mirrored.
//!
//! The collection of games stores these numbers, so they must never change.

use super::{Color, Game, Move, Rules, Size, Turn};

/// SplitMix64's step: it scatters any number over all 64 bits.
pub fn mixed(number: u64) -> u64 {
    let mut bits = number.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}

/// It tells boards, lengths of the line and sides to move apart, but not rules: many files state none.
#[derive(Clone, Copy, Debug)]
pub struct PositionKey {
    size: Size,
    /// Of the stones, under each turn.
    images: [u64; 8],
    to_move: Color,
}

impl PositionKey {
    pub fn empty(rules: Rules) -> Self {
        let size = rules.size();
        let board = u64::from_be_bytes([1, 0, 0, 0, 0, size.width(), size.height(), rules.line()]);
        Self { size, images: [mixed(board); 8], to_move: Color::Black }
    }

    pub fn of(game: &Game) -> Self {
        let stones = game.stones().map(|(point, color)| Move { color, point: Some(point) });
        Self { to_move: game.to_move(), ..stones.fold(Self::empty(game.rules()), Self::after) }
    }

    pub fn after(mut self, Move { color, point }: Move) -> Self {
        if let Some(point) = point {
            for (image, at) in self.images.iter_mut().zip(self.size.images(point)) {
                *image ^= mixed(u64::from_be_bytes([0, 0, 0, 0, 0, color as u8, at.x, at.y]));
            }
        }
        Self { to_move: !color, ..self }
    }

    pub fn number(&self) -> u64 {
        self.least() ^ if self.to_move == Color::Black { 0 } else { mixed(u64::MAX) }
    }

    /// The turns that bring the position to the one form which stands for all of its kind. There are
    /// several if it is symmetrical.
    pub fn turns(&self) -> impl Iterator<Item = Turn> + use<> {
        let (least, images) = (self.least(), self.images);
        Turn::all(self.size).zip(images).filter(move |&(_, it)| it == least).map(|(turn, _)| turn)
    }

    fn least(&self) -> u64 {
        self.images[..self.size.symmetries()].iter().fold(u64::MAX, |least, &it| least.min(it))
    }
}
