//! `wuzi solve`: looks for a forced win for the side to move.

use std::io::Write;
use std::time::Duration;

use serde::Serialize;
use wuzi_engine::{Attack, Solution, Stop};
use wuzi_rules::{Color, Point};
use wuzi_study::{Win, find_win};
use wuzi_words::ENGLISH;

use super::source::Source;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The most time to take. With more, a win in "at most" so many of the winner's moves may get shorter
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
    /// There may be a shorter win of that kind. Left out otherwise.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    at_most: bool,
}

pub fn run(args: Args, out: &mut dyn Write) -> super::Outcome {
    let game = args.source.read_for_one(&ENGLISH)?.game().final_position();
    let Win { goal, solution, is_shortest } =
        find_win(&game, args.seconds, args.fours, &Stop::default());
    let by = match goal.attack {
        Attack::Fours => "fours",
        Attack::ThreesAndFours => "threes and fours",
        Attack::Threats => "threats",
    };
    let (result, line) = match solution {
        Solution::Proved { line } => ("proved", line),
        Solution::None => ("none", Vec::new()),
        Solution::OutOfTime => ("out of time", Vec::new()),
    };
    let at_most = !line.is_empty() && !is_shortest;
    let answer = Answer { result, to_move: game.to_move(), by, line, at_most };
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&answer)?)?);
    }
    let (side, moves) = (answer.to_move.name(), answer.line.len().div_ceil(2));
    let names = game.size().point_names(&answer.line);
    let detail = match moves {
        _ if game.outcome().is_some() => "the game is over".into(),
        0 => format!("no win by {by} was found for {side}"),
        1 => format!("{side} wins at once\n{names}"),
        _ if is_shortest => format!("{side} wins in {moves} moves by {by}\n{names}"),
        _ => format!("{side} wins in at most {moves} moves by {by}\n{names}"),
    };
    Ok(writeln!(out, "{result}: {detail}")?)
}
