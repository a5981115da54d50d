//! The three-minute run: its clock, and going on to the next puzzle by itself.
//!
//! The clock starts with the player's first stone, and runs only while it is their move.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_coach::{Attempt, Round};

use crate::game::board::{Board, BoardEvent, BoardWriter, Content, Open};
use crate::game::feedback::PlaySound;
use crate::platform::speaker::Cue;
use crate::platform::time::{Now, Waker, until_next_second};
use crate::schedule::{Step, StepSystems};
use crate::ui::navigation::BoardInView;

const RUN_TIME: Duration = Duration::from_secs(180);
/// A solved puzzle stays on the board for this long.
const PAUSE_AFTER_SOLVING: Duration = Duration::from_millis(600);
/// A wrong move stays for longer, so that the answer to it is seen.
const PAUSE_AFTER_MISSING: Duration = Duration::from_millis(1500);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Run>()
        .add_observer(reset_run)
        .add_systems(Step, follow_board.in_set(StepSystems::React));
}

/// The time of the run that is on the board.
#[derive(Resource, Default)]
pub(super) struct Run {
    /// The time that has been charged.
    used: Duration,
    /// The time, by [`Now::awake`], up to which a running clock has been charged.
    charged_until: Option<Duration>,
    /// The time at which the next puzzle is opened, while a verdict is on show.
    goes_on_at: Option<Duration>,
}

impl Run {
    pub fn time_left(&self) -> Duration {
        RUN_TIME.saturating_sub(self.used)
    }
}

/// Returns the attempt on the board, if it is of a run that is not over.
fn running(board: &Board) -> Option<&Attempt> {
    board.puzzle().filter(|attempt| attempt.round == Round::Run && !attempt.is_over())
}

/// Says whether a run's first stone has been played, or its first puzzle skipped.
pub(super) fn has_started(attempt: &Attempt) -> bool {
    attempt.index() > 0 || attempt.listed_count() > 0
}

fn reset_run(event: On<BoardEvent>, mut run: ResMut<Run>, board: Res<Board>) {
    let is_new = running(&board).is_some_and(|attempt| !has_started(attempt));
    if matches!(*event, BoardEvent::Opened) && is_new {
        *run = Run::default();
    }
}

/// Charges the time that has passed. Then it ends the run, or opens the next puzzle, if that is due.
pub(super) fn advance_run(mut run: ResMut<Run>, mut board: BoardWriter, mut commands: Commands) {
    if running(&board).is_none() {
        return;
    }
    let now = board.now.awake;
    if let Some(since) = run.charged_until.take() {
        run.used += now.saturating_sub(since);
    }
    if run.time_left().is_zero()
        && let Content::Puzzle(attempt) = board.content_mut()
    {
        attempt.end_round();
        if attempt.stars() > 0 {
            commands.trigger(PlaySound(Cue::Star));
        }
        board.report(BoardEvent::Annotated);
    } else if run.goes_on_at.take_if(|due| *due <= now).is_some() {
        commands.trigger(Open::NextExercise);
    }
}

/// Runs the clock while it is the player's move, and wakes the window for whatever is due next.
fn follow_board(
    mut run: ResMut<Run>,
    board: Res<Board>,
    in_view: BoardInView,
    now: Res<Now>,
    waker: Res<Waker>,
) {
    let attempt = running(&board).filter(|_| in_view.shows_board());
    let is_thinking =
        attempt.is_some_and(|attempt| attempt.is_players_turn() && has_started(attempt));
    run.charged_until = is_thinking.then_some(now.awake);
    if is_thinking {
        waker.after(until_next_second(run.time_left()));
    }

    let Some(judged) = attempt.filter(|attempt| attempt.feedback().is_some()) else {
        run.goes_on_at = None;
        return;
    };
    let pause = if judged.is_wrong() { PAUSE_AFTER_MISSING } else { PAUSE_AFTER_SOLVING };
    let due = *run.goes_on_at.get_or_insert(now.awake + pause);
    waker.after(due.saturating_sub(now.awake));
}
