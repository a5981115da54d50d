//! Wuzi over a network: the game server, its web page, and the client. `docs/protocol.md`
//! describes the messages.
//!
//! The server checks each command against the rules, stores it, and only then tells anyone. A web
//! page is sent what to show, already in words. Another Wuzi is sent the game's log, and replays it.
//!
//! | Type | Is |
//! | --- | --- |
//! | [`Server`] | A running server, for one game or for many |
//! | [`Client`] | A connection to one game, which reconnects by itself |
//! | [`Terms`] | The board, the rule and the clock that a game is made with |
//! | [`Keys`], [`Token`], [`Link`] | The secrets that lead to a game, and the URLs that carry them |
//! | [`Command`] | Something that a player does |
//! | [`GameState`] | A game, as its start and a log of changes |
//! | [`Snapshot`] | A client's copy of that state, and who is connected |
//! | [`ClubClient`] | A connection to a club, as a guest, a member or the organiser |
//!
//! The [`club`] module has a club's members, games and tournaments. The [`text`] module has
//! the sentences that the window and the page both show.
//!
//! # Example
//!
//! This starts a server on loopback, makes a game there, and joins it.
//!
//! ```
//! use std::sync::mpsc;
//! use std::time::Duration;
//!
//! use wuzi_net::{Address, Client, ClientOptions, Limits, Server, ServerOptions, Token};
//! use wuzi_play::Seat;
//!
//! let server = Server::start(ServerOptions {
//!     listen: "127.0.0.1:0".parse()?,
//!     file: None,
//!     url: None,
//!     limits: Limits { games: 10, connections: 10, idle: Duration::MAX, deletes_abandoned: false },
//!     proxies: Vec::new(),
//!     is_public: true,
//!     only_game: None,
//!     report: |cause| eprintln!("{cause}"),
//! })
//! .expect("loopback has a free port");
//!
//! let address = Address::of_socket(server.address);
//! let terms = serde_json::from_str(r#"{"size": "15", "rule": "renju"}"#)?;
//! let keys = Client::make_game(&address, terms).expect("the server is public");
//!
//! let options = ClientOptions {
//!     link: address.link(keys.seats[Seat::First]),
//!     device: Token::random(),
//!     host: Some(keys.host),
//!     name: "Ann".into(),
//! };
//! let (wake, woken) = mpsc::channel();
//! let client = Client::connect(options, move || _ = wake.send(()));
//! let snapshot = loop {
//!     woken.recv_timeout(Duration::from_secs(60))?;
//!     if let Some(snapshot) = client.take_updates().snapshot {
//!         break snapshot;
//!     }
//! };
//! assert_eq!(snapshot.seat, Some(Seat::First));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod client;
pub mod club;
mod interfaces;
mod link;
mod log;
mod protocol;
mod server;
mod state;
mod terms;
pub mod text;
mod view;

pub use client::{Client, ClientError, ClientOptions, ClubClient, ClubUpdates, Snapshot, Updates};
pub use interfaces::own_addresses;
pub use link::{Address, AnyLink, Keys, Link, Token};
pub use log::{Command, InClub, Question, Start};
pub use protocol::{ErrorCode, Invited, Presence, SeatState, Seating};
pub use server::{Limits, Server, ServerOptions, StartError, reserve_file_handles};
pub use state::GameState;
pub use terms::Terms;
pub use text::{Answer, Reply};
