//! The parts that several training screens share: a rating, a solved mark, and the bottom bar.

use bevy::prelude::*;
use jiff::Span;
use wuzi_coach::progress::{Completion, Rating};
use wuzi_picture::Shape;
use wuzi_words::t;

use crate::learn::training::StartRound;
use crate::platform::time::Now;
use crate::saving::progress::Progress;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{El, Shortcut, Ui, bottom_bar};

const COMPLETION_MARK_SIZE: f32 = 17.0;
const NEXT_BUTTON_WIDTH: f32 = 300.0;
const RATING_CARD_WIDTH: f32 = 330.0;
const NARROW_RATING_CARD_WIDTH: f32 = 250.0;
const RATING_FONT: f32 = 38.0;
const GRAPH_HEIGHT: f32 = 84.0;
/// The graph shows at most this many of a rating's latest values.
const GRAPH_LENGTH: usize = 120;
/// The graph's height stands for at least this many points, so that small changes look small.
const MIN_GRAPH_RANGE: f64 = 400.0;

/// Marks an exercise: a tick if it was solved, a ring if that took help, or else a faint ring.
pub fn completion_mark(ui: &Ui, exercise_id: &str) -> El {
    match ui.get::<Progress>().completion(exercise_id) {
        Completion::Unaided => ui.badge(Shape::Tick, COMPLETION_MARK_SIZE, ui.colors.good),
        Completion::Helped => El::shape(Shape::Ring, COMPLETION_MARK_SIZE, ui.colors.good),
        Completion::Unsolved => El::shape(Shape::ThinRing, COMPLETION_MARK_SIZE, ui.colors.rim),
    }
}

/// Returns the bar with Back and the button that starts a round at the next unsolved exercise.
pub(super) fn next_unsolved_bar(
    ui: &Ui,
    next: Option<usize>,
    round_from: fn(usize) -> StartRound,
) -> El {
    let button = ui
        .button("next-unsolved")
        .primary()
        .key(Shortcut::Key(KeyCode::Enter))
        .enabled(next.is_some())
        .on(round_from(next.unwrap_or(0)));
    bottom_bar(ui, NEXT_BUTTON_WIDTH, [button])
}

/// Returns a card with a rating, how it has moved this week, and its graph. Until there is a
/// result, the card shows the message `if_unrated` instead.
pub(super) fn rating_card(ui: &Ui, title: &str, if_unrated: &str, rating: &Rating) -> El {
    let width = if ui.is_tall() {
        ui.screen_layout().panel.width()
    } else {
        ui.wide_or(RATING_CARD_WIDTH, NARROW_RATING_CARD_WIDTH)
    };
    let card = ui
        .card(space::HAIR)
        .width(width)
        .padding(space::SECTION, space::WIDE)
        .child(ui.caption(t!(ui, title)));
    if rating.history.is_empty() {
        return card.child(ui.text(t!(ui, if_unrated), font::BODY).margin_top(space::NORMAL));
    }
    let number =
        ui.text(format!("{:.0}", rating.value()), RATING_FONT).bold().no_wrap().named("rating");
    let inner_width = width - 2.0 * (space::SECTION + stroke::NORMAL);
    card.child(El::row(space::ROOMY).child(number).child(weekly_change(ui, rating)))
        .child(rating_graph(ui, rating, inner_width))
}

/// Says how a rating has moved in the last seven days, or that it is still a guess.
fn weekly_change(ui: &Ui, rating: &Rating) -> El {
    let week_ago = ui.get::<Now>().today.saturating_sub(Span::new().days(7));
    let change = rating.change_since(week_ago).round();
    let note = if !rating.is_settled() {
        t!(ui, "rating-guess")
    } else if change == 0.0 {
        String::new()
    } else {
        t!(ui, "rating-change", change = format!("{change:+}").replace('-', "−"))
    };
    let has_risen = rating.is_settled() && change > 0.0;
    let color = if has_risen { ui.colors.good } else { ui.colors.muted };
    ui.text(note, font::NOTE).color(color).no_wrap()
}

fn rating_graph(ui: &Ui, rating: &Rating, width: f32) -> El {
    let values = rating.values();
    let latest = &values[values.len().saturating_sub(GRAPH_LENGTH)..];
    let lowest = latest.iter().copied().fold(f64::MAX, f64::min);
    let highest = latest.iter().copied().fold(f64::MIN, f64::max);
    let middle = lowest.midpoint(highest);
    let range = (highest - lowest).max(MIN_GRAPH_RANGE);
    let heights = latest.iter().map(|value| {
        let share = 0.5 + (value - middle) / range;
        (255.0 * share) as u8
    });
    El::picture(Shape::Curve(heights.collect()), Vec2::new(width, GRAPH_HEIGHT), ui.colors.text)
}
