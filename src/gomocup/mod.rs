//! The Gomocup protocol: as an engine, as a host, and matches between players.

mod brain;
mod command;
mod lines;
mod matches;
mod openings;
mod outside;
mod player;
mod position;
mod process;
mod settings;
mod tally;

pub use brain::serve;
pub use matches::{Entrant, Match, MatchError, Played, Side};
pub use openings::{OpeningError, read_openings};
pub use outside::Fault;
pub use player::Player;
pub(crate) use settings::LONGEST_TURN;
pub use tally::{Estimate, Tally};

pub use crate::play::{UnknownPlayer, Who};
