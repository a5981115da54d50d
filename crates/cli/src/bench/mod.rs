//! `wuzi bench`: the speed of the rules and the engine.

mod problems;
mod table;
mod tactics;

use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use clap::ValueEnum;
use wuzi_engine::{Level, Limits, bench};
use wuzi_rules::{Game, Rule};

use crate::CommandResult;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// What to measure [default: everything]
    parts: Vec<Part>,
    /// Milliseconds for each position
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u64).range(1..=600_000))]
    ms: u64,
    /// Try Master on a table of problems instead: kind, rule, plies, moves and answer, by tabs
    #[arg(long, value_name = "FILE", conflicts_with = "parts")]
    tactics: Option<PathBuf>,
    /// Try the solver on a table of won renju positions: name, kind, side to move, black and white stones
    #[arg(long, value_name = "FILE", conflicts_with_all = ["parts", "tactics"])]
    problems: Option<PathBuf>,
    /// Have the referee play every defence against each of those proofs
    #[arg(long, requires = "problems")]
    verify: bool,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Part {
    /// The time to load the network, and its evaluations per second with each set of instructions
    Network,
    /// A node count that changes whenever the search does
    Signature,
    /// The same with the fitted evaluation, by which the levels up to Expert play
    FittedSignature,
    /// Nodes per second under each rule
    Search,
    /// Nodes per second on two threads, against one
    Threads,
    /// Nodes per second on 100x100, against 15x15
    Large,
    /// The referee's time for a move on 100x100, against 15x15
    Referee,
    /// The time that Club and Master take to reply, and to stop
    Replies,
}

/// The sides of the two boards that are compared.
const SMALL: u8 = 15;
const LARGE: u8 = 100;

pub fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    let time = Duration::from_millis(args.ms);
    if let Some(path) = &args.tactics {
        return tactics::run(path, time, out);
    }
    if let Some(path) = &args.problems {
        return problems::run(path, time, args.verify, out);
    }
    let parts = if args.parts.is_empty() { Part::value_variants() } else { &args.parts };
    let speed = |side, rule, threads| {
        bench::search(bench::rules(side, rule), Limits::time(time), threads).per_second()
    };
    let mut row = |name: &str, figure: String| writeln!(out, "{name:<31} {figure}");
    for part in parts {
        match part {
            Part::Network => {
                let millis = 1e3 * bench::loading_time().as_secs_f64();
                row("loading the network", format!("{millis:.1} ms"))?;
                let speeds = bench::evaluation_speeds();
                let (_, scalar_speed) = speeds[0];
                for &(name, speed) in &speeds[1..] {
                    let figure = ratio([speed, scalar_speed], "evaluations/s");
                    row(&format!("{name} against scalar"), figure)?;
                }
            }
            Part::Signature => row("signature", format!("{} nodes", bench::signature()))?,
            Part::FittedSignature => {
                row("fitted signature", format!("{} nodes", bench::fitted_signature()))?;
            }
            Part::Search => {
                for rule in [Rule::Freestyle, Rule::Standard, Rule::Renju, Rule::Caro] {
                    row(rule.name(), format!("{:.0} nodes/s", speed(SMALL, rule, 1)))?;
                }
            }
            Part::Threads => {
                let speeds = [2, 1].map(|threads| speed(SMALL, Rule::Freestyle, threads));
                row("2 threads against 1", ratio(speeds, "nodes/s"))?;
            }
            Part::Large => {
                let speeds = [LARGE, SMALL].map(|side| speed(side, Rule::Freestyle, 1));
                row("100x100 against 15x15", ratio(speeds, "nodes/s"))?;
            }
            Part::Referee => {
                let nanoseconds =
                    |side| 1e9 * bench::placing_time(bench::rules(side, Rule::Freestyle));
                let figure = ratio([LARGE, SMALL].map(nanoseconds), "ns a move");
                row("referee, 100x100 against 15x15", figure)?;
            }
            Part::Replies => {
                for (name, games) in reply_positions() {
                    row(name, replies(&games))?;
                }
            }
        }
    }
    Ok(())
}

/// Words how many times greater the first figure is than the second.
fn ratio([a, b]: [f64; 2], unit: &str) -> String {
    format!("{:.2}x ({a:.0} and {b:.0} {unit})", a / b)
}

/// Returns the sets of positions in which replies are timed, each with its name.
fn reply_positions() -> [(&'static str, Vec<Game>); 3] {
    let [small, large] = [SMALL, LARGE].map(|side| bench::rules(side, Rule::Freestyle));
    [
        ("slowest on 15x15", bench::positions(small)),
        ("slowest on 100x100", bench::positions(large)),
        ("100x100 with 5,000 stones", vec![bench::crowded(large)]),
    ]
}

/// Words the longest times to reply and to stop in these positions.
fn replies(games: &[Game]) -> String {
    let slowest = |time: &dyn Fn(&Game) -> Duration| {
        games.iter().map(time).max().unwrap_or_default().as_secs_f64() * 1e3
    };
    let [club, master] =
        [Level::Club, Level::Master].map(|level| slowest(&|game| bench::reply_time(level, game)));
    let [early, late] =
        [1, 100].map(|ms| slowest(&|game| bench::stop_time(game, Duration::from_millis(ms))));
    format!("Club {club:.1} ms, Master {master:.0} ms, stopping {:.1} ms", early.max(late))
}
