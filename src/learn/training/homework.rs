//! Each game that the player finishes is gone through in the background, for drills. Their progress
//! lists it as owed until that is done, so the work goes on in the next game, or at the next start.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach as coach;
use wuzi_coach::progress::{PendingGame, TrainingMaterial};
use wuzi_engine::Stop;
use wuzi_play::Event;
use wuzi_record::Record;
use wuzi_rules::Color as Side;

use crate::game::board::{Board, BoardEvent};
use crate::learn::review::time_for_each_move;
use crate::platform::job::{Job, Request, Workers};
use crate::platform::storage::Storage;
use crate::platform::time::Now;
use crate::saving::LastGame;
use crate::saving::progress::Progress;

#[derive(Resource, Default)]
pub struct Queue {
    /// The owed games that have ended since the start. Any other is read from My games.
    ended: Vec<EndedGame>,
    /// The ids of the games whose work has failed. They wait for the next start.
    failed: Vec<u64>,
    /// The id of the game that is being gone through, which is also the job's key.
    current: Option<u64>,
    job: Job<FindHomework, Option<u64>>,
}

struct EndedGame {
    id: u64,
    board_id: u64,
    record: Record,
}

#[derive(Serialize, Deserialize)]
pub struct FindHomework {
    record: Record,
    color: Side,
}

impl Request for FindHomework {
    type Answer = TrainingMaterial;

    fn serve(mut self, stop: &Stop, answer: &dyn Fn(Self::Answer)) {
        let record = &mut self.record;
        if record.node(record.main_end()).notes().review.is_none() {
            let per_move = time_for_each_move(record);
            coach::review(record, per_move, 1, stop, |_| {}).write_into(record);
        }
        answer(TrainingMaterial::find(record, self.color, stop));
    }
}

pub fn queue_game(
    event: On<BoardEvent>,
    (mut queue, mut progress): (ResMut<Queue>, ResMut<Progress>),
    board: Res<Board>,
) {
    let board_id = board.id();
    let source = board.source();
    let Some(game) = source.live().filter(|_| source.id() == board_id) else { return };
    let waiting = queue.ended.iter().position(|it| it.board_id == board_id);
    match (event.event(), waiting) {
        (BoardEvent::Annotated, Some(index)) => queue.ended[index].record = game.record().clone(),
        (BoardEvent::Game(Event::Undone), Some(index)) => {
            progress.remove_pending_game(queue.ended.remove(index).id);
        }
        (BoardEvent::Game(Event::Ended(_)), None) if !game.game().moves().is_empty() => {
            let Some((seat, id)) = game.lone_human().zip(game.info().id) else { return };
            progress.add_pending_game(PendingGame { id, color: game.color_of(seat) });
            queue.ended.push(EndedGame { id, board_id, record: game.record().clone() });
        }
        _ => {}
    }
}

pub fn do_homework(
    (mut queue, mut progress): (ResMut<Queue>, ResMut<Progress>),
    (board, storage, last): (Res<Board>, Res<Storage>, Res<LastGame>),
    (workers, now): (Res<Workers>, Res<Now>),
) {
    // To borrow the progress for a change makes the next frame compare it with its file.
    if queue.current.is_some() || queue.job.is_busy() || !progress.pending_games().is_empty() {
        hear_job(&mut queue, &mut progress, &now);
        start_job(&mut queue, &mut progress, &board, &storage, &last, &workers);
    }
}

/// Takes in what the job has found.
fn hear_job(queue: &mut Queue, progress: &mut Progress, now: &Now) {
    // The game is no longer owed if it has been undone, or if another player has taken over.
    let current =
        queue.current.filter(|&id| progress.pending_games().iter().any(|game| game.id == id));
    let homework = queue.job.answer(current);
    queue.current = current;
    let Some(id) = current else { return };
    if let Some(homework) = homework {
        progress.learn_from(homework, now.today);
        progress.remove_pending_game(id);
        queue.ended.retain(|game| game.id != id);
        queue.current = None;
    } else if queue.job.has_failed(current) {
        queue.failed.push(id);
        queue.current = None;
    }
}

/// Starts on the oldest game that is owed.
fn start_job(
    queue: &mut Queue,
    progress: &mut Progress,
    board: &Board,
    storage: &Storage,
    last: &LastGame,
    workers: &Workers,
) {
    if queue.current.is_some() || queue.job.is_busy() {
        return;
    }
    let ended = |id: u64| queue.ended.iter().find(|game| game.id == id);
    // The review on the screen is as good as one of its own.
    let is_in_review =
        |id| ended(id).is_some_and(|game| game.board_id == board.id() && !board.is_reviewed());
    let is_ready = |game: &PendingGame| !is_in_review(game.id) && !queue.failed.contains(&game.id);
    let Some(PendingGame { id, color }) = progress.pending_games().iter().copied().find(is_ready)
    else {
        return;
    };
    let last_game = last.record().filter(|record| record.info.id == Some(id));
    let in_memory = ended(id).map(|game| &game.record).or(last_game).cloned();
    match in_memory.map(Ok).or_else(|| storage.filed_game(id)) {
        Some(Ok(record)) => {
            queue.current = Some(id);
            queue.job.start(Some(id), FindHomework { record, color }, workers);
        }
        Some(Err(_)) => queue.failed.push(id),
        None => progress.remove_pending_game(id),
    }
}
