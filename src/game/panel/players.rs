//! The cards of the two players, with their faces, names, clocks and scores.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_play::{LiveGame, Seat};
use wuzi_rules::Color as Side;
use wuzi_words::t;

use super::avatar::avatar_of;
use super::mood;
use crate::text;
use crate::ui::frame::HEADER_HEIGHT;
use crate::ui::keys::KeyNames;
use crate::ui::sizes::{font, radius, space, stroke};
use crate::ui::{El, Ui};

/// A clock that shows less than this turns red.
const SHORT_OF_TIME: Duration = Duration::from_secs(10);

/// A portrait is this much lower than its card.
const PORTRAIT_MARGIN: f32 = 12.0;
/// A piece that stands in the place of a portrait takes this share of its size.
const PIECE_SHARE: f32 = 0.68;
const SMALL_PIECE_SIZE: f32 = 13.0;
const ARROW_SIZE: f32 = 11.0;
const NARROW_ARROW_SIZE: f32 = 8.0;
const ABOUT_FONT: f32 = 13.5;

/// What a player's card says beside their name.
pub struct SeatStatus {
    /// The line under the name, such as the player's colour or keys.
    pub about: String,
    pub time_left: Option<Duration>,
}

impl SeatStatus {
    pub fn of(ui: &Ui, game: &LiveGame, side: Side) -> Self {
        Self { about: about(ui, game, side), time_left: game.time_left(game.seat_of(side)) }
    }
}

/// Returns a card for each player. The one whose turn it is has a border and an arrow.
pub(super) fn players(ui: &Ui, game: &LiveGame, height: f32) -> El {
    player_cards(ui, game, height, |side| SeatStatus::of(ui, game, side))
}

/// Returns the players' cards, with each seat's status as the caller gives it.
pub fn player_cards(
    ui: &Ui,
    game: &LiveGame,
    height: f32,
    status: impl Fn(Side) -> SeatStatus,
) -> El {
    let height = ui.wide_or(height, HEADER_HEIGHT);
    let cards = Side::BOTH.map(|side| Card { ui, game, side, status: status(side), height });
    if ui.is_narrow() {
        El::row(space::TIGHT).children(cards.map(|card| card.half_width().grow(1.0)))
    } else {
        El::column(space::NORMAL).children(cards.map(|card| card.full_width(card.name_line())))
    }
}

/// Returns a narrow form's first row: one person's opponent, or else both players.
pub(super) fn opponent_or_both(ui: &Ui, game: &LiveGame) -> El {
    match game.lone_human().filter(|_| game.opening_step().is_none()) {
        Some(seat) => {
            let card = Card::narrow(ui, game, game.color_of(!seat));
            card.full_width(card.name_line())
        }
        None => players(ui, game, HEADER_HEIGHT),
    }
}

/// Returns a narrow form's second row, which says whose `turn` it is and what was played last. For
/// one person, it is their own card.
pub(super) fn turn_card(ui: &Ui, game: &LiveGame, turn: String) -> El {
    let title = ui.one_line("status", ui.text(turn, font::BODY).bold());
    let last_move = text::last_move_or_goal(ui, game.game());
    let Some(seat) = game.lone_human() else {
        let lines = El::column(0.0).child(title).child(small_line(ui, "last-move", last_move));
        return lines
            .height(HEADER_HEIGHT)
            .padding(space::TIGHT, 0.0)
            .style(|node| node.justify_content = JustifyContent::Center);
    };
    let mut card = Card::narrow(ui, game, game.color_of(seat));
    card.status.about = last_move;
    card.full_width(title)
}

/// Returns the games that a side has won, once either player has won one.
pub fn score(ui: &Ui, game: &LiveGame, side: Side, size: f32) -> Option<El> {
    let has_begun = Seat::BOTH.into_iter().any(|seat| game.score(seat) > 0);
    let wins = ui.text(game.score(game.seat_of(side)).to_string(), size).color(ui.colors.muted);
    has_begun.then(|| wins.no_wrap().named(format!("score/{}", side.name())))
}

/// Returns the picture of whoever plays a side, if they have one.
pub fn portrait(ui: &Ui, game: &LiveGame, side: Side, size: f32) -> Option<El> {
    mood::face(ui, game, side, size).or_else(|| {
        let avatar = avatar_of(ui, game, side)?;
        Some(ui.avatar(avatar, size).named(format!("avatar/{}", side.name())))
    })
}

/// One player's card, before it is given its width.
struct Card<'a> {
    ui: &'a Ui<'a>,
    game: &'a LiveGame,
    side: Side,
    status: SeatStatus,
    height: f32,
}

impl<'a> Card<'a> {
    fn narrow(ui: &'a Ui<'a>, game: &'a LiveGame, side: Side) -> Self {
        Self { ui, game, side, status: SeatStatus::of(ui, game, side), height: HEADER_HEIGHT }
    }

    /// Returns the card across the panel, with the clock at its right.
    fn full_width(&self, title: El) -> El {
        let size = self.ui.wide_or(font::TITLE, font::HEADING);
        self.frame(title, self.about_line())
            .child(score(self.ui, self.game, self.side, font::LARGE))
            .child(self.clock(size))
    }

    /// Returns the card at half the width, where the clock takes the place of the second line.
    fn half_width(&self) -> El {
        let second_line = self.clock(font::BODY).unwrap_or_else(|| self.about_line());
        self.frame(self.name_line(), second_line).child(score(
            self.ui,
            self.game,
            self.side,
            font::LABEL,
        ))
    }

    /// Returns the card's box, with the portrait or the piece, and two lines beside it.
    fn frame(&self, title: El, second_line: El) -> El {
        let Self { ui, game, side, height, .. } = *self;
        let size = height - PORTRAIT_MARGIN;
        let (picture, small_piece) = match portrait(ui, game, side, size) {
            Some(portrait) => (portrait, Some(ui.piece(game.rules(), side, SMALL_PIECE_SIZE))),
            None => (ui.piece(game.rules(), side, (size * PIECE_SHARE).round()), None),
        };
        let second_line = El::row(space::TIGHT).child(small_piece).child(second_line.grow(1.0));
        let border = if self.is_active() { ui.colors.accent } else { ui.colors.edge };
        El::row(ui.wide_or(space::RELAXED, space::SNUG))
            .height(height)
            .fill(ui.colors.card, radius::CARD)
            .border(border, stroke::NORMAL)
            .padding(ui.wide_or(space::RELAXED, space::SNUG), 0.0)
            .child(El::row(0.0).size(size, size).centered().child(picture))
            .child(El::column(0.0).grow(1.0).clipped().child(title).child(second_line))
    }

    fn is_active(&self) -> bool {
        self.game.finish().is_none() && self.game.to_act() == self.game.seat_of(self.side)
    }

    fn name_line(&self) -> El {
        let ui = self.ui;
        let arrow_size = ui.wide_or(ARROW_SIZE, NARROW_ARROW_SIZE);
        let arrow = El::shape(Shape::Triangle, arrow_size, ui.colors.accent);
        let name = ui.board().players(ui).name(self.side);
        let name = ui.text(name, ui.wide_or(font::LARGE, font::NOTE)).bold();
        El::row(ui.wide_or(space::CLOSE, space::THIN))
            .child(self.is_active().then_some(arrow))
            .child(ui.one_line(format!("name/{}", self.side.name()), name).grow(1.0))
    }

    /// Returns the line about the player. It is empty if it would only repeat their name.
    fn about_line(&self) -> El {
        if self.status.about == self.ui.board().players(self.ui).name(self.side) {
            return El::row(0.0);
        }
        small_line(self.ui, &format!("about/{}", self.side.name()), self.status.about.clone())
    }

    fn clock(&self, size: f32) -> Option<El> {
        let time_left = self.status.time_left?;
        let colors = self.ui.colors;
        let color = if time_left < SHORT_OF_TIME { colors.bad } else { colors.text };
        let time = self.ui.text(text::clock_time(time_left), size).bold().color(color);
        Some(time.no_wrap().named(format!("clock/{}", self.side.name())))
    }
}

fn small_line(ui: &Ui, id: &str, words: String) -> El {
    ui.one_line(id, ui.text(words, ABOUT_FONT).color(ui.colors.muted))
}

/// Returns the words under a player's name: their keys if two share a keyboard, or their colour.
fn about(ui: &Ui, game: &LiveGame, side: Side) -> String {
    if !ui.board().has_two_cursors() || ui.is_narrow() {
        return text::side_of(ui, game, side);
    }
    keys(ui, side, if game.info().clock.is_some() { "keys-short" } else { "keys-long" })
}

/// Returns both players' keys for a narrow form, whose cards have no room for them.
pub(super) fn keys_lines(ui: &Ui, game: &LiveGame) -> El {
    let line = |side: Side| {
        let words = small_line(ui, &format!("keys/{}", side.name()), keys(ui, side, "keys-long"));
        let piece = ui.piece(game.rules(), side, SMALL_PIECE_SIZE);
        El::row(space::TIGHT).child(piece).child(words.grow(1.0))
    };
    El::column(0.0).padding(space::TIGHT, 0.0).children(Side::BOTH.map(line))
}

/// Words a side's keys by a message.
fn keys(ui: &Ui, side: Side, message: &str) -> String {
    let (moves, place) = ui.get::<KeyNames>().of_player(ui, &ui.settings().keys, side);
    t!(ui, message, moves = moves, place = place)
}
