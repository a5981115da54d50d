//! The computer's turn: starts a [`Think`] job, follows its progress, and plays its decision.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_play::gomocup::EngineError;
use wuzi_play::{Action, BySeat, Expected, LiveGame, Seat, Who};

use super::player_handle::PlayerHandle;
use super::think::{Decision, Think, ThinkStage};
use crate::game::board::{Board, BoardEvent, BoardWriter, Mode};
use crate::launch::Launch;
use crate::platform::job::{Job, Workers};
use crate::platform::time::{Now, Waker};
use crate::schedule::{Step, StepSystems};
use crate::ui::navigation::BoardInView;

/// The computer takes at least this long over a move, because an instant reply is hard to follow.
const REPLY_TIME: Duration = Duration::from_millis(220);
/// A game between two computers is harder still to follow, so their moves take this long.
const WATCHED_REPLY_TIME: Duration = Duration::from_millis(450);
/// An outside engine that was hurried before it had a move is asked again, with this much time.
const HURRIED_TIME: Duration = Duration::from_millis(200);
/// The dots after "thinking" change this often.
const DOT_TIME: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Computers>();
    app.add_observer(hurry_computer);
    app.add_systems(Step, follow_progress.in_set(StepSystems::Thinking));
    app.add_systems(
        Step,
        (drop_old_players, take_turn.run_if(in_state(Mode::Local)))
            .chain()
            .in_set(StepSystems::Turn),
    );
}

/// The computer players of the game on the board, and the move that one of them is working on.
#[derive(Resource, Default)]
pub struct Computers {
    /// The id of the board that the players belong to.
    board_id: u64,
    players: BySeat<Option<PlayerHandle>>,
    /// The seats whose outside engine has had Master take the opening's steps for it.
    stand_ins: BySeat<bool>,
    job: Job<Think>,
    started_at: Duration,
    progress: ThinkStage,
    /// The board's revision when an outside engine was last hurried before it had a move.
    hurried_revision: u64,
}

/// Asks the computer to play the best move that it has found so far.
#[derive(Event, Clone)]
pub struct MoveNow;

/// Tells the search to stop and answer.
fn hurry_computer(_: On<MoveNow>, computers: Res<Computers>) {
    computers.job.hurry();
}

/// Collects the job's reports. The clock starts and stops at the moments that they name, however
/// late the frame is. This runs in every mode, because it also stops a job that has gone stale.
fn follow_progress(mut computers: ResMut<Computers>, mut board: BoardWriter, in_view: BoardInView) {
    for (progress, time) in computers.job.timed_answers(board.revision()) {
        let is_thinking = matches!(progress, ThinkStage::Thinking);
        board.run_clock(is_thinking && in_view.shows_board(), time);
        if matches!(progress, ThinkStage::StandIn)
            && let Some(game) = board.live()
        {
            computers.stand_ins[game.to_act()] = true;
        }
        computers.progress = progress;
    }
}

/// Drops the players when another game takes the board. Their own game's replay keeps them.
fn drop_old_players(mut computers: ResMut<Computers>, board: Res<Board>) {
    if computers.board_id != board.id() {
        computers.board_id = board.id();
        computers.players = default();
        computers.stand_ins = default();
    }
}

/// Takes the computer's turn a little further: asks for a move, waits for it, and plays it.
fn take_turn(
    mut computers: ResMut<Computers>,
    mut board: BoardWriter,
    waker: Res<Waker>,
    workers: Res<Workers>,
    launch: Res<Launch>,
    in_view: BoardInView,
) {
    let Some(game) = board.live() else { return };
    let seat = game.to_act();
    if *game.who(seat) == Who::Human {
        return;
    }

    // The computer rests while the game is paused, over or out of view.
    if game.expects() == Expected::Nothing || !in_view.shows_board() {
        computers.rest(game.who(seat));
        return;
    }
    if computers.job.has_failed(board.revision()) {
        computers.give_up(&mut board, seat);
        return;
    }

    // It is asked once in each position.
    if !computers.job.is_for(board.revision()) {
        let Some(player) = computers.player(game, launch.seed, &workers) else { return };
        computers.ask(player, game, &board, &workers);
    }

    // The window sleeps until the move may be shown, or else until the next dot is due.
    let waited = board.now.since(computers.started_at);
    let reply_time = if game.has_human() { REPLY_TIME } else { WATCHED_REPLY_TIME };
    if waited < reply_time {
        waker.after(reply_time - waited);
        return;
    }
    let ThinkStage::Decided(decision) = &computers.progress else {
        let next_dot = computers.dot_count(&board, &board.now) + 1;
        waker.after(DOT_TIME * next_dot - waited);
        return;
    };

    let decision = decision.clone();
    computers.job.cancel();
    waker.now();
    if let Err(error) = computers.play(decision, &mut board, seat) {
        computers.give_up(&mut board, seat);
        board.report(BoardEvent::EngineFailed(board.color_to_act(), error));
    }
}

impl Computers {
    /// Returns how often the dots after "thinking" have changed during this move.
    pub fn dot_count(&self, board: &Board, now: &Now) -> u32 {
        if !self.job.is_for(board.revision()) {
            return 0;
        }
        (now.since(self.started_at).as_nanos() / DOT_TIME.as_nanos()) as u32
    }

    /// Says whether Master has taken the opening's steps for the outside engine in this seat.
    pub fn has_stand_in(&self, seat: Seat) -> bool {
        self.stand_ins[seat]
    }

    pub fn is_thinking(&self, board: &Board) -> bool {
        self.job.is_running(board.revision()) && matches!(self.progress, ThinkStage::Thinking)
    }

    /// Returns the player whose turn it is, and makes it if this is its first move.
    fn player(
        &mut self,
        game: &LiveGame,
        seed: Option<u64>,
        workers: &Workers,
    ) -> Option<PlayerHandle> {
        let seat = game.to_act();
        if self.players[seat].is_none() {
            let seed = seed.map(|seed| seed.wrapping_add(seat as u64));
            // Threads race, so a game that must be repeatable has only one.
            let threads = if seed.is_some() { 1 } else { workers.runner.search_threads() };
            self.players[seat] = PlayerHandle::new(game.who(seat), seed, threads);
        }
        self.players[seat].clone()
    }

    /// Starts the job that finds a player's move.
    fn ask(
        &mut self,
        player: PlayerHandle,
        game: &LiveGame,
        board: &BoardWriter,
        workers: &Workers,
    ) {
        let mut budget = game.budget();
        if self.hurried_revision == board.revision() {
            budget.turn = budget.turn.min(HURRIED_TIME);
        }
        self.started_at = board.now.elapsed;
        self.progress = ThinkStage::Preparing;
        let request = Think { player, situation: game.situation(), budget };
        self.job.start(board.revision(), request, workers);
    }

    /// Plays what the computer has decided, or returns why its player has failed.
    fn play(
        &mut self,
        decision: Decision,
        board: &mut BoardWriter,
        seat: Seat,
    ) -> Result<(), EngineError> {
        let Some(game) = board.live() else { return Ok(()) };
        let action = match decision? {
            Some(action) => action,
            None if is_outside_engine(game.who(seat)) => {
                // The engine was hurried before it had a move, so the next step asks it again.
                self.hurried_revision = board.revision();
                return Ok(());
            }
            None if game.can_pass(seat) => Action::Pass,
            None => Action::Forfeit,
        };
        // A player checks its own moves, so one whose move is refused is playing by other rules.
        board.act(seat, action).map_err(|_| EngineError::Refused(String::new()))
    }

    /// Stops a level's search, which is simply asked for again later. An outside engine thinks on,
    /// because stopping it would end its process.
    fn rest(&mut self, who: &Who) {
        if !is_outside_engine(who) && self.job.is_busy() {
            self.job.cancel();
        }
    }

    /// Pauses the game after a player has failed. Resume then starts the players afresh.
    fn give_up(&mut self, board: &mut BoardWriter, seat: Seat) {
        self.players = default();
        self.job.cancel();
        board.act(seat, Action::Pause).ok();
    }
}

impl Drop for Computers {
    /// Waits for the job to end, so that no outside engine outlives the window.
    fn drop(&mut self) {
        self.job.cancel();
        self.job.wait();
    }
}

fn is_outside_engine(who: &Who) -> bool {
    matches!(who, Who::Engine(_))
}
