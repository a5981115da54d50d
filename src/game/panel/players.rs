//! The cards of the two players, with their names, clocks and scores.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_play::{LiveGame, Who};
use wuzi_rules::Color as Side;
use wuzi_words::t;

use crate::text;
use crate::ui::keys::KeyNames;
use crate::ui::sizes::{font, height, radius, space, stroke};
use crate::ui::{El, Ui};

const SHORT_OF_TIME: Duration = Duration::from_secs(10);

/// A card for each player. The one whose turn it is has a border and a pointer.
pub fn players(ui: &Ui, game: &LiveGame, height: f32) -> El {
    player_cards(ui, game, height, |side| SeatStatus::of(ui, game, side))
}

/// What a player's card says beside their name.
pub struct SeatStatus {
    pub about: String,
    pub time_left: Option<Duration>,
}

impl SeatStatus {
    pub fn of(ui: &Ui, game: &LiveGame, side: Side) -> Self {
        Self { about: about(ui, game, side), time_left: game.time_left(game.seat_of(side)) }
    }
}

/// Returns the players' cards for a game in which the caller knows better how each seat stands.
pub fn player_cards(
    ui: &Ui,
    game: &LiveGame,
    height: f32,
    status: impl Fn(Side) -> SeatStatus,
) -> El {
    let cards = Side::BOTH
        .map(|side| player(ui, game, side, status(side)).height(ui.wide_or(height, height::LARGE)));
    if ui.is_narrow() {
        El::row(space::TIGHT).children(cards.map(|it| it.grow(1.0)))
    } else {
        El::column(space::NORMAL).children(cards)
    }
}

fn player(ui: &Ui, game: &LiveGame, side: Side, status: SeatStatus) -> El {
    let (seat, colors) = (game.seat_of(side), ui.colors);
    let is_active = game.finish().is_none() && game.to_act() == seat;
    let is_named = !game.info().players[side].name.trim().is_empty();
    let name = match game.lone_human() {
        Some(person) if !is_named && person != seat && !game.is_remote() => t!(ui, "computer"),
        _ => ui.board().players(ui).name(side),
    };
    let about = Some(status.about).filter(|about| !ui.is_narrow() || *about != name);
    let pointer =
        is_active.then(|| El::shape(Shape::Triangle, ui.wide_or(11.0, 8.0), colors.accent));
    let name = ui.one_line(
        format!("name/{}", side.name()),
        ui.text(name, ui.wide_or(font::LARGE, font::SMALL)).bold(),
    );
    let name = El::row(ui.wide_or(space::CLOSE, space::THIN)).child(pointer).child(name.grow(1.0));
    let about = about.map(|about| ui.text(about, 13.5).color(colors.muted));
    let about = about.map(|about| ui.one_line(format!("about/{}", side.name()), about));
    let face =
        if let Who::Level(level) = game.who(seat) { Some(ui.face(*level, 36.0)) } else { None };
    let time = status.time_left.map(|left| {
        let time =
            ui.text(text::clock_time(left), ui.wide_or(font::HEADING, font::LABEL)).no_wrap();
        if left < SHORT_OF_TIME { time.bold().color(colors.bad) } else { time }
    });
    let text = El::column(0.0).grow(1.0).clipped().child(name);
    let middle = match time {
        Some(time) if ui.is_narrow() => vec![text.child(time)],
        Some(time) => {
            let clock = El::row(0.0)
                .padding(space::NORMAL, space::HAIR)
                .fill(colors.background, radius::SMALL);
            vec![text.child(about), clock.child(time)]
        }
        None => [text.child(about)].into_iter().chain(face.filter(|_| !ui.is_narrow())).collect(),
    };
    let score = ui.text(game.score(seat).to_string(), ui.wide_or(28.0, font::LARGE)).no_wrap();
    El::row(ui.wide_or(space::ROOMY, space::SNUG))
        .fill(colors.card, radius::CARD)
        .border(if is_active { colors.accent } else { colors.edge }, stroke::NORMAL)
        .padding(ui.wide_or(space::WIDE, space::SNUG), 0.0)
        .child(ui.piece(game.rules(), side, ui.wide_or(36.0, 22.0)))
        .children(middle)
        .child(score.named(format!("score/{}", side.name())))
}

fn about(ui: &Ui, game: &LiveGame, color: Side) -> String {
    let (side, seat) = (text::side_of(ui, game, color), game.seat_of(color));
    match game.who(seat) {
        Who::Level(level) if game.has_human() && ui.is_narrow() => text::level(ui, *level),
        Who::Level(level) if game.has_human() => {
            format!("{side} · {}", text::level(ui, *level))
        }
        Who::Human if ui.board().has_two_cursors() && !ui.is_narrow() => {
            let (moves, place) = ui.get::<KeyNames>().of_player(ui, &ui.settings().keys, color);
            let message = if game.info().clock.is_some() { "keys-short" } else { "keys-long" };
            t!(ui, message, moves = moves, place = place)
        }
        _ => side,
    }
}
