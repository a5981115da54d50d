//! The Gomocup protocol: as an engine, as a host, and matches between players.

mod analyst;
mod brain;
mod clock;
mod command;
mod cutoff;
mod inbox;
mod lines;
mod listing;
mod matches;
mod openings;
mod outside;
mod player;
mod position;
mod process;
mod search_path;
mod session;
mod settings;
mod tally;
mod unused;

pub use analyst::{Opinion, consult};
pub use brain::{serve, serve_with_network};
pub use lines::point_text;
pub use matches::{Entrant, Match, MatchError, OpeningTerms, Played, Side};
pub use openings::{OpeningError, read_openings};
pub use outside::Fault;
pub use player::Player;
pub use search_path::find_program;
pub use settings::LONGEST_TURN;
pub use tally::{Estimate, Tally};

pub use crate::{UnknownPlayer, Who};
