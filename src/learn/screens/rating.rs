//! A rating with its graph, and how it has moved this week.

use bevy::prelude::*;
use jiff::Span;
use wuzi_coach::progress::Rating;
use wuzi_picture::Shape;
use wuzi_words::t;

use crate::platform::time::Now;
use crate::text;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{El, Ui};

const RATING_FONT: f32 = 32.0;
const GRAPH_HEIGHT: f32 = 64.0;
/// The graph shows at most this many of a rating's latest values.
const GRAPH_LENGTH: usize = 120;
/// The graph's height stands for at least this many points, so that small changes look small.
const MIN_GRAPH_RANGE: f64 = 400.0;

/// Returns a card of this width with a rating, how it has moved this week, and its graph. `title`
/// is a message, and until there is a result the card shows the message `if_unrated`.
pub(super) fn rating_card(
    ui: &Ui,
    [title, if_unrated]: [&str; 2],
    rating: &Rating,
    width: f32,
) -> El {
    let card =
        ui.card(space::HAIR).padding(space::LOOSE, space::ROOMY).child(ui.caption(t!(ui, title)));
    if rating.history.is_empty() {
        return card.child(ui.text(t!(ui, if_unrated), font::NOTE).margin_top(space::TIGHT));
    }
    let number = ui.text(format!("{:.0}", rating.value()), RATING_FONT).bold().no_wrap();
    let inner_width = width - 2.0 * (space::LOOSE + stroke::NORMAL);
    card.child(El::row(space::ROOMY).child(number.named(title)).child(weekly_change(ui, rating)))
        .child(rating_graph(ui, rating, inner_width))
}

/// Says how a rating has moved in the last seven days, or that it is still a guess.
pub(super) fn weekly_change(ui: &Ui, rating: &Rating) -> El {
    let week_ago = ui.get::<Now>().today.saturating_sub(Span::new().days(7));
    let change = rating.change_since(week_ago).round() as i32;
    let note = if !rating.is_settled() {
        t!(ui, "rating-guess")
    } else if change == 0 {
        String::new()
    } else {
        t!(ui, "rating-change", change = text::rating_change(change))
    };
    let has_risen = rating.is_settled() && change > 0;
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
