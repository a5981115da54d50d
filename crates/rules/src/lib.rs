//! The referee for tic-tac-toe, gomoku and renju. Every other crate asks it what is legal and who
//! has won.
//!
//! - [`Size`], [`Point`], [`Direction`] and [`Color`] describe a board and its two sides.
//! - [`Rules`] combines a size, the length of the winning line and a [`Rule`].
//! - [`Game`] plays and takes back moves. It knows its [`Outcome`] and, in renju, each [`Foul`].
//! - [`OpeningRule`] is a tournament's opening rule, as a table of [`Step`]s. [`Opening`] records
//!   what the players decided under it.
//! - [`Symmetry`] rotates or mirrors a board, and [`PositionKey`] hashes a position.
//! - [`Clock`] keeps both sides' time under a [`TimeControl`].
//! - [`text`] words all of these for the player.
//!
//! ```
//! use wuzi_rules::{Color, Game, IllegalMoveError, Outcome, Rules};
//!
//! let mut game = Game::new(Rules::GOMOKU);
//! for name in ["H8", "A1", "I8", "A2", "J8", "A3", "K8", "A4", "L8"] {
//!     let point = game.size().parse_point(name)?;
//!     game.play(point)?;
//! }
//! assert_eq!(game.outcome().and_then(Outcome::winner), Some(Color::Black));
//!
//! game.undo();
//! assert_eq!(game.outcome(), None);
//! assert_eq!(game.play(game.size().center()), Err(IllegalMoveError::Occupied));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod clock;
mod color;
mod foul;
mod game;
mod grid;
mod handicap;
mod key;
mod moves;
mod opening;
mod point;
mod ruleset;
mod size;
mod symmetry;
pub mod text;

pub use clock::{Clock, TimeControl};
pub use color::{ByColor, Color};
pub use foul::Foul;
pub use game::Game;
pub use grid::Line;
pub use handicap::max_handicap;
pub use key::{PositionKey, splitmix64};
pub use moves::{IllegalMoveError, Move, Outcome};
pub use opening::{
    Area, Decision, NamedOpening, Opening, OpeningAction, OpeningChoice, OpeningProgress,
    OpeningRule, OpeningRuleError, Step,
};
pub use point::{Direction, Point};
pub use ruleset::{Rule, Rules, RulesError};
pub use size::{PointError, Size, SizeError};
pub use symmetry::{CanonicalForm, Symmetry, distinct_moves};
