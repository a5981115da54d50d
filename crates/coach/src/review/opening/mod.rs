//! The review of an opening rule's steps.
//!
//! It goes from the last step to the first. A step's worth is what its player could still expect
//! after it, and it is compared with the best that the rule allowed in its place. So a stone must
//! leave the colours even, a choice take the better side, and no offer be weak.

mod alternatives;
mod steps;
#[cfg(test)]
mod tests;

use std::time::Duration;

use wuzi_engine::{Judge, Limits, Searcher, Stop};
use wuzi_record::{Label, MoveReview, StepReview};
use wuzi_rules::{Color, Point};

use super::labels::{HOPELESS, LOSING};
use alternatives::StepJudge;
pub use steps::{OpeningStep, StepAction};
pub(super) use steps::{PlayedOpening, opening_steps};

/// Each search has one of so many parts of the time. No rule needs them all.
const SEARCHES: u32 = 6;

/// A step's review, with its player's chances before and after it.
struct JudgedStep {
    review: StepReview,
    before: f32,
    after: f32,
}

/// The reviews of the steps that were taken, in their order.
pub(super) struct OpeningReview<'a> {
    steps: &'a [OpeningStep],
    judged: Vec<JudgedStep>,
}

impl<'a> OpeningReview<'a> {
    /// Judges the steps within `time`. `hindsight` is Black's chance at the end of the opening, if
    /// the play that followed shows that the game was decided by then.
    pub fn new(
        opening: &'a PlayedOpening,
        hindsight: Option<f32>,
        time: Duration,
        stop: &Stop,
    ) -> Self {
        let stop = stop.within(time);
        let mut searcher = Searcher::new();
        let judge = Judge::new(&mut searcher, Limits::time(time / SEARCHES), &stop);
        let mut step_judge = StepJudge::new(opening, judge, &stop);
        let steps = &opening.steps;
        let mut is_late = stop.is_stopped();
        // This is the chance of the player who ends the opening with Black.
        let mut black = if is_late { 0.5 } else { step_judge.black_at_end() };
        black = hindsight.unwrap_or(black);
        let mut judged = Vec::new();
        for (index, step) in steps.iter().enumerate().rev() {
            let after = for_side(step.player, black);
            // Once a step is not judged, an earlier one would be charged with what that cost.
            is_late |= stop.is_stopped() && step_judge.needs_search(index);
            let step_review =
                if is_late { undecided(after) } else { step_judge.judge_step(index, after) };
            black = for_side(step.player, step_review.before);
            judged.push(step_review);
        }
        judged.reverse();
        Self { steps, judged }
    }

    /// Marks the step that lost the game, if one did, and says whether one did. `best_since` is the
    /// most that the loser could expect at any time after the opening.
    pub fn mark_turning_point(&mut self, loser: Color, mut best_since: f32) -> bool {
        let mut costliest = None;
        let mut most = best_since.max(HOPELESS);
        for (index, (step, judged)) in self.steps.iter().zip(&self.judged).enumerate().rev() {
            let is_losers = step.player == loser;
            best_since = best_since.max(if is_losers { judged.after } else { 1.0 - judged.after });
            if best_since >= LOSING || !step.is_player_known {
                break;
            }
            let cost = judged.before - best_since;
            if is_losers && judged.review.label > Label::Good && cost > most {
                costliest = Some(index);
                most = cost;
            }
        }
        let Some(index) = costliest else { return false };
        let review = &mut self.judged[index].review;
        review.turning_point = true;
        review.label = review.label.max(Label::Mistake);
        true
    }

    /// Returns the review of the stone with this number, labelled as the step that placed it.
    pub fn of_move(&self, number: usize, point: Point) -> MoveReview {
        let mut review = MoveReview::new(Label::Good, 0.5, point);
        let listed = self.steps.iter().zip(&self.judged).filter(|(step, _)| step.number == number);
        for (step, judged) in listed {
            if review.steps.is_empty() {
                review.label = judged.review.label;
                review.turning_point = judged.review.turning_point;
                review.undecided = judged.review.undecided;
                if let StepAction::Stone(_) = step.action {
                    review.best = judged.review.point.unwrap_or(point);
                }
            }
            review.black_chance = for_side(step.player, judged.after);
            review.steps.push(judged.review.clone());
        }
        review
    }
}

/// Turns Black's chance into this side's, or this side's into Black's.
fn for_side(side: Color, chance: f32) -> f32 {
    if side == Color::Black { chance } else { 1.0 - chance }
}

/// Returns the review of a step that was not judged.
fn undecided(chance: f32) -> JudgedStep {
    let review = StepReview {
        label: Label::Good,
        loss: 0.0,
        point: None,
        better: None,
        turning_point: false,
        undecided: true,
    };
    JudgedStep { review, before: chance, after: chance }
}
