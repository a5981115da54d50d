//! The card that puts the moment into words, with the ways on: another try, a lesson, the review.

use wuzi_coach::path::Step;
use wuzi_coach::{Moment, Topic};
use wuzi_record::EndingReason;
use wuzi_words::t;

use super::{GameMoment, RetryMoment, ShowSequel};
use crate::game::board::Open;
use crate::learn::lesson::first_page;
use crate::learn::next_game::offers_next_step;
use crate::learn::path::step_picture;
use crate::learn::review::OpenReview;
use crate::saving::progress::Progress;
use crate::text::{self, Coach};
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Ui};

const LESSON_PICTURE_SIZE: f32 = 48.0;

/// Returns what the coach says of the finished game on the board.
pub fn view(ui: &Ui) -> El {
    let state = ui.get::<GameMoment>();
    let column = El::column(ui.wide_or(space::NORMAL, space::SNUG));
    let Some(moment) = state.shown(ui.board()) else {
        return column.child(no_moment(ui, state)).child(review_link(ui));
    };
    let player = ui.board().players(ui).you().unwrap_or(moment.mover());
    let topic = moment.topic(player).filter(|&topic| !is_offered_as_next_step(ui, topic));
    let lesson = topic.map(|topic| lesson_tile(ui, topic));
    column.child(moment_card(ui, moment)).child(lesson).child(review_link(ui))
}

/// Says whether the panel already has this lesson, as the step that follows a win.
fn is_offered_as_next_step(ui: &Ui, topic: Topic) -> bool {
    offers_next_step(ui) && ui.get::<Progress>().next_step() == Some(Step::Lesson(topic))
}

/// Says that the coach is still looking, or why it has no moment to show.
fn no_moment(ui: &Ui, state: &GameMoment) -> El {
    let ending = ui.board().info().ending;
    let (message, id) = if state.due_at.is_some() {
        ("moment-looking", "looking")
    } else if ending.is_some_and(|ending| ending.reason == EndingReason::Time) {
        ("moment-none-on-time", "moment")
    } else {
        ("moment-none", "moment")
    };
    ui.card(0.0).child(ui.caption(t!(ui, message)).named(id))
}

fn moment_card(ui: &Ui, moment: &Moment) -> El {
    let board = ui.board();
    let said = Coach::new(ui, board.rules()).moment(moment, board.players(ui).you());
    let is_sequel_shown = ui.get::<GameMoment>().sequel_started_at.is_some();
    let body = if is_sequel_shown {
        t!(ui, "moment-followed-note")
    } else if ui.is_narrow() {
        said.advice.clone()
    } else {
        said.body(ui)
    };
    let retry = retry_button(ui, moment).filter(|_| !is_retry_in_bottom_row(ui));
    let buttons = retry.into_iter().chain([sequel_button(ui, is_sequel_shown)]);
    ui.card(ui.wide_or(space::CLOSE, space::HAIR))
        .child(ui.text(said.caption, ui.wide_or(font::SMALL, font::TINY)).color(ui.colors.muted))
        .child(ui.text(said.headline, ui.wide_or(font::LARGE, font::LABEL)).bold().named("moment"))
        .child(ui.text(body, ui.wide_or(font::LABEL, font::NOTE)).named("moment-advice"))
        .child(ui.buttons(buttons).margin_top(space::TIGHT))
}

/// Returns Try it again for the row at the bottom of a phone, where it is always in view.
pub(super) fn bottom_retry_button(ui: &Ui) -> Option<El> {
    let moment = ui.get::<GameMoment>().shown(ui.board())?;
    retry_button(ui, moment).filter(|_| is_retry_in_bottom_row(ui))
}

/// Says whether the panel is that of a local game on a phone, and the player has something to mend.
fn is_retry_in_bottom_row(ui: &Ui) -> bool {
    let is_local = ui.board().live().is_some_and(|game| !game.is_remote());
    ui.is_tall() && is_local && !ui.board().is_won()
}

fn retry_button(ui: &Ui, moment: &Moment) -> Option<El> {
    let label = if ui.board().players(ui).you() == Some(!moment.mover()) {
        t!(ui, "moment-retry-as", side = text::side(ui, ui.board().rules(), moment.mover()))
    } else {
        t!(ui, "moment-retry")
    };
    moment.can_be_retried().then(|| ui.labelled("retry-moment", label).small().on(RetryMoment))
}

fn sequel_button(ui: &Ui, is_shown: bool) -> El {
    let message = if is_shown { "moment-back" } else { "moment-followed" };
    ui.labelled("what-followed", t!(ui, message)).small().on(ShowSequel(!is_shown))
}

/// Returns the tile that opens a lesson, with the lesson's picture.
fn lesson_tile(ui: &Ui, topic: Topic) -> El {
    let name = text::topic_name(ui, topic);
    let words = El::column(0.0)
        .grow(1.0)
        .child(ui.caption(t!(ui, "moment-lesson")))
        .child(ui.text(name.clone(), font::LABEL).bold());
    let row = El::row(space::ROOMY)
        .child(step_picture(ui, Step::Lesson(topic), LESSON_PICTURE_SIZE))
        .child(words)
        .child(ui.chevron());
    let tile = ui.card(0.0).padding(space::ROOMY, space::NORMAL).hover(ui.colors.button);
    tile.child(row).on_press("moment-lesson", name, Open::Aside(first_page(topic).into()))
}

fn review_link(ui: &Ui) -> El {
    ui.link("whole-review").on(OpenReview).height(height::PANEL)
}
