//! `wuzi review`: judges every move of one of a file's games.

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use wuzi_coach as coach;
use wuzi_coach::{ReviewedMove, Summary};
use wuzi_engine::Stop;
use wuzi_record as record;
use wuzi_record::{Doubt, Format, Label, MoveReview, Record, WriteError};
use wuzi_rules::{Color, Rules};
use wuzi_study as study;
use wuzi_words::{Language, Words, t};

use super::review_json::Report;
use super::source::{Source, about, commit, prepare};
use crate::text::{self, Coach, terminal};

const MAX_THREADS: usize = 4;
/// The searches that follow a review end by this multiple of the time that was given.
const LAST_SEARCH: f32 = 1.08;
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
    pub fn per_move(&self) -> Duration {
        self.seconds.unwrap_or(coach::REVIEW_TIME)
    }

    /// A stop for the searches that follow the review. It leaves time for the output.
    pub fn deadline(&self, record: &Record) -> Stop {
        let total = self.per_move().saturating_mul(record.main_moves().count() as u32);
        Stop::default().within(total.mul_f32(LAST_SEARCH))
    }

    /// Reviews the record in this share of the time.
    pub fn review(&self, record: &mut Record, share: f32) -> super::Outcome {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or(cores.min(MAX_THREADS), usize::from);
        let style = ProgressStyle::with_template("{bar:30} {pos}%")?;
        let bar = ProgressBar::new(100).with_style(style);
        let per_move = self.per_move().mul_f32(share);
        let progress = |done: f32| bar.set_position((100.0 * done) as u64);
        let findings = coach::review_record(record, per_move, threads, &Stop::default(), progress);
        bar.finish_and_clear();
        findings.write_into(record);
        Ok(())
    }
}

/// A stop for the first of `tasks` that share the time until `deadline` equally.
pub(super) fn share_of(deadline: &Stop, tasks: usize) -> Stop {
    deadline.within(deadline.time_left().unwrap_or_default() / tasks.max(1) as u32)
}

/// Rising numbers, with each run as a range: "1-4, 9".
pub(super) fn number_list(numbers: &[usize]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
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
    let deadline = args.reviewing.deadline(&record);
    args.reviewing.review(&mut record, 1.0)?;
    let (moves, rules) = (coach::reviewed_moves(&record), record.rules());
    let accuracy = Summary::of(&record).accuracy;

    if let Some(path) = &args.out {
        let index = file.chosen.unwrap_or(0);
        file.games[index] = record.clone();
        let games = study::arranged_for(path, (file.games, index), |game| {
            text::put_review_in_comments(&words, game)
        });
        commit(&errors, &prepare(&errors, path, &games, args.source.encoding_at(path))?)?;
    }
    if args.json {
        let report = Report::new(&words, &record, &moves, accuracy, &deadline);
        return Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?);
    }
    // Standard output would write each of thousands of lines on its own.
    let out = &mut io::BufWriter::new(out);
    print_table(&words, rules, &moves, out)?;
    print_steps(&words, rules, &moves, out)?;
    writeln!(out)?;
    if let Some(line) = text::accuracy(&words, rules, accuracy) {
        writeln!(out, "{line}")?;
    }
    print_summary(&words, rules, &moves, out)?;
    Ok(out.flush()?)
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
    for reviewed in moves {
        let ReviewedMove { number, played, review, .. } = reviewed;
        let label = coach.label(*played, review);
        let verdict = match coach.comment(reviewed) {
            Some(comment) => t!(words, "label-and-comment", label = label, comment = comment),
            None => label,
        };
        let (best, chance) = if review.undecided {
            Default::default()
        } else {
            let percent = (100.0 * review.black_chance).round();
            // A bad set of offers has no one better point.
            let has_best = review.label <= Label::Good || played.point != Some(review.best);
            let best = if has_best { rules.size().point_name(review.best) } else { String::new() };
            (best, format!("{percent}%"))
        };
        rows.push([
            format!("{number:>4}"),
            text::side(words, rules, played.color),
            text::move_name(words, rules.size(), *played),
            best,
            format!("{chance:>4}  {verdict}"),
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
    for ReviewedMove { review, number, .. } in moves {
        if !review.missed_win.is_empty() {
            let line = rules.size().point_names(&review.missed_win);
            writeln!(out, "{}", t!(words, "missed-win-line", n = *number, line = line))?;
        }
    }
    let numbers = |is_listed: fn(&MoveReview) -> bool| -> Vec<usize> {
        moves.iter().filter(|it| is_listed(&it.review)).map(|it| it.number).collect()
    };
    let undecided = numbers(|review| review.undecided);
    if !undecided.is_empty() {
        writeln!(out, "{}", t!(words, "moves-undecided", moves = number_list(&undecided)))?;
    }
    let unproved = numbers(|review| review.doubt == Some(Doubt::Unproved));
    if !unproved.is_empty() {
        writeln!(out, "{}", t!(words, "better-unproved", moves = number_list(&unproved)))?;
    }
    let Some(reviewed) = moves.iter().find(|it| it.review.has_turning_point()) else {
        if undecided.is_empty() {
            writeln!(out, "{}", t!(words, "no-deciding-move"))?;
        }
        return Ok(());
    };
    let lost = text::lost_by_decision(words, reviewed)
        .unwrap_or_else(|| t!(words, "lost-the-game", n = reviewed.number));
    let why = Coach::new(words, rules).comment(reviewed).unwrap_or_default();
    writeln!(out, "{}", text::two_sentences(words, t!(words, "sentence", text = lost), why))?;
    let review = &reviewed.review;
    if !review.refutation.is_empty() {
        let id = if review.forced { "forced-line" } else { "likely-line" };
        writeln!(out, "{}", t!(words, id, line = rules.size().point_names(&review.refutation)))?;
    }
    Ok(())
}

/// Lists the steps of the opening rule, if the game has one.
fn print_steps(
    words: &Words,
    rules: Rules,
    moves: &[ReviewedMove],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut steps = moves.iter().flat_map(ReviewedMove::reviewed_steps).peekable();
    if steps.peek().is_some() {
        writeln!(out, "\n{}", t!(words, "steps-heading"))?;
    }
    for (step, review) in steps {
        let who = text::step_player(words, rules, step);
        let action = text::step_action(words, rules, step);
        let label = text::label(words, review.label, review.undecided);
        writeln!(out, "  {}", t!(words, "step-line", who = who, action = action, label = label))?;
    }
    Ok(())
}
