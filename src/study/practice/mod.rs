//! Practising a library: the computer plays the study's lines, and the player answers from memory.

pub(super) mod marks;
pub(super) mod panel;

use std::time::Duration;

use bevy::prelude::*;
use rand::SeedableRng;
use rand::rngs::SmallRng;
use wuzi_rules::{Color as Side, Point};
use wuzi_study::{Practice, Seek, Stage};

use super::analysis::SwitchAnalysis;
use super::solver::StopSolver;
use super::tools::StudyTools;
use crate::game::board::{BoardEvent, BoardWriter, Content, Mode};
use crate::launch::Launch;
use crate::platform::time::Waker;
use crate::schedule::{Step, StepSystems};
use crate::ui::navigation::BoardInView;

/// The computer waits this long before it replies, so that the player sees their own stone land.
const REPLY_DELAY: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PracticeRng>()
        .init_resource::<ReplyTimer>()
        .add_observer(control_practice)
        .add_observer(try_move)
        .add_systems(Step, play_reply.run_if(in_state(Mode::Study)).in_set(StepSystems::Turn))
        .add_systems(OnExit(Mode::Study), reset_reply_timer);
}

/// The random numbers that choose the computer's replies, and how the board is turned for a line.
#[derive(Resource)]
struct PracticeRng(SmallRng);

impl FromWorld for PracticeRng {
    fn from_world(world: &mut World) -> Self {
        let seed = world.resource::<Launch>().seed.unwrap_or_else(rand::random);
        Self(SmallRng::seed_from_u64(seed))
    }
}

/// The wait before the computer's reply.
#[derive(Resource, Default)]
struct ReplyTimer {
    started_at: Option<Duration>,
}

/// Starts, steers or stops a practice.
#[derive(Event, Clone, Copy)]
pub(super) enum Practise {
    /// Begins a line with this side, from where the practice began or else from the position shown.
    As(Side),
    /// Begins a new line with the same side.
    AnotherLine,
    /// Reveals the library's moves in the position shown.
    ShowMoves,
    /// Ends the practice, and goes back to where it began.
    Stop,
}

/// The player answers with this point in a practice.
#[derive(Event)]
pub(super) struct TryMove(pub Point);

/// Does what a [`Practise`] event asks, and stops the engines, which would give the answers away.
fn control_practice(
    practise: On<Practise>,
    mut tools: ResMut<StudyTools>,
    mut rng: ResMut<PracticeRng>,
    mut board: BoardWriter,
    mut commands: Commands,
) {
    commands.trigger(SwitchAnalysis::OFF);
    commands.trigger(StopSolver);
    board.edit_replay(|study| match (*practise, &mut tools.practice) {
        (Practise::As(side), practice) => {
            let practice = practice.get_or_insert_with(|| Practice::new(study, side));
            practice.side = side;
            practice.begin_line(study, &mut rng.0);
        }
        (Practise::AnotherLine, Some(practice)) => practice.begin_line(study, &mut rng.0),
        (Practise::ShowMoves, Some(practice)) => practice.show_moves(),
        (Practise::Stop, Some(practice)) => {
            study.seek(Seek::Node(practice.start));
            tools.practice = None;
        }
        (_, None) => {}
    });
}

/// Plays the player's move if the library accepts it, and otherwise reports a wrong answer.
fn try_move(tried: On<TryMove>, mut tools: ResMut<StudyTools>, mut board: BoardWriter) {
    let Some(practice) = &mut tools.practice else { return };
    let Content::Replay(study) = board.content_mut() else { return };
    if practice.stage(study) != Stage::Player {
        return;
    }
    let point = tried.0;
    if let Err(error) = study.game().check(point) {
        board.report(BoardEvent::Refused(point, error));
    } else if practice.try_move(study, point) {
        board.report(BoardEvent::Placed(practice.side));
    } else {
        board.report(BoardEvent::WrongAnswer);
    }
}

/// Plays the computer's move, once it has been due for [`REPLY_DELAY`] with the board in view.
fn play_reply(
    mut timer: ResMut<ReplyTimer>,
    mut rng: ResMut<PracticeRng>,
    mut board: BoardWriter,
    tools: Res<StudyTools>,
    in_view: BoardInView,
    waker: Res<Waker>,
) {
    let practice = match (&tools.practice, board.study()) {
        (Some(practice), Some(study))
            if practice.stage(study) == Stage::Computer && in_view.shows_board() =>
        {
            practice
        }
        _ => {
            timer.started_at = None;
            return;
        }
    };
    let started_at = *timer.started_at.get_or_insert(board.now.elapsed);
    let waited = board.now.since(started_at);
    if waited < REPLY_DELAY {
        waker.after(REPLY_DELAY - waited);
    } else if let Content::Replay(study) = board.content_mut() {
        practice.reply(study, &mut rng.0);
        board.report(BoardEvent::Placed(!practice.side));
    }
}

/// Forgets the wait for a reply that will not come.
fn reset_reply_timer(mut timer: ResMut<ReplyTimer>) {
    timer.started_at = None;
}
