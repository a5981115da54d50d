//! What lies over a screen: an alert, a dialog, or a note.

use bevy::prelude::*;

use super::intent::{Intent, Then};
use super::navigation::{Go, Screen};
use super::notice::{Alert, DismissAlert, Notices};
use super::screens::Views;
use super::sizes::{font, radius, space, stroke};
use super::viewport::Viewport;
use super::{El, Shortcut, Ui};

/// A card in the middle of the window. Nothing behind it can be used.
pub struct Dialog {
    pub width: f32,
    pub content: Vec<El>,
}

/// Returns the first alert that is waiting, or else the dialog of the open overlay.
pub fn view(ui: &Ui) -> Option<El> {
    let Dialog { width, content } = match ui.get::<Notices>().alerts.front() {
        Some(first) => Dialog { width: 600.0, content: alert(ui, first) },
        None => ui.get::<Views>().dialogs.iter().find_map(|view| view(ui))?,
    };
    let card = ui.card(18.0).border(ui.colors.rim, stroke::NORMAL);
    let card = if ui.is_narrow() {
        let viewport = ui.get::<Viewport>();
        let (room, key) = (viewport.window / viewport.unit - 16.0, content.len() as u64);
        let sheet = ui.sheet(key, room.y - 28.0, El::column(space::ROOMY).children(content));
        card.width(room.x.min(width)).padding(space::ROOMY, space::ROOMY).child(sheet)
    } else {
        card.width(width).padding(space::PAGE, space::PAGE).children(content)
    };
    Some(
        El::column(0.0)
            .covering()
            .centered()
            .fill(Color::BLACK.with_alpha(0.75), 0.0)
            .modal()
            .child(card),
    )
}

/// A note on a screen that has no panel to put it in.
pub fn floating_note(ui: &Ui) -> Option<El> {
    if ui.screen() == Screen::Board {
        return None;
    }
    let note = note(ui, ui.get::<Notices>().note()?);
    Some(
        El::column(0.0)
            .covering()
            .padding(space::NORMAL, ui.wide_or(space::ROOMY, 60.0))
            .centered()
            .style(|n| n.justify_content = JustifyContent::End)
            .child(note),
    )
}

fn alert(ui: &Ui, Alert { text, answers }: &Alert) -> Vec<El> {
    let only_ok = [("ok", Intent::default())];
    let answers = if answers.is_empty() { &only_ok[..] } else { answers };
    let buttons = answers.iter().enumerate().map(|(index, (message, intent))| {
        let (button, escape) = (ui.button(message), Shortcut::Key(KeyCode::Escape));
        let button = match (index == 0, index + 1 == answers.len()) {
            (true, true) => button.primary().key(Shortcut::Key(KeyCode::Enter)).quiet_key(escape),
            (true, false) => button.primary().key(Shortcut::Key(KeyCode::Enter)),
            (false, true) => button.escape(),
            (false, false) => button,
        };
        button.on(DismissAlert.then(intent.clone()))
    });
    let text = El::column(0.0)
        .clipped()
        .style(|n| n.max_height = ui.wide_or(px(540), Val::Auto))
        .child(ui.text(text.clone(), font::BODY).named("alert"));
    vec![text, ui.buttons(buttons)]
}

pub fn cancel_button(ui: &Ui) -> El {
    ui.button("cancel").escape().on(Go::CLOSE)
}

pub fn note(ui: &Ui, text: &str) -> El {
    El::column(0.0)
        .fill(ui.colors.button, radius::BUTTON)
        .border(ui.colors.warning, stroke::NORMAL)
        .padding(11.0, 7.0)
        .child(ui.text(text.into(), font::NOTE).named("note"))
}
