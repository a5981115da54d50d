//! `wuzi train duel`: a match between two sets of numbers.

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use super::games::{self, Games};
use crate::cli::Outcome;
use crate::cli::matches::listed_openings;
use crate::engine::train::{Duel, Spent, Tunings};
use crate::engine::{Limits, balanced_opening};
use crate::gomocup::Tally;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: Games,
    /// The rival's fitted weights
    #[arg(long)]
    rival_weights: Option<PathBuf>,
    /// The rival's network
    #[arg(long)]
    rival_network: Option<PathBuf>,
    /// The rival's search numbers
    #[arg(long, default_value = "{}")]
    rival_tuning: Tunings,
    /// The most milliseconds for a move, in place of --nodes
    #[arg(long)]
    ms: Option<u64>,
    /// A list of openings, as for `wuzi match`; the seed is the place in it [default: random ones]
    #[arg(long, value_name = "FILE")]
    openings: Option<PathBuf>,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let (network, weights) = (args.rival_network.as_deref(), args.rival_weights.as_deref());
    let searchers = [args.games.searcher()?, games::searcher(network, weights, args.rival_tuning)?];
    let by_time = args.ms.map(|ms| Limits::time(Duration::from_millis(ms)));
    let mut duel = Duel::new(searchers, by_time.unwrap_or(Limits::nodes(args.games.nodes)));
    let mut lists = HashMap::new();
    if let Some(path) = &args.openings {
        for rules in args.games.rules()? {
            lists.insert(rules.rule(), listed_openings(path, rules)?);
        }
    }

    let mut tally = Tally::default();
    let pairs = args.games.games.div_ceil(2).max(1);
    for (pair, (rules, seed)) in args.games.rounds(0..pairs)?.enumerate() {
        let opening = match lists.get(&rules.rule()) {
            Some(list) => list[seed as usize % list.len()].clone(),
            None => balanced_opening(rules, seed),
        };
        duel.play_pair(&opening).into_iter().for_each(|won| tally.add(pair, won));
    }
    let score = tally.score();
    let (mean, error) = (100.0 * score.value, 50.0 * (score.high - score.low));
    writeln!(out, "{mean:.1}% ± {error:.1} over {} games", tally.games())?;
    let [own, rival] = duel.spent.map(describe);
    let Tally { wins, draws, losses, .. } = tally;
    Ok(writeln!(
        out,
        "won {wins}, drew {draws}, lost {losses}; a move took {own}, the rival's {rival}"
    )?)
}

fn describe(spent: Spent) -> String {
    let moves = spent.moves.max(1);
    let millis = 1e3 * (spent.time / moves).as_secs_f64();
    format!("{millis:.1} ms and {} nodes", spent.nodes / u64::from(moves))
}
