//! Searching each game that the player finishes for drills, in the background.
//!
//! The player's progress lists a game as pending until that is done, so the work goes on during the
//! next game, or after the next launch.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach as coach;
use wuzi_coach::Reach;
use wuzi_coach::progress::{PendingGame, TrainingMaterial};
use wuzi_engine::Stop;
use wuzi_play::Event;
use wuzi_record::Record;
use wuzi_rules::Color as Side;

use crate::game::board::{Board, BoardEvent};
use crate::learn::review::time_per_move;
use crate::platform::job::{Job, Request, Workers};
use crate::platform::storage::Storage;
use crate::platform::time::Now;
use crate::saving::LastGame;
use crate::saving::progress::Progress;
use crate::schedule::{Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    let search = (receive_drills, start_next_search).chain();
    app.init_resource::<DrillQueue>()
        .add_observer(queue_game)
        .add_systems(Step, search.in_set(StepSystems::React));
}

/// The state of the search through the pending games, one at a time.
#[derive(Resource, Default)]
struct DrillQueue {
    /// The pending games that have ended since the launch. Any other is read from My games.
    ended: Vec<EndedGame>,
    /// The ids of the games whose search has failed. They wait for the next launch.
    failed: Vec<u64>,
    /// The id of the game that is being searched, which is also the job's key.
    current: Option<u64>,
    job: Job<FindDrills, Option<u64>>,
}

/// A pending game that is still in memory.
struct EndedGame {
    id: u64,
    /// The id of the board that the game was played on.
    board_id: u64,
    record: Record,
}

impl DrillQueue {
    fn ended_game(&self, id: u64) -> Option<&EndedGame> {
        self.ended.iter().find(|game| game.id == id)
    }

    /// Says whether a game can be searched now. One that is still on the board waits for the
    /// review there, so that it is not reviewed twice.
    fn is_ready(&self, id: u64, board: &Board) -> bool {
        let is_on_board = self.ended_game(id).is_some_and(|game| game.board_id == board.id());
        let awaits_review = is_on_board && !board.is_reviewed();
        !awaits_review && !self.failed.contains(&id)
    }
}

/// A request to find one side's drills in a game, which is reviewed first if it has not been.
#[derive(Serialize, Deserialize)]
pub(super) struct FindDrills {
    record: Record,
    color: Side,
    reach: Reach,
}

impl Request for FindDrills {
    type Answer = TrainingMaterial;

    fn serve(mut self, stop: &Stop, answer: &dyn Fn(Self::Answer)) {
        let record = &mut self.record;
        let is_reviewed = record.node(record.main_end()).notes().review.is_some();
        if !is_reviewed {
            let findings = coach::review(record, time_per_move(record), 1, stop, |_| {});
            findings.write_into(record);
        }
        answer(TrainingMaterial::find(record, self.color, self.reach, stop));
    }
}

/// Queues a game when it ends, takes in its review, and drops it again if its end is undone.
fn queue_game(
    event: On<BoardEvent>,
    mut queue: ResMut<DrillQueue>,
    mut progress: ResMut<Progress>,
    board: Res<Board>,
) {
    // The board holds the live game, or the replay of it, which has the same id.
    let board_id = board.id();
    let source = board.source();
    if source.id() != board_id {
        return;
    }
    let Some(game) = source.live() else { return };

    let queued_index = queue.ended.iter().position(|ended| ended.board_id == board_id);
    match (event.event(), queued_index) {
        (BoardEvent::Game(Event::Ended(_)), None) if !game.game().moves().is_empty() => {
            let Some(seat) = game.lone_human() else { return };
            let Some(id) = game.info().id else { return };
            progress.add_pending_game(PendingGame { id, color: game.color_of(seat) });
            queue.ended.push(EndedGame { id, board_id, record: game.record().clone() });
        }
        (BoardEvent::Annotated, Some(index)) => queue.ended[index].record = game.record().clone(),
        (BoardEvent::Game(Event::Undone), Some(index)) => {
            let undone = queue.ended.remove(index);
            progress.remove_pending_game(undone.id);
        }
        _ => {}
    }
}

/// Adds what the search has found to the player's progress.
fn receive_drills(mut queue: ResMut<DrillQueue>, mut progress: ResMut<Progress>, now: Res<Now>) {
    // The game is no longer pending if it has been undone, or if another player has taken over.
    let is_pending = |id: &u64| progress.pending_games().iter().any(|game| game.id == *id);
    let current = queue.current.filter(is_pending);
    queue.current = current;
    // Asking with another key is what stops the search of such a game.
    let material = queue.job.answer(current);

    let Some(id) = current else { return };
    if let Some(material) = material {
        progress.learn_from(material, now.today);
        progress.remove_pending_game(id);
        queue.ended.retain(|game| game.id != id);
        queue.current = None;
    } else if queue.job.has_failed(current) {
        queue.failed.push(id);
        queue.current = None;
    }
}

/// Starts to search the oldest pending game that is ready, unless a search is running.
fn start_next_search(
    mut queue: ResMut<DrillQueue>,
    mut progress: ResMut<Progress>,
    board: Res<Board>,
    last_game: Res<LastGame>,
    storage: Res<Storage>,
    workers: Res<Workers>,
) {
    if queue.current.is_some() || queue.job.is_busy() {
        return;
    }
    let next = progress.pending_games().iter().find(|game| queue.is_ready(game.id, &board));
    let Some(&PendingGame { id, color }) = next else { return };

    let ended = queue.ended_game(id).map(|game| &game.record);
    let last = last_game.record().filter(|record| record.info.id == Some(id));
    let record = match ended.or(last) {
        Some(record) => Some(Ok(record.clone())),
        None => storage.filed_game(id),
    };
    match record {
        Some(Ok(record)) => {
            queue.current = Some(id);
            let reach = progress.reach(record.rules());
            queue.job.start(Some(id), FindDrills { record, color, reach }, &workers);
        }
        Some(Err(_)) => queue.failed.push(id),
        // The game is no longer in My games.
        None => progress.remove_pending_game(id),
    }
}
