//! `wuzi review`: judges every move of a file's first game.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::source::{Source, about, warn};
use crate::coach;
use crate::engine::Stop;
use crate::record::{self, Format, Label, Loss, MoveReview, NodeId, Record, WriteError};
use crate::rules::{Color, Game, Move, Point, Size};

/// Starts the coach's line in a comment, so that a second review can replace it.
const MARK: &str = "Coach: ";
const MAX_THREADS: usize = 4;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The time for each move, on average [default: 0.16]
    #[arg(long, value_name = "S", value_parser = super::seconds::up_to_an_hour)]
    seconds: Option<Duration>,
    /// How many threads search [default: one for each core, up to 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
    /// Print JSON, with points as [x, y] from 0 at the top left
    #[arg(long)]
    json: bool,
    /// Save the game with its review: as data in .wuzi, as comments in .sgf
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
}

struct Reviewed {
    node: NodeId,
    played: Move,
    review: MoveReview,
    comment: Option<String>,
}

#[derive(Serialize)]
struct Report<'a> {
    moves: Vec<Entry<'a>>,
    turning_point: Option<usize>,
}

#[derive(Serialize)]
struct Entry<'a> {
    number: usize,
    color: Color,
    /// Null for a pass.
    played: Option<Point>,
    #[serde(flatten)]
    review: &'a MoveReview,
    #[serde(skip_serializing_if = "Option::is_none")]
    comment: Option<&'a str>,
}

pub fn run(args: Args, out: &mut dyn Write) -> super::Outcome {
    let mut record = args.source.read()?;
    if let Some(path) = &args.out {
        // A format that cannot hold the game should not cost the time of a review.
        let format = Format::from_path(path).ok_or(WriteError::UnknownFormat);
        let trial = format.and_then(|format| record::write(std::slice::from_ref(&record), format));
        trial.map_err(|error| about(path, error))?;
    }
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let threads = args.threads.map_or(cores.min(MAX_THREADS), usize::from);
    let bar = ProgressBar::new(100).with_style(ProgressStyle::with_template("{bar:30} {pos}%")?);
    let mut moves = Vec::new();
    for (game, nodes) in stretches(&record) {
        let per_move = args.seconds.unwrap_or(coach::REVIEW_TIME);
        let progress = |done: f32| bar.set_position((100.0 * done) as u64);
        let reviews = coach::review(&game, per_move, threads, &Stop::default(), progress);
        moves.iter_mut().for_each(|earlier: &mut Reviewed| earlier.review.turning_point = false);
        moves.extend(annotate(game, nodes, reviews));
    }
    bar.finish_and_clear();

    if let Some(path) = &args.out {
        save(&mut record, &moves, path)?;
    }
    if args.json {
        let entries = moves.iter().zip(1..).map(|(reviewed, number)| Entry {
            number,
            color: reviewed.played.color,
            played: reviewed.played.point,
            review: &reviewed.review,
            comment: reviewed.comment.as_deref(),
        });
        let report = Report { moves: entries.collect(), turning_point: turning_point(&moves) };
        Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?)
    } else {
        Ok(print(&moves, record.rules().size(), out)?)
    }
}

/// The main line as games, each with the nodes of its moves. Set-up stones start another.
fn stretches(record: &Record) -> Vec<(Game, Vec<NodeId>)> {
    let (mut done, mut game, mut nodes) = (Vec::new(), Game::new(record.rules()), Vec::new());
    for id in record.line_from(NodeId::ROOT) {
        let node = record.node(id);
        if !node.notes().setup.is_empty() && !nodes.is_empty() {
            done.push((game.clone(), std::mem::take(&mut nodes)));
        }
        if node.apply(&mut game).is_err() {
            break;
        }
        nodes.extend(node.played().map(|_| id));
    }
    done.extend((!nodes.is_empty()).then_some((game, nodes)));
    done
}

fn annotate(mut game: Game, nodes: Vec<NodeId>, reviews: Vec<MoveReview>) -> Vec<Reviewed> {
    let last_first = nodes.into_iter().zip(reviews).rev().map_while(|(node, review)| {
        let played = game.undo()?;
        Some(Reviewed { node, played, comment: coach::comment(&game, played, &review), review })
    });
    let mut moves: Vec<Reviewed> = last_first.collect();
    moves.reverse();
    moves
}

fn turning_point(moves: &[Reviewed]) -> Option<usize> {
    moves.iter().position(|reviewed| reviewed.review.turning_point).map(|index| index + 1)
}

fn label_name(played: Move, review: &MoveReview) -> &'static str {
    match review.label {
        _ if review.was_already_lost(played.color) => "already lost",
        Label::Best => "best",
        Label::Good => "good",
        Label::Inaccuracy => "inaccuracy",
        Label::Mistake => "mistake",
        Label::Blunder => "blunder",
    }
}

fn print(moves: &[Reviewed], size: Size, out: &mut dyn Write) -> io::Result<()> {
    let name = |point: Option<Point>| point.map_or("pass".into(), |point| size.point_name(point));
    writeln!(out, "Move  Side   Played  Best   Black's chances")?;
    for (Reviewed { played, review, comment, .. }, number) in moves.iter().zip(1..) {
        let (side, point, best) =
            (played.color.name(), name(played.point), name(Some(review.best)));
        let (chance, label) = (100.0 * review.black_chance, label_name(*played, review));
        let comment = comment.as_ref().map_or(String::new(), |text| format!(": {text}"));
        writeln!(
            out,
            "{number:>4}  {side}  {point:<6}  {best:<5}  {chance:>3.0}%  {label}{comment}"
        )?;
    }
    writeln!(out)?;
    for (reviewed, number) in moves.iter().zip(1..).filter(|(m, _)| !m.review.missed_win.is_empty())
    {
        writeln!(
            out,
            "Move {number} missed a forced win: {}",
            size.point_names(&reviewed.review.missed_win)
        )?;
    }
    let Some(number) = turning_point(moves) else {
        return writeln!(out, "No single move lost this game.");
    };
    let Reviewed { review, comment, .. } = &moves[number - 1];
    writeln!(out, "Move {number} lost the game. {}", comment.as_deref().unwrap_or_default())?;
    if !review.refutation.is_empty() {
        let kind = if review.forced { "The forced win" } else { "The likely play" };
        writeln!(out, "{kind}: {}", size.point_names(&review.refutation))?;
    }
    Ok(())
}

fn save(record: &mut Record, moves: &[Reviewed], path: &Path) -> Result<(), String> {
    let wants_comments = Format::from_path(path) == Some(Format::Sgf);
    for Reviewed { node, played, review, comment } in moves {
        let notes = record.notes_mut(*node);
        notes.review = Some(review.clone());
        if wants_comments {
            let own = format!(
                "{MARK}{}, Black's chances {:.0}%.{} {}",
                label_name(*played, review),
                100.0 * review.black_chance,
                if review.turning_point { " This move lost the game." } else { "" },
                comment.as_deref().unwrap_or_default()
            );
            let kept = notes.comment.lines().filter(|line| !line.starts_with(MARK));
            notes.comment = kept.chain([own.trim_end()]).collect::<Vec<_>>().join("\n");
        }
    }
    let losses = record::write_file(path, std::slice::from_ref(record));
    for loss in losses.map_err(|error| about(path, error))? {
        if !(wants_comments && loss == Loss::Review) {
            warn(path, format_args!("this format does not keep {loss}"));
        }
    }
    Ok(())
}
