//! What the steps share: which games to play and by what numbers, and files of such games.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indicatif::{ProgressBar, ProgressIterator};

use crate::cli::source::about;
use crate::engine::Searcher;
use crate::engine::train::{Knowledge, Learned, Network, TrainingGame, Tunings, Weights};
use crate::rules::{Rule, Rules, Size};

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
    seed: u64,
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
    pub fn rules(&self) -> Result<Vec<Rules>, Box<dyn Error>> {
        self.rule.iter().map(|&rule| Ok(Rules::new(self.size, 5, rule)?)).collect()
    }

    /// The rules and the seed of each of these rounds, with a progress bar.
    pub fn rounds(
        &self,
        rounds: Range<u64>,
    ) -> Result<impl Iterator<Item = (Rules, u64)>, Box<dyn Error>> {
        let (rules, bar) =
            (self.rules()?, ProgressBar::new(rounds.end).with_position(rounds.start));
        let round = move |n: u64| (rules[n as usize % rules.len()], self.seed.wrapping_add(n));
        Ok(rounds.map(round).progress_with(bar))
    }

    pub fn searcher(&self) -> Result<Searcher, String> {
        searcher(self.network.as_deref(), self.weights.as_deref(), self.tuning)
    }
}

pub fn searcher(
    network: Option<&Path>,
    weights: Option<&Path>,
    tunings: Tunings,
) -> Result<Searcher, String> {
    let network = match network {
        None => Learned::Nothing,
        Some(path) if path == "built-in" => Learned::BuiltIn,
        Some(path) => Learned::OnTrial(Arc::new(parse(path, Network::from_bytes)?)),
    };
    let weights = match weights {
        None => None,
        Some(path) if path == "untrained" => Some(Weights::untrained()),
        Some(path) => Some(parse(path, Weights::from_bytes)?),
    };
    Ok(Searcher::knowing(Knowledge { network, weights, tunings }))
}

fn parse<T, E: Error>(path: &Path, parse: fn(&[u8]) -> Result<T, E>) -> Result<T, String> {
    let bytes = fs::read(path).map_err(|error| about(path, error))?;
    parse(&bytes).map_err(|error| about(path, error))
}

/// The games of files that `wuzi train play` wrote. There is at least one.
pub fn read(files: &[PathBuf]) -> Result<Vec<TrainingGame>, String> {
    let mut games = Vec::new();
    for path in files {
        let file = File::open(path).map_err(|error| about(path, error))?;
        for (line, number) in BufReader::new(file).lines().zip(1..) {
            let game = line.ok().and_then(|line| serde_json::from_str(&line).ok());
            games
                .push(game.filter(TrainingGame::is_sound).ok_or_else(|| not_a_game(path, number))?);
        }
    }
    if games.is_empty() { Err("the files hold no games".into()) } else { Ok(games) }
}

pub fn not_a_game(path: &Path, line: u64) -> String {
    about(path, format_args!("line {line} is not a training game"))
}
