//! What Master would do at a step of an opening rule, on request.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_engine::{Budget, Computer, Level, Situation, Stop};
use wuzi_play::Action;
use wuzi_rules::{Decision, OpeningAction};

use crate::game::board::{Board, BoardEvent, BoardWriter};
use crate::platform::job::{Job, Request, Workers};

const THINKING_TIME: std::time::Duration = std::time::Duration::from_secs(1);

#[derive(Event, Clone)]
pub struct Suggest;

#[derive(Resource, Default)]
pub struct Suggestion {
    job: Job<FindStep>,
    acts: Vec<OpeningAction>,
}

impl Suggestion {
    pub fn is_thinking(&self, board: &Board) -> bool {
        self.job.is_running(board.revision())
    }

    pub fn acts(&self, board: &Board) -> &[OpeningAction] {
        if self.job.is_for(board.revision()) { &self.acts } else { &[] }
    }
}

#[derive(Serialize, Deserialize)]
pub struct FindStep(Situation);

impl Request for FindStep {
    type Answer = Vec<OpeningAction>;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Self::Answer)) {
        let budget = Budget::per_move(THINKING_TIME);
        answer(Computer::new(Level::Master, None).opening_plan(&self.0, budget, stop));
    }
}

pub fn suggest(
    _: On<Suggest>,
    mut suggestion: ResMut<Suggestion>,
    (board, workers): (Res<Board>, Res<Workers>),
) {
    if let Some(game) = board.live().filter(|_| !suggestion.is_thinking(&board)) {
        suggestion.acts.clear();
        suggestion.job.start(board.revision(), FindStep(game.situation()), &workers);
    }
}

/// Offers are put on the board, for the player to change or to confirm.
pub fn hear_suggestion(mut suggestion: ResMut<Suggestion>, mut board: BoardWriter) {
    let Some(acts) = suggestion.job.answer(board.revision()) else { return };
    let Some(seat) = board.live().map(|game| game.to_act()) else { return };
    board.mark_helped();
    if let Some(&OpeningAction::Place(point)) = acts.first() {
        board.report(BoardEvent::Hinted(point));
    }
    for &act in acts.iter().filter(|act| matches!(act, OpeningAction::Decide(Decision::Offer(_)))) {
        let _ = board.act(seat, Action::from(act));
    }
    suggestion.acts = acts;
}
