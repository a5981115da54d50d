//! `wuzi analyse`: the best moves in a game's last position.

use std::io::Write;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use serde::Serialize;
use wuzi_coach as coach;
use wuzi_coach::{MOST_LINES, Question};
use wuzi_engine::Stop;
use wuzi_play::gomocup::{self, Opinion};
use wuzi_rules::{Color, Game, Point};
use wuzi_words::{ENGLISH, printable};

use super::source::{Source, about};
use crate::text;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// How many moves to rank, from 1 to 10
    #[arg(long, value_name = "N", default_value_t = 3, value_parser = clap::value_parser!(u8).range(1..=MOST_LINES as i64))]
    lines: u8,
    /// The most time to take
    #[arg(long, value_name = "S", value_parser = super::seconds::positive, default_value = "5")]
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

/// What an outside engine does not say is null.
#[derive(Serialize)]
struct Report {
    to_move: Color,
    depth: Option<u32>,
    nodes: Option<u64>,
    seconds: f64,
    lines: Vec<Line>,
    /// An outside engine's own words.
    messages: Vec<String>,
}

#[derive(Serialize)]
struct Line {
    point: Point,
    chance: Option<f32>,
    win_in: Option<u32>,
    loss_in: Option<u32>,
    line: Vec<Point>,
}

pub fn run(args: Args, out: &mut dyn Write) -> super::Outcome {
    let game = args.source.read_for_one(&ENGLISH)?.game().final_position();
    let limits = (Some(args.seconds), args.threads.get());
    let (report, mut text) = match &args.engine {
        Some(engine) => {
            let mut last = None;
            gomocup::consult(engine.clone(), &game, limits, &Stop::default(), |it| last = Some(it))
                .map_err(|fault| about(engine, fault))?;
            of_opinion(&game, last)
        }
        None => {
            let [only, without] = [&args.only, &args.without].map(|names| points(&game, names));
            let question = Question { lines: args.lines.into(), only: only?, without: without? };
            if let Some((point, why)) =
                question.only.iter().find_map(|&it| Some((it, game.check(it).err()?)))
            {
                return Err(format!("{}: {why}", game.size().point_name(point)).into());
            }
            of_reading(&game, &question.ask(&game, limits, &Stop::default(), |_| {}))
        }
    };
    if report.lines.is_empty() {
        text = vec![
            if game.outcome().is_some() { "the game is over" } else { "no move is left to rank" }
                .into(),
        ];
    }
    Ok(writeln!(
        out,
        "{}",
        if args.json { serde_json::to_string(&report)? } else { text.join("\n") }
    )?)
}

fn points(game: &Game, names: &[String]) -> Result<Vec<Point>, String> {
    let point = |name: &String| {
        game.size().parse_point(name).map_err(|why| printable(&format!("{name}: {why}")))
    };
    names.iter().map(point).collect()
}

fn of_reading(game: &Game, reading: &coach::Reading) -> (Report, Vec<String>) {
    let line = |line: &coach::Line| Line {
        point: line.moves[0],
        chance: Some(line.chance()),
        win_in: line.win_in(),
        loss_in: line.loss_in(),
        line: line.moves.clone(),
    };
    let row = |line: &coach::Line| {
        format!(
            "{:>10}  {}",
            text::line_value(&ENGLISH, line),
            game.size().point_names(&line.moves)
        )
    };
    let heading = format!(
        "{} · {}",
        text::to_move(&ENGLISH, game),
        text::effort(&ENGLISH, reading, reading.time)
    );
    let report = Report {
        to_move: game.to_move(),
        depth: Some(reading.depth),
        nodes: Some(reading.nodes),
        seconds: reading.time.as_secs_f64(),
        lines: reading.lines.iter().map(line).collect(),
        messages: Vec::new(),
    };
    (report, [heading].into_iter().chain(reading.lines.iter().map(row)).collect())
}

fn of_opinion(game: &Game, opinion: Option<Opinion>) -> (Report, Vec<String>) {
    let line = |point| Line { point, chance: None, win_in: None, loss_in: None, line: vec![point] };
    let (point, seconds) = (
        opinion.as_ref().map(|it| it.point),
        opinion.as_ref().map_or(0.0, |it| it.time.as_secs_f64()),
    );
    let messages = opinion.map_or_else(Vec::new, |it| it.messages);
    let text = point
        .map(|it| game.size().point_name(it))
        .into_iter()
        .chain(messages.iter().map(|it| printable(it)))
        .collect();
    let lines = point.map(line).into_iter().collect();
    (Report { to_move: game.to_move(), depth: None, nodes: None, seconds, lines, messages }, text)
}
