//! Learning: hints, the review of a game, lessons, puzzles, drills and the player's progress.
//!
//! The coach's work is done by `wuzi_coach`. Here each of its services runs as a job, and keeps its
//! answer in a resource that the screens and the marks read.

mod demo;
mod exercise;
mod hint;
mod marks;
mod offer;
mod review;
mod screens;
mod training;

use bevy::prelude::*;

use crate::feature::Feature;
use crate::game::board::Mode;
use crate::game::panel::AddPanel;
use crate::game::win::Phase;
use crate::platform::job::Portable;
use crate::schedule::{Step, StepSystems};
use crate::ui::{AddViews, Slot};

pub const FEATURE: Feature = Feature { plugin, engine_jobs };

fn plugin(app: &mut App) {
    let hear = (
        hint::hear_hint,
        hint::opening::hear_suggestion,
        review::hear_review,
        exercise::hear_judgement,
    );
    let follow = (
        demo::run_demo,
        review::remark::find_remark,
        exercise::judge_move.run_if(in_state(Mode::Exercise)),
    );
    app.add_plugins((marks::plugin, screens::plugin, training::plugin))
        .init_resource::<review::remark::Commentary>()
        .init_resource::<hint::Hint>()
        .init_resource::<hint::opening::Suggestion>()
        .init_resource::<review::Review>()
        .init_resource::<exercise::Judging>()
        .init_resource::<demo::Demo>()
        .add_observer(hint::opening::suggest)
        .add_observer(hint::ask_for_hint)
        .add_observer(review::start_review)
        .add_observer(review::remark::outdate_remark)
        .add_observer(demo::demonstrate)
        .add_observer(demo::hide)
        .add_observer(exercise::play_move.run_if(in_state(Mode::Exercise)))
        .add_observer(exercise::take_back)
        .add_systems(OnEnter(Phase::GameOver), review::review_finished_game)
        .add_systems(Step, hear.chain().in_set(StepSystems::Answers))
        .add_systems(Step, follow.chain().in_set(StepSystems::React))
        .add_panel(Mode::Exercise, |ui| {
            let attempt = ui.board().puzzle()?;
            let panel = exercise::panel::view(ui, attempt);
            Some(panel.scrolls_to_top_on((attempt.index(), attempt.feedback().is_some())))
        })
        .fill_slot(Slot::HintButton, hint::card::help_button)
        .fill_slot(Slot::Advice, hint::card::view)
        .fill_slot(Slot::Review, |ui| {
            let has_remark = ui.get::<review::remark::Commentary>().remark.is_some();
            Some(review::card::view(ui)?.news(has_remark))
        })
        .fill_slot(Slot::NextGameOffer, offer::view);
}

fn engine_jobs() -> Vec<Portable> {
    vec![
        Portable::of::<demo::FindBetterLine>(),
        Portable::of::<exercise::Judge>(),
        Portable::of::<hint::FindHint>(),
        Portable::of::<hint::opening::FindStep>(),
        Portable::of::<review::ReviewGame>(),
        Portable::of::<training::homework::FindHomework>(),
        Portable::of::<training::recheck::ProveDrill>(),
    ]
}
