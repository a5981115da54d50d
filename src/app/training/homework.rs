//! Each game that the player finishes is gone through in the background, for drills. That goes on
//! even if they have started the next game before its review was done.

use bevy::prelude::*;

use crate::app::board::{Board, BoardEvent};
use crate::app::coaching::time_for_each_move;
use crate::app::job::{Job, Request, Workers};
use crate::app::progress::Progress;
use crate::app::saving::Family;
use crate::app::time::Now;
use crate::coach;
use crate::engine::Stop;
use crate::play::Event;
use crate::practice::Homework;
use crate::record::Record;
use crate::rules::Color as Side;
use crate::store::Profile;

#[derive(Resource, Default)]
pub(super) struct Queue {
    /// The latest last. One stays until it is done, as another player may take over meanwhile.
    games: Vec<Finished>,
    job: Job<Finished, Profile>,
}

#[derive(Clone)]
#[cfg_attr(target_family = "wasm", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Finished {
    board_id: u64,
    profile: Profile,
    record: Record,
    color: Side,
}

impl Request for Finished {
    /// With the board's id.
    type Answer = (u64, Homework);

    fn serve(mut self, stop: &Stop, answer: &dyn Fn(Self::Answer)) {
        let record = &mut self.record;
        if record.node(record.main_end()).notes().review.is_none() {
            let per_move = time_for_each_move(record);
            coach::review_record(record, per_move, 1, stop, |_| {}).write_into(record);
        }
        answer((self.board_id, Homework::find(record, self.color, stop)));
    }
}

pub(super) fn queue_game(
    event: On<BoardEvent>,
    mut queue: ResMut<Queue>,
    (board, family): (Res<Board>, Res<Family>),
) {
    let (board_id, source) = (board.id(), board.source());
    let Some(game) = source.live().filter(|_| source.id() == board_id) else { return };
    let waiting = queue.games.iter_mut().find(|it| it.board_id == board_id);
    match (event.event(), game.lone_human(), waiting) {
        (BoardEvent::Annotated, _, Some(waiting)) => waiting.record = game.record().clone(),
        (BoardEvent::Game(Event::Undone), ..) => queue.games.retain(|it| it.board_id != board_id),
        (BoardEvent::Game(Event::Ended(_)), Some(seat), None)
            if !game.game().moves().is_empty() =>
        {
            let (record, color) = (game.record().clone(), game.color_of(seat));
            queue.games.push(Finished { board_id, profile: family.current(), record, color });
        }
        _ => {}
    }
}

pub(super) fn do_homework(
    (queue, mut progress): (ResMut<Queue>, ResMut<Progress>),
    (board, family): (Res<Board>, Res<Family>),
    (workers, now): (Res<Workers>, Res<Now>),
) {
    let (Queue { games, job }, profile) = (queue.into_inner(), family.current());
    if let Some((board_id, homework)) = job.answer(profile) {
        games.retain(|game| game.board_id != board_id);
        progress.learn_from(homework, now.today);
    }
    // The review on the screen is as good as one of its own.
    let is_in_review = |game: &Finished| game.board_id == board.id() && !board.is_reviewed();
    let next = games.iter().position(|game| game.profile == profile && !is_in_review(game));
    if let Some(next) = next.filter(|_| !job.is_busy() && !job.has_failed(profile)) {
        job.start(profile, games[next].clone(), &workers);
    }
}
