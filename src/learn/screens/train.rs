//! The training screen: today's round, the puzzle rating, and the ways to everything else.

use bevy::prelude::*;
use jiff::Span;
use wuzi_coach::progress::{RECENT_TRIES, Rating};
use wuzi_coach::{Idea, rated_puzzles};
use wuzi_picture::{Diagram, Shape};
use wuzi_words::t;

use super::lessons;
use crate::learn::training::Train;
use crate::platform::time::Now;
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{El, Shortcut, Ui, back_button};

const RATING_WIDTH: f32 = 330.0;
/// The graph shows so many results, over at least this range of ratings.
const GRAPHED: usize = 120;
const LEAST_RANGE: f64 = 400.0;
const SECONDS_EACH: usize = 40;

pub fn view(ui: &Ui) -> El {
    let rating = ui.get::<Progress>().puzzle_rating();
    let rating = rating_card(ui, "rating-of-puzzles", "rating-none", &rating);
    let ideas = [Idea::BlockThree, Idea::DoubleThree, Idea::FourThree, Idea::RunOfFours];
    let ways = [
        ui.labelled("lessons", lessons::tally(ui)).on(Go::To(Screen::Lessons)),
        ui.button("all-puzzles").on(Go::To(Screen::Puzzles)),
        ui.button("progress").on(Go::To(Screen::Progress)),
    ];
    let ways = ui.buttons(ways.map(|button| button.height(50.0)));
    let ideas = crate::ui::grid(ui.columns(4, 150.0), ideas.map(|it| idea(ui, it)));
    let ideas = ui.section("one-idea", ideas);
    let parts = match ui.is_narrow() {
        true => vec![today(ui), ways, ideas, rating.style(|node| node.width = Val::Auto)],
        false => {
            let top = ui.beside(2.0 * space::NORMAL).height(196.0);
            vec![top.child(today(ui).grow(1.0)).child(rating), ideas, ways]
        }
    };
    El::column(ui.wide_or(space::WIDE, space::NORMAL))
        .child(ui.title("train"))
        .children(parts)
        .child(El::spacer())
        .child(back_button(ui))
}

fn today(ui: &Ui) -> El {
    let progress = ui.get::<Progress>();
    let round = progress.today(ui.get::<Now>().today, false);
    let (minutes, wants_more) = ((round.len() * SECONDS_EACH).div_ceil(60), round.is_empty());
    let button = match wants_more {
        true => ui.labelled("today", t!(ui, "today-more")),
        false => ui.labelled("today", t!(ui, "today-start", n = minutes)).primary(),
    };
    let button = button.key(Shortcut::Key(KeyCode::Enter)).on(Train::Today { wants_more });
    let done = wants_more.then(|| ui.badge(Shape::Tick, 26.0, ui.colors.good));
    let news = match progress.pending_games().len() {
        0 => ui
            .text(text::habit(ui, progress.habit()), font::NOTE)
            .color(ui.colors.muted)
            .named("habit"),
        count => ui
            .text(t!(ui, "drills-owed", n = count), font::NOTE)
            .color(ui.colors.muted)
            .named("owed"),
    };
    ui.card(space::TIGHT)
        .padding(ui.wide_or(22.0, space::ROOMY), space::WIDE)
        .border(if wants_more { ui.colors.good } else { ui.colors.accent }, stroke::NORMAL)
        .child(El::row(space::RELAXED).child(ui.heading(t!(ui, "today"))).child(done))
        .child(ui.text(text::today_holds(ui, progress, &round), font::BODY).named("today-holds"))
        .child(news)
        .child(El::spacer())
        .child(button.size(310.0, 46.0))
}

/// A rating, how it has moved this week, and its graph. Without results, the message `if_none`.
pub fn rating_card(ui: &Ui, title: &str, if_none: &str, rating: &Rating) -> El {
    let width =
        if ui.is_tall() { ui.frame().panel.width() } else { ui.wide_or(RATING_WIDTH, 250.0) };
    let card = ui
        .card(space::HAIR)
        .width(width)
        .padding(space::SECTION, space::WIDE)
        .child(ui.caption(t!(ui, title)));
    if rating.history.is_empty() {
        return card.child(ui.text(t!(ui, if_none), font::BODY).margin_top(space::NORMAL));
    }
    let change = rating.change_since(ui.get::<Now>().today.saturating_sub(Span::new().days(7)));
    let (note, color) = match change.round() {
        _ if !rating.is_settled() => (t!(ui, "rating-guess"), ui.colors.muted),
        0.0 => (String::new(), ui.colors.muted),
        change => (
            t!(ui, "rating-change", change = format!("{change:+}").replace('-', "−")),
            if change > 0.0 { ui.colors.good } else { ui.colors.muted },
        ),
    };
    let values = rating.values();
    let values = &values[values.len().saturating_sub(GRAPHED)..];
    let (low, high) = values.iter().fold((f64::MAX, f64::MIN), |(a, b), &v| (a.min(v), b.max(v)));
    let height = |value: &f64| 0.5 + (value - low.midpoint(high)) / (high - low).max(LEAST_RANGE);
    let curve = Shape::Curve(values.iter().map(|value| (255.0 * height(value)) as u8).collect());
    let number = ui.text(format!("{:.0}", rating.value()), 38.0).bold().no_wrap().named("rating");
    card.child(
        El::row(space::ROOMY).child(number).child(ui.text(note, font::NOTE).color(color).no_wrap()),
    )
    .child(El::picture(curve, Vec2::new(width - 44.0, 84.0), ui.colors.text))
}

fn idea(ui: &Ui, idea: Idea) -> El {
    let name = t!(ui, &format!("idea-{}", idea.name()));
    let puzzles = rated_puzzles().iter().filter(|it| it.idea == idea);
    let plainest = puzzles.min_by_key(|it| (it.puzzle().moves(), it.puzzle().stone_count()));
    let picture = plainest
        .map(|it| ui.diagram(Diagram::close_up(&it.puzzle().game()), ui.wide_or(140.0, 110.0)));
    let (solved, tried) = ui.get::<Progress>().mastery(idea);
    let message = match (tried, 10 * solved / tried.max(1)) {
        (0, _) => "mastery-new",
        (..4, _) => "mastery-begun",
        (_, ..5) => "mastery-weak",
        _ if solved < 8 => "mastery-fair",
        _ => "mastery-strong",
    };
    let bar =
        ui.bar(solved as f32 / RECENT_TRIES as f32, ui.colors.good).width(ui.wide_or(170.0, 110.0));
    ui.tile(format!("idea/{}", idea.name()), name.clone(), Train::Idea(idea))
        .padding(space::CLOSE, space::ROOMY)
        .child(picture)
        .child(
            ui.text(name, ui.wide_or(font::LEAD, font::NOTE))
                .bold()
                .no_wrap()
                .margin_top(space::HAIR),
        )
        .child(bar)
        .child(ui.caption(t!(ui, message)).no_wrap())
}
