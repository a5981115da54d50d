//! What lies over a screen: an alert, a dialog, or a note.

use bevy::prelude::*;

use crate::ui::intent::{Intent, Then};
use crate::ui::navigation::{Go, Screen};
use crate::ui::notice::{Alert, DismissAlert, Notices};
use crate::ui::sizes::{font, radius, space, stroke};
use crate::ui::viewport::Viewport;
use crate::ui::{El, Shortcut, Ui};

const ALERT_WIDTH: f32 = 600.0;
const MAX_ALERT_TEXT_HEIGHT: f32 = 540.0;
const DIALOG_GAP: f32 = 18.0;
const BACKDROP_OPACITY: f32 = 0.75;
const NOTE_PADDING: Vec2 = Vec2::new(11.0, 7.0);
/// In a narrow form a note floats this far up, clear of the buttons at the bottom.
const NARROW_NOTE_MARGIN: f32 = 60.0;

/// A card in the middle of the window. Nothing behind it can be used.
pub struct Dialog {
    pub width: f32,
    pub content: Vec<El>,
}

impl Dialog {
    /// The name under which the open dialog's card is laid out.
    pub const CARD: &str = "dialog";
}

/// Shows the first alert that is waiting, or else the dialog of the open overlay.
pub fn open_dialog(ui: &Ui) -> Option<El> {
    let dialog = match ui.get::<Notices>().alerts.front() {
        Some(alert) => alert_dialog(ui, alert),
        None => ui.overlay_dialog()?,
    };
    let backdrop = Color::BLACK.with_alpha(BACKDROP_OPACITY);
    let card = dialog_card(ui, dialog).named(Dialog::CARD);
    Some(El::column(0.0).covering().centered().fill(backdrop, 0.0).modal().child(card))
}

/// Makes a dialog's card. In a narrow form it shrinks to the window, and its content scrolls.
fn dialog_card(ui: &Ui, Dialog { width, content }: Dialog) -> El {
    let card = ui.card(DIALOG_GAP).border(ui.colors.rim, stroke::NORMAL);
    if !ui.is_narrow() {
        return card.width(width).padding(space::PAGE, space::PAGE).children(content);
    }
    let viewport = ui.get::<Viewport>();
    let room = viewport.window / viewport.unit - 2.0 * space::NORMAL;
    let max_height = room.y - 2.0 * (space::ROOMY + stroke::NORMAL);
    let scroll_key = content.len() as u64;
    let sheet = ui.sheet(scroll_key, max_height, El::column(space::ROOMY).children(content));
    card.width(room.x.min(width)).padding(space::ROOMY, space::ROOMY).child(sheet)
}

fn alert_dialog(ui: &Ui, alert: &Alert) -> Dialog {
    let text = El::column(0.0)
        .clipped()
        .style(|node| node.max_height = ui.wide_or(px(MAX_ALERT_TEXT_HEIGHT), Val::Auto))
        .child(ui.text(alert.text.clone(), font::BODY).named("alert"));
    Dialog { width: ALERT_WIDTH, content: vec![text, answer_buttons(ui, alert)] }
}

/// Makes a button for each of an alert's answers. Enter presses the first, and Esc the last.
fn answer_buttons(ui: &Ui, alert: &Alert) -> El {
    let only_ok = [("ok", Intent::default())];
    let answers = if alert.answers.is_empty() { &only_ok[..] } else { &alert.answers };
    let buttons = answers.iter().enumerate().map(|(index, (message, intent))| {
        let mut button = ui.button(message);
        if index == 0 {
            button = button.primary().key(Shortcut::Key(KeyCode::Enter));
        }
        if answers.len() == 1 {
            button = button.quiet_key(Shortcut::Key(KeyCode::Escape));
        } else if index + 1 == answers.len() {
            button = button.escape();
        }
        button.on(DismissAlert.then(intent.clone()))
    });
    ui.buttons(buttons)
}

/// Makes the button that closes a dialog, as Esc does.
pub fn cancel_button(ui: &Ui) -> El {
    ui.button("cancel").escape().on(Go::CLOSE)
}

/// Shows a note in a box that draws the eye.
pub fn note(ui: &Ui, text: &str) -> El {
    El::column(0.0)
        .fill(ui.colors.button, radius::BUTTON)
        .border(ui.colors.warning, stroke::NORMAL)
        .padding(NOTE_PADDING.x, NOTE_PADDING.y)
        .child(ui.text(text.into(), font::NOTE).named("note"))
}

/// Shows the current note at the bottom of the window. The board has its own place for it.
pub fn floating_note(ui: &Ui) -> Option<El> {
    if ui.screen() == Screen::Board {
        return None;
    }
    let text = ui.get::<Notices>().note()?;
    let layer = El::column(0.0)
        .covering()
        .padding(space::NORMAL, ui.wide_or(space::ROOMY, NARROW_NOTE_MARGIN))
        .centered()
        .style(|node| node.justify_content = JustifyContent::End);
    Some(layer.child(note(ui, text)))
}
