//! A lesson's pages, which show its idea on the board before it asks anything.
//!
//! The questions that follow are exercises, like any others. Only their marks are drawn here.

mod marks;
mod panel;

use std::time::Duration;

use bevy::prelude::*;
use wuzi_coach::{Attempt, Round, Showing, Topic, lesson};

use crate::game::board::{Board, BoardEvent, BoardWriter, Content, Mode, Open};
use crate::game::input::Place;
use crate::learn::AnswerSystems;
use crate::platform::time::Waker;
use crate::schedule::Step;

/// The time from the opening of a page to its first stone, and from one stone to the next.
const STONE_INTERVAL: Duration = Duration::from_millis(800);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((marks::plugin, panel::plugin))
        .add_observer(turn_page)
        .add_observer(go_on_by_click.run_if(in_state(Mode::Lesson)))
        .add_systems(Step, place_stones.in_set(AnswerSystems::Lesson));
}

/// Returns the first page of a topic's lesson, to be opened on the board.
pub fn first_page(topic: Topic) -> Content {
    Content::Lesson(Showing::new(topic, 0).expect("a lesson has pages").into())
}

/// Turns the lesson on the board to the page with this index. Past the last page it starts the
/// questions.
#[derive(Event, Clone, Copy)]
struct TurnTo(usize);

fn turn_page(event: On<TurnTo>, board: Res<Board>, mut commands: Commands) {
    let TurnTo(index) = *event;
    let Some(topic) = board.lesson().map(Showing::topic) else { return };
    let questions = || {
        let attempt = Attempt::new(Round::Lessons, lesson(topic).exercises().into(), 0)?;
        Some(Content::Puzzle(attempt.into()))
    };
    let page = Showing::new(topic, index).map(|showing| Content::Lesson(showing.into()));
    if let Some(content) = page.or_else(questions) {
        commands.trigger(Open::Instead(content.into()));
    }
}

/// Turns the page when the player tries to place a stone, as a ring on the board invites them to.
fn go_on_by_click(_: On<Place>, board: Res<Board>, mut commands: Commands) {
    if let Some(showing) = board.lesson().filter(|showing| showing.is_whole()) {
        commands.trigger(TurnTo(showing.index() + 1));
    }
}

/// Places the page's next stone when it is due, and wakes the window for the one after it.
fn place_stones(
    mut board: BoardWriter,
    mut last_change: Local<(u64, Duration)>,
    waker: Res<Waker>,
) {
    if board.lesson().is_none_or(Showing::is_whole) {
        return;
    }
    let (revision, changed_at) = &mut *last_change;
    if *revision != board.revision() {
        *revision = board.revision();
        *changed_at = board.now.elapsed;
    }
    let waited = board.now.since(*changed_at);
    if waited < STONE_INTERVAL {
        waker.after(STONE_INTERVAL - waited);
    } else if let Content::Lesson(showing) = board.content_mut()
        && let Some(color) = showing.place_next()
    {
        board.report(BoardEvent::Placed(color));
        *last_change = (board.revision(), board.now.elapsed);
        waker.after(STONE_INTERVAL);
    }
}
