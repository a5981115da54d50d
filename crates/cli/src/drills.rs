//! `wuzi drills`: a game's missed wins and defences, as puzzles.

use std::io::Write;

use serde::Serialize;
use wuzi_coach as coach;
use wuzi_coach::text::win_bound;
use wuzi_coach::{DrillOutcome, Reach, ReviewedMove};
use wuzi_engine::Stop;
use wuzi_record::Record;
use wuzi_rules::text::{move_name, side};
use wuzi_rules::{Color, Move, Point, Rules};
use wuzi_words::{Language, Words, t};

use crate::CommandResult;
use crate::language::language_parser;
use crate::review::{ReviewBudget, number_list, share_of};
use crate::source::Source;

/// The part of the time that goes to the review. The rest goes to the proofs.
const REVIEW_SHARE: f32 = 0.45;
/// The review has this part instead where the time is too short for it to reach every move.
const HURRIED_SHARE: f32 = 0.95;
/// The time that is left is split among at most this many errors when a drill's answers are sought.
const MAX_SHARES: usize = 8;
/// The text names this many of a drill's undecided moves, and counts the others.
const MAX_NAMED: usize = 20;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    budget: ReviewBudget,
    /// Give the drills as a player of this rating gets them: a long win begins near its end
    #[arg(long, value_name = "N")]
    rating: Option<u16>,
    /// Print JSON, with points as [x, y] from 0 at the top left
    #[arg(long)]
    json: bool,
    /// The language of the text
    #[arg(long, default_value = "en", value_parser = language_parser())]
    lang: Language,
}

/// The drills of a game, as `--json` prints them.
#[derive(Serialize)]
struct Report {
    drills: Vec<Entry>,
    /// The numbers of the moves that may hold a drill, which there was no time to find.
    undecided: Vec<usize>,
}

/// The drill that one move gives.
#[derive(Serialize)]
struct Entry {
    number: usize,
    color: Color,
    kind: &'static str,
    /// The point played, or null for a pass.
    played: Option<Point>,
    /// The first moves of a long win, from the position before `played`. The drill follows them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    lead_in: Vec<Point>,
    answers: Vec<Point>,
    /// The first moves that were proved neither right nor wrong.
    undecided: Vec<Point>,
    solution: Vec<Point>,
}

pub fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    let words = Words::new(args.lang);
    let file = args.source.read_for_one(&Words::for_terminal(args.lang))?;
    let mut record = file.game().clone();
    let deadline = args.budget.deadline(&record);
    let least_time = coach::least_review_time(record.rules().size());
    let is_hurried = args.budget.per_move().mul_f32(REVIEW_SHARE) < least_time;
    args.budget.review(&mut record, if is_hurried { HURRIED_SHARE } else { REVIEW_SHARE })?;
    let moves = coach::reviewed_moves(&record);
    let reach = args.rating.map_or(Reach::UNLIMITED, |rating| Reach { rating: rating.into() });
    let report = find_drills(&record, &moves, reach, &deadline);
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&report)?)?;
        return Ok(());
    }
    for entry in &report.drills {
        writeln!(out, "{}", describe(&words, record.rules(), entry))?;
    }
    if !report.undecided.is_empty() {
        writeln!(out, "{}", t!(words, "drills-undecided", moves = number_list(&report.undecided)))?;
    } else if report.drills.is_empty() {
        writeln!(out, "{}", t!(words, "no-drills"))?;
    }
    Ok(())
}

/// Turns the errors into drills until `deadline`. The move that lost has the first claim on the time.
fn find_drills(record: &Record, moves: &[ReviewedMove], reach: Reach, deadline: &Stop) -> Report {
    let unjudged =
        moves.iter().filter(|reviewed| reviewed.review.undecided && reviewed.steps.is_empty());
    let mut undecided: Vec<usize> = unjudged.map(|reviewed| reviewed.number).collect();
    let mut drills = Vec::new();
    let mut errors: Vec<&ReviewedMove> =
        moves.iter().filter(|reviewed| reviewed.may_give_drill()).collect();
    errors.sort_by_key(|reviewed| !reviewed.review.turning_point);
    for (index, reviewed) in errors.iter().enumerate() {
        let errors_left = errors.len() - index;
        let whole = match coach::find_drill(
            record,
            reviewed,
            reach,
            &share_of(deadline, errors_left.min(2)),
        ) {
            DrillOutcome::Found(puzzle) => puzzle,
            DrillOutcome::Nothing => continue,
            DrillOutcome::Undecided => {
                undecided.push(reviewed.number);
                continue;
            }
        };
        let puzzle = whole.within(reach);
        let lead_in = &whole.solution()[..whole.solution().len() - puzzle.solution().len()];
        let answers =
            coach::find_answers(&puzzle, &share_of(deadline, errors_left.min(MAX_SHARES)));
        drills.push(Entry {
            number: reviewed.number,
            color: reviewed.played.color,
            kind: puzzle.kind().name(),
            played: reviewed.played.point,
            lead_in: lead_in.into(),
            answers: answers.right,
            undecided: answers.undecided,
            solution: puzzle.solution().into(),
        });
    }
    drills.sort_by_key(|entry| entry.number);
    undecided.sort_unstable();
    Report { drills, undecided }
}

/// Words a drill, with a second line for its undecided moves if it has any.
fn describe(words: &Words, rules: Rules, entry: &Entry) -> String {
    let size = rules.size();
    let moves = coach::win_length(&entry.solution);
    let kind = if entry.lead_in.is_empty() { entry.kind } else { "end-of-win" };
    let line = t!(
        words,
        &format!("drill-{kind}"),
        n = entry.number,
        side = side(words, rules, entry.color),
        moves = moves,
        bound = win_bound(moves),
        lead = size.point_names(&entry.lead_in),
        played = move_name(words, size, Move { color: entry.color, point: entry.played }),
        answers = size.point_names(&entry.answers),
    );
    if entry.undecided.is_empty() {
        return line;
    }
    let mut points = size.point_names(&entry.undecided[..entry.undecided.len().min(MAX_NAMED)]);
    if entry.undecided.len() > MAX_NAMED {
        points += &format!(" +{}", entry.undecided.len() - MAX_NAMED);
    }
    format!("{line}\n  {}", t!(words, "drill-undecided", points = points))
}
