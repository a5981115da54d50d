//! Playing over a network: the server, its page, and the client. `docs/protocol.md` has the messages.
//!
//! A game is a [`Table`]: how it starts, and a log of entries. The server referees an entry, stores
//! it, and only then tells anyone. A page is sent what to show; another Wuzi is sent the log.

mod client;
mod link;
mod mirror;
mod protocol;
mod server;
mod table;
mod terms;
mod text;
mod tls;
mod view;
mod wording;

pub use client::{Call, Client, Trouble};
pub use link::{Address, Keys, Link, Token};
pub use mirror::Seen;
pub use protocol::{Invited, Presence, SeatState, Seating, Why};
pub use server::{Limits, Options, Server, StartError};
pub use table::{Deed, Question, Table};
pub use terms::Terms;
pub use wording::{Answer, Reply, about_player, called_off, invitation, news, question};
