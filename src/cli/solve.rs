//! `wuzi solve`: looks for a forced win for the side to move.

use std::io::Write;
use std::time::{Duration, Instant};

use serde::Serialize;

use super::source::Source;
use crate::engine::{Goal, Limits, Solution, Solver, Stop};
use crate::rules::{Color, Game, Point};
use crate::text::terminal::ENGLISH;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The most time to take
    #[arg(long, value_name = "S", value_parser = super::seconds::positive, default_value = "10")]
    seconds: Duration,
    /// Look only for a win by continuous fours
    #[arg(long)]
    fours: bool,
    /// Print JSON, with points as [x, y] from 0 at the top left
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Answer {
    /// `proved`, `none` or `out of time`.
    result: &'static str,
    to_move: Color,
    /// `fours`, `threes and fours` or `threats`: what was proved, ruled out or last looked for.
    by: &'static str,
    /// Both sides' moves, up to the winning stone. Empty unless a win is proved.
    line: Vec<Point>,
}

pub fn run(args: Args, out: &mut dyn Write) -> super::Outcome {
    let game = args.source.read_for_one(&ENGLISH)?.game().final_position();
    let (by, solution) = solve(&game, args.seconds, args.fours);
    let (result, line) = match solution {
        Solution::Proved { line } => ("proved", line),
        Solution::None => ("none", Vec::new()),
        Solution::OutOfTime => ("out of time", Vec::new()),
    };
    let answer = Answer { result, to_move: game.to_move(), by, line };
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&answer)?)?);
    }
    let (side, moves) = (answer.to_move.name(), answer.line.len().div_ceil(2));
    let names = game.size().point_names(&answer.line);
    let detail = match moves {
        _ if game.outcome().is_some() => "the game is over".into(),
        0 => format!("no win by {by} was found for {side}"),
        1 => format!("{side} wins at once\n{names}"),
        _ => format!("{side} wins in {moves} moves by {by}\n{names}"),
    };
    Ok(writeln!(out, "{result}: {detail}")?)
}

/// Tries each kind of attack in turn, the narrowest and quickest first.
fn solve(game: &Game, time: Duration, only_fours: bool) -> (&'static str, Solution) {
    let (start, mut solver) = (Instant::now(), Solver::new());
    let mut attempt = |goal, share: u32| {
        let limits = Limits::time(time.saturating_sub(start.elapsed()) / share);
        solver.solve(game, goal, limits, &Stop::default())
    };
    let by_fours = attempt(Goal::FOURS, if only_fours { 1 } else { 2 });
    if only_fours || matches!(by_fours, Solution::Proved { .. }) {
        return ("fours", by_fours);
    }
    let by_threes = attempt(Goal::THREES_AND_FOURS, 2);
    if matches!(by_threes, Solution::Proved { .. }) {
        return ("threes and fours", by_threes);
    }
    match (by_threes, attempt(Goal::THREATS, 1)) {
        (Solution::None, Solution::OutOfTime) => ("threes and fours", Solution::None),
        (_, by_threats) => ("threats", by_threats),
    }
}
