//! A game that is being played: its seats, clocks and opening, and the players who take part.
//!
//! Whoever sits in a seat, a person or a program, only sends actions. The game is told the time,
//! and starts no thread, so the window, the server and a match all run the same code.
//!
//! | Type or module | Purpose |
//! | --- | --- |
//! | [`LiveGame`] | The game. [`LiveGame::apply`] takes an [`Action`], and returns [`Event`]s or a [`Refusal`] |
//! | [`Seat`], [`Who`] | The two seats, and the kind of player in each |
//! | [`Setup`] | What a player chooses before a game |
//! | [`Player`] | A built-in level or an outside engine, which chooses the actions of a seat |
//! | [`gomocup`] | The Gomocup protocol, as an engine and as a host |
//! | [`matches`](mod@matches) | Many games between two players, and their score |
//! | [`text`] | This crate's facts and errors, in the player's language |
//!
//! ```
//! use std::time::Duration;
//!
//! use wuzi_engine::Stop;
//! use wuzi_play::{Action, Expected, Player, Seat, Setup};
//! use wuzi_rules::Point;
//!
//! // By default a person plays Black against the computer.
//! let mut game = Setup::default().new_game();
//! let now = Duration::ZERO;
//! game.apply(Seat::First, Action::Place(Point::new(7, 7)), now).unwrap();
//! assert_eq!(game.expects(), Expected::Stone(Seat::Second));
//!
//! let mut computer = Player::new(game.who(Seat::Second), None).unwrap();
//! let reply = computer.act(&game.situation(), game.budget(), &Stop::default()).unwrap();
//! game.apply(Seat::Second, reply.unwrap(), now).unwrap();
//! assert_eq!(game.game().stone_count(), 2);
//! ```

mod action;
pub mod gomocup;
mod live;
pub mod matches;
mod player;
mod seat;
mod setup;
pub mod text;
mod who;

pub use action::{Action, Event, Expected, Refusal};
pub use live::{LiveGame, accepts_draw};
pub use player::Player;
pub use seat::{BySeat, Seat};
pub use setup::{ColorChoice, Opponent, Setup};
pub use who::{UnknownPlayerError, Who};
