//! The parts that every panel beside the board has: players, notes, tools and the menu button.

use std::time::Duration;

use bevy::prelude::*;

use super::{replay, typed_move};
use crate::app::files::{CopyMoves, SaveStudy};
#[cfg(not(target_family = "wasm"))]
use crate::app::friend::{Friend, Session};
use crate::app::input::Look;
use crate::app::keys::{Action, KeyNames};
use crate::app::navigation::{Go, Overlay};
use crate::app::notice::Notices;
use crate::app::platform::IS_BROWSER;
use crate::app::settings::Set;
use crate::app::ui::{El, GAP, SMALL, Shortcut, Ui};
use crate::app::viewport::Viewport;
#[cfg(not(target_family = "wasm"))]
use wuzi_net as net;
use wuzi_picture::Shape;
use wuzi_play::{LiveGame, Who};
use wuzi_rules::Color as Side;
use wuzi_words::t;

use crate::text;

const SHORT_OF_TIME: Duration = Duration::from_secs(10);

/// A card for each player. The one whose turn it is has a border and a pointer.
pub(super) fn players(ui: &Ui, game: &LiveGame, height: f32) -> El {
    let cards = Side::BOTH.map(|side| player(ui, game, side).height(ui.wide_or(height, 48.0)));
    if ui.is_narrow() {
        El::row(4.0).children(cards.map(|it| it.grow(1.0)))
    } else {
        El::column(GAP).children(cards)
    }
}

fn player(ui: &Ui, game: &LiveGame, side: Side) -> El {
    let (seat, colors) = (game.seat_of(side), ui.colors);
    let is_active = game.finish().is_none() && game.to_act() == seat;
    let is_named = !game.info().players[side].name.trim().is_empty();
    let name = match game.lone_human() {
        Some(person) if !is_named && person != seat && !game.is_remote() => t!(ui, "computer"),
        _ => ui.board().players(ui).name(side),
    };
    let about = Some(about(ui, game, side)).filter(|about| !ui.is_narrow() || *about != name);
    let pointer =
        is_active.then(|| El::shape(Shape::Triangle, ui.wide_or(11.0, 8.0), colors.accent));
    let name =
        ui.one_line(format!("name/{}", side.name()), ui.text(name, ui.wide_or(19.0, SMALL)).bold());
    let name = El::row(ui.wide_or(6.0, 3.0)).child(pointer).child(name.grow(1.0));
    let about = about.map(|about| ui.text(about, 13.5).color(colors.muted));
    let about = about.map(|about| ui.one_line(format!("about/{}", side.name()), about));
    let face =
        if let Who::Level(level) = game.who(seat) { Some(ui.face(*level, 36.0)) } else { None };
    let left = game.time_left(seat);
    #[cfg(not(target_family = "wasm"))]
    let left = session(ui, game).map_or(left, |session| session.time_left(seat, ui.get()));
    let time = left.map(|left| {
        let time = ui.text(text::clock_time(left), ui.wide_or(20.0, 16.0)).no_wrap();
        if left < SHORT_OF_TIME { time.bold().color(colors.bad) } else { time }
    });
    let text = El::column(0.0).grow(1.0).clipped().child(name);
    let middle = match time {
        Some(time) if ui.is_narrow() => vec![text.child(time)],
        Some(time) => {
            let clock = El::row(0.0).padding(8.0, 2.0).fill(colors.background, 6.0);
            vec![text.child(about), clock.child(time)]
        }
        None => [text.child(about)].into_iter().chain(face.filter(|_| !ui.is_narrow())).collect(),
    };
    let score = ui.text(game.score(seat).to_string(), ui.wide_or(28.0, 19.0)).no_wrap();
    El::row(ui.wide_or(12.0, 5.0))
        .fill(colors.card, 12.0)
        .border(if is_active { colors.accent } else { colors.edge }, 2.0)
        .padding(ui.wide_or(14.0, 5.0), 0.0)
        .child(ui.piece(game.rules(), side, ui.wide_or(36.0, 22.0)))
        .children(middle)
        .child(score.named(format!("score/{}", side.name())))
}

#[cfg(not(target_family = "wasm"))]
pub(super) fn session<'w>(ui: &Ui<'w>, game: &LiveGame) -> Option<&'w Session> {
    ui.get::<Friend>().session.as_ref().filter(|_| game.is_remote())
}

fn about(ui: &Ui, game: &LiveGame, color: Side) -> String {
    let (side, seat) = (text::side_of(ui, game, color), game.seat_of(color));
    match game.who(seat) {
        #[cfg(not(target_family = "wasm"))]
        _ if let Some(seen) = session(ui, game).and_then(|session| session.seen.as_ref()) => {
            net::about_player(ui, game, seat, seen.presence[seat])
        }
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

pub(super) fn status(ui: &Ui, title: String, detail: String) -> El {
    let title = ui.heading(title).named("status");
    El::column(0.0)
        .padding(4.0, 2.0)
        .grow(1.0)
        .child(title)
        .child(ui.text(detail, 15.5).color(ui.colors.muted))
}

/// The note of the moment, and the field for a typed move. They go under the move list.
pub(super) fn messages(ui: &Ui) -> Vec<El> {
    let note = ui.get::<Notices>().note().map(|note| self::note(ui, note));
    note.into_iter().chain(typed_move::view(ui).into_iter().flatten()).map(El::pinned).collect()
}

pub(super) fn note(ui: &Ui, text: &str) -> El {
    El::column(0.0)
        .fill(ui.colors.button, 9.0)
        .border(ui.colors.warning, 2.0)
        .padding(11.0, 7.0)
        .child(ui.text(text.into(), SMALL + 1.0).named("note"))
}

pub(super) fn menu_button(ui: &Ui) -> El {
    ui.button("menu").escape().on(Go::Over(Overlay::Menu))
}

/// The bottom of the panel: zoom for large boards, what game this is, and the mute switch.
pub(super) fn footer(ui: &Ui) -> El {
    let (rules, is_on) = (ui.board().rules(), ui.settings().sound);
    let summary = format!("{} · {}", text::game_name(ui, rules), text::size(rules.size()));
    let mute = ui.labelled_link("mute", t!(ui, "sound")).quiet_key(Shortcut::Bound(Action::Mute));
    let mute = mute.icon(Shape::Speaker { is_on }).toggle(is_on).on(Set::Sound(!is_on));
    let copiers = [
        El::shortcut(Shortcut::Command(KeyCode::KeyS), SaveStudy),
        El::shortcut(Shortcut::Command(KeyCode::KeyC), CopyMoves),
    ];
    El::row(2.0)
        .child(
            ui.one_line("summary", ui.caption(summary)).grow(1.0).style(|n| n.margin.left = px(4)),
        )
        .children(zoom_controls(ui))
        .child(mute.width(36.0))
        .children(copiers.into_iter().filter(|_| !ui.board().bars_help()))
        .child(IS_BROWSER.then(|| browsers_back(ui)))
}

/// What the browser's Back does on a board.
fn browsers_back(ui: &Ui) -> El {
    let way = if ui.board().live().is_some() { Go::Back.into() } else { replay::way_back(ui) };
    El::shortcut(Shortcut::Key(KeyCode::BrowserBack), way)
}

/// The keys work on any board that can zoom; the buttons show only where they are likely wanted.
fn zoom_controls(ui: &Ui) -> Vec<El> {
    let (viewport, size) = (ui.get::<Viewport>(), ui.board().rules().size());
    let has_buttons = viewport.is_cropped() || size.width().max(size.height()) > ui.wide_or(20, 25);
    let control = |action: Action, label: String, look: Look| {
        let button = ui.labelled(action.name(), label).spoken(&format!("action-{}", action.name()));
        match (has_buttons, action) {
            (false, _) => El::shortcut(Shortcut::Bound(action), look),
            (true, Action::Fit) => button.small().bound(action).on(look),
            (true, _) => button.quiet_key(Shortcut::Bound(action)).on(look).size(34.0, 34.0),
        }
    };
    let controls = [
        control(Action::ZoomOut, "−".into(), Look::Zoom(-1.0)),
        control(Action::ZoomIn, "+".into(), Look::Zoom(1.0)),
        control(Action::Fit, t!(ui, "fit"), Look::Fit),
    ];
    controls.into_iter().filter(|_| viewport.can_zoom()).collect()
}
