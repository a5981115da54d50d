//! `wuzi bench`: the speed of the rules and the engine, and the engine's score on a set of problems.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueEnum;

use super::Outcome;
use super::source::about;
use crate::engine::{Budget, Computer, Level, Limits, Stop, bench};
use crate::rules::{Game, Point, Rule, Rules, Size};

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
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Part {
    /// The time to load the network, and its evaluations per second with each set of instructions
    Network,
    /// A node count that changes whenever the search does
    Signature,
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

const SMALL: u8 = 15;
const LARGE: u8 = 100;

pub fn run(args: Args, out: &mut dyn Write) -> Outcome {
    let time = Duration::from_millis(args.ms);
    if let Some(path) = &args.tactics {
        return tactics(path, time, out);
    }
    let parts = if args.parts.is_empty() { Part::value_variants() } else { &args.parts };
    let speed = |side, rule, threads| {
        bench::search(bench::rules(side, rule), Limits::time(time), threads).per_second()
    };
    let mut row = |name: &str, figure: String| writeln!(out, "{name:<31} {figure}");
    for part in parts {
        match part {
            Part::Network => {
                row(
                    "loading the network",
                    format!("{:.1} ms", 1e3 * bench::loading_time().as_secs_f64()),
                )?;
                let speeds = bench::evaluation_speeds();
                for &(name, speed) in &speeds[1..] {
                    row(
                        &format!("{name} against scalar"),
                        ratio([speed, speeds[0].1], "evaluations/s"),
                    )?;
                }
            }
            Part::Signature => row("signature", format!("{} nodes", bench::signature()))?,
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
                row(
                    "referee, 100x100 against 15x15",
                    ratio([LARGE, SMALL].map(nanoseconds), "ns a move"),
                )?;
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

fn ratio([a, b]: [f64; 2], unit: &str) -> String {
    format!("{:.2}x ({a:.0} and {b:.0} {unit})", a / b)
}

fn reply_positions() -> [(&'static str, Vec<Game>); 3] {
    let [small, large] = [SMALL, LARGE].map(|side| bench::rules(side, Rule::Freestyle));
    [
        ("slowest on 15x15", bench::positions(small)),
        ("slowest on 100x100", bench::positions(large)),
        ("100x100 with 5,000 stones", vec![bench::crowded(large)]),
    ]
}

fn replies(games: &[Game]) -> String {
    let slowest = |time: &dyn Fn(&Game) -> Duration| {
        games.iter().map(time).max().unwrap_or_default().as_secs_f64() * 1e3
    };
    let [club, master] =
        [Level::Club, Level::Master].map(|l| slowest(&|g| bench::reply_time(l, g)));
    let [early, late] =
        [1, 100].map(|ms| slowest(&|g| bench::stop_time(g, Duration::from_millis(ms))));
    format!("Club {club:.1} ms, Master {master:.0} ms, stopping {:.1} ms", early.max(late))
}

fn tactics(path: &Path, time: Duration, out: &mut dyn Write) -> Outcome {
    let text = fs::read_to_string(path).map_err(|error| about(path, error))?;
    let (mut solved, mut total) = (0, 0);
    for (number, line) in (1..).zip(text.lines()).skip(1).filter(|(_, l)| !l.trim().is_empty()) {
        let (game, answer) = problem(line)
            .ok_or_else(|| about(path, format_args!("line {number} is not a problem")))?;
        let mut master = Computer::new(Level::Master, Some(0));
        let played = master.choose_move(&game, Budget::per_move(time), &Stop::default());
        total += 1;
        if played == Some(answer) {
            solved += 1;
        } else if let Some(report) = master.last_report() {
            let [played, answer] = [report.line[0], answer].map(|p| game.size().point_name(p));
            writeln!(out, "line {number}: {played} ({}), not {answer}", report.score)?;
        }
    }
    Ok(writeln!(out, "{solved} of {total} solved")?)
}

/// A position on 15×15, and its answer.
fn problem(line: &str) -> Option<(Game, Point)> {
    let point = |text: &str| {
        let (x, y) = text.trim().split_once(',')?;
        Size::STANDARD.point(x.parse::<u8>().ok()?, y.parse::<u8>().ok()?)
    };
    let [_, rule, _, moves, answer] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
    let mut game = Game::new(Rules::new(Size::STANDARD, 5, rule.parse().ok()?).ok()?);
    for text in moves.split_whitespace() {
        game.play(point(text)?).ok()?;
    }
    Some((game, point(answer)?))
}
