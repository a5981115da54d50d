//! Exercises: their names and tasks, their hints, and what is said of a move.

use wuzi_rules::text::{last_move, move_name};
use wuzi_rules::{Color, Foul, Game, Point};
use wuzi_words::{Words, capitalized, t, two_sentences};

use super::lesson::{lesson_miss, lesson_task};
use super::round::{idea_name, round_name};
use super::{Coach, paragraph, topic_name};
use crate::threats::urgent_threats;
use crate::{
    Aim, Attack, Attempt, Exercise, Feedback, Judgement, MoveEffect, Origin, POSITIONS_PER_LESSON,
    Puzzle, PuzzleKind, ReviewedMove, Round, ThreatKind, rated_puzzles,
};

/// Says where an exercise is in its round, or else what it is.
pub fn exercise_place(words: &Words, attempt: &Attempt) -> String {
    let n = attempt.index() + 1;
    let total = attempt.exercises().len();
    match (attempt.round, attempt.exercise().origin) {
        (_, Origin::Lesson(_, place)) => {
            t!(words, "lesson-number", n = place + 1, total = POSITIONS_PER_LESSON)
        }
        (_, Origin::Mistake) if total == 1 => t!(words, "own-game"),
        (_, Origin::Mistake) => t!(words, "mistake-number", n = n, total = total),
        (_, Origin::Drill) => t!(words, "today-drill", n = n, total = total),
        (Round::Puzzles, Origin::Puzzle(index)) => {
            t!(words, "puzzle-rating", n = n, total = total, rating = rated_puzzles()[index].rating)
        }
        (round, _) => {
            t!(words, "round-place", round = round_name(words, round), n = n, total = total)
        }
    }
}

/// Returns an exercise's title.
pub fn exercise_name(words: &Words, exercise: &Exercise) -> String {
    match (exercise.origin, exercise.puzzle()) {
        (Origin::Lesson(topic, _), _) => topic_name(words, topic),
        (_, Some(puzzle)) => puzzle_name(words, puzzle),
        (_, None) if exercise.is_defence() => t!(words, "puzzle-defend"),
        (_, None) => t!(words, "find-better"),
    }
}

/// Returns a puzzle's title, such as "Win in 3".
pub fn puzzle_name(words: &Words, puzzle: &Puzzle) -> String {
    match puzzle.kind() {
        PuzzleKind::Win => t!(words, "puzzle-win", n = puzzle.moves()),
        PuzzleKind::Defend => t!(words, "puzzle-defend"),
        PuzzleKind::Trap => t!(words, "puzzle-trap"),
    }
}

/// Says what the player is to do.
pub fn exercise_task(words: &Words, attempt: &Attempt) -> String {
    let exercise = attempt.exercise();
    let coach = Coach::new(words, attempt.rules());
    if let Origin::Lesson(topic, place) = exercise.origin {
        return lesson_task(words, topic, place);
    }
    if let Some(mistake) = exercise.mistake() {
        let point = move_name(words, attempt.rules().size(), mistake.played);
        let label = coach.label(mistake.played, &mistake.review);
        return t!(words, "task-improve", n = mistake.number, point = point, label = label);
    }
    let they = coach.side(!attempt.player());
    match exercise.puzzle().map(|puzzle| (puzzle.kind(), puzzle.moves())) {
        Some((PuzzleKind::Win, moves)) => t!(words, "task-win", they = they, n = moves),
        Some((PuzzleKind::Trap, _)) => t!(words, "task-trap"),
        Some((PuzzleKind::Defend, _)) | None => defence_task(words, attempt),
    }
}

/// Asks for a defence, and names the threat if it is a four or an open three on the board.
fn defence_task(words: &Words, attempt: &Attempt) -> String {
    let coach = Coach::new(words, attempt.rules());
    let they = coach.side(!attempt.player());
    let shape = match urgent_threats(&attempt.exercise().game).first().map(|threat| threat.kind) {
        Some(ThreatKind::OpenThree) => Attack::OpenThree,
        Some(ThreatKind::Four | ThreatKind::OpenFour) => Attack::Four,
        None => return t!(words, "task-defend", they = they),
    };
    t!(words, "task-stop-shape", they = they, shape = coach.attack(shape))
}

/// Says why each of the first two forbidden points is forbidden, if there are any.
pub fn forbidden(words: &Words, game: &Game) -> Option<String> {
    let sentences = game.forbidden_for(Color::Black).into_iter().take(2).map(|(point, foul)| {
        let id = match foul {
            Foul::DoubleThree => "forbidden-double-three",
            Foul::DoubleFour => "forbidden-double-four",
            Foul::Overline => "forbidden-overline",
        };
        t!(words, id, point = game.size().point_name(point))
    });
    paragraph(words, sentences)
}

/// Words the first step of a hint: what the move does, with no word of where.
pub fn hint_idea(words: &Words, attempt: &Attempt, effect: &MoveEffect) -> String {
    let exercise = attempt.exercise();
    let coach = Coach::new(words, attempt.rules());
    let only_blocks = !effect.attacks() && !effect.stops.is_empty();
    let advice = if exercise.is_defence() || only_blocks {
        t!(words, "idea-defend", they = coach.side(!attempt.player()))
    } else if let Some(made) = coach.runs_made(effect) {
        t!(words, "idea-make", shape = made)
    } else {
        t!(words, "idea-quiet")
    };
    if let Origin::Puzzle(index) = exercise.origin
        && attempt.game().moves().is_empty()
    {
        let idea = idea_name(words, rated_puzzles()[index].idea);
        return two_sentences(words, t!(words, "sentence", text = idea), advice);
    }
    advice
}

/// Returns a title and any detail, for how the attempt stands.
pub fn attempt_state(words: &Words, attempt: &Attempt) -> (String, Option<String>) {
    let Some(feedback) = attempt.feedback() else { return unfinished_state(words, attempt) };
    match (&feedback.judgement, &attempt.exercise().aim) {
        (Judgement::Unsure, _) => (t!(words, "unsure"), Some(t!(words, "unsure-detail"))),
        (Judgement::Hopeless, _) => (t!(words, "hopeless"), Some(t!(words, "hopeless-detail"))),
        (_, Aim::Improve(mistake)) => retry_state(words, attempt, mistake, feedback),
        (Judgement::Solved, _) => {
            let title = if attempt.is_helped {
                "solved-helped"
            } else if attempt.is_first_try() {
                "solved"
            } else {
                "solved-later"
            };
            (t!(words, title), Some(solved_detail(words, attempt)))
        }
        (Judgement::Wrong { line }, _) => {
            (t!(words, "not-yet"), Some(wrong_detail(words, attempt, line.first().copied())))
        }
        (Judgement::Right { .. }, _) => unfinished_state(words, attempt),
    }
}

fn unfinished_state(words: &Words, attempt: &Attempt) -> (String, Option<String>) {
    if !attempt.is_players_turn() {
        return (t!(words, "thinking"), None);
    }
    match last_move(words, attempt.game()) {
        Some(reply) => (t!(words, "right-so-far"), Some(reply)),
        None => (t!(words, "your-move"), None),
    }
}

fn solved_detail(words: &Words, attempt: &Attempt) -> String {
    if attempt.finish().is_some() {
        let five = Coach::new(words, attempt.rules()).five();
        return capitalized(&t!(words, "solved-line", n = five));
    }
    match attempt.exercise().puzzle().map(Puzzle::kind) {
        None if attempt.exercise().is_defence() => t!(words, "solved-parry"),
        None => t!(words, "solved-quiet"),
        Some(PuzzleKind::Defend) => t!(words, "solved-defence"),
        Some(PuzzleKind::Win | PuzzleKind::Trap) => t!(words, "solved-trap"),
    }
}

/// Says why a move is wrong. `reply` is the opponent's answer to it, if one is shown.
fn wrong_detail(words: &Words, attempt: &Attempt, reply: Option<Point>) -> String {
    let coach = Coach::new(words, attempt.rules());
    if reply.is_none() && attempt.exercise().asks_for_five() {
        return t!(words, "wrong-no-five", n = coach.five());
    }
    if let Some(miss) = lesson_miss(words, attempt) {
        return miss;
    }
    let Some(reply) = reply else { return t!(words, "wrong-no-win") };
    let they = coach.side(!attempt.player());
    let at = coach.point(reply);
    if attempt.exercise().is_defence() {
        t!(words, "wrong-defence", they = they, at = at)
    } else {
        t!(words, "wrong-attack", they = they, at = at)
    }
}

/// Returns a title and any detail, for a move that was tried in place of a mistake.
fn retry_state(
    words: &Words,
    attempt: &Attempt,
    mistake: &ReviewedMove,
    feedback: &Feedback,
) -> (String, Option<String>) {
    let coach = Coach::new(words, attempt.rules());
    let ReviewedMove { played, review, why, .. } = mistake;
    let wrong = why.as_ref().map(|why| coach.what_was_wrong(played.color, why));
    let tried = attempt.last_stone().map(|(point, _)| point);
    if tried == played.point {
        return (t!(words, "retry-same"), wrong);
    }
    let percent = |chance: f32| (100.0 * chance).round();
    let chances = feedback.chance.map(|chance| {
        let before = percent(review.chance_of(played.color));
        t!(words, "retry-chances", now = percent(chance), before = before)
    });
    let in_game = |fault: String| t!(words, "retry-in-game", fault = fault);
    let (title, sentences) = match &feedback.judgement {
        Judgement::Solved if tried == Some(review.best) => {
            ("retry-best", [chances, wrong.map(in_game)])
        }
        Judgement::Solved => ("retry-good", [chances, coach.comment(mistake).map(in_game)]),
        Judgement::Wrong { line } if let Some(&reply) = line.first() => {
            let they = coach.side(!played.color);
            let answered = t!(words, "retry-answered", they = they, at = coach.point(reply));
            ("not-yet", [Some(answered), chances])
        }
        _ => ("not-yet", [chances, Some(t!(words, "retry-better-exists"))]),
    };
    (t!(words, title), paragraph(words, sentences.into_iter().flatten()))
}
