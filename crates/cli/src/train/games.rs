//! The options that the training steps share: which games to play, and with what evaluation.

use std::error::Error;
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use wuzi_engine::Searcher;
use wuzi_engine::train::{Network, NetworkChoice, SearchConfig, Tunings, Weights};
use wuzi_rules::{Rule, Rules, Size};

use crate::messages::about;

/// The options that say which games to play, and with what evaluation.
#[derive(Debug, clap::Args)]
pub struct Games {
    /// How many games to play
    #[arg(long, default_value_t = 1000)]
    pub games: u64,
    /// The rules to take in turn
    #[arg(long, value_delimiter = ',', default_value = "freestyle")]
    rule: Vec<Rule>,
    /// The board
    #[arg(long, value_name = "N|WxH", default_value = "15")]
    size: Size,
    /// Nodes for each move
    #[arg(long, default_value_t = 10_000)]
    pub nodes: u64,
    /// The first game's seed; the others count on from it
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// A file of fitted weights, or `untrained` [default: the built-in weights]
    #[arg(long)]
    weights: Option<PathBuf>,
    /// A network's file, or `built-in` [default: none, so the fitted weights play]
    #[arg(long)]
    network: Option<PathBuf>,
    /// Search numbers to change, such as '{"futility": 50}'
    #[arg(long, default_value = "{}")]
    tuning: Tunings,
}

impl Games {
    /// Returns the rules that the games take in turn.
    pub fn rules(&self) -> Result<Vec<Rules>, Box<dyn Error>> {
        self.rule.iter().map(|&rule| Ok(Rules::new(self.size, 5, rule)?)).collect()
    }

    /// Returns the rules and the seed of each of these rounds.
    pub fn rounds(
        &self,
        rounds: Range<u64>,
    ) -> Result<impl Iterator<Item = (Rules, u64)>, Box<dyn Error>> {
        let rules = self.rules()?;
        Ok(rounds.map(move |n| (rules[n as usize % rules.len()], self.seed.wrapping_add(n))))
    }

    /// Makes the searcher that the options describe.
    pub fn searcher(&self) -> Result<Searcher, String> {
        searcher(self.network.as_deref(), self.weights.as_deref(), self.tuning)
    }
}

/// Makes a searcher from the values of `--network`, `--weights` and `--tuning`.
pub fn searcher(
    network: Option<&Path>,
    weights: Option<&Path>,
    tunings: Tunings,
) -> Result<Searcher, String> {
    let network = match network {
        None => NetworkChoice::Disabled,
        Some(path) if path == "built-in" => NetworkChoice::BuiltIn,
        Some(path) => {
            let network = Network::open(path).map_err(|error| about(path, error))?;
            NetworkChoice::Custom(Arc::new(network))
        }
    };
    let weights = match weights {
        None => None,
        Some(path) if path == "untrained" => Some(Weights::untrained()),
        Some(path) => {
            let bytes = fs::read(path).map_err(|error| about(path, error))?;
            Some(Weights::from_bytes(&bytes).map_err(|error| about(path, error))?)
        }
    };
    Ok(Searcher::with_config(SearchConfig { network, weights, tunings }))
}
