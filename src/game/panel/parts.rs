//! The parts that every panel beside the board has: its status, notes, buttons and footer.

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_play::LiveGame;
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

pub fn status(ui: &Ui, title: String, detail: String) -> El {
    let title = ui.heading(title).named("status");
    El::column(0.0)
        .padding(space::TIGHT, space::HAIR)
        .grow(1.0)
        .child(title)
        .child(ui.text(detail, font::NOTE).color(ui.colors.muted))
}

/// The note of the moment, and the field for a typed move. They go under the move list.
pub fn messages(ui: &Ui) -> Vec<El> {
    let note = ui.get::<Notices>().note().map(|note| crate::ui::note(ui, note));
    note.into_iter().chain(typed_move::view(ui).into_iter().flatten()).map(El::pinned).collect()
}

pub fn menu_button(ui: &Ui) -> El {
    ui.button("menu").escape().on(Go::Over(Overlay::Menu))
}

pub fn undo_button(ui: &Ui, game: &LiveGame) -> El {
    ui.button("undo")
        .bound(KeyAction::Undo)
        .enabled(game.can_undo() || ui.board().has_previous())
        .on(Act(game.own_seat(), wuzi_play::Action::Undo))
}

/// Returns the key that restarts, for a panel that has no button for it.
pub fn restart_key() -> El {
    El::shortcut(Shortcut::Bound(KeyAction::Restart), Restart)
}

/// To the game that this was opened from, to its file's games, or else to the screen before.
pub fn way_back(ui: &Ui) -> Intent {
    match ui.board().replay().map(Replay::place_in_file) {
        _ if ui.board().has_previous() => Open::Previous.into(),
        Some((_, 2..)) => Go::FileGames.into(),
        // No list leads back to it, so this is the time to ask about its edits.
        _ if ui.board().unsaved().next().is_some() => {
            LeaveBoard(Go::Back.then(Open::Nothing)).into()
        }
        _ => Go::Back.into(),
    }
}

/// The bottom of the panel: zoom for large boards, what game this is, and the mute switch.
pub fn footer(ui: &Ui) -> El {
    let (rules, is_on) = (ui.board().rules(), ui.settings().sound);
    let summary = format!("{} · {}", text::game_name(ui, rules), text::size(rules.size()));
    let mute =
        ui.labelled_link("mute", t!(ui, "sound")).quiet_key(Shortcut::Bound(KeyAction::Mute));
    let mute = mute.icon(Shape::Speaker { is_on }).toggle(is_on).on(ChangeSetting::Sound(!is_on));
    El::row(space::HAIR)
        .child(
            ui.one_line("summary", ui.caption(summary))
                .grow(1.0)
                .style(|n| n.margin.left = px(space::TIGHT)),
        )
        .children(zoom_controls(ui))
        .child(mute.width(36.0))
        .child(ui.slot(Slot::SaveKeys))
        .child(IS_BROWSER.then(|| browsers_back(ui)))
}

/// What the browser's Back does on a board.
fn browsers_back(ui: &Ui) -> El {
    let way = if ui.board().live().is_some() { Go::Back.into() } else { way_back(ui) };
    El::shortcut(Shortcut::Key(KeyCode::BrowserBack), way)
}

/// The keys work on any board that can zoom; the buttons show only where they are likely wanted.
fn zoom_controls(ui: &Ui) -> Vec<El> {
    let (viewport, size) = (ui.get::<Viewport>(), ui.board().rules().size());
    let has_buttons = viewport.is_cropped() || size.width().max(size.height()) > ui.wide_or(20, 25);
    let control = |action: KeyAction, label: String, look: MoveView| {
        let button = ui.labelled(action.name(), label).spoken(&format!("action-{}", action.name()));
        match (has_buttons, action) {
            (false, _) => El::shortcut(Shortcut::Bound(action), look),
            (true, KeyAction::Fit) => button.small().bound(action).on(look),
            (true, _) => {
                button.quiet_key(Shortcut::Bound(action)).on(look).size(34.0, height::PANEL)
            }
        }
    };
    let controls = [
        control(KeyAction::ZoomOut, "−".into(), MoveView::Zoom(-1.0)),
        control(KeyAction::ZoomIn, "+".into(), MoveView::Zoom(1.0)),
        control(KeyAction::Fit, t!(ui, "fit"), MoveView::Fit),
    ];
    controls.into_iter().filter(|_| viewport.can_zoom()).collect()
}
