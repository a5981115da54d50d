//! The review of an opening rule's steps, in words.

use wuzi_record::{Label, StepReview};
use wuzi_rules::text::side;
use wuzi_rules::{Decision, OpeningChoice, Rules};
use wuzi_words::{Words, t, two_sentences};

use super::{Coach, paragraph};
use crate::{OpeningStep, ReviewedMove, StepAction};

impl Coach<'_> {
    /// Words the errors in a stone of an opening rule, and in the decisions that followed it.
    pub(super) fn opening_comment(&self, reviewed: &ReviewedMove) -> Option<String> {
        let errors = reviewed.reviewed_steps().filter(|(_, review)| review.label > Label::Good);
        let sentences = errors.map(|(step, review)| self.step_error(step, review));
        paragraph(self.words, sentences)
    }

    /// Says who went wrong at a step, how, and what was better.
    fn step_error(&self, step: &OpeningStep, review: &StepReview) -> String {
        let words = self.words;
        let who = step_player(words, self.rules, step);
        let point = review.point.map(|point| self.point(point));
        let error = match &step.action {
            StepAction::Stone(_) if step.are_colors_open => t!(words, "graded-uneven", who = who),
            StepAction::Stone(_) => t!(words, "graded-weak", who = who),
            StepAction::Choice(choice) => {
                t!(words, "graded-choice", who = who, choice = choice_name(words, *choice))
            }
            StepAction::Count(count) => {
                t!(words, "graded-count", who = who, n = count.unwrap_or_default())
            }
            StepAction::Offers(_) => {
                return t!(words, "graded-offers", who = who, point = point.unwrap_or_default());
            }
            StepAction::Keep(kept) => {
                t!(words, "graded-keep", who = who, point = self.point(*kept))
            }
        };
        let better = match (review.better, point) {
            (Some(Decision::Choose(choice)), _) => {
                t!(words, "graded-better-choice", choice = choice_name(words, choice))
            }
            (Some(Decision::Declare(count)), _) => t!(words, "graded-better-count", n = count),
            (_, Some(point)) => t!(words, "graded-better-point", point = point),
            _ => return error,
        };
        two_sentences(words, error, better)
    }
}

/// Names whoever took a step. Until the colours are settled, a colour alone would mislead.
pub fn step_player(words: &Words, rules: Rules, step: &OpeningStep) -> String {
    let side = side(words, rules, step.player);
    if !step.is_player_known {
        t!(words, "step-by-unknown")
    } else if step.are_colors_open {
        t!(words, "step-by", n = if step.is_first_player { 1 } else { 2 }, side = side)
    } else {
        side
    }
}

/// Says what was done at a step, in a few words.
pub fn step_action(words: &Words, rules: Rules, step: &OpeningStep) -> String {
    let size = rules.size();
    match &step.action {
        StepAction::Stone(point) => t!(words, "did-place", point = size.point_name(*point)),
        StepAction::Choice(_) if !step.is_recorded => t!(words, "did-choose-unknown"),
        StepAction::Choice(choice) => t!(words, "did-choose", choice = choice_name(words, *choice)),
        StepAction::Count(Some(count)) => t!(words, "did-declare", n = *count),
        StepAction::Count(None) => t!(words, "did-declare-unknown"),
        StepAction::Offers(offers) if offers.is_empty() => t!(words, "did-offer-unknown"),
        StepAction::Offers(offers) => t!(words, "did-offer", points = size.point_names(offers)),
        StepAction::Keep(point) => t!(words, "did-keep", point = size.point_name(*point)),
    }
}

/// Says which decision lost the game, if one that is listed with the move did.
pub fn lost_by_decision(words: &Words, reviewed: &ReviewedMove) -> Option<String> {
    if reviewed.review.turning_point {
        return None;
    }
    let (step, _) = reviewed.reviewed_steps().find(|(_, review)| review.turning_point)?;
    Some(match step.action {
        StepAction::Choice(_) => t!(words, "lost-by-choice", n = reviewed.number),
        StepAction::Count(_) => t!(words, "lost-by-count", n = reviewed.number),
        StepAction::Keep(_) => t!(words, "lost-by-keep"),
        StepAction::Stone(_) | StepAction::Offers(_) => t!(words, "lost-in-opening"),
    })
}

fn choice_name(words: &Words, choice: OpeningChoice) -> String {
    t!(words, &format!("graded-to-{}", choice.name()))
}
