//! `wuzi solve`: looks for a forced win for the side to move.

use std::io::Write;
use std::time::Duration;

use serde::Serialize;
use wuzi_engine::{Attack, Solution, Stop};
use wuzi_rules::{Color, Point};
use wuzi_study::{Win, find_win};
use wuzi_words::ENGLISH;

use crate::source::Source;
use crate::{CommandResult, seconds};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The most time to take. With more, a win in "at most" so many of the winner's moves may get shorter
    #[arg(long, value_name = "S", value_parser = seconds::positive, default_value = "10")]
    seconds: Duration,
    /// Look only for a win by continuous fours
    #[arg(long)]
    fours: bool,
    /// Print JSON, with points as [x, y] from 0 at the top left
    #[arg(long)]
    json: bool,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Report {
    /// The result is `proved`, `none` or `out of time`.
    result: &'static str,
    to_move: Color,
    /// The kind of win that was proved, ruled out or last looked for: `fours`, `threes and fours`
    /// or `threats`.
    by: &'static str,
    /// Both sides' moves, up to the winning stone. There are none unless a win is proved.
    line: Vec<Point>,
    /// There may be a shorter win of that kind. The field is left out when it is false.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    at_most: bool,
}

pub fn run(args: Args, out: &mut dyn Write) -> CommandResult {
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
    let report = Report { result, to_move: game.to_move(), by, line, at_most };
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
        return Ok(());
    }
    let side = report.to_move.name();
    let moves = report.line.len().div_ceil(2);
    let names = game.size().point_names(&report.line);
    let detail = match moves {
        _ if game.outcome().is_some() => "the game is over".into(),
        0 => format!("no win by {by} was found for {side}"),
        1 => format!("{side} wins at once\n{names}"),
        _ if is_shortest => format!("{side} wins in {moves} moves by {by}\n{names}"),
        _ => format!("{side} wins in at most {moves} moves by {by}\n{names}"),
    };
    writeln!(out, "{result}: {detail}")?;
    Ok(())
}
