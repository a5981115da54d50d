//! Training the evaluations: self-play games, samples for the network, a fit of the weights, and
//! matches between two searchers.

mod branches;
mod duel;
mod fit;
mod games;
mod positions;
mod samples;
mod terms;

pub use duel::{Duel, Usage};
pub use fit::{Fit, Losses};
pub use games::TrainingGame;
pub use positions::{Positions, Tactic};
pub use samples::Samples;

pub use crate::network::{Network, NetworkError};
pub use crate::search::{NetworkChoice, SearchConfig, Tunings};
pub use crate::weights::{Weights, WeightsError};
