//! A position as a host sends it to an outside engine.
//!
//! The protocol names no colours. An engine takes the first stone to be Black's, or goes by the
//! numbers of stones. So a position that no game of alternate moves leads to needs care.

use std::iter::repeat_n;

use wuzi_rules::{Color, Game, Point};

use super::Fault;

/// What an engine is known to do with stones that do not alternate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// It reads whose each stone is, as the protocol says.
    Plain,
    /// It also reads `-1,-1` as a pass.
    TakesPasses,
    /// It gives the stones alternate colours, whoever they are said to belong to.
    ColorsByOrder,
}

impl Dialect {
    /// Goes by the name in an engine's answer to `ABOUT`.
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

/// A stone, or a pass if there is no point, and whose it is.
pub type Turn = (Option<Point>, Color);

/// The position as turns that alternate and end with the opponent's. Each side's stones are in the
/// order of play, and the side that has too few passes first.
pub fn alternating_turns(game: &Game) -> Vec<Turn> {
    let stones_of = |color: Color| -> Vec<Point> {
        game.stones().filter(|stone| stone.1 == color).map(|stone| stone.0).collect()
    };
    let own = game.to_move();
    let first = if game.rules().has_fouls(Color::Black) {
        Color::Black
    } else if stones_of(!own).len() > stones_of(own).len() {
        // Without fouls the colours are alike, so either side may be said to have begun.
        !own
    } else {
        own
    };
    let lead = usize::from(first != own);
    let first_turns = stones_of(first).len().max(stones_of(!first).len() + lead);
    let turns_of = |color: Color, count: usize| {
        let stones = stones_of(color);
        let passes = repeat_n(None, count - stones.len());
        passes.chain(stones.into_iter().map(Some)).map(move |point| (point, color))
    };
    let mut replies = turns_of(!first, first_turns - lead);
    let mut turns = Vec::new();
    for turn in turns_of(first, first_turns) {
        turns.push(turn);
        turns.extend(replies.next());
    }
    turns
}

/// Fits turns that include passes to an engine, or fails if it would take the wrong colour.
pub fn fit_passes(mut turns: Vec<Turn>, game: &Game, dialect: Dialect) -> Result<Vec<Turn>, Fault> {
    match dialect {
        Dialect::TakesPasses => Ok(turns),
        Dialect::Plain if !game.rules().has_fouls(Color::Black) => {
            turns.retain(|turn| turn.0.is_some());
            Ok(turns)
        }
        Dialect::Plain | Dialect::ColorsByOrder => Err(Fault::UnevenStones),
    }
}
