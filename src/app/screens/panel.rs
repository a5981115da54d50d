//! The parts that every panel beside the board has: players, notes, tools and the menu button.

use std::time::Duration;

use bevy::prelude::*;

use super::{Overlay, set_overlay, settings_mut};
use crate::app::art::Shape;
use crate::app::board::{Board, Mode};
use crate::app::files::{self, Purpose};
use crate::app::input::cursors::{Cursors, active_cursor, is_shared};
use crate::app::input::keymap::{Action, Stroke};
use crate::app::input::typed::typed_move;
use crate::app::language::t;
use crate::app::notice::Notices;
use crate::app::phrases;
use crate::app::ui::{Button, El, GAP, SMALL, Shortcut, Ui};
use crate::app::view::Viewport;
use crate::gomocup::Who;
use crate::rules::Color as Side;

const SHORT_OF_TIME: Duration = Duration::from_secs(10);

/// A card for each player. The one whose turn it is has a border and a pointer.
pub(super) fn players(ui: &Ui, height: f32) -> El {
    El::column(GAP).children(Side::BOTH.map(|seat| player(ui, seat).height(height)))
}

fn player(ui: &Ui, seat: Side) -> El {
    let (board, colors) = (ui.board(), ui.colors);
    let is_active = board.finish().is_none() && board.actor() == seat;
    let is_named = !board.info().players[seat].name.trim().is_empty();
    let name = match board.lone_human() {
        Some(person) if !is_named && person == seat => t!(ui, "you"),
        Some(_) if !is_named => t!(ui, "computer"),
        _ => phrases::player(ui, board, seat),
    };
    let pointer = is_active.then(|| El::shape(Shape::Triangle, 11.0, colors.accent));
    let name = El::row(6.0).child(pointer).child(ui.text(name, 19.0).bold().no_wrap());
    let about = ui.text(about(ui, board, seat), 13.5).color(colors.muted).no_wrap();
    let text = El::column(0.0).grow(1.0).clipped().child(name).child(about);
    let is_live = board.mode() == Mode::Play;
    let clock = board.info().clock.filter(|_| is_live).map(|clock| {
        let time = ui.text(phrases::clock_time(clock.left[seat]), 20.0).no_wrap();
        let time =
            if clock.left[seat] < SHORT_OF_TIME { time.bold().color(colors.warning) } else { time };
        El::row(0.0).padding(8.0, 2.0).fill(colors.background, 6.0).child(time)
    });
    let score = is_live.then(|| {
        ui.text(board.score(seat).to_string(), 28.0)
            .no_wrap()
            .named(format!("score/{}", seat.name()))
    });
    // Under Swap2 nobody has a colour until one is chosen.
    let piece = match board.swap2_stage() {
        Some(_) => {
            El::shape(Shape::ThinRing, 36.0, colors.muted).centered().child(ui.caption("?".into()))
        }
        None => ui.piece(board.rules(), seat, 36.0),
    };
    El::row(12.0)
        .fill(colors.card, 12.0)
        .border(if is_active { colors.accent } else { colors.edge }, 2.0)
        .padding(14.0, 0.0)
        .child(piece)
        .child(text)
        .child(clock)
        .child(score)
}

fn about(ui: &Ui, board: &Board, seat: Side) -> String {
    let side = match (board.swap2_stage(), seat) {
        (None, _) => phrases::side(ui, board.rules(), seat),
        (Some(_), Side::Black) => t!(ui, "swap2-opens"),
        (Some(_), Side::White) => t!(ui, "swap2-chooses"),
    };
    match &board.seats()[seat] {
        Who::Level(level) if board.has_human() => {
            format!("{side} · {}", phrases::level(ui, *level))
        }
        Who::Human if is_shared(board) => {
            let label = |stroke| ui.key_label(Action::Player(seat, stroke));
            let (moves, place) = (Stroke::MOVES.map(label).join(" "), label(Stroke::Place));
            let message = if board.info().clock.is_some() { "keys-short" } else { "keys-long" };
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
    let refusal = ui.refusal("typed-move");
    [note, refusal, typed_move(ui)].into_iter().flatten().collect()
}

pub(super) fn note(ui: &Ui, text: &str) -> El {
    El::column(0.0)
        .fill(ui.colors.button, 9.0)
        .border(ui.colors.warning, 2.0)
        .padding(11.0, 7.0)
        .child(ui.text(text.into(), SMALL + 1.0).named("note"))
}

pub(super) fn menu_button(button: Button) -> El {
    button.escape().on(|world| set_overlay(world, Overlay::Menu))
}

/// The bottom of the panel: zoom for large boards, what game this is, and the mute switch.
pub(super) fn footer(ui: &Ui) -> El {
    let (rules, is_on) = (ui.board().rules(), ui.settings().sound);
    let summary = format!("{} · {}", phrases::game_name(ui, rules), phrases::size(rules.size()));
    let mute =
        ui.labelled_link("mute", t!(ui, "action-mute")).quiet_key(Shortcut::Bound(Action::Mute));
    let mute = mute.icon(Shape::Speaker { is_on }).on(|w| settings_mut(w).sound ^= true);
    El::row(2.0)
        .child(
            El::row(0.0).grow(1.0).clipped().padding(4.0, 0.0).child(ui.caption(summary).no_wrap()),
        )
        .children(zoom_controls(ui))
        .child(mute.width(36.0))
        .child(El::shortcut(Shortcut::Command(KeyCode::KeyS), |w| {
            files::ask_for_path(w, Purpose::Save)
        }))
        .child(El::shortcut(Shortcut::Command(KeyCode::KeyC), files::copy_moves))
}

/// The keys work on any board that can zoom; the buttons show only where they are likely wanted.
fn zoom_controls(ui: &Ui) -> Vec<El> {
    let (viewport, size) = (ui.get::<Viewport>(), ui.board().rules().size());
    let has_buttons = viewport.is_cropped() || size.width().max(size.height()) > 20;
    let control = |action: Action, label: String, handler: fn(&mut World)| {
        let button = ui.labelled(action.name(), label).spoken(&format!("action-{}", action.name()));
        match (has_buttons, action) {
            (false, _) => El::shortcut(Shortcut::Bound(action), handler),
            (true, Action::Fit) => button.small().bound(action).on(handler),
            (true, _) => button.quiet_key(Shortcut::Bound(action)).on(handler).size(34.0, 34.0),
        }
    };
    let controls = [
        control(Action::ZoomOut, "−".into(), |world| zoom(world, -1.0)),
        control(Action::ZoomIn, "+".into(), |world| zoom(world, 1.0)),
        control(Action::Fit, t!(ui, "fit"), |world| world.resource_mut::<Viewport>().fit()),
    ];
    controls.into_iter().filter(|_| viewport.can_zoom()).collect()
}

/// Zooms on the key cursor if it is in use, and otherwise on the last stone while that is in view.
fn zoom(world: &mut World, steps: f32) {
    let (board, cursors, viewport) =
        (world.resource::<Board>(), world.resource::<Cursors>(), world.resource::<Viewport>());
    let cursor = cursors.is_in_use.then(|| cursors.points[active_cursor(board)]);
    let anchor = cursor
        .or(board.last_stone().map(|(point, _)| point))
        .map(|point| viewport.cell(point).center());
    let anchor = anchor.filter(|&at| viewport.opening().contains(at));
    world.resource_mut::<Viewport>().zoom(steps, anchor);
}
