//! The computer's answer to an offer of a draw.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_engine::Stop;
use wuzi_play as play;
use wuzi_play::Action;
use wuzi_rules::{Color, Game};

use crate::game::board::BoardWriter;
use crate::platform::job::{Job, Request, Workers};

/// The position, and the computer's colour.
#[derive(Serialize, Deserialize)]
pub struct WeighOffer(Game, Color);

impl Request for WeighOffer {
    type Answer = bool;

    fn serve(self, stop: &Stop, answer: &dyn Fn(bool)) {
        answer(play::accepts_draw(&self.0, self.1, stop));
    }
}

pub fn answer_offer(
    mut job: Local<Job<WeighOffer>>,
    mut board: BoardWriter,
    workers: Res<Workers>,
) {
    let (revision, offer) = (board.revision(), board.live().map(|game| (game, game.draw_offer())));
    let accepts = job.answer(revision).or(job.has_failed(revision).then_some(false));
    let Some((game, Some(offering))) = offer else { return };
    if let Some(accepts) = accepts {
        job.cancel();
        let _ =
            board.act(!offering, if accepts { Action::AcceptDraw } else { Action::DeclineDraw });
    } else if !game.is_human(!offering) && !job.is_for(revision) {
        job.start(revision, WeighOffer(game.game().clone(), game.color_of(!offering)), &workers);
    }
}
