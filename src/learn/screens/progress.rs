//! My results: for one kind of game at a time, the results against each level and the rating.

use bevy::prelude::*;
use wuzi_coach::progress::{GameKind, GameResult};
use wuzi_engine::Level;
use wuzi_words::t;

use super::train;
use crate::saving::progress::Progress;
use crate::text;
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Ui, back_button, compact, grid};

/// The kind of game that was chosen, where None is the games from before kinds were kept.
#[derive(Resource, Default)]
pub struct Shown(Option<Option<GameKind>>);

#[derive(Event, Clone)]
pub struct ShowKind(Option<GameKind>);

pub fn show_kind(asked: On<ShowKind>, mut shown: ResMut<Shown>) {
    shown.0 = Some(asked.0);
}

pub fn view(ui: &Ui) -> El {
    let (progress, page) =
        (ui.get::<Progress>(), El::column(space::WIDE).child(ui.title("progress")));
    let kinds = progress.kinds();
    let chosen = ui.get::<Shown>().0.filter(|kind| kinds.contains(kind));
    let Some(kind) = chosen.or(kinds.first().copied()) else {
        let faces = El::row(space::WIDE)
            .wrapping()
            .centered()
            .children(Level::ALL.map(|level| ui.face(level, 42.0)));
        let none = ui.text(t!(ui, "no-results"), font::BODY).named("no-results");
        let card = ui.card(18.0).padding(space::LOOSE, 34.0).centered().child(faces).child(none);
        return compact(ui, 560.0, page.child(card).child(back_button(ui)));
    };
    let rating = train::rating_card(ui, "play-rating", "play-unrated", &progress.play_rating(kind));
    let body = ui.beside(16.0).child(table(ui, kind).grow(1.0)).child(rating.height(190.0));
    compact(
        ui,
        ui.frame().panel.width(),
        page.child(tabs(ui, &kinds, kind)).child(body).child(back_button(ui)),
    )
}

/// A row of kinds round the chosen one, so that each can be reached however many there are.
fn tabs(ui: &Ui, kinds: &[Option<GameKind>], chosen: Option<GameKind>) -> El {
    let columns = ui.columns(4, 170.0).max(3);
    let place = kinds.iter().position(|&kind| kind == chosen).unwrap_or(0);
    let first = place.saturating_sub(columns - 2).min(kinds.len().saturating_sub(columns));
    let tabs = kinds.iter().enumerate().skip(first).take(columns).map(|(n, &kind)| {
        let goes_on = n + 1 == first + columns && n + 1 < kinds.len();
        let label = text::game_kind(ui, kind) + if goes_on { " ›" } else { "" };
        let button = ui.labelled(format!("kind/{n}"), label).small().chosen(kind == chosen);
        button.on(ShowKind(kind)).height(40.0)
    });
    if ui.is_narrow() { ui.buttons(tabs) } else { grid(columns, tabs) }
}

fn table(ui: &Ui, kind: Option<GameKind>) -> El {
    let row = |name: El, cells: [El; 4]| {
        let cells = cells.map(|cell| El::row(0.0).grow(1.0).centered().child(cell));
        El::row(0.0).height(41.0).child(name.width(ui.wide_or(160.0, 112.0))).children(cells)
    };
    let heads = ["won", "drawn", "lost", "with-help"].map(|id| {
        ui.text(t!(ui, id), ui.wide_or(font::SMALL, 12.0)).color(ui.colors.muted).no_wrap()
    });
    let rows = Level::ALL.map(|level| {
        let games = || ui.get::<Progress>().games(kind).filter(|game| game.level == level);
        let count = |n: usize| {
            let color = if n == 0 { ui.colors.muted } else { ui.colors.text };
            ui.text(n.to_string(), font::LARGE).color(color)
        };
        let ended = |result| count(games().filter(|game| game.result == result).count());
        let name = ui.text(text::level(ui, level), ui.wide_or(font::LARGE, font::SMALL)).bold();
        let cells = [
            ended(GameResult::Won).named(format!("won/{level}")),
            ended(GameResult::Drawn),
            ended(GameResult::Lost).named(format!("lost/{level}")),
            count(games().filter(|game| game.helped).count()).named(format!("helped/{level}")),
        ];
        row(
            El::row(ui.wide_or(space::ROOMY, space::SNUG))
                .child(ui.face(level, ui.wide_or(32.0, 26.0)))
                .child(name),
            cells,
        )
    });
    ui.card(0.0).child(row(El::row(0.0), heads).height(height::SMALL)).children(rows)
}
