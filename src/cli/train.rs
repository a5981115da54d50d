//! `wuzi train`: self-play, fitting the weights to it, and trying them in a match.

use std::error::Error;
use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::Subcommand;
use indicatif::{ProgressBar, ProgressIterator};

use super::Outcome;
use super::source::about;
use crate::engine::selfplay::SelfPlay;
use crate::engine::train::{Duel, Fit, Losses, TrainingGame, Tuning, Weights};
use crate::engine::{Limits, Searcher, balanced_opening};
use crate::rules::{Rule, Rules, Size};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    step: Step,
}

#[derive(Debug, Subcommand)]
enum Step {
    /// Play games against itself, and print each as a line of JSON
    Play(Games),
    /// Fit the evaluation and the move ordering to such games
    Fit(FitArgs),
    /// Play one set of weights and search numbers against another
    Duel(Box<DuelArgs>),
}

#[derive(Debug, clap::Args)]
struct Games {
    /// How many games to play
    #[arg(long, default_value_t = 1000)]
    games: u64,
    /// The rules to take in turn
    #[arg(long, value_delimiter = ',', default_value = "freestyle")]
    rule: Vec<Rule>,
    #[arg(long, default_value = "15")]
    size: Size,
    /// Nodes for each move
    #[arg(long, default_value_t = 10_000)]
    nodes: u64,
    /// The first game's seed; the others count on from it
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// A file of weights, or `untrained` [default: the built-in weights]
    #[arg(long)]
    weights: Option<PathBuf>,
}

#[derive(Debug, clap::Args)]
struct FitArgs {
    /// Files that `wuzi train play` printed
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write the weights
    #[arg(long)]
    out: PathBuf,
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

#[derive(Debug, clap::Args)]
struct DuelArgs {
    #[command(flatten)]
    games: Games,
    /// Search numbers to change, such as '{"futility": 50}'
    #[arg(long, value_parser = tuning, default_value = "{}")]
    tuning: Tuning,
    /// The rival's weights
    #[arg(long)]
    rival_weights: Option<PathBuf>,
    /// The rival's search numbers
    #[arg(long, value_parser = tuning, default_value = "{}")]
    rival_tuning: Tuning,
    /// The most milliseconds for a move, in place of --nodes
    #[arg(long)]
    ms: Option<u64>,
}

/// The share of self-play moves that are not the search's choice.
const EXPLORATION: f64 = 0.08;

pub fn run(args: Args, out: &mut dyn Write) -> Outcome {
    match args.step {
        Step::Play(games) => play(&games, out),
        Step::Fit(args) => fit(&args, out),
        Step::Duel(args) => duel(&args, out),
    }
}

impl Games {
    /// The rules and the seed of each of so many rounds.
    fn rounds(&self, count: u64) -> Result<impl Iterator<Item = (Rules, u64)>, Box<dyn Error>> {
        let rules = self.rule.iter().map(|&rule| Rules::new(self.size, 5, rule));
        let rules = rules.collect::<Result<Vec<_>, _>>()?;
        let seeds = (0..count).map(|round| self.seed.wrapping_add(round));
        Ok(rules.into_iter().cycle().zip(seeds).progress_with(ProgressBar::new(count)))
    }
}

fn play(args: &Games, out: &mut dyn Write) -> Outcome {
    let mut searcher = Searcher::experimental(weights(args.weights.as_deref())?, Tuning::default());
    for (rules, seed) in args.rounds(args.games)? {
        let selfplay = SelfPlay { rules, nodes: args.nodes, exploration: EXPLORATION };
        let game = TrainingGame::new(&selfplay.play(&mut searcher, seed));
        writeln!(out, "{}", serde_json::to_string(&game)?)?;
    }
    Ok(())
}

fn fit(args: &FitArgs, out: &mut dyn Write) -> Outcome {
    let mut games = Vec::new();
    for path in &args.files {
        let file = File::open(path).map_err(|error| about(path, error))?;
        for (index, line) in BufReader::new(file).lines().enumerate() {
            let game = line.ok().and_then(|line| serde_json::from_str(&line).ok());
            games.push(game.filter(TrainingGame::is_sound).ok_or_else(|| {
                about(path, format_args!("line {} is not a training game", index + 1))
            })?);
        }
    }
    if games.is_empty() {
        return Err("the files hold no games".into());
    }
    let mut fit = Fit::new(games, args.epochs, args.seed);
    let describe = |losses: Losses| {
        let (value, policy, first) = (losses.value(), losses.policy(), losses.first_choice());
        format!("value {value:.4}, policy {policy:.4}, first choice {:.1}%", 100.0 * first)
    };
    for epoch in 1..=args.epochs {
        let [training, held_out] = fit.epoch();
        let (positions, training, held_out) =
            (training.positions(), describe(training), describe(held_out));
        writeln!(out, "epoch {epoch}, {positions} positions: {training}; held out: {held_out}")?;
    }
    let written = fs::write(&args.out, fit.weights().to_bytes());
    Ok(written.map_err(|error| about(&args.out, error))?)
}

fn duel(args: &DuelArgs, out: &mut dyn Write) -> Outcome {
    let searchers = [
        Searcher::experimental(weights(args.games.weights.as_deref())?, args.tuning),
        Searcher::experimental(weights(args.rival_weights.as_deref())?, args.rival_tuning),
    ];
    let by_time = args.ms.map(|ms| Limits::time(Duration::from_millis(ms)));
    let mut duel = Duel { searchers, limits: by_time.unwrap_or(Limits::nodes(args.games.nodes)) };
    let scores: Vec<f64> = (args.games.rounds(args.games.games.div_ceil(2).max(1))?)
        .map(|(rules, seed)| 50.0 * duel.play_pair(&balanced_opening(rules, seed)))
        .collect();
    let pairs = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / pairs;
    let error = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>().sqrt() / pairs;
    Ok(writeln!(out, "{mean:.1}% ± {:.1} over {} games", 1.96 * error, 2 * scores.len())?)
}

fn weights(path: Option<&Path>) -> Result<Weights, String> {
    match path {
        None => Ok(Weights::built_in()),
        Some(path) if path == Path::new("untrained") => Ok(Weights::untrained()),
        Some(path) => {
            let bytes = fs::read(path).map_err(|error| about(path, error))?;
            Weights::from_bytes(&bytes).map_err(|error| about(path, error))
        }
    }
}

fn tuning(text: &str) -> serde_json::Result<Tuning> {
    serde_json::from_str(text)
}
