//! The network, weights and tuning of a searcher: the built-in ones, or others under test.

use std::sync::Arc;

use super::tuning::{Tuning, Tunings};
use crate::engine::board::Board;
use crate::engine::evaluator::Evaluator;
use crate::engine::network::{Inference, Network, Path};
use crate::engine::weights::Weights;

#[derive(Clone, Default)]
pub(crate) struct SearchConfig {
    /// Used under the rules that it was trained for. The fitted weights cover the others.
    pub network: NetworkChoice,
    /// None for the built-in weights.
    pub weights: Option<Weights>,
    pub tunings: Tunings,
}

#[derive(Clone, Default)]
pub(crate) enum NetworkChoice {
    Nothing,
    /// It is read when a search first needs it.
    #[default]
    BuiltIn,
    OnTrial(Arc<Network>),
}

impl SearchConfig {
    /// The evaluator for a board at its root, and the search numbers that suit it.
    pub(super) fn evaluator(&self, board: &mut Board) -> (Evaluator, Tuning) {
        let network = match &self.network {
            _ if !Network::serves(board.rules()) => None,
            NetworkChoice::Nothing => None,
            NetworkChoice::BuiltIn => Some(Network::built_in()),
            NetworkChoice::OnTrial(network) => Some(Arc::clone(network)),
        };
        match network.map(|network| Inference::new(network, board, Path::best())) {
            Some(inference) => {
                board.drop_fitted_values();
                (Evaluator::Network(inference), self.tunings.network)
            }
            None => (Evaluator::Fitted, self.tunings.fitted),
        }
    }
}
