//! Asks the computer for its move, off the frame's path, and plays the answer.

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_engine::{Budget, Situation, Stop};
use wuzi_play::gomocup::EngineError;
use wuzi_play::{Action, BySeat, Expected, LiveGame, Seat, Who};

use super::kept_player::KeptPlayer;
use crate::game::board::{Board, BoardEvent, BoardWriter};
use crate::launch::Launch;
use crate::platform::job::{Job, Request, Workers};
use crate::platform::time::{Now, Waker};
use crate::ui::navigation::BoardInView;

/// An instant reply is hard to follow, and a game between computers even more so.
const REPLY_PACE: Duration = Duration::from_millis(220);
const WATCHING_PACE: Duration = Duration::from_millis(450);
/// For an outside engine that was hurried before it had a move, and is asked again.
const HURRIED_TIME: Duration = Duration::from_millis(200);
/// The dots after "thinking" change this often.
const DOT_TIME: Duration = Duration::from_millis(500);

#[derive(Event, Clone)]
pub struct MoveNow;

#[derive(Serialize, Deserialize)]
pub struct Think {
    player: KeptPlayer,
    situation: Situation,
    budget: Budget,
}

#[derive(Default, Serialize, Deserialize)]
pub enum Stage {
    /// Starting an engine, or building tables.
    #[default]
    Preparing,
    Thinking,
    /// With no action if it has no legal move, or was hurried too early.
    Decided(Result<Option<Action>, EngineError>),
    /// Master takes the opening's steps for this outside engine.
    StandIn,
}

impl Request for Think {
    type Answer = Stage;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Stage)) {
        let Self { player, situation, budget } = self;
        player.with(|player| {
            let decision = player.get_ready(&situation.game, stop).and_then(|()| {
                answer(Stage::Thinking);
                player.act(&situation, budget, stop)
            });
            if player.has_stand_in() {
                answer(Stage::StandIn);
            }
            answer(Stage::Decided(decision));
        });
    }
}

/// The computer players of the game on the board, and the move that one of them is working on.
#[derive(Resource, Default)]
pub struct Computers {
    board_id: u64,
    players: BySeat<Option<KeptPlayer>>,
    /// The seats that Master has stood in for.
    stand_ins: BySeat<bool>,
    job: Job<Think>,
    /// When the job began, and how far it has come.
    asked: Duration,
    stage: Stage,
    /// The revision in which an outside engine was hurried before it had a move.
    hurried: u64,
}

impl Computers {
    /// How often the dots have changed during this move.
    pub fn dots(&self, board: &Board, now: &Now) -> u32 {
        let time = self.job.is_for(board.revision()).then(|| now.since(self.asked));
        (time.unwrap_or_default().as_nanos() / DOT_TIME.as_nanos()) as u32
    }

    pub fn has_stand_in(&self, seat: Seat) -> bool {
        self.stand_ins[seat]
    }

    pub fn is_thinking(&self, board: &Board) -> bool {
        self.job.is_running(board.revision()) && matches!(self.stage, Stage::Thinking)
    }

    fn request(&mut self, game: &LiveGame, seed: Option<u64>, workers: &Workers) -> Option<Think> {
        let seat = game.to_act();
        if self.players[seat].is_none() {
            let seed = seed.map(|seed| seed.wrapping_add(seat as u64));
            // Threads race, so a seeded game has one.
            let threads = if seed.is_some() { 1 } else { workers.runner.search_threads() };
            self.players[seat] = KeptPlayer::new(game.who(seat), seed, threads);
        }
        let player = self.players[seat].clone()?;
        Some(Think { player, situation: game.situation(), budget: game.budget() })
    }

    /// The game is kept, and Resume starts the players afresh.
    fn give_up(&mut self, board: &mut BoardWriter, seat: Seat) {
        self.players = default();
        self.job.cancel();
        let _ = board.act(seat, Action::Pause);
    }
}

/// No outside engine may outlive the window.
impl Drop for Computers {
    fn drop(&mut self) {
        self.job.cancel();
        self.job.wait();
    }
}

pub fn move_now(_: On<MoveNow>, computers: Res<Computers>) {
    computers.job.hurry();
}

/// The clock starts and stops at the moments that the job names, however late the frame is.
pub fn hear_computer(
    mut computers: ResMut<Computers>,
    mut board: BoardWriter,
    in_view: BoardInView,
) {
    for (stage, at) in computers.job.timed_answers(board.revision()) {
        board.run_clock(matches!(stage, Stage::Thinking) && in_view.shows_board(), at);
        if let (Stage::StandIn, Some(game)) = (&stage, board.live()) {
            computers.stand_ins[game.to_act()] = true;
        }
        computers.stage = stage;
    }
}

pub fn run_computer(
    mut computers: ResMut<Computers>,
    mut board: BoardWriter,
    (waker, workers, launch, in_view): (Res<Waker>, Res<Workers>, Res<Launch>, BoardInView),
) {
    if std::mem::replace(&mut computers.board_id, board.id()) != board.id() {
        (computers.players, computers.stand_ins) = default();
    }
    let is_computers_turn = |game: &&LiveGame| *game.who(game.to_act()) != Who::Human;
    let Some(game) = board.live().filter(is_computers_turn) else { return };
    let (seat, revision) = (game.to_act(), board.revision());
    let is_outside = matches!(game.who(seat), Who::Engine(_));
    if game.expects() == Expected::Nothing || !in_view.shows_board() {
        // A level is simply asked again. To stop an outside engine is to end its process.
        if !is_outside && computers.job.is_busy() {
            computers.job.cancel();
        }
        return;
    }
    if !computers.job.is_for(revision) {
        let Some(mut think) = computers.request(game, launch.seed, &workers) else { return };
        if computers.hurried == revision {
            think.budget.turn = think.budget.turn.min(HURRIED_TIME);
        }
        (computers.asked, computers.stage) = (board.now.elapsed, Stage::Preparing);
        computers.job.start(revision, think, &workers);
    } else if computers.job.has_failed(revision) {
        return computers.give_up(&mut board, seat);
    }
    let waited = board.now.since(computers.asked);
    let pace = if game.has_human() { REPLY_PACE } else { WATCHING_PACE };
    let decision = match &computers.stage {
        _ if waited < pace => return waker.after(pace - waited),
        Stage::Decided(decision) => decision.clone(),
        _ => return waker.after(DOT_TIME * (computers.dots(&board, &board.now) + 1) - waited),
    };
    let last_resort = if game.can_pass(seat) { Action::Pass } else { Action::Forfeit };
    computers.job.cancel();
    waker.now();
    let fault = match decision {
        Ok(None) if is_outside => return computers.hurried = revision,
        Ok(action) if board.act(seat, action.unwrap_or(last_resort)).is_ok() => return,
        // A player checks its own moves, so this one is playing by other rules.
        Ok(_) => EngineError::Refused(String::new()),
        Err(fault) => fault,
    };
    computers.give_up(&mut board, seat);
    board.report(BoardEvent::EngineFailed(board.actor(), fault));
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use wuzi_engine::Level;
    use wuzi_record::Info;
    use wuzi_rules::{ByColor, Rules};

    use super::*;
    use crate::platform::job::Portable;

    #[test]
    fn a_browsers_worker_gets_the_request_as_bytes_and_answers_with_a_move() {
        let seats = ByColor::from_fn(|_| Who::Level(Level::Gentle));
        let game = LiveGame::new(Rules::GOMOKU, seats, Info::default());
        let player = KeptPlayer::InWorker { id: 1, level: Level::Gentle, seed: Some(1) };
        let request = Think { player, situation: game.situation(), budget: game.budget() };

        let job = Portable::of::<Think>();
        let last_answer = RefCell::new(Vec::new());
        (job.serve)(&(job.pack_request)(&request), &Stop::default(), &|bytes| {
            last_answer.replace(bytes.to_vec());
        });

        let stage = (job.unpack_answer)(&last_answer.borrow()).downcast::<Stage>().unwrap();
        assert!(matches!(*stage, Stage::Decided(Ok(Some(Action::Place(_))))));
    }
}
