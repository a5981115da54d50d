//! The computer player: line patterns, two evaluations, a search, a threat solver and levels.

pub(crate) mod bench;
mod board;
mod budget;
mod computer;
mod evaluator;
mod gentle;
mod intuition;
mod judge;
mod level;
mod model;
mod network;
mod opening;
mod prefetch;
mod renju_opening;
mod score;
mod search;
pub(crate) mod selfplay;
mod shape;
mod solver;
mod stop;
mod swap2;
mod threat;
pub(crate) mod train;
mod weights;

pub(crate) use budget::LEAST_MOVE_TIME;
pub use budget::{Budget, Limits};
pub use computer::{Computer, Report};
pub(crate) use judge::Judge;
pub use level::{Level, UnknownLevel};
pub(crate) use opening::Situation;
pub use score::Score;
pub use search::{Analysis, Query, Searcher, Variation};
pub use selfplay::balanced_opening;
pub use solver::{Attack, Goal, Solution, Solver};
pub use stop::Stop;
pub use swap2::Swap2Action;
