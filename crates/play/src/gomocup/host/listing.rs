//! A position as a host lists it for an outside engine.
//!
//! The protocol names no colours. An engine takes the first stone to be Black's, or goes by the
//! numbers of stones. So a position that no game of alternate moves leads to needs care.

use wuzi_rules::{Color, Game, Move};

use super::EngineError;
use crate::gomocup::point_text;

/// What an engine is known to do with stones that do not alternate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// The engine reads whose each stone is, as the protocol says.
    Plain,
    /// The engine reads whose each stone is, and also reads `-1,-1` as a pass.
    TakesPasses,
    /// The engine gives the stones alternate colours, whoever they are said to belong to.
    ColorsByOrder,
}

impl Dialect {
    /// Returns the dialect of the engine that gave this answer to `ABOUT`, going by its name.
    pub fn of(about: &str) -> Self {
        let about = about.to_lowercase();
        let is_named = |name: &str| about.contains(&format!("name=\"{name}"));
        if is_named("wuzi") || is_named("rapfi") {
            Self::TakesPasses
        } else if is_named("pentazen") {
            Self::ColorsByOrder
        } else {
            Self::Plain
        }
    }
}

/// Returns a position as moves that alternate, and that end with the opponent's. Each side's stones
/// are in the order of play, and a side that has too few passes first.
pub fn alternating_moves(game: &Game) -> Vec<Move> {
    let own = game.to_move();
    let first = if game.rules().has_fouls(Color::Black) {
        Color::Black
    } else if stone_count(game, !own) > stone_count(game, own) {
        // Without fouls the colours are alike, so either side may be said to have begun.
        !own
    } else {
        own
    };
    // The side that began is a move ahead, unless it is to move.
    let lead = usize::from(first != own);
    let first_count = stone_count(game, first).max(stone_count(game, !first) + lead);
    let mut replies = padded_moves(game, !first, first_count - lead).into_iter();
    let mut moves = Vec::new();
    for first_move in padded_moves(game, first, first_count) {
        moves.push(first_move);
        moves.extend(replies.next());
    }
    moves
}

fn stone_count(game: &Game, color: Color) -> usize {
    game.stones().filter(|&(_, owner)| owner == color).count()
}

/// Returns a side's stones as moves, after as many passes as bring their number up to `count`.
fn padded_moves(game: &Game, color: Color, count: usize) -> Vec<Move> {
    let pass = Move { color, point: None };
    let mut moves = vec![pass; count - stone_count(game, color)];
    for (point, owner) in game.stones() {
        if owner == color {
            moves.push(Move { color, point: Some(point) });
        }
    }
    moves
}

/// Fits moves that include passes to an engine, or fails if it would take the wrong colour.
pub fn fit_passes(
    mut moves: Vec<Move>,
    game: &Game,
    dialect: Dialect,
) -> Result<Vec<Move>, EngineError> {
    match dialect {
        Dialect::TakesPasses => Ok(moves),
        Dialect::Plain if !game.rules().has_fouls(Color::Black) => {
            moves.retain(|played| played.point.is_some());
            Ok(moves)
        }
        Dialect::Plain | Dialect::ColorsByOrder => Err(EngineError::UnevenStones),
    }
}

/// Writes a `BOARD` command, in which 1 marks the engine's stones and 2 its opponent's.
pub fn board_command(moves: &[Move], engine_color: Color) -> String {
    let row = |played: &Move| {
        let owner = if played.color == engine_color { 1 } else { 2 };
        format!("{},{owner}\n", move_text(played))
    };
    let rows: String = moves.iter().map(row).collect();
    format!("BOARD\n{rows}DONE")
}

/// Writes a `SWAP2BOARD` command, whose stones have no owners.
pub fn swap2_command(moves: &[Move]) -> String {
    let rows: String = moves.iter().map(|played| move_text(played) + "\n").collect();
    format!("SWAP2BOARD\n{rows}DONE")
}

fn move_text(played: &Move) -> String {
    played.point.map_or("-1,-1".to_owned(), point_text)
}
