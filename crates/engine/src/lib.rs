//! The computer player for tic-tac-toe, gomoku and renju: a search, a solver and two evaluations.
//!
//! | To | Use | Which gives |
//! | --- | --- | --- |
//! | Play at a [`Level`], within a [`Budget`] | [`Computer`] | A move, or a step of an opening |
//! | Analyse a position, as a [`Query`] asks | [`Searcher`] | An [`Analysis`]: the best [`Variation`]s, each with a [`Score`] |
//! | Prove a forced win (VCF or VCT), as a [`Goal`] asks | [`Solver`] | A [`Solution`] |
//! | Weigh the choices of an opening rule | [`Judge`] | Points for each choice |
//!
//! All of them end at their [`Limits`], or when a [`Stop`] says so. The modules [`selfplay`],
//! [`train`] and [`mod@bench`] are for training and measuring the engine. `docs/engine.md` explains
//! the design.
//!
//! ```
//! use wuzi_engine::{Budget, Computer, Goal, Level, Limits, Solution, Solver, Stop};
//! use wuzi_rules::{Game, Rules};
//!
//! let mut game = Game::new(Rules::GOMOKU);
//! for name in ["f8", "a1", "g8", "o1", "h6", "a15", "h7", "o15"] {
//!     game.play(game.size().parse_point(name).unwrap()).unwrap();
//! }
//! let double_three = game.size().parse_point("h8").unwrap();
//! let stop = Stop::default();
//!
//! let mut computer = Computer::new(Level::Champion, Some(1));
//! assert_eq!(computer.choose_move(&game, Budget::default(), &stop), Some(double_three));
//!
//! let solution = Solver::new().solve(&game, Goal::THREES_AND_FOURS, Limits::default(), &stop);
//! assert!(matches!(solution, Solution::Proved { line } if line[0] == double_three));
//! ```

pub mod bench;
mod board;
mod budget;
mod character;
mod computer;
mod evaluator;
mod gentle;
mod level;
mod lookup;
mod network;
mod opening;
mod pattern;
mod policy_player;
mod prefetch;
mod score;
mod search;
pub mod selfplay;
mod solver;
mod stop;
mod threat;
pub mod train;
mod weights;

pub use budget::{Budget, LEAST_MOVE_TIME, Limits};
pub use computer::{Computer, Report};
pub use level::{Level, ParseLevelError};
pub use network::supply_network;
pub use opening::{Judge, Situation};
pub use score::Score;
pub use search::{Analysis, Query, Searcher, Variation};
pub use selfplay::balanced_opening;
pub use solver::{Attack, Goal, Solution, Solver};
pub use stop::{Stop, Stopwatch};
