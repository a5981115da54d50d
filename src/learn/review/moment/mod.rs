//! The one moment that the coach shows after a game, once the player has seen the result.
//!
//! The board keeps the finished game, so Play again and Undo work as before. Only the view goes
//! back, by a [`Rewind`].

mod card;
mod marks;

use std::time::Duration;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use wuzi_coach::{Attempt, Moment, Reach, Round, find_moment};
use wuzi_engine::Stop;
use wuzi_record::Record;
use wuzi_rules::Color as Side;

pub(super) use self::card::view;
use crate::game::board::{Board, Content, Open};
use crate::game::input::MoveView;
use crate::game::view::Rewind;
use crate::platform::job::{Job, Request, Workers};
use crate::platform::time::{Now, Waker};
use crate::saving::progress::Progress;
use crate::schedule::{Step, StepSystems};
use crate::ui::viewport::{Framing, Viewport};
use crate::ui::{AddViews, Slot};

/// The final position stays for this long before the view goes back.
const RESULT_TIME: Duration = Duration::from_millis(1800);
/// A win is left to be enjoyed for longer.
const WIN_TIME: Duration = Duration::from_millis(3200);
/// The time from one stone to the next, while the rest of the game is played again.
const STONE_INTERVAL: Duration = Duration::from_millis(550);
/// The rest of a long game is played faster, so that it takes no longer than this.
const LONGEST_SEQUEL: Duration = Duration::from_secs(8);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(marks::plugin)
        .init_resource::<GameMoment>()
        .fill_slot(Slot::RetryButton, card::bottom_retry_button)
        .add_observer(retry_moment)
        .add_observer(show_sequel)
        .add_systems(Step, (receive_moment, rewind_view).chain().in_set(StepSystems::React));
}

/// The moment of the last game that ended on the board, and how much of it is on show.
#[derive(Resource, Default)]
pub(super) struct GameMoment {
    job: Job<FindMoment, Option<u64>>,
    found: Option<Moment>,
    /// When the result has been on show for long enough. It is `None` once the coach has spoken.
    due_at: Option<Duration>,
    /// The view when the game ended. If the player has moved it since, it is left where it is.
    framing: Option<Framing>,
    /// When the player asked to see what followed, while that is on show.
    sequel_started_at: Option<Duration>,
}

impl GameMoment {
    /// Returns the moment, if the board holds its game and the time for it has come.
    fn shown(&self, board: &Board) -> Option<&Moment> {
        let is_current = board.is_game_over() && self.job.is_for(job_key(board));
        self.found.as_ref().filter(|_| is_current && self.due_at.is_none())
    }

    /// Returns the number of the moment's move, if the board holds its game.
    pub(super) fn number(&self, board: &Board) -> Option<usize> {
        self.found.as_ref().filter(|_| self.job.is_for(job_key(board))).map(Moment::number)
    }
}

/// Returns the id of the finished game that the board holds or leads back to. So the moment lasts
/// through a replay or an exercise, and an undo makes it stale.
fn job_key(board: &Board) -> Option<u64> {
    let source = board.source();
    source.is_game_over().then_some(source.id())
}

/// A request for the moment of the first of these players who has one.
#[derive(Serialize, Deserialize)]
pub(super) struct FindMoment {
    record: Record,
    players: Vec<Side>,
    reach: Reach,
}

impl Request for FindMoment {
    type Answer = Option<Moment>;

    fn serve(self, stop: &Stop, answer: &dyn Fn(Option<Moment>)) {
        let find = |&player: &Side| find_moment(&self.record, player, self.reach, stop);
        answer(self.players.iter().find_map(find));
    }
}

/// Sets the moment as an exercise, from which Back leads to the finished game again.
#[derive(Event, Clone, Copy)]
struct RetryMoment;

fn retry_moment(_: On<RetryMoment>, moment: Res<GameMoment>, mut commands: Commands) {
    let Some(exercise) = moment.found.as_ref().and_then(Moment::exercise) else { return };
    let Some(attempt) = Attempt::new(Round::Mistakes, [exercise].into(), 0) else { return };
    commands.trigger(Open::Aside(Content::Puzzle(attempt.into()).into()));
}

/// Plays the rest of the game from the moment on, or with `false` goes back to the moment.
#[derive(Event, Clone, Copy)]
struct ShowSequel(bool);

fn show_sequel(event: On<ShowSequel>, mut moment: ResMut<GameMoment>, now: Res<Now>) {
    let ShowSequel(is_wanted) = *event;
    moment.sequel_started_at = is_wanted.then_some(now.elapsed);
}

/// Starts to look for the moment of a game that is over, unless that has been done before.
pub(super) fn start_search(
    mut moment: ResMut<GameMoment>,
    board: Res<Board>,
    progress: Res<Progress>,
    viewport: Res<Viewport>,
    now: Res<Now>,
    workers: Res<Workers>,
) {
    moment.sequel_started_at = None;
    let Some(game) = board.live().filter(|_| !moment.job.is_for(job_key(&board))) else { return };
    let winner = game.finish().and_then(|finish| finish.winner());
    // Between two people, the loser has the most to learn.
    let players = match (game.lone_human(), winner) {
        (Some(seat), _) => vec![game.color_of(seat)],
        (None, Some(winner)) => vec![!winner],
        (None, None) => Side::BOTH.into(),
    };
    let mut reach = progress.reach(game.rules());
    if let Some(level) = game.opponent_level().filter(|_| !board.is_won()) {
        reach = reach.against(level);
    }
    let due_at = now.elapsed + if board.is_won() { WIN_TIME } else { RESULT_TIME };
    *moment = GameMoment { due_at: Some(due_at), framing: Some(viewport.framing), ..default() };
    let request = FindMoment { record: game.record().clone(), players, reach };
    moment.job.start(job_key(&board), request, &workers);
}

/// Takes the job's answer, and lets the coach speak once the result has had its time.
fn receive_moment(
    mut moment: ResMut<GameMoment>,
    board: Res<Board>,
    now: Res<Now>,
    viewport: Res<Viewport>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    let key = job_key(&board);
    if let Some(found) = moment.job.answer(key) {
        moment.found = found;
    }
    let Some(due_at) = moment.due_at.filter(|_| moment.job.is_for(key)) else { return };
    if now.elapsed < due_at {
        waker.after(due_at - now.elapsed);
    } else if !moment.job.is_running(key) {
        moment.due_at = None;
        let is_view_untouched = moment.framing == Some(viewport.framing);
        let Some(shown) = moment.shown(&board).filter(|_| is_view_untouched) else { return };
        for point in shown.played.into_iter().chain(shown.better) {
            commands.trigger(MoveView::Reveal(point));
        }
    }
}

/// Keeps the view at the moment, or moves it on through what followed.
fn rewind_view(
    mut rewind: ResMut<Rewind>,
    moment: Res<GameMoment>,
    board: Res<Board>,
    now: Res<Now>,
    waker: Res<Waker>,
) {
    *rewind = Rewind::default();
    let Some(shown) = moment.shown(&board) else { return };
    let at_moment = shown.stone_count();
    let Some(started_at) = moment.sequel_started_at else {
        *rewind = Rewind::to(at_moment, &board);
        return;
    };
    let later_stones = board.game().stone_count().saturating_sub(at_moment) as u32;
    let interval = STONE_INTERVAL.min(LONGEST_SEQUEL / later_stones.max(1));
    let elapsed = now.since(started_at);
    let due_stones = elapsed.div_duration_f32(interval) as u32 + 1;
    if due_stones < later_stones {
        *rewind = Rewind::to(at_moment + due_stones as usize, &board);
        waker.after((interval * due_stones).saturating_sub(elapsed));
    }
}
