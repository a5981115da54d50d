//! Rounds of puzzles: their names, how one has gone, and the steps of a solution.

use wuzi_words::{Words, t};

use super::Coach;
use crate::threats::forbidden_block;
use crate::{Aim, Attempt, Grade, Idea, Round, SolutionStep};

pub fn idea_name(words: &Words, idea: Idea) -> String {
    t!(words, &format!("idea-{}", idea.name()))
}

pub fn round_name(words: &Words, round: Round) -> String {
    match round {
        Round::Lessons => t!(words, "round-of-lesson"),
        Round::Today => t!(words, "today"),
        Round::Idea(idea) => idea_name(words, idea),
        Round::Puzzles | Round::Chapter(_) => t!(words, "puzzles"),
        Round::Run => t!(words, "three-minute-run"),
        Round::Mistakes => t!(words, "round-of-mistakes"),
    }
}

/// Sums up a round, as in "4 of 5 solved, 3 at the first try."
pub fn round_tally(words: &Words, attempt: &Attempt) -> String {
    let grades = attempt.grades();
    let total = grades.len();
    let solved = attempt.solved_count();
    let first = grades.into_iter().filter(|&grade| grade == Grade::FirstTry).count();
    if first == total {
        t!(words, "tally-perfect", total = total)
    } else if first == 0 || first == solved {
        t!(words, "tally", n = solved, total = total)
    } else {
        t!(words, "tally-first-tries", n = solved, total = total, first = first)
    }
}

/// Says who plays where in a step of a solution, and what that does.
pub fn solution_step(words: &Words, attempt: &Attempt, step: &SolutionStep) -> String {
    let coach = Coach::new(words, attempt.rules());
    let mover = step.game.moves().last().map_or(attempt.player(), |played| played.color);
    let side = coach.side(mover);
    let they = coach.side(!mover);
    let at = coach.point(step.effect.point);
    let is_attacker = (mover == attempt.player()) != step.is_threat;

    let sentence = if step.effect.wins {
        t!(words, "step-wins", side = side, at = at)
    } else if forbidden_block(&step.game).is_some() {
        t!(words, "step-trap", side = side, at = at)
    } else if matches!(attempt.exercise().aim, Aim::Parry(_)) && !step.is_threat {
        // A parry is proved to stop only the short wins.
        t!(words, "step-parries", side = side, at = at)
    } else if attempt.exercise().is_defence() && !step.is_threat {
        t!(words, "step-defends", side = side, at = at, they = they)
    } else if is_attacker && let Some(attack) = step.effect.attack {
        t!(words, "step-makes", side = side, at = at, shape = coach.attack(attack))
    } else if step.effect.stops.iter().any(|run| run.is_threat()) {
        t!(words, "step-blocks", side = side, at = at)
    } else {
        t!(words, "step-plays", side = side, at = at)
    };
    if step.is_threat { t!(words, "step-without-defence", step = sentence) } else { sentence }
}
