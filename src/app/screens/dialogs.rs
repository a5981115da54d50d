//! What lies over a screen: alerts, the menu, a draw offer, and a path to be typed.

use std::path::PathBuf;

use bevy::prelude::*;

use super::menu::{self, closing};
use super::{Overlay, panel, request, set_overlay};
use crate::app::draw_offer::AGREED;
use crate::app::files::{self, Purpose};
use crate::app::input::keymap::Action;
use crate::app::language::{Words, t};
use crate::app::notice::Notices;
use crate::app::phrases;
use crate::app::turn::Request;
use crate::app::ui::{BODY, Editing, El, Field, Shortcut, Ui};

const PATH: &str = "path";

pub(super) fn view(ui: &Ui) -> Option<El> {
    let (width, content) = match (ui.get::<Notices>().alerts.front(), *ui.get::<Overlay>()) {
        (Some(text), _) => (600.0, alert(ui, text)),
        (None, Overlay::None) => return None,
        (None, Overlay::Menu) => (500.0, menu::view(ui)),
        (None, Overlay::DrawOffer) => (460.0, draw_offer(ui)),
        (None, Overlay::Waiting) => {
            (460.0, vec![ui.text(t!(ui, "dialog-is-open"), BODY), cancel(ui)])
        }
        (None, Overlay::Path(purpose)) => (720.0, path(ui, purpose)),
    };
    let card =
        ui.card(18.0).width(width).padding(24.0, 24.0).border(ui.colors.rim, 2.0).children(content);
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
pub(super) fn floating_note(ui: &Ui) -> Option<El> {
    let note = panel::note(ui, ui.get::<Notices>().note()?);
    Some(
        El::column(0.0)
            .covering()
            .padding(0.0, 12.0)
            .centered()
            .style(|n| n.justify_content = JustifyContent::End)
            .child(note),
    )
}

fn alert(ui: &Ui, text: &str) -> Vec<El> {
    let ok = ui
        .button("ok")
        .primary()
        .key(Shortcut::Key(KeyCode::Enter))
        .quiet_key(Shortcut::Key(KeyCode::Escape));
    let text = El::column(0.0)
        .clipped()
        .style(|n| n.max_height = px(540))
        .child(ui.text(text.into(), BODY).named("alert"));
    vec![text, ok.on(|world| drop(world.resource_mut::<Notices>().alerts.pop_front()))]
}

fn cancel(ui: &Ui) -> El {
    ui.button("cancel").escape().on(closing(|_| {}))
}

fn draw_offer(ui: &Ui) -> Vec<El> {
    let (board, seat) = (ui.board(), ui.board().actor());
    let [from, to] = [seat, !seat].map(|seat| phrases::player(ui, board, seat));
    let decline = ui.button("decline").bound(Action::No).quiet_key(Shortcut::Key(KeyCode::Escape));
    let accept = ui.button("accept").primary().bound(Action::Yes);
    vec![
        ui.text(t!(ui, "draw-offered", from = from, to = to), 19.0),
        ui.buttons([
            accept.on(closing(request(Request::End(AGREED)))),
            decline.on(closing(|_| {})),
        ]),
    ]
}

/// Asks for a path by keyboard, where the system has no file dialog.
pub fn type_path(world: &mut World, purpose: Purpose) {
    set_overlay(world, Overlay::Path(purpose));
    path_field(&Ui::new(world), purpose).open(world);
}

fn path_field(ui: &Ui, purpose: Purpose) -> Field {
    let folder = std::env::current_dir().unwrap_or_default();
    let suggestion =
        purpose.file_name(ui.board()).map(|name| folder.join(name).display().to_string());
    let submit = move |world: &mut World, text: &str| {
        let (words, text) = (world.resource::<Words>(), text.trim().trim_matches('"'));
        let path = match (text.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => PathBuf::from(text),
        };
        let is_new = matches!(purpose, Purpose::Save | Purpose::Picture);
        let path = files::with_extension(world.resource(), purpose, path);
        let taken = t!(words, "path-taken", file = phrases::file_name(&path));
        // Enter a second time, on the same name, replaces the file.
        let is_confirmed =
            world.resource::<Editing>().refusal.as_ref().is_some_and(|(_, said)| *said == taken);
        if text.is_empty() || (!is_new && !path.is_file()) {
            return Err(t!(words, "path-missing"));
        } else if is_new && path.exists() && !is_confirmed {
            return Err(taken);
        }
        set_overlay(world, Overlay::None);
        files::use_path(world, purpose, path);
        Ok(())
    };
    Field::new(PATH, suggestion.unwrap_or_default(), submit)
        .hint(t!(ui, "path-hint"))
        .any_script()
        .in_dialog()
}

fn path(ui: &Ui, purpose: Purpose) -> Vec<El> {
    let field = path_field(ui, purpose);
    let help = (purpose == Purpose::Save).then(|| ui.caption(t!(ui, "path-formats")));
    let ok = ui.button("ok").primary().key(Shortcut::Key(KeyCode::Enter));
    let ok = ok.on(|world| _ = Editing::submit(world));
    vec![
        ui.heading(t!(ui, purpose.message())),
        El::column(6.0).child(ui.field(field)).child(ui.refusal(PATH)).child(help),
        ui.buttons([cancel(ui), ok]),
    ]
}
