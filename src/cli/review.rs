//! `wuzi review`: judges every move of one of a file's games.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use super::source::{Source, about, commit, prepare};
use crate::coach::{self, Fault, ReviewedMove, Summary};
use crate::engine::Stop;
use crate::record::{self, Format, Label, MoveReview, Record, WriteError};
use crate::rules::{ByColor, Color, Point, Rules};
use crate::study;
use crate::text::{self, Coach, Language, Words, t, terminal};

const MAX_THREADS: usize = 4;
/// The least widths of the move's number, the side, the point played and the best point.
const COLUMNS: [usize; 4] = [4, 5, 6, 5];

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    reviewing: Reviewing,
    /// Print JSON, with points as [x, y] from 0 at the top left
    #[arg(long)]
    json: bool,
    /// Save the game with its review: as data in .wuzi, as comments in .sgf, which keeps the
    /// file's other games too
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The language of the review
    #[arg(long, value_enum, default_value_t = Language::En)]
    lang: Language,
}

/// How long a review takes.
#[derive(Debug, clap::Args)]
pub(super) struct Reviewing {
    /// The time for each move, on average [default: 0.16]
    #[arg(long, value_name = "S", value_parser = super::seconds::up_to_an_hour)]
    seconds: Option<Duration>,
    /// How many threads search [default: one for each core, up to 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
}

impl Reviewing {
    pub fn review(&self, record: &mut Record) -> super::Outcome {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or(cores.min(MAX_THREADS), usize::from);
        let style = ProgressStyle::with_template("{bar:30} {pos}%")?;
        let bar = ProgressBar::new(100).with_style(style);
        let per_move = self.seconds.unwrap_or(coach::REVIEW_TIME);
        let progress = |done: f32| bar.set_position((100.0 * done) as u64);
        let findings = coach::review_record(record, per_move, threads, &Stop::default(), progress);
        bar.finish_and_clear();
        findings.write_into(record);
        Ok(())
    }
}

#[derive(Serialize)]
struct Report<'a> {
    moves: Vec<Entry<'a>>,
    turning_point: Option<usize>,
    accuracy: ByColor<Option<f32>>,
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
    comment: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Reason>,
}

#[derive(Serialize)]
struct Reason {
    kind: Fault,
    points: Vec<Point>,
    better: Vec<Point>,
}

impl Reason {
    fn of(ReviewedMove { played, review, why, before, .. }: &ReviewedMove) -> Option<Self> {
        let kind = why.fault().filter(|_| review.label > Label::Good)?;
        let better = match before {
            Some(before) => coach::better_line(before, review, &Stop::default()),
            None => Vec::from_iter(Some(review.best).filter(|&it| played.point != Some(it))),
        };
        // Where no line shows the fault, the two moves are what there is to look at.
        let both = || played.point.into_iter().chain(better.first().copied()).collect();
        let points = if why.points.is_empty() { both() } else { why.points.clone() };
        Some(Self { kind, points, better })
    }
}

pub fn run(args: Args, out: &mut dyn Write) -> super::Outcome {
    let (words, errors) = (Words::new(args.lang), Words::for_terminal(args.lang));
    let mut file = args.source.read_for_one(&errors)?;
    let mut record = file.game().clone();
    if let Some(path) = &args.out {
        // A file that cannot hold the game should not cost the time of a review.
        let format = Format::from_path(path).ok_or(WriteError::UnknownFormat);
        let trial = format.and_then(|format| record::write(std::slice::from_ref(&record), format));
        trial.map_err(|error| about(path, terminal::write_error(&errors, &error)))?;
        args.source.check_games_stay(&errors, path, file.games.len(), file.games.len())?;
    }
    args.reviewing.review(&mut record)?;
    let (moves, rules) = (coach::reviewed_moves(&record), record.rules());
    let accuracy = Summary::of(&record).accuracy;

    if let Some(path) = &args.out {
        let index = file.chosen.unwrap_or(0);
        file.games[index] = record;
        let games = study::arranged_for(path, (file.games, index), |game| {
            text::put_review_in_comments(&words, game)
        });
        commit(&errors, &prepare(&errors, path, &games, args.source.encoding_at(path))?)?;
    }
    if args.json {
        let coach = Coach::new(&words, rules);
        let entries = moves.iter().zip(1..).map(|(reviewed, number)| Entry {
            number,
            color: reviewed.played.color,
            played: reviewed.played.point,
            review: &reviewed.review,
            comment: coach.comment(reviewed.played, &reviewed.review, &reviewed.why),
            why: Reason::of(reviewed),
        });
        let turning_point = turning_point(&moves);
        let report = Report { moves: entries.collect(), turning_point, accuracy };
        Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?)
    } else {
        print_table(&words, rules, &moves, out)?;
        writeln!(out)?;
        if let Some(line) = text::accuracy(&words, rules, accuracy) {
            writeln!(out, "{line}")?;
        }
        Ok(print_summary(&words, rules, &moves, out)?)
    }
}

fn turning_point(moves: &[ReviewedMove]) -> Option<usize> {
    moves.iter().position(|reviewed| reviewed.review.turning_point).map(|index| index + 1)
}

fn print_table(
    words: &Words,
    rules: Rules,
    moves: &[ReviewedMove],
    out: &mut dyn Write,
) -> io::Result<()> {
    let coach = Coach::new(words, rules);
    let mut rows = vec![[
        t!(words, "column-move"),
        t!(words, "column-side"),
        t!(words, "column-played"),
        t!(words, "column-best"),
        t!(words, "chances", side = text::side(words, rules, Color::Black)),
    ]];
    for (ReviewedMove { played, review, why, .. }, number) in moves.iter().zip(1..) {
        let label = coach.label(*played, review);
        let verdict = match coach.comment(*played, review, why) {
            Some(comment) => t!(words, "label-and-comment", label = label, comment = comment),
            None => label,
        };
        rows.push([
            format!("{number:>4}"),
            text::side(words, rules, played.color),
            text::move_name(words, rules.size(), *played),
            rules.size().point_name(review.best),
            format!("{:>3}%  {verdict}", (100.0 * review.black_chance).round()),
        ]);
    }
    let widths: [usize; 4] = std::array::from_fn(|column| {
        rows.iter().map(|row| width(&row[column])).fold(COLUMNS[column], usize::max)
    });
    for [cells @ .., last] in &rows {
        for (cell, room) in cells.iter().zip(widths) {
            write!(out, "{cell}{}  ", " ".repeat(room - width(cell)))?;
        }
        writeln!(out, "{last}")?;
    }
    Ok(())
}

/// A Chinese character takes two columns of a terminal.
fn width(cell: &str) -> usize {
    cell.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum()
}

fn print_summary(
    words: &Words,
    rules: Rules,
    moves: &[ReviewedMove],
    out: &mut dyn Write,
) -> io::Result<()> {
    for (ReviewedMove { review, .. }, number) in moves.iter().zip(1..) {
        if !review.missed_win.is_empty() {
            let line = rules.size().point_names(&review.missed_win);
            writeln!(out, "{}", t!(words, "missed-win-line", n = number, line = line))?;
        }
    }
    let Some(number) = turning_point(moves) else {
        return writeln!(out, "{}", t!(words, "no-deciding-move"));
    };
    let ReviewedMove { played, review, why, .. } = &moves[number - 1];
    let lost = t!(words, "sentence", text = t!(words, "lost-the-game", n = number));
    let why = Coach::new(words, rules).comment(*played, review, why).unwrap_or_default();
    writeln!(out, "{}", text::two_sentences(words, lost, why))?;
    if !review.refutation.is_empty() {
        let id = if review.forced { "forced-line" } else { "likely-line" };
        writeln!(out, "{}", t!(words, id, line = rules.size().point_names(&review.refutation)))?;
    }
    Ok(())
}
