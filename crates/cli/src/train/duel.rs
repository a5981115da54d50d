//! `wuzi train duel`: a match between two networks, or sets of weights and search numbers.

use std::collections::HashMap;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::ProgressIterator;
use wuzi_engine::train::{Duel, Tunings, Usage};
use wuzi_engine::{Limits, balanced_opening};
use wuzi_play::matches::Tally;

use super::games::{self, Games};
use crate::CommandResult;
use crate::source::listed_openings;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    games: Games,
    /// The rival's fitted weights [default: the built-in weights]
    #[arg(long)]
    rival_weights: Option<PathBuf>,
    /// The rival's network, or `built-in` [default: none, so the fitted weights play]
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
    /// Stop once a sequential test shows a gain of this many Elo points, or none
    #[arg(long, value_name = "ELO", value_parser = clap::value_parser!(u16).range(1..))]
    gain: Option<u16>,
    /// Also print the wins, draws and losses, and each side's time and nodes for a move
    #[arg(long)]
    details: bool,
}

pub fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let network = args.rival_network.as_deref();
    let weights = args.rival_weights.as_deref();
    let searchers = [args.games.searcher()?, games::searcher(network, weights, args.rival_tuning)?];
    let by_time = args.ms.map(|ms| Limits::time(Duration::from_millis(ms)));
    let mut duel = Duel::new(searchers, by_time.unwrap_or(Limits::nodes(args.games.nodes)));
    let mut lists = HashMap::new();
    if let Some(path) = &args.openings {
        for rules in args.games.rules()? {
            let list = listed_openings(path, rules)?;
            let start = args.games.seed as usize % list.len();
            lists.insert(rules.rule(), list.into_iter().cycle().skip(start));
        }
    }

    let verdict = |tally: &Tally| tally.is_stronger_by(args.gain?.into());
    let mut tally = Tally::default();
    let pairs = args.games.games.div_ceil(2).max(1);
    for (pair, (rules, seed)) in args.games.rounds(0..pairs)?.progress_count(pairs).enumerate() {
        let listed = lists.get_mut(&rules.rule()).and_then(Iterator::next);
        let opening = listed.unwrap_or_else(|| balanced_opening(rules, seed));
        for won in duel.play_pair(&opening) {
            tally.add(pair, won);
        }
        if verdict(&tally).is_some() {
            break;
        }
    }
    let score = tally.score();
    let mean = 100.0 * score.value;
    let error = 50.0 * (score.high - score.low);
    writeln!(out, "{mean:.1}% ± {error:.1} over {} games", tally.games())?;
    if args.gain.is_some() {
        let word = match verdict(&tally) {
            Some(true) => "stronger",
            Some(false) => "no stronger",
            None => "undecided",
        };
        writeln!(out, "the sequential test: {word}")?;
    }
    if args.details {
        let [own, rival] = duel.usage.map(describe);
        writeln!(out, "won {}, drew {}, lost {}", tally.wins, tally.draws, tally.losses)?;
        writeln!(out, "a move took {own}, and the rival's {rival}")?;
    }
    Ok(())
}

/// Words the mean time and nodes of one side's moves.
fn describe(spent: Usage) -> String {
    let moves = spent.moves.max(1);
    let millis = 1e3 * (spent.time / moves).as_secs_f64();
    format!("{millis:.1} ms and {} nodes", spent.nodes / u64::from(moves))
}
