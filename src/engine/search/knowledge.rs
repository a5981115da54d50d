//! Which numbers a searcher plays by: the built-in ones, or others that are on trial.

use std::sync::Arc;

use super::tuning::{Tuning, Tunings};
use crate::engine::board::Board;
use crate::engine::evaluator::Evaluator;
use crate::engine::network::{Inference, Network, Path};
use crate::engine::weights::Weights;

#[derive(Clone, Default)]
pub(crate) struct Knowledge {
    /// It plays under the rules that it serves, and the fitted weights under the others.
    pub network: Learned,
    /// None for the built-in weights.
    pub weights: Option<Weights>,
    pub tunings: Tunings,
}

#[derive(Clone, Default)]
pub(crate) enum Learned {
    Nothing,
    /// It is read when a search first needs it.
    #[default]
    BuiltIn,
    OnTrial(Arc<Network>),
}

impl Knowledge {
    /// The evaluator for a board at its root, and the search numbers that suit it.
    pub(super) fn judge(&self, board: &mut Board) -> (Evaluator, Tuning) {
        let network = match &self.network {
            _ if !Network::serves(board.rules()) => None,
            Learned::Nothing => None,
            Learned::BuiltIn => Some(Network::built_in()),
            Learned::OnTrial(network) => Some(Arc::clone(network)),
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
