//! Making the weights: self-play games, a fit to them, and a match between two sets of numbers.

mod duel;
mod fit;
mod games;
mod positions;
mod samples;
mod terms;

pub use duel::{Duel, Spent};
pub use fit::{Fit, Losses};
pub use games::TrainingGame;
pub use positions::Positions;
pub use samples::Samples;

pub use super::network::Network;
pub use super::search::{NetworkChoice, SearchConfig, Tunings};
pub use super::weights::Weights;
