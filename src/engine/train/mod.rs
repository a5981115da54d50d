//! Making the weights: self-play games, a fit to them, and a match between two sets of numbers.

mod duel;
mod fit;
mod games;
mod terms;

pub(crate) use duel::Duel;
pub(crate) use fit::{Fit, Losses};
pub(crate) use games::TrainingGame;

pub(crate) use super::search::Tuning;
pub(crate) use super::weights::Weights;
