//! The coach in the window: each of its services runs as a job, and keeps its answer in a resource.

mod analysis;
mod demo;
mod hint;
mod insight;
mod puzzle;
mod review;
mod suggestion;

use bevy::prelude::*;

pub use analysis::{Analyse, Analysis, Ask};
pub use demo::{Demo, Demonstrate, Show};
pub use hint::{Advice, AskHint, Hint, can_hint};
pub use insight::Insight;
pub use review::{Review, StartReview, time_for_each_move};
pub use suggestion::{Suggest, Suggestion};

use super::board::{BoardWriter, Content};
use super::schedule::{Step, StepSystems};

#[cfg(target_family = "wasm")]
pub(super) fn portable() -> Vec<super::job::portable::Portable> {
    use super::job::portable::Portable;
    vec![
        Portable::of::<analysis::Analyst>(),
        Portable::of::<demo::FindBetterLine>(),
        Portable::of::<hint::FindHint>(),
        Portable::of::<insight::FindMarks>(),
        Portable::of::<puzzle::Judge>(),
        Portable::of::<review::ReviewGame>(),
        Portable::of::<suggestion::FindStep>(),
    ]
}

pub(super) fn plugin(app: &mut App) {
    let hear =
        (hint::hear_hint, suggestion::hear_suggestion, review::hear_review, puzzle::hear_judgement);
    let follow = (
        demo::run_demo,
        insight::study_position,
        review::review_finished_game,
        analysis::run_analysis,
        puzzle::judge_move,
    );
    app.init_resource::<Insight>()
        .init_resource::<Hint>()
        .init_resource::<Suggestion>()
        .add_observer(suggestion::suggest)
        .init_resource::<Review>()
        .init_resource::<Analysis>()
        .init_resource::<puzzle::Judging>()
        .init_resource::<Demo>()
        .add_observer(hint::ask_for_hint)
        .add_observer(review::start_review)
        .add_observer(analysis::switch_analysis)
        .add_observer(analysis::change_question)
        .add_observer(insight::outdate_remark)
        .add_observer(demo::demonstrate)
        .add_systems(Step, hear.chain().in_set(StepSystems::Answers))
        .add_systems(Step, follow.chain().in_set(StepSystems::React));
}

/// Help counts against a game that is not over, on whichever board it is taken.
pub fn mark_helped(board: &mut BoardWriter) {
    board.annotate(|_, content| match content {
        Content::Live(game) => game.mark_helped(),
        Content::Replay(replay) => replay.mark_helped(),
        Content::Puzzle(attempt) => attempt.is_helped = true,
        Content::Preview(_) | Content::Editor(_) => {}
    });
}
