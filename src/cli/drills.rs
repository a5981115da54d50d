//! `wuzi drills`: a game's missed wins and defences, as puzzles.

use std::io::Write;

use serde::Serialize;

use super::review::Reviewing;
use super::source::Source;
use crate::coach::{self, PuzzleKind};
use crate::engine::Stop;
use crate::rules::{Color, Point};
use crate::text::{self, Language, Words, t};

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
    drills: Vec<Drill>,
}

#[derive(Serialize)]
struct Drill {
    number: usize,
    color: Color,
    kind: &'static str,
    /// Null for a pass.
    played: Option<Point>,
    answers: Vec<Point>,
    solution: Vec<Point>,
}

pub fn run(args: Args, out: &mut dyn Write) -> super::Outcome {
    let (words, stop) = (Words::new(args.lang), Stop::default());
    let mut record = args.source.read_for_one(&Words::for_terminal(args.lang))?.game().clone();
    args.reviewing.review(&mut record)?;
    let (rules, mut drills) = (record.rules(), Vec::new());
    for reviewed in coach::reviewed_moves(&record) {
        let coach::Drill::Found(puzzle) = coach::drill(&reviewed, &stop) else { continue };
        let drill = Drill {
            number: reviewed.number,
            color: reviewed.played.color,
            kind: puzzle.kind().name(),
            played: reviewed.played.point,
            answers: coach::answers(&puzzle, &stop).right,
            solution: puzzle.solution().into(),
        };
        if !args.json {
            let line = t!(
                words,
                if puzzle.kind() == PuzzleKind::Defend { "drill-defend" } else { "drill-win" },
                n = drill.number,
                side = text::side(&words, rules, drill.color),
                moves = text::win_length(&words, puzzle.moves()),
                played = text::move_name(&words, rules.size(), reviewed.played),
                answers = rules.size().point_names(&drill.answers),
            );
            writeln!(out, "{line}")?;
        }
        drills.push(drill);
    }
    if args.json {
        writeln!(out, "{}", serde_json::to_string(&Report { drills })?)?;
    } else if drills.is_empty() {
        writeln!(out, "{}", t!(words, "no-drills"))?;
    }
    Ok(())
}
