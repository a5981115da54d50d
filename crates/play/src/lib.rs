//! A live game: seats, whose turn it is, clocks, the opening, draw offers, undo and the series.
//!
//! Whoever sits in a seat only sends actions. The game is told the time, and starts no thread.

mod action;
mod clock;
mod computer;
mod far;
mod game;
pub mod gomocup;
mod history;
#[cfg(test)]
mod opening_tests;
mod seat;
mod series;
mod setup;
#[cfg(test)]
mod tests;
pub mod text;
mod who;

pub use action::{Action, Event, Expected, Refusal};
pub use computer::accepts_draw;
pub use game::LiveGame;
pub use seat::{BySeat, Seat};
pub use setup::{ColorChoice, Opponent, Setup};
pub use who::{UnknownPlayer, Who};
