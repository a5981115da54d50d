//! The network, weights and tuning of a searcher: the built-in ones, or others under test.

use std::sync::Arc;

use super::tuning::{Tuning, Tunings};
use crate::board::Board;
use crate::evaluator::Evaluator;
use crate::network::{Cache, Inference, InstructionSet, Network};
use crate::weights::Weights;

/// How a searcher evaluates and prunes. The default is what Wuzi plays with.
#[derive(Clone, Default)]
pub struct SearchConfig {
    /// The network, which is used under the rules that it was trained for. The fitted weights cover
    /// the others.
    pub network: NetworkChoice,
    /// The fitted weights, or `None` for the built-in ones.
    pub weights: Option<Weights>,
    pub tunings: Tunings,
}

/// Which network a searcher evaluates with.
#[derive(Clone, Default)]
pub enum NetworkChoice {
    /// The searcher uses the fitted weights under every rule.
    Disabled,
    /// The built-in network is read when a search first needs it.
    #[default]
    BuiltIn,
    /// The searcher uses this network, such as one from training.
    Custom(Arc<Network>),
}

impl SearchConfig {
    /// Returns the evaluator for a board at its root. It fills `cache`, for the next one under the
    /// same rules.
    pub(crate) fn evaluator(&self, board: &mut Board, cache: &mut Option<Cache>) -> Evaluator {
        if !Network::serves(board.rules()) {
            return Evaluator::Fitted;
        }
        let network = match &self.network {
            NetworkChoice::Disabled => return Evaluator::Fitted,
            NetworkChoice::BuiltIn => Network::built_in(),
            NetworkChoice::Custom(network) => Arc::clone(network),
        };
        board.drop_fitted_values();
        let cache = cache.get_or_insert_with(Cache::new).clone();
        Evaluator::Network(Inference::with_cache(network, board, InstructionSet::best(), cache))
    }

    /// Returns the tuning that suits an evaluator.
    pub(super) fn tuning(&self, evaluator: &Evaluator) -> Tuning {
        match evaluator {
            Evaluator::Fitted => self.tunings.fitted,
            Evaluator::Network(_) => self.tunings.network,
        }
    }
}
