//! Exercises: their names and tasks, their hints, and what is said of a move.

use wuzi_rules::text::{last_move, move_name, side};
use wuzi_rules::{Color, Foul, Game};
use wuzi_words::{Words, capitalized, number, t, two_sentences};

use super::Coach;
use crate::{
    Aim, Attempt, Deed, Exercise, Judgement, Origin, POSITIONS, Puzzle, PuzzleKind, ReviewedMove,
    Round, Topic, Verdict, rated,
};

/// Its place in its round.
pub fn exercise_place(words: &Words, attempt: &Attempt) -> String {
    let (n, total) = (attempt.index() + 1, attempt.exercises().len());
    match (attempt.round, attempt.exercise().origin) {
        (_, Origin::Lesson(_, place)) => t!(
            words,
            "lesson-number",
            n = n.div_ceil(POSITIONS),
            total = total / POSITIONS,
            place = place + 1,
            places = POSITIONS
        ),
        (_, Origin::Mistake) => t!(words, "mistake-number", n = n, total = total),
        (Round::Today, Origin::Drill) => t!(words, "today-drill", n = n, total = total),
        (Round::Today, _) => t!(words, "today-puzzle", n = n, total = total),
        (_, Origin::Puzzle(index)) => t!(words, "puzzle-rating", rating = rated()[index].rating),
        (_, Origin::Drill) => t!(words, "own-game"),
    }
}

pub fn exercise_name(words: &Words, exercise: &Exercise) -> String {
    match (exercise.origin, exercise.puzzle()) {
        (Origin::Lesson(topic, _), _) => topic_name(words, topic),
        (_, Some(puzzle)) => puzzle_name(words, puzzle),
        (_, None) => t!(words, "find-better"),
    }
}

pub fn topic_name(words: &Words, topic: Topic) -> String {
    t!(words, &format!("lesson-{}", topic_key(topic)))
}

pub fn puzzle_name(words: &Words, puzzle: &Puzzle) -> String {
    match puzzle.kind() {
        PuzzleKind::Win => t!(words, "puzzle-win", n = puzzle.moves()),
        PuzzleKind::Defend => t!(words, "puzzle-defend"),
        PuzzleKind::Trap => t!(words, "puzzle-trap"),
    }
}

pub fn exercise_task(words: &Words, attempt: &Attempt) -> String {
    let (exercise, they) = (attempt.exercise(), side(words, attempt.rules(), !attempt.solver()));
    match (exercise.origin, &exercise.aim) {
        (Origin::Lesson(topic @ (Topic::FirstMoves | Topic::Fouls), place), _) => {
            t!(words, &format!("teach-{}", topic_key(topic)), place = place + 1)
        }
        (Origin::Lesson(topic, _), _) => t!(words, &format!("teach-{}", topic_key(topic))),
        (_, Aim::Improve(mistake)) => t!(
            words,
            "task-improve",
            n = mistake.number,
            point = move_name(words, attempt.rules().size(), mistake.played),
            label = Coach::new(words, attempt.rules()).label(mistake.played, &mistake.review)
        ),
        _ => match exercise.puzzle().map(|it| (it.kind(), it.moves())) {
            Some((PuzzleKind::Win, n)) => t!(words, "task-win", they = they, n = n),
            Some((PuzzleKind::Trap, _)) => t!(words, "task-trap"),
            _ => t!(words, "task-defend", they = they),
        },
    }
}

/// Why each of the first few crossed points is forbidden.
pub fn forbidden(words: &Words, game: &Game) -> Option<String> {
    let sentences = game.forbidden_for(Color::Black).into_iter().take(2).map(|(point, foul)| {
        let id = match foul {
            Foul::DoubleThree => "forbidden-double-three",
            Foul::DoubleFour => "forbidden-double-four",
            Foul::Overline => "forbidden-overline",
        };
        t!(words, id, point = game.size().point_name(point))
    });
    sentences.reduce(|first, second| two_sentences(words, first, second))
}

/// The first step of a hint: what the move does, with no word of where.
pub fn hint_idea(words: &Words, attempt: &Attempt, deed: &Deed) -> String {
    let (exercise, coach) = (attempt.exercise(), Coach::new(words, attempt.rules()));
    let they = side(words, attempt.rules(), !attempt.solver());
    let look = match coach.made(deed) {
        _ if exercise.is_defence() || (!deed.attacks() && !deed.stops.is_empty()) => {
            t!(words, "idea-defend", they = they)
        }
        Some(shape) => t!(words, "idea-make", shape = shape),
        None => t!(words, "idea-quiet"),
    };
    match exercise.origin {
        Origin::Puzzle(index) if attempt.game().moves().is_empty() => {
            let idea = t!(words, &format!("idea-{}", rated()[index].idea.name()));
            two_sentences(words, t!(words, "sentence", text = idea), look)
        }
        _ => look,
    }
}

/// A title and any detail, for how the attempt stands.
pub fn attempt_state(words: &Words, attempt: &Attempt) -> (String, Option<String>) {
    let verdict = attempt.verdict();
    let (exercise, they) = (attempt.exercise(), side(words, attempt.rules(), !attempt.solver()));
    let kind = exercise.puzzle().map(Puzzle::kind);
    match verdict.map(|verdict| &verdict.judgement) {
        Some(Judgement::Unsure) => return (t!(words, "unsure"), Some(t!(words, "unsure-detail"))),
        Some(Judgement::Hopeless) => {
            return (t!(words, "hopeless"), Some(t!(words, "hopeless-detail")));
        }
        _ => {}
    }
    if let (Aim::Improve(mistake), Some(verdict)) = (&exercise.aim, verdict) {
        return retried(words, attempt, mistake, verdict);
    }
    match verdict.map(|verdict| &verdict.judgement) {
        Some(Judgement::Solved) => {
            let detail = match (attempt.finish(), kind) {
                (Some(_), _) => capitalized(&t!(
                    words,
                    "solved-line",
                    n = number(words, attempt.rules().line())
                )),
                (None, None) => t!(words, "solved-quiet"),
                (None, Some(PuzzleKind::Defend)) => t!(words, "solved-defence"),
                (None, _) => t!(words, "solved-trap"),
            };
            (t!(words, if attempt.is_helped { "solved-helped" } else { "solved" }), Some(detail))
        }
        Some(Judgement::Wrong { line }) => {
            let detail = match (line.first().map(|&at| attempt.rules().size().point_name(at)), kind)
            {
                (_, None) => t!(words, "not-the-aim"),
                (None, _) if attempt.round == Round::Lessons => t!(words, "not-the-aim"),
                (None, _) => t!(words, "wrong-no-win"),
                (Some(at), Some(PuzzleKind::Defend)) => {
                    t!(words, "wrong-defence", they = they, at = at)
                }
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

fn retried(
    words: &Words,
    attempt: &Attempt,
    mistake: &ReviewedMove,
    verdict: &Verdict,
) -> (String, Option<String>) {
    let coach = Coach::new(words, attempt.rules());
    let ReviewedMove { played, review, why, .. } = mistake;
    let wrong = why.as_ref().map(|why| coach.wrong(played.color, why));
    let tried = attempt.last_stone().map(|(point, _)| point);
    let percent = |chance: f32| (100.0 * chance).round();
    let chances = verdict.chance.map(|chance| {
        let before = percent(review.chance_of(played.color));
        t!(words, "retry-chances", now = percent(chance), before = before)
    });
    let in_game = |fault: String| t!(words, "retry-in-game", fault = fault);
    let (title, sentences) = match verdict.judgement {
        _ if tried == played.point => ("retry-same", [wrong, None]),
        Judgement::Solved => {
            let title = if tried == Some(review.best) { "retry-best" } else { "retry-good" };
            let fault = if tried == Some(review.best) { wrong } else { coach.comment(mistake) };
            (title, [chances, fault.map(in_game)])
        }
        Judgement::Wrong { ref line } if let Some(&reply) = line.first() => {
            let (they, at) = (
                side(words, attempt.rules(), !played.color),
                attempt.rules().size().point_name(reply),
            );
            ("not-yet", [Some(t!(words, "retry-answered", they = they, at = at)), chances])
        }
        _ => ("not-yet", [chances, Some(t!(words, "retry-better-exists"))]),
    };
    let join = |first, second| two_sentences(words, first, second);
    (t!(words, title), sentences.into_iter().flatten().reduce(join))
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
        Topic::FirstMoves => "first-moves",
        Topic::Twos => "twos",
        Topic::Fouls => "fouls",
    }
}
