//! Lessons and puzzles: their names and tasks, and what is said of a move.

use super::{Words, last_move, side, t};
use crate::coach::{Attempt, Judgement, Puzzle, PuzzleKind, Topic, lessons};

/// Its place in the course.
pub fn puzzle_number(words: &Words, attempt: &Attempt) -> String {
    match attempt.index().checked_sub(lessons().len()) {
        Some(index) => t!(words, "puzzle-number", n = index + 1),
        None => t!(words, "lesson-number", n = attempt.index() + 1, total = lessons().len()),
    }
}

pub fn puzzle_task(words: &Words, attempt: &Attempt) -> String {
    let (puzzle, they) = (attempt.puzzle(), side(words, attempt.rules(), !attempt.solver()));
    match (puzzle.topic(), puzzle.kind()) {
        (Some(topic), _) => t!(words, &format!("teach-{}", topic_key(topic))),
        (None, PuzzleKind::Win) => t!(words, "task-win", they = they, n = puzzle.moves()),
        (None, PuzzleKind::Defend) => t!(words, "task-defend", they = they),
        (None, PuzzleKind::Trap) => t!(words, "task-trap"),
    }
}

/// A title and any detail, for how the attempt stands after this judgement of its last move.
pub fn puzzle_state(
    words: &Words,
    attempt: &Attempt,
    judgement: Option<&Judgement>,
) -> (String, Option<String>) {
    let (kind, they) = (attempt.puzzle().kind(), side(words, attempt.rules(), !attempt.solver()));
    match judgement {
        Some(Judgement::Solved) => {
            let detail = match (attempt.finish(), kind) {
                (Some(_), _) => t!(words, "solved-five"),
                (None, PuzzleKind::Defend) => t!(words, "solved-defence"),
                (None, _) => t!(words, "solved-trap"),
            };
            (t!(words, "solved"), Some(detail))
        }
        Some(Judgement::Wrong { line }) => {
            let detail = match (line.first().map(|&at| attempt.rules().size().point_name(at)), kind)
            {
                (None, _) => t!(words, "wrong-no-win"),
                (Some(at), PuzzleKind::Defend) => t!(words, "wrong-defence", they = they, at = at),
                (Some(at), _) => t!(words, "wrong-attack", they = they, at = at),
            };
            (t!(words, "not-yet"), Some(detail))
        }
        _ if !attempt.is_solvers_turn() => (t!(words, "thinking"), None),
        _ => match last_move(words, attempt.game()) {
            Some(reply) => (t!(words, "right-so-far"), Some(reply)),
            None => (t!(words, "your-move"), None),
        },
    }
}

pub fn puzzle_name(words: &Words, puzzle: &Puzzle) -> String {
    match (puzzle.topic(), puzzle.kind()) {
        (Some(topic), _) => t!(words, &format!("lesson-{}", topic_key(topic))),
        (None, PuzzleKind::Win) => t!(words, "puzzle-win", n = puzzle.moves()),
        (None, PuzzleKind::Defend) => t!(words, "puzzle-defend"),
        (None, PuzzleKind::Trap) => t!(words, "puzzle-trap"),
    }
}

fn topic_key(topic: Topic) -> &'static str {
    match topic {
        Topic::Five => "five",
        Topic::BlockFour => "block-four",
        Topic::OpenFour => "open-four",
        Topic::BlockThree => "block-three",
        Topic::BrokenThree => "broken-three",
        Topic::DoubleThree => "double-three",
        Topic::StopDoubleThree => "stop-double-three",
        Topic::FourThree => "four-three",
        Topic::DoubleFour => "double-four",
        Topic::RunOfFours => "run-of-fours",
    }
}
