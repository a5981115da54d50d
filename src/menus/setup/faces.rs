//! The screen on which the player chooses a computer by its face.

use bevy::prelude::*;
use wuzi_coach::progress::{GameResult, earns_stars};
use wuzi_engine::Level;
use wuzi_picture::Shape;
use wuzi_play::{Opponent, Setup};
use wuzi_words::t;

use super::{footer, game_summary, start_button};
use crate::game::board::Open;
use crate::menus::start::seats_picture;
use crate::saving::progress::Progress;
use crate::settings::ChangeSetup;
use crate::text;
use crate::ui::intent::Then;
use crate::ui::navigation::Screen;
use crate::ui::sizes::{font, space, stroke};
use crate::ui::{AddViews, El, Ui, back_button, grid};

const COLUMNS: usize = 3;
/// The faces take this much of the width for each part that the chosen one's card takes.
const FACES_SHARE: f32 = 1.15;
const FACE_SIZE: f32 = 68.0;
const NARROW_FACE_SIZE: f32 = 38.0;
const LARGE_FACE_SIZE: f32 = 140.0;
const STAR_SIZE: f32 = 20.0;
const NARROW_STAR_SIZE: f32 = 14.0;

/// The messages that say what earns one, two and three stars.
const STAR_MEANINGS: [&str; 3] = ["one-star", "two-stars", "three-stars"];

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Opponents, view);
}

fn view(ui: &Ui) -> El {
    let title = ui.title("choose-opponent");
    if ui.is_narrow() {
        let chosen = El::column(space::CLOSE).child(narrow_card(ui)).child(game_summary(ui));
        let chosen = if ui.is_tall() { chosen } else { chosen.grow(1.0) };
        let halves = ui.beside(space::CLOSE).child(faces(ui).grow(1.0)).child(chosen).grow(1.0);
        return El::column(space::CLOSE)
            .child(title)
            .child(halves)
            .child(footer(ui, Open::NewGame));
    }
    let left = El::column(space::SECTION).child(faces(ui).grow(1.0)).child(back_button(ui));
    let right = El::column(space::ROOMY)
        .child(wide_card(ui).grow(1.0))
        .child(game_summary(ui))
        .child(start_button(ui, Open::NewGame).margin_top(space::NORMAL));
    let halves = ui.beside(space::PAGE).child(left.grow(FACES_SHARE)).child(right.grow(1.0));
    El::column(space::LOOSE).child(title).child(halves.grow(1.0))
}

/// Returns a tile for each level that plays to win. Random is among the options.
fn faces(ui: &Ui) -> El {
    let levels = Level::ALL.into_iter().filter(|&level| level != Level::Random);
    let gap = px(ui.wide_or(space::ROOMY, space::CLOSE));
    grid(COLUMNS, levels.map(|level| tile(ui, level))).style(|node| {
        node.row_gap = gap;
        node.column_gap = gap;
    })
}

fn tile(ui: &Ui, level: Level) -> El {
    let is_chosen = chosen_level(&ui.settings().game) == Some(level);
    let name = text::level(ui, level);
    let stars = ui.get::<Progress>().stars(level);
    let spoken = t!(ui, "level-with-stars", name = name.as_str(), n = stars);
    let choose = ChangeSetup::Opponent(Opponent::Computer).then(ChangeSetup::Level(level));
    ui.tile(format!("level/{level}"), spoken, choose)
        .chosen(is_chosen)
        .padding(0.0, space::TIGHT)
        .style(|node| node.row_gap = px(ui.wide_or(space::CLOSE, 0.0)))
        .border(if is_chosen { ui.colors.accent } else { ui.colors.edge }, stroke::NORMAL)
        .child(ui.face(level, ui.wide_or(FACE_SIZE, NARROW_FACE_SIZE)))
        .child(ui.text(name, ui.wide_or(font::BODY, font::SMALL)).bold().no_wrap())
        .child(ui.stars(stars, ui.wide_or(STAR_SIZE, NARROW_STAR_SIZE)))
}

/// Returns the level that the player is to face, unless the options have put another opponent there.
fn chosen_level(setup: &Setup) -> Option<Level> {
    (setup.opponent == Opponent::Computer).then_some(setup.level)
}

/// Returns the chosen opponent's face, name and character, and how the player has done against it.
fn wide_card(ui: &Ui) -> El {
    let setup = &ui.settings().game;
    let centered = |text: El| text.justify(Justify::Center);
    let card = ui
        .card(space::ROOMY)
        .centered()
        .padding(space::PAGE, space::ROOMY)
        .child(seats_picture(ui, &setup.seats(), LARGE_FACE_SIZE));
    let Some(level) = chosen_level(setup) else {
        return card.child(centered(ui.heading(text::start_label(ui, setup))));
    };
    card.child(ui.large_title(text::level(ui, level)))
        .child(centered(about(ui, level)))
        .child(centered(ui.text(results(ui, level), font::BODY).color(ui.colors.muted)))
        .child(star_legend(ui, level).centered())
}

fn narrow_card(ui: &Ui) -> El {
    let setup = &ui.settings().game;
    let card = ui.card(space::HAIR);
    match chosen_level(setup) {
        // Random has no tile, so only this card can name it.
        Some(level) => card
            .child((level == Level::Random).then(|| ui.heading(text::level(ui, level))))
            .child(about(ui, level))
            .child(ui.caption(results(ui, level)))
            .child(star_legend(ui, level)),
        None => card.child(ui.heading(text::start_label(ui, setup))),
    }
}

fn about(ui: &Ui, level: Level) -> El {
    ui.text(t!(ui, &format!("about-{level}")), ui.wide_or(font::BODY, font::NOTE)).named("about")
}

fn results(ui: &Ui, level: Level) -> String {
    let games = || ui.get::<Progress>().games_against(level);
    let count = |result| games().filter(|game| game.result == result).count();
    if games().next().is_none() {
        return t!(ui, "not-played-yet");
    }
    t!(ui, "won-and-lost", won = count(GameResult::Won), lost = count(GameResult::Lost))
}

/// Returns the line that says what earns each star, or that the chosen board earns none.
fn star_legend(ui: &Ui, level: Level) -> El {
    if !earns_stars(ui.settings().game.rules(), level) {
        return El::row(0.0)
            .child(ui.text(t!(ui, "no-stars-here"), font::TINY).color(ui.colors.muted));
    }
    let meanings = STAR_MEANINGS.iter().enumerate().map(|(index, message)| {
        let stars = (0..=index).map(|_| El::shape(Shape::Star, font::TINY, ui.colors.muted));
        let meaning = ui.text(t!(ui, message), font::TINY).color(ui.colors.muted).no_wrap();
        El::row(space::THIN).child(El::row(0.0).children(stars)).child(meaning)
    });
    El::row(space::NORMAL).wrapping().style(|node| node.row_gap = px(0)).children(meanings)
}
