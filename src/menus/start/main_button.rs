//! The start screen's large button, which continues the unfinished game or else starts one.

use bevy::prelude::*;
use wuzi_picture::Symbol;
use wuzi_play::Who;
use wuzi_record::{Record, RecordCursor};
use wuzi_rules::ByColor;
use wuzi_words::t;

use crate::game::board::Open;
use crate::saving::{Continue, LastGame};
use crate::text::{self, Players};
use crate::ui::intent::Intent;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::{font, radius, space};
use crate::ui::{El, Shortcut, Ui};

const HEIGHT: f32 = 78.0;
const NARROW_HEIGHT: f32 = 62.0;
const BADGE_SIZE: f32 = 54.0;
const NARROW_BADGE_SIZE: f32 = 44.0;
/// The picture takes this share of its badge.
const PICTURE_SHARE: f32 = 0.75;

/// The game that the button leads to.
struct Offer {
    id: &'static str,
    label: String,
    /// The line under the label.
    details: String,
    seats: ByColor<Who>,
    intent: Intent,
}

pub(super) fn main_button(ui: &Ui) -> El {
    let Offer { id, label, details, seats, intent } = match ui.get::<LastGame>().unfinished() {
        Some(record) => unfinished_game(ui, record),
        None => new_game(ui),
    };
    let spoken = format!("{label}, {details}");
    let ink = ui.colors.on_accent;
    let label = ui.text(label, ui.wide_or(font::TITLE, font::LEAD)).bold().color(ink);
    let details = ui.text(details, font::SMALL).color(ink);
    let words = El::column(0.0)
        .grow(1.0)
        .child(ui.one_line("main-label", label))
        .child(ui.one_line("main-details", details));
    let key = ui.text(ui.key_label(KeyAction::Yes), font::TINY).color(ink).no_wrap();
    El::row(ui.wide_or(space::WIDE, space::RELAXED))
        .height(ui.wide_or(HEIGHT, NARROW_HEIGHT))
        .padding(ui.wide_or(space::WIDE, space::RELAXED), 0.0)
        .fill(ui.colors.accent, radius::CARD)
        .hover(ui.colors.accent.mix(&ui.colors.background, 0.15))
        .child(badge(ui, &seats))
        .child(words)
        .child((!ui.is_narrow()).then_some(key))
        .on_press(id, spoken, intent)
        .on_key(Shortcut::Bound(KeyAction::Yes))
}

fn new_game(ui: &Ui) -> Offer {
    let setup = &ui.settings().game;
    Offer {
        id: "start",
        label: text::start_label(ui, setup),
        details: text::setup_in_short(ui, setup),
        seats: setup.seats(),
        intent: Open::NewGame.into(),
    }
}

fn unfinished_game(ui: &Ui, record: &Record) -> Offer {
    let cursor = RecordCursor::new(record.clone());
    Offer {
        id: "continue",
        label: t!(ui, "continue", n = record.main_moves().count()),
        details: Players::of_record(ui, &cursor).versus(),
        seats: ByColor::from_fn(|color| Who::named_in(&record.info.players[color])),
        intent: Continue.into(),
    }
}

/// Returns the opponent's face, on a dark square so that a gold one shows too.
fn badge(ui: &Ui, seats: &ByColor<Who>) -> El {
    let size = ui.wide_or(BADGE_SIZE, NARROW_BADGE_SIZE);
    let picture = seats_picture(ui, seats, size * PICTURE_SHARE);
    El::row(0.0).size(size, size).centered().fill(ui.colors.card, radius::CARD).child(picture)
}

/// Returns the face of the level in a game, or else the symbol for two people or for an engine.
pub(in crate::menus) fn seats_picture(ui: &Ui, seats: &ByColor<Who>, size: f32) -> El {
    match (&seats.black, &seats.white) {
        (Who::Level(level), _) | (_, Who::Level(level)) => ui.face(*level, size),
        (Who::Human, Who::Human) => ui.symbol(Symbol::TwoPeople, size),
        _ => ui.symbol(Symbol::Computer, size),
    }
}
