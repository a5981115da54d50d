//! The computer's answer to an offer of a draw.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_engine::Stop;
use wuzi_play::{Action, accepts_draw};
use wuzi_rules::{Color, Game};

use crate::game::board::BoardWriter;
use crate::platform::job::{Job, Request, Workers};
use crate::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step, answer_offer.in_set(StepSystems::DrawOffer));
}

/// A job that decides whether the computer accepts a draw.
#[derive(Serialize, Deserialize)]
pub(super) struct WeighOffer {
    position: Game,
    computer: Color,
}

impl Request for WeighOffer {
    type Answer = bool;

    fn serve(self, stop: &Stop, answer: &dyn Fn(bool)) {
        answer(accepts_draw(&self.position, self.computer, stop));
    }
}

/// Asks the computer about an offer, and gives its answer. A job that fails declines.
fn answer_offer(mut job: Local<Job<WeighOffer>>, mut board: BoardWriter, workers: Res<Workers>) {
    let revision = board.revision();
    // Looking for the answer also stops a stale job, so it is done in every mode.
    let answer = job.answer(revision);
    let Some(game) = board.live() else { return };
    let Some(offering_seat) = game.draw_offer() else { return };
    let seat = !offering_seat;
    if answer.is_some() || job.has_failed(revision) {
        job.cancel();
        let action = if answer == Some(true) { Action::AcceptDraw } else { Action::DeclineDraw };
        board.act(seat, action).ok();
    } else if !game.is_human(seat) && !job.is_for(revision) {
        let request = WeighOffer { position: game.game().clone(), computer: game.color_of(seat) };
        job.start(revision, request, &workers);
    }
}
