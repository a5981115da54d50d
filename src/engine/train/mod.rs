//! Making the weights: self-play games, a fit to them, and a match between two sets of numbers.

mod duel;
mod fit;
mod games;
mod positions;
mod samples;
mod terms;

pub(crate) use duel::{Duel, Spent};
pub(crate) use fit::{Fit, Losses};
pub(crate) use games::TrainingGame;
pub(crate) use positions::Positions;
pub(crate) use samples::Samples;

pub(crate) use super::network::Network;
pub(crate) use super::search::{NetworkChoice, SearchConfig, Tunings};
pub(crate) use super::weights::Weights;
