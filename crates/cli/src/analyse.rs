//! `wuzi analyse`: the best moves in a game's last position.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;
use wuzi_coach as coach;
use wuzi_coach::{AnalysisOptions, MOST_LINES, analyse, chance, moves_to_loss, moves_to_win};
use wuzi_engine::Stop;
use wuzi_play::gomocup::{self, Opinion};
use wuzi_rules::text::to_move;
use wuzi_rules::{Color, Game, Point};
use wuzi_study::text::{effort, line_value};
use wuzi_words::{ENGLISH, printable};

use crate::messages::about;
use crate::source::Source;
use crate::{CommandResult, seconds};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// How many moves to rank, from 1 to 10
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=MOST_LINES as i64))]
    lines: u8,
    /// The most time to take
    #[arg(long, value_name = "S", value_parser = seconds::positive, default_value = "5")]
    seconds: Duration,
    /// Rank only these moves, such as h8,i9
    #[arg(long, value_name = "POINTS", value_delimiter = ',')]
    only: Vec<String>,
    /// Leave these moves out
    #[arg(long, value_name = "POINTS", value_delimiter = ',')]
    without: Vec<String>,
    /// Ask this Gomocup engine instead, for its one best move
    #[arg(long, value_name = "PATH", conflicts_with_all = ["lines", "only", "without"])]
    engine: Option<PathBuf>,
    /// Threads to search on
    #[arg(long, value_name = "N", default_value = "1")]
    threads: NonZeroUsize,
    /// Print JSON, with points as [x, y] from 0 at the top left
    #[arg(long)]
    json: bool,
}

/// What `--json` prints. Whatever an outside engine does not say is null.
#[derive(Serialize)]
struct Report {
    to_move: Color,
    depth: Option<u32>,
    nodes: Option<u64>,
    seconds: f64,
    lines: Vec<RankedMove>,
    /// An outside engine's own words.
    messages: Vec<String>,
}

/// A move, its value, and the moves that are expected to follow it.
#[derive(Serialize)]
struct RankedMove {
    point: Point,
    chance: Option<f32>,
    win_in: Option<u32>,
    loss_in: Option<u32>,
    line: Vec<Point>,
}

/// An analysis in both of the forms that it is printed in.
struct Analysis {
    report: Report,
    text: Vec<String>,
}

pub fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    let game = args.source.read_for_one(&ENGLISH)?.game().final_position();
    let time = Some(args.seconds);
    let threads = args.threads.get();
    let stop = Stop::default();
    let analysis = match &args.engine {
        Some(engine) => {
            let mut last = None;
            gomocup::consult(engine.clone(), &game, time, threads, &stop, |opinion| {
                last = Some(opinion)
            })
            .map_err(|error| about(engine, error))?;
            of_opinion(&game, last)
        }
        None => {
            let reading = analyse(&game, &question(&args, &game)?, time, threads, &stop, |_| {});
            of_reading(&game, &reading)
        }
    };
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&analysis.report)?)?;
    } else if !analysis.report.lines.is_empty() {
        writeln!(out, "{}", analysis.text.join("\n"))?;
    } else if game.outcome().is_some() {
        writeln!(out, "the game is over")?;
    } else {
        writeln!(out, "no move is left to rank")?;
    }
    Ok(())
}

/// Returns what the options ask of Wuzi's own engine. Each move in `--only` must be legal.
fn question(args: &Args, game: &Game) -> Result<AnalysisOptions, String> {
    let only = parse_points(game, &args.only)?;
    let without = parse_points(game, &args.without)?;
    for &point in &only {
        if let Err(cause) = game.check(point) {
            return Err(format!("{}: {cause}", game.size().point_name(point)));
        }
    }
    Ok(AnalysisOptions { lines: args.lines.into(), only, without })
}

fn parse_points(game: &Game, names: &[String]) -> Result<Vec<Point>, String> {
    let point = |name: &String| {
        game.size().parse_point(name).map_err(|cause| printable(&format!("{name}: {cause}")))
    };
    names.iter().map(point).collect()
}

/// Makes the analysis from what Wuzi's own engine found.
fn of_reading(game: &Game, reading: &coach::AnalysisReport) -> Analysis {
    let effort = effort(&ENGLISH, reading, reading.time);
    let mut text = vec![format!("{} · {effort}", to_move(&ENGLISH, game))];
    let mut lines = Vec::new();
    for line in &reading.lines {
        let value = line_value(&ENGLISH, line);
        text.push(format!("{value:>10}  {}", game.size().point_names(&line.moves)));
        lines.push(RankedMove {
            point: line.moves[0],
            chance: Some(chance(line.score)),
            win_in: moves_to_win(line.score),
            loss_in: moves_to_loss(line.score),
            line: line.moves.clone(),
        });
    }
    let report = Report {
        to_move: game.to_move(),
        depth: Some(reading.depth),
        nodes: Some(reading.nodes),
        seconds: reading.time.as_secs_f64(),
        lines,
        messages: Vec::new(),
    };
    Analysis { report, text }
}

/// Makes the analysis from an outside engine's answer, if it gave one.
fn of_opinion(game: &Game, opinion: Option<Opinion>) -> Analysis {
    let mut report = Report {
        to_move: game.to_move(),
        depth: None,
        nodes: None,
        seconds: 0.0,
        lines: Vec::new(),
        messages: Vec::new(),
    };
    let mut text = Vec::new();
    if let Some(Opinion { point, messages, time }) = opinion {
        text.push(game.size().point_name(point));
        text.extend(messages.iter().map(|message| printable(message)));
        report.seconds = time.as_secs_f64();
        report.lines.push(RankedMove {
            point,
            chance: None,
            win_in: None,
            loss_in: None,
            line: vec![point],
        });
        report.messages = messages;
    }
    Analysis { report, text }
}
