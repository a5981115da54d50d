//! The job that finds the computer's move, on another thread or in a browser's worker.

use serde::{Deserialize, Serialize};
use wuzi_engine::{Budget, Situation, Stop};
use wuzi_play::Action;
use wuzi_play::gomocup::EngineError;

use super::player_handle::PlayerHandle;
use crate::platform::job::Request;

/// A request for a computer player's action.
#[derive(Serialize, Deserialize)]
pub(super) struct Think {
    pub player: PlayerHandle,
    pub situation: Situation,
    pub budget: Budget,
}

/// A player's action. It is `None` if the player has no legal move, or was hurried too early.
pub(super) type Decision = Result<Option<Action>, EngineError>;

/// How far a [`Think`] job has come.
#[derive(Default, Serialize, Deserialize)]
pub(super) enum ThinkStage {
    /// The player is starting its engine, or building its tables.
    #[default]
    Preparing,
    /// The player is searching, so its clock runs.
    Thinking,
    /// The player has answered.
    Decided(Decision),
    /// Master takes the opening's steps for this outside engine.
    StandIn,
}

impl Request for Think {
    type Answer = ThinkStage;

    fn serve(self, stop: &Stop, answer: &dyn Fn(ThinkStage)) {
        let Self { player, situation, budget } = self;
        player.with(|player| {
            let decision = player.get_ready(&situation.game, stop).and_then(|()| {
                answer(ThinkStage::Thinking);
                player.act(&situation, budget, stop)
            });
            if player.has_stand_in() {
                answer(ThinkStage::StandIn);
            }
            answer(ThinkStage::Decided(decision));
        });
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use wuzi_engine::Level;
    use wuzi_play::{LiveGame, Who};
    use wuzi_record::Info;
    use wuzi_rules::{ByColor, Rules};

    use super::*;
    use crate::platform::job::WorkerJob;

    #[test]
    fn a_browsers_worker_gets_the_request_as_bytes_and_answers_with_a_move() {
        let seats = ByColor::from_fn(|_| Who::Level(Level::Gentle));
        let game = LiveGame::new(Rules::GOMOKU, seats, Info::default());
        let player = PlayerHandle::InWorker { id: 1, level: Level::Gentle, seed: Some(1) };
        let request = Think { player, situation: game.situation(), budget: game.budget() };

        let job = WorkerJob::of::<Think>();
        let last_answer = RefCell::new(Vec::new());
        (job.serve)(&(job.encode_request)(&request), &Stop::default(), &|bytes| {
            last_answer.replace(bytes.to_vec());
        });

        let progress = (job.decode_answer)(&last_answer.borrow()).downcast::<ThinkStage>().unwrap();
        assert!(matches!(*progress, ThinkStage::Decided(Ok(Some(Action::Place(_))))));
    }
}
