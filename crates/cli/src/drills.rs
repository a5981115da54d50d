//! `wuzi drills`: a game's missed wins and defences, as puzzles.

use std::io::Write;

use serde::Serialize;
use wuzi_coach as coach;
use wuzi_coach::{Drill, ReviewedMove};
use wuzi_engine::Stop;
use wuzi_record::Record;
use wuzi_rules::{Color, Move, Point, Rules};
use wuzi_words::{Language, Words, t};

use super::review::{Reviewing, number_list, share_of};
use super::source::Source;
use crate::text;

/// The part of the time that goes to the review. The rest goes to the proofs.
const REVIEW_SHARE: f32 = 0.45;
/// The review has this part instead where the time is too short for it to reach every move.
const HURRIED_SHARE: f32 = 0.95;
/// However many errors are waiting, a drill's answers have one such share of the time that is left.
const MOST_SHARES: usize = 8;
/// The text names this many of a drill's undecided moves, and counts the others.
const MOST_NAMED: usize = 20;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    #[command(flatten)]
    reviewing: Reviewing,
    /// Print JSON, with points as [x, y] from 0 at the top left
    #[arg(long)]
    json: bool,
    /// The language of the text
    #[arg(long, value_enum, default_value_t = Language::En)]
    lang: Language,
}

#[derive(Serialize)]
struct Report {
    drills: Vec<Entry>,
    /// The numbers of the moves that may hold a drill, which there was no time to find.
    undecided: Vec<usize>,
}

#[derive(Serialize)]
struct Entry {
    number: usize,
    color: Color,
    kind: &'static str,
    /// Null for a pass.
    played: Option<Point>,
    answers: Vec<Point>,
    /// The first moves that were proved neither right nor wrong.
    undecided: Vec<Point>,
    solution: Vec<Point>,
}

pub fn run(args: Args, out: &mut dyn Write) -> super::Outcome {
    let words = Words::new(args.lang);
    let mut record = args.source.read_for_one(&Words::for_terminal(args.lang))?.game().clone();
    let deadline = args.reviewing.deadline(&record);
    let least_time = coach::least_review_time(record.rules().size());
    let is_hurried = args.reviewing.per_move().mul_f32(REVIEW_SHARE) < least_time;
    args.reviewing.review(&mut record, if is_hurried { HURRIED_SHARE } else { REVIEW_SHARE })?;
    let moves = coach::reviewed_moves(&record);
    let report = find_drills(&record, &moves, &deadline);
    if args.json {
        return Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?);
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
fn find_drills(record: &Record, moves: &[ReviewedMove], deadline: &Stop) -> Report {
    let unjudged = moves.iter().filter(|it| it.review.undecided && it.steps.is_empty());
    let mut undecided: Vec<usize> = unjudged.map(|it| it.number).collect();
    let mut drills = Vec::new();
    let mut errors: Vec<&ReviewedMove> = moves.iter().filter(|it| it.may_give_drill()).collect();
    errors.sort_by_key(|it| !it.review.turning_point);
    for (index, reviewed) in errors.iter().enumerate() {
        let errors_left = errors.len() - index;
        let puzzle = match coach::drill(record, reviewed, &share_of(deadline, errors_left.min(2))) {
            Drill::Found(puzzle) => puzzle,
            Drill::Nothing => continue,
            Drill::Undecided => {
                undecided.push(reviewed.number);
                continue;
            }
        };
        let answers = coach::answers(&puzzle, &share_of(deadline, errors_left.min(MOST_SHARES)));
        drills.push(Entry {
            number: reviewed.number,
            color: reviewed.played.color,
            kind: puzzle.kind().name(),
            played: reviewed.played.point,
            answers: answers.right,
            undecided: answers.undecided,
            solution: puzzle.solution().into(),
        });
    }
    drills.sort_by_key(|entry| entry.number);
    undecided.sort_unstable();
    Report { drills, undecided }
}

fn describe(words: &Words, rules: Rules, entry: &Entry) -> String {
    let size = rules.size();
    let line = t!(
        words,
        &format!("drill-{}", entry.kind),
        n = entry.number,
        side = text::side(words, rules, entry.color),
        moves = text::win_length(words, entry.solution.len().div_ceil(2)),
        played = text::move_name(words, size, Move { color: entry.color, point: entry.played }),
        answers = size.point_names(&entry.answers),
    );
    if entry.undecided.is_empty() {
        return line;
    }
    let mut points = size.point_names(&entry.undecided[..entry.undecided.len().min(MOST_NAMED)]);
    if entry.undecided.len() > MOST_NAMED {
        points += &format!(" +{}", entry.undecided.len() - MOST_NAMED);
    }
    format!("{line}\n  {}", t!(words, "drill-undecided", points = points))
}
