//! `wuzi review`: judges every move of one of a file's games.

mod budget;
mod json;

use std::io::{self, Write};
use std::path::PathBuf;

use wuzi_coach as coach;
use wuzi_coach::text::{self, Coach};
use wuzi_coach::{ReviewedMove, Summary};
use wuzi_record as record;
use wuzi_record::text::terminal;
use wuzi_record::{Doubt, Format, Label, MoveReview, WriteError};
use wuzi_rules::text::{move_name, side};
use wuzi_rules::{Color, Rules};
use wuzi_study as study;
use wuzi_words::{Language, Words, t, two_sentences};

use crate::language::language_parser;

pub use budget::{ReviewBudget, share_of};

use json::Report;

use crate::messages::about;
use crate::source::Source;
use crate::{CommandResult, save};

/// The least widths of the move's number, the side, the point played and the best point.
const MIN_WIDTHS: [usize; 4] = [4, 5, 6, 5];

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    budget: ReviewBudget,
    /// Print JSON, with points as [x, y] from 0 at the top left
    #[arg(long)]
    json: bool,
    /// Save the game with its review: as data in .wuzi, as comments in .sgf, which keeps the
    /// file's other games too
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The language of the review
    #[arg(long, default_value = "en", value_parser = language_parser())]
    lang: Language,
}

/// Writes rising numbers with each run as a range: "1-4, 9".
pub fn number_list(numbers: &[usize]) -> String {
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).map(|run| match run {
        [first, .., last] => format!("{first}-{last}"),
        _ => run[0].to_string(),
    });
    runs.collect::<Vec<_>>().join(", ")
}

pub fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    let words = Words::new(args.lang);
    let error_words = Words::for_terminal(args.lang);
    let mut file = args.source.read_for_one(&error_words)?;
    let mut record = file.game().clone();
    if let Some(path) = &args.out {
        // A file that cannot hold the game should not cost the time of a review.
        let format = Format::from_path(path).ok_or(WriteError::UnknownFormat);
        let trial = format.and_then(|format| record::write(std::slice::from_ref(&record), format));
        trial.map_err(|error| about(path, terminal::write_error(&error_words, &error)))?;
        args.source.check_games_stay(&error_words, path, file.games.len(), file.games.len())?;
    }
    let deadline = args.budget.deadline(&record);
    args.budget.review(&mut record, 1.0)?;
    let moves = coach::reviewed_moves(&record);
    let rules = record.rules();
    let accuracy = Summary::of(&record).accuracy;

    if let Some(path) = &args.out {
        let index = file.chosen.unwrap_or(0);
        file.games[index] = record.clone();
        let games = study::games_to_write(path, (file.games, index), |game| {
            text::put_review_in_comments(&words, game)
        });
        let prepared = save::prepare(&error_words, path, &games, args.source.encoding_at(path))?;
        save::commit(&error_words, &prepared)?;
    }
    if args.json {
        let report = Report::new(&words, &record, &moves, accuracy, &deadline);
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
        return Ok(());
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
    out.flush()?;
    Ok(())
}

/// Prints a row for each move, with the columns lined up.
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
        t!(words, "chances", side = side(words, rules, Color::Black)),
    ]];
    for reviewed in moves {
        let ReviewedMove { number, played, review, .. } = reviewed;
        let label = coach.label(*played, review);
        let verdict = match coach.comment(reviewed) {
            Some(comment) => t!(words, "label-and-comment", label = label, comment = comment),
            None => label,
        };
        let mut best = String::new();
        let mut chance = String::new();
        if !review.undecided {
            // A bad set of offers has no one better point.
            if review.label <= Label::Good || played.point != Some(review.best) {
                best = rules.size().point_name(review.best);
            }
            chance = format!("{}%", (100.0 * review.black_chance).round());
        }
        rows.push([
            format!("{number:>4}"),
            side(words, rules, played.color),
            move_name(words, rules.size(), *played),
            best,
            format!("{chance:>4}  {verdict}"),
        ]);
    }
    let widths: [usize; 4] = std::array::from_fn(|column| {
        rows.iter().map(|row| width(&row[column])).fold(MIN_WIDTHS[column], usize::max)
    });
    for [cells @ .., last] in &rows {
        for (cell, column_width) in cells.iter().zip(widths) {
            write!(out, "{cell}{}  ", " ".repeat(column_width - width(cell)))?;
        }
        writeln!(out, "{last}")?;
    }
    Ok(())
}

/// Returns how many columns of a terminal a cell takes. A Chinese character takes two.
fn width(cell: &str) -> usize {
    cell.chars().map(|c| if c.is_ascii() { 1 } else { 2 }).sum()
}

/// Prints the missed wins, what was left undecided, and the move that lost the game.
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
        moves
            .iter()
            .filter(|reviewed| is_listed(&reviewed.review))
            .map(|reviewed| reviewed.number)
            .collect()
    };
    let undecided = numbers(|review| review.undecided);
    if !undecided.is_empty() {
        writeln!(out, "{}", t!(words, "moves-undecided", moves = number_list(&undecided)))?;
    }
    let unproved = numbers(|review| review.doubt == Some(Doubt::Unproved));
    if !unproved.is_empty() {
        writeln!(out, "{}", t!(words, "better-unproved", moves = number_list(&unproved)))?;
    }
    let Some(reviewed) = moves.iter().find(|reviewed| reviewed.review.has_turning_point()) else {
        if undecided.is_empty() {
            writeln!(out, "{}", t!(words, "no-deciding-move"))?;
        }
        return Ok(());
    };
    let lost = text::lost_by_decision(words, reviewed)
        .unwrap_or_else(|| t!(words, "lost-the-game", n = reviewed.number));
    let why = Coach::new(words, rules).comment(reviewed).unwrap_or_default();
    writeln!(out, "{}", two_sentences(words, t!(words, "sentence", text = lost), why))?;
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
