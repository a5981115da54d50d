//! The cards of the two players, with their names, clocks and scores.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_play::{LiveGame, Who};
use wuzi_rules::Color as Side;
use wuzi_words::t;

use super::avatar::avatar_of;
use crate::text;
use crate::ui::keys::KeyNames;
use crate::ui::sizes::{font, height, radius, space, stroke};
use crate::ui::{El, Ui};

/// A clock that shows less than this turns red.
const SHORT_OF_TIME: Duration = Duration::from_secs(10);

const PIECE_SIZE: f32 = 36.0;
const NARROW_PIECE_SIZE: f32 = 22.0;
const ARROW_SIZE: f32 = 11.0;
const NARROW_ARROW_SIZE: f32 = 8.0;
const FACE_SIZE: f32 = 36.0;
const ABOUT_FONT: f32 = 13.5;
const SCORE_FONT: f32 = 28.0;

/// What a player's card says beside their name.
pub struct SeatStatus {
    /// The line under the name, such as the player's colour, level or keys.
    pub about: String,
    pub time_left: Option<Duration>,
}

impl SeatStatus {
    pub fn of(ui: &Ui, game: &LiveGame, side: Side) -> Self {
        Self { about: about(ui, game, side), time_left: game.time_left(game.seat_of(side)) }
    }
}

/// Returns a card for each player. The one whose turn it is has a border and an arrow.
pub fn players(ui: &Ui, game: &LiveGame, height: f32) -> El {
    player_cards(ui, game, height, |side| SeatStatus::of(ui, game, side))
}

/// Returns the players' cards, with each seat's status as the caller gives it.
pub fn player_cards(
    ui: &Ui,
    game: &LiveGame,
    height: f32,
    status: impl Fn(Side) -> SeatStatus,
) -> El {
    let height = ui.wide_or(height, height::LARGE);
    let cards = Side::BOTH.map(|side| card(ui, game, side, status(side)).height(height));
    if ui.is_narrow() {
        El::row(space::TIGHT).children(cards.map(|card| card.grow(1.0)))
    } else {
        El::column(space::NORMAL).children(cards)
    }
}

fn card(ui: &Ui, game: &LiveGame, side: Side, status: SeatStatus) -> El {
    let seat = game.seat_of(side);
    let is_active = game.finish().is_none() && game.to_act() == seat;
    let name = display_name(ui, game, side);

    // A narrow card has room for the clock or the line about the player, and not for both.
    let second_line = match status.time_left {
        Some(time_left) if ui.is_narrow() => Some(time(ui, time_left)),
        None if ui.is_narrow() && status.about == name => None,
        _ => Some(about_line(ui, side, status.about)),
    };
    let lines = El::column(0.0)
        .grow(1.0)
        .clipped()
        .child(name_line(ui, side, name, is_active))
        .child(second_line);
    let clock_or_face = match (status.time_left, game.who(seat)) {
        _ if ui.is_narrow() => None,
        (Some(time_left), _) => Some(clock(ui, time_left)),
        (None, Who::Level(level)) => Some(ui.face(*level, FACE_SIZE)),
        (None, _) => avatar_of(ui, game, side)
            .map(|avatar| ui.avatar(avatar, FACE_SIZE).named(format!("avatar/{}", side.name()))),
    };
    let score = ui.text(game.score(seat).to_string(), ui.wide_or(SCORE_FONT, font::LARGE));

    El::row(ui.wide_or(space::ROOMY, space::SNUG))
        .fill(ui.colors.card, radius::CARD)
        .border(if is_active { ui.colors.accent } else { ui.colors.edge }, stroke::NORMAL)
        .padding(ui.wide_or(space::WIDE, space::SNUG), 0.0)
        .child(ui.piece(game.rules(), side, ui.wide_or(PIECE_SIZE, NARROW_PIECE_SIZE)))
        .child(lines)
        .child(clock_or_face)
        .child(score.no_wrap().named(format!("score/{}", side.name())))
}

/// Returns a player's name. One person's opponent that has none is called the computer.
fn display_name(ui: &Ui, game: &LiveGame, side: Side) -> String {
    let is_named = !game.info().players[side].name.trim().is_empty();
    let is_opponent = game.lone_human() == Some(!game.seat_of(side));
    if is_opponent && !is_named && !game.is_remote() {
        t!(ui, "computer")
    } else {
        ui.board().players(ui).name(side)
    }
}

fn name_line(ui: &Ui, side: Side, name: String, is_active: bool) -> El {
    let arrow_size = ui.wide_or(ARROW_SIZE, NARROW_ARROW_SIZE);
    let arrow = is_active.then(|| El::shape(Shape::Triangle, arrow_size, ui.colors.accent));
    let name = ui.text(name, ui.wide_or(font::LARGE, font::SMALL)).bold();
    El::row(ui.wide_or(space::CLOSE, space::THIN))
        .child(arrow)
        .child(ui.one_line(format!("name/{}", side.name()), name).grow(1.0))
}

fn about_line(ui: &Ui, side: Side, about: String) -> El {
    let text = ui.text(about, ABOUT_FONT).color(ui.colors.muted);
    ui.one_line(format!("about/{}", side.name()), text)
}

/// Returns the time that is left, in a box.
fn clock(ui: &Ui, time_left: Duration) -> El {
    El::row(0.0)
        .padding(space::NORMAL, space::HAIR)
        .fill(ui.colors.background, radius::SMALL)
        .child(time(ui, time_left))
}

fn time(ui: &Ui, time_left: Duration) -> El {
    let size = ui.wide_or(font::HEADING, font::LABEL);
    let time = ui.text(text::clock_time(time_left), size).no_wrap();
    if time_left < SHORT_OF_TIME { time.bold().color(ui.colors.bad) } else { time }
}

/// Returns the words under a player's name: their colour, their level, or their keys.
fn about(ui: &Ui, game: &LiveGame, side: Side) -> String {
    let side_name = text::side_of(ui, game, side);
    match game.who(game.seat_of(side)) {
        Who::Level(level) if game.has_human() && ui.is_narrow() => text::level(ui, *level),
        Who::Level(level) if game.has_human() => {
            format!("{side_name} · {}", text::level(ui, *level))
        }
        Who::Human if ui.board().has_two_cursors() && !ui.is_narrow() => {
            let (moves, place) = ui.get::<KeyNames>().of_player(ui, &ui.settings().keys, side);
            let message = if game.info().clock.is_some() { "keys-short" } else { "keys-long" };
            t!(ui, message, moves = moves, place = place)
        }
        _ => side_name,
    }
}
