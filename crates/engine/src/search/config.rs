//! The network, weights and tuning of a searcher: the built-in ones, or others under test.

use std::sync::Arc;

use super::tuning::{Tuning, Tunings};
use crate::board::Board;
use crate::evaluator::Evaluator;
use crate::network::{Cache, Inference, Network, Path};
use crate::weights::Weights;

#[derive(Clone, Default)]
pub struct SearchConfig {
    /// Used under the rules that it was trained for. The fitted weights cover the others.
    pub network: NetworkChoice,
    /// None for the built-in weights.
    pub weights: Option<Weights>,
    pub tunings: Tunings,
}

#[derive(Clone, Default)]
pub enum NetworkChoice {
    Nothing,
    /// It is read when a search first needs it.
    #[default]
    BuiltIn,
    OnTrial(Arc<Network>),
}

impl SearchConfig {
    /// The evaluator for a board at its root. It fills `cache`, for the next under the same rules.
    pub(crate) fn evaluator(&self, board: &mut Board, cache: &mut Option<Cache>) -> Evaluator {
        let network = match &self.network {
            _ if !Network::serves(board.rules()) => return Evaluator::Fitted,
            NetworkChoice::Nothing => return Evaluator::Fitted,
            NetworkChoice::BuiltIn => Network::built_in(),
            NetworkChoice::OnTrial(network) => Arc::clone(network),
        };
        board.drop_fitted_values();
        let cache = cache.get_or_insert_with(Cache::new).clone();
        Evaluator::Network(Inference::with_cache(network, board, Path::best(), cache))
    }

    /// The search numbers that suit an evaluator.
    pub(super) fn tuning(&self, evaluator: &Evaluator) -> Tuning {
        match evaluator {
            Evaluator::Fitted => self.tunings.fitted,
            Evaluator::Network(_) => self.tunings.network,
        }
    }
}
