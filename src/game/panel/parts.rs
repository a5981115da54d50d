//! The parts that every panel beside the board has: its status, notes, buttons and footer.

use bevy::prelude::*;
use wuzi_picture::{Shape, Symbol};
use wuzi_play::{Action, LiveGame};
use wuzi_study::Replay;
use wuzi_words::t;

use crate::game::board::{LeaveBoard, Open};
use crate::game::input::{MoveView, typed_move};
use crate::game::turn::Act;
use crate::game::win::Restart;
use crate::platform::IS_BROWSER;
use crate::settings::ChangeSetting;
use crate::text;
use crate::ui::intent::{Intent, Then};
use crate::ui::keys::KeyAction;
use crate::ui::navigation::{Go, Overlay};
use crate::ui::notice::Notices;
use crate::ui::sizes::{font, height, space};
use crate::ui::viewport::Viewport;
use crate::ui::{El, Shortcut, Slot, Ui};

const MUTE_BUTTON_WIDTH: f32 = 36.0;
const ZOOM_BUTTON_WIDTH: f32 = 34.0;

/// Returns a heading that says how things stand, with a line of detail under it.
pub fn status(ui: &Ui, title: String, detail: String) -> El {
    El::column(0.0)
        .padding(space::TIGHT, space::HAIR)
        .grow(1.0)
        .child(ui.heading(title).named("status"))
        .child(ui.text(detail, font::NOTE).color(ui.colors.muted))
}

/// Returns the current note and the field for a typed move, which go under the move list.
pub fn messages(ui: &Ui) -> Vec<El> {
    let mut messages = Vec::new();
    if let Some(note) = ui.get::<Notices>().note() {
        messages.push(crate::ui::note(ui, note));
    }
    messages.extend(typed_move::view(ui));
    messages.into_iter().map(El::pinned).collect()
}

/// Gives a button the size of a panel's main one, with its label and its key in the middle.
pub fn main_size(button: El) -> El {
    button.height(height::MAIN).style(|node| {
        node.justify_content = JustifyContent::Center;
        node.column_gap = px(space::ROOMY);
    })
}

pub fn menu_button(ui: &Ui) -> El {
    ui.button("menu").escape().on(Go::Over(Overlay::GameMenu))
}

/// Returns the button that opens the menu, with a symbol in the place of its label.
pub fn menu_symbol(ui: &Ui) -> El {
    ui.button("menu").icon(Shape::Symbol(Symbol::Menu)).escape().on(Go::Over(Overlay::GameMenu))
}

/// Returns a wide panel's row of quiet links, which ends in the menu.
pub fn link_row(ui: &Ui, links: impl IntoIterator<Item = El>) -> El {
    let menu = ui.link("menu").escape().on(Go::Over(Overlay::GameMenu));
    El::row(0.0)
        .style(|node| node.justify_content = JustifyContent::SpaceBetween)
        .children(links)
        .child(menu)
}

/// Returns Undo, which in a narrow form has a symbol in the place of its label.
pub fn undo_button(ui: &Ui, game: &LiveGame) -> El {
    let mut button = ui.button("undo").bound(KeyAction::Undo).enabled(can_undo(ui, game));
    if ui.is_narrow() {
        button = button.icon(Shape::Symbol(Symbol::Undo));
    }
    button.on(Act(game.own_seat(), Action::Undo))
}

/// Says whether there is a move or a restart to take back.
pub fn can_undo(ui: &Ui, game: &LiveGame) -> bool {
    game.can_undo() || ui.board().has_previous()
}

/// Returns the key that restarts, for a panel that has no button for it.
pub fn restart_key() -> El {
    El::shortcut(Shortcut::Bound(KeyAction::Restart), Restart)
}

/// Returns what Back does. It leads to the board that this one was opened from, to the games of its
/// file, or else to the screen before.
pub fn back_intent(ui: &Ui) -> Intent {
    let board = ui.board();
    let place_in_file = board.replay().map(Replay::place_in_file);
    if board.has_previous() {
        Open::Previous.into()
    } else if place_in_file.is_some_and(|(_, game_count)| game_count > 1) {
        Go::FileGames.into()
    } else if board.unsaved().next().is_some() {
        // No list leads back to this board, so this is the time to ask about its edits.
        LeaveBoard(Go::Back.then(Open::Nothing)).into()
    } else {
        Go::Back.into()
    }
}

/// Returns the bottom of the panel: what game this is, zoom for large boards, and the mute switch.
pub fn footer(ui: &Ui) -> El {
    El::row(space::HAIR)
        .child(summary(ui))
        .children(zoom_controls(ui))
        .child(mute_button(ui))
        .child(ui.slot(Slot::SaveKeys))
        .child(IS_BROWSER.then(|| browser_back_key(ui)))
}

/// Returns the name of the game and the size of its board.
fn summary(ui: &Ui) -> El {
    let rules = ui.board().rules();
    let summary = format!("{} · {}", text::game_name(ui, rules), text::size(rules.size()));
    ui.one_line("summary", ui.caption(summary))
        .grow(1.0)
        .style(|node| node.margin.left = px(space::TIGHT))
}

fn mute_button(ui: &Ui) -> El {
    let is_on = ui.settings().sound;
    ui.labelled_link("mute", t!(ui, "sound"))
        .quiet_key(Shortcut::Bound(KeyAction::Mute))
        .icon(Shape::Speaker { is_on })
        .toggle(is_on)
        .on(ChangeSetting::Sound(!is_on))
        .width(MUTE_BUTTON_WIDTH)
}

/// Returns the key that the browser's Back button presses on a board.
fn browser_back_key(ui: &Ui) -> El {
    let intent = if ui.board().live().is_some() { Go::Back.into() } else { back_intent(ui) };
    El::shortcut(Shortcut::Key(KeyCode::BrowserBack), intent)
}

/// Returns the controls of a board that can zoom.
fn zoom_controls(ui: &Ui) -> Vec<El> {
    if !ui.get::<Viewport>().can_zoom() {
        return Vec::new();
    }
    vec![
        zoom_control(ui, KeyAction::ZoomOut, "−".into(), MoveView::Zoom(-1.0)),
        zoom_control(ui, KeyAction::ZoomIn, "+".into(), MoveView::Zoom(1.0)),
        zoom_control(ui, KeyAction::Fit, t!(ui, "fit"), MoveView::Fit),
    ]
}

/// Returns a button on a large or zoomed board, where it is likely wanted, and elsewhere only a key.
fn zoom_control(ui: &Ui, action: KeyAction, label: String, request: MoveView) -> El {
    let size = ui.board().rules().size();
    let is_large = size.width().max(size.height()) > ui.wide_or(20, 25);
    if !is_large && !ui.get::<Viewport>().is_cropped() {
        return El::shortcut(Shortcut::Bound(action), request);
    }
    let button = ui.labelled(action.name(), label).spoken(&format!("action-{}", action.name()));
    if matches!(action, KeyAction::Fit) {
        button.small().bound(action).on(request)
    } else {
        button.quiet_key(Shortcut::Bound(action)).on(request).size(ZOOM_BUTTON_WIDTH, height::PANEL)
    }
}
