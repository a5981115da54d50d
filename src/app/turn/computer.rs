//! Asks the computer for its move, off the frame's path, and plays the answer.

use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use bevy::prelude::*;

use super::Attention;
use crate::app::board::{Board, Mode};
use crate::app::job::{Job, search_threads};
use crate::app::language::{Words, t};
use crate::app::launch::Launch;
use crate::app::notice::Notices;
use crate::app::phrases;
use crate::app::sound::Cue;
use crate::app::time::{Now, Waker};
use crate::engine::{Budget, Swap2Action};
use crate::gomocup::{Fault, Player, Who};
use crate::record::{Ending, EndingReason};
use crate::rules::Swap2;

/// An instant reply is hard to follow, and a game between computers even more so.
const REPLY_PACE: Duration = Duration::from_millis(220);
const WATCHING_PACE: Duration = Duration::from_millis(450);
const HURRIED_TIME: Duration = Duration::from_millis(200);

/// No action means that the computer has no legal move.
type Answer = Result<Option<Swap2Action>, Fault>;

/// The computer players of the game on the table, and the question that one of them is on.
#[derive(Resource, Default)]
pub struct Thinking {
    sitting: u64,
    /// The player who began as Black, then the other.
    players: [Option<Arc<Mutex<Player>>>; 2],
    question: Option<Question>,
    /// The position in which an outside engine was hurried before it had a move.
    hurried: u64,
}

struct Question {
    /// The position asked about. The answer is dropped if the board has moved on.
    revision: u64,
    asked: Duration,
    job: Job<Answer>,
}

impl Thinking {
    /// How long the computer has been at it.
    pub fn time(&self, now: &Now) -> Option<Duration> {
        self.question.as_ref().map(|question| now.since(question.asked))
    }

    pub fn move_now(&self) {
        if let Some(question) = &self.question {
            question.job.hurry();
        }
    }

    fn ask(&mut self, board: &Board, seed: Option<u64>, waker: &Waker) -> Option<Job<Answer>> {
        let seat = board.actor();
        let index = seat as usize ^ usize::from(board.info().swap2.is_some_and(Swap2::is_swapped));
        if self.players[index].is_none() {
            let seed = seed.map(|seed| seed.wrapping_add(index as u64));
            let mut player = Player::new(&board.seats()[seat], seed)?;
            // Threads race, so a seeded game has one.
            player.set_threads(if seed.is_some() { 1 } else { search_threads() });
            self.players[index] = Some(Arc::new(Mutex::new(player)));
        }
        let player = self.players[index].clone()?;
        let (game, stage) = (board.game().clone(), board.swap2_stage());
        let budget = board.info().clock.map_or(Budget::default(), |c| Budget::from_clock(&c, seat));
        let budget =
            if self.hurried == board.revision() { Budget::per_move(HURRIED_TIME) } else { budget };
        Some(Job::start(waker, move |stop| {
            let mut player = player.lock().unwrap_or_else(PoisonError::into_inner);
            match stage {
                Some(stage) => player.swap2(&game, stage, budget, stop).map(Some),
                None => Ok(player.choose_move(&game, budget, stop)?.map(Swap2Action::Place)),
            }
        }))
    }
}

pub(super) fn run_computer(
    mut thinking: ResMut<Thinking>,
    mut board: ResMut<Board>,
    mut cues: MessageWriter<Cue>,
    mut shared: ParamSet<(Attention, ResMut<Notices>)>,
    (now, waker, words, launch): (Res<Now>, Res<Waker>, Res<Words>, Res<Launch>),
) {
    if thinking.sitting != board.sitting() || board.mode() == Mode::Preview {
        *thinking = Thinking { sitting: board.sitting(), ..default() };
    }
    let is_wanted = shared.p0().is_running(&board) && !board.is_human(board.actor());
    thinking.question.take_if(|question| !is_wanted || question.revision != board.revision());
    if !is_wanted {
        return;
    }
    let Some(question) = &thinking.question else {
        let (revision, asked) = (board.revision(), now.elapsed);
        let job = thinking.ask(&board, launch.seed, &waker);
        thinking.question = job.map(|job| Question { revision, asked, job });
        return;
    };
    if let Some(wait) = pace(&board).checked_sub(now.since(question.asked)) {
        return waker.after(wait);
    }
    let Some(answer) = question.job.poll() else { return };
    thinking.question = None;
    waker.now();
    let (seat, color) = (board.actor(), board.game().to_move());
    let name = phrases::player(&words, &board, seat);
    let trouble = match answer {
        Ok(Some(Swap2Action::Place(point))) => match board.place(point) {
            Ok(()) => {
                cues.write(Cue::Stone(color));
                return;
            }
            Err(illegal) => phrases::refusal(&words, board.rules().size(), point, illegal),
        },
        Ok(Some(Swap2Action::Choose(choice))) => {
            shared.p1().tell(phrases::swap2_chosen(&words, &name, choice));
            return board.choose(choice);
        }
        Ok(None) if matches!(board.seats()[seat], Who::Engine(_)) => {
            return thinking.hurried = board.revision();
        }
        Ok(None) => {
            return board.end(Ending { winner: Some(!seat), reason: EndingReason::Forfeit });
        }
        Err(fault) => phrases::fault(&words, &fault),
    };
    thinking.players = default();
    board.held = true;
    shared.p1().alert(t!(words, "engine-failed", name = name, cause = trouble));
}

/// Waits for the players to stop, so that no outside engine outlives the window.
pub(super) fn dismiss_players(mut thinking: ResMut<Thinking>) {
    let Thinking { players, question, .. } = std::mem::take(&mut *thinking);
    drop(question);
    for player in players.into_iter().flatten() {
        while Arc::strong_count(&player) > 1 {
            thread::sleep(Duration::from_millis(2));
        }
    }
}

/// The pause is on the computer's clock, so it shrinks when time is short.
fn pace(board: &Board) -> Duration {
    let pace = if board.has_human() { REPLY_PACE } else { WATCHING_PACE };
    board.info().clock.map_or(pace, |clock| pace.min(clock.left[board.actor()] / 40))
}
