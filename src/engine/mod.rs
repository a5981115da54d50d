//! The computer player: line patterns, a fitted evaluation, a search, a threat solver and levels.

pub(crate) mod bench;
mod board;
mod budget;
mod computer;
mod instinct;
mod level;
mod model;
mod score;
mod search;
pub(crate) mod selfplay;
mod shape;
mod solver;
mod swap2;
mod threat;
pub(crate) mod train;
mod weights;

pub use budget::{Budget, Limits, Stop};
pub use computer::{Computer, Report};
pub use level::{Level, UnknownLevel};
pub use score::Score;
pub use search::{Analysis, Query, Searcher, Variation};
pub use selfplay::balanced_opening;
pub use solver::{Attack, Goal, Solution, Solver};
pub use swap2::Swap2Action;
