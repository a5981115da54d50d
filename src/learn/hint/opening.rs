//! What Master would do at a step of an opening rule, on request.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_engine::{Budget, Computer, Level, Situation, Stop};
use wuzi_play::Action;
use wuzi_rules::{Decision, OpeningAction};

use crate::game::board::{Board, BoardEvent, BoardWriter};
use crate::learn::AnswerSystems;
use crate::platform::job::{Job, Request, Workers};
use crate::schedule::Step;

const THINKING_TIME: Duration = Duration::from_secs(1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Suggestion>()
        .add_observer(start_suggestion)
        .add_systems(Step, receive_suggestion.in_set(AnswerSystems::Suggestion));
}

/// Asks what to do at this step of the opening.
#[derive(Event, Clone)]
pub(super) struct AskForSuggestion;

/// The suggestion for this step of the opening, and the job that finds it.
#[derive(Resource, Default)]
pub struct Suggestion {
    job: Job<PlanOpeningStep>,
    actions: Vec<OpeningAction>,
}

impl Suggestion {
    /// Returns the suggested actions. There are none once the position has changed.
    pub fn actions(&self, board: &Board) -> &[OpeningAction] {
        if self.job.is_for(board.revision()) { &self.actions } else { &[] }
    }

    pub(super) fn is_thinking(&self, board: &Board) -> bool {
        self.job.is_running(board.revision())
    }
}

/// A request for the actions that Master would take at a step of the opening.
#[derive(Serialize, Deserialize)]
pub(super) struct PlanOpeningStep {
    situation: Situation,
}

impl Request for PlanOpeningStep {
    type Answer = Vec<OpeningAction>;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Self::Answer)) {
        let budget = Budget::per_move(THINKING_TIME);
        answer(Computer::new(Level::Master, None).opening_plan(&self.situation, budget, stop));
    }
}

/// Starts to look for a suggestion, unless one is on its way.
fn start_suggestion(
    _: On<AskForSuggestion>,
    mut suggestion: ResMut<Suggestion>,
    board: Res<Board>,
    workers: Res<Workers>,
) {
    let Some(game) = board.live() else { return };
    if suggestion.is_thinking(&board) {
        return;
    }
    let request = PlanOpeningStep { situation: game.situation() };
    suggestion.actions.clear();
    suggestion.job.start(board.revision(), request, &workers);
}

/// Shows a suggestion that has been found. Any moves that it would offer to the opponent are put on
/// the board, for the player to change or to confirm.
fn receive_suggestion(mut suggestion: ResMut<Suggestion>, mut board: BoardWriter) {
    let Some(actions) = suggestion.job.answer(board.revision()) else { return };
    let Some(seat) = board.live().map(|game| game.to_act()) else { return };
    board.mark_helped();
    if let Some(&OpeningAction::Place(point)) = actions.first() {
        board.report(BoardEvent::Hinted(point));
    }
    for &action in &actions {
        if matches!(action, OpeningAction::Decide(Decision::Offer(_))) {
            // An offer that the rule refuses is left out.
            let _ = board.act(seat, Action::from(action));
        }
    }
    suggestion.actions = actions;
}
