//! The dialogs about files: a typed path, the progress of reading, and the choice of an encoding.

use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_words::t;

use super::path::{suggested_name, with_extension};
use crate::platform::IS_BROWSER;
use crate::saving::files::{ReadAgain, Reading, UsePath};
use crate::text;
use crate::ui::intent::{Intent, Then};
use crate::ui::navigation::{Go, Overlay, Purpose};
use crate::ui::sizes::{font, space};
use crate::ui::{Dialog, Editing, El, Field, Shortcut, Ui, UseField, cancel_button};

const PATH: &str = "path";

pub(super) fn view(ui: &Ui) -> Option<Dialog> {
    let (width, content) = match ui.navigation().overlay {
        Overlay::Dialog(_) => {
            (460.0, vec![ui.text(t!(ui, "dialog-is-open"), font::BODY), cancel_button(ui)])
        }
        Overlay::Path(purpose) => (720.0, path(ui, purpose)),
        Overlay::Reading => (460.0, reading(ui)),
        Overlay::Encoding => (560.0, encodings(ui)),
        _ => return None,
    };
    Some(Dialog { width, content })
}

fn reading(ui: &Ui) -> Vec<El> {
    let Reading { name, progress, .. } = ui.get::<Reading>();
    let done = f32::from(progress.unwrap_or(100)) / 100.0;
    vec![ui.text(t!(ui, "reading", file = name), font::BODY), ui.progress(done), cancel_button(ui)]
}

fn encodings(ui: &Ui) -> Vec<El> {
    use encoding_rs::{
        BIG5, EUC_KR, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
    };
    let in_use = ui.board().replay().and_then(|replay| replay.source()?.encoding);
    let button = |(message, encoding)| {
        ui.button(message).chosen(in_use == Some(encoding)).on(Go::CLOSE.then(ReadAgain(encoding)))
    };
    let rows = [
        [("encoding-gbk", GBK), ("encoding-big5", BIG5)],
        [("encoding-shift-jis", SHIFT_JIS), ("encoding-euc-kr", EUC_KR)],
        [("encoding-cyrillic", WINDOWS_1251), ("encoding-central", WINDOWS_1250)],
        [("encoding-western", WINDOWS_1252), ("encoding-utf-8", UTF_8)],
    ];
    vec![
        ui.text(t!(ui, "choose-encoding"), font::BODY),
        El::column(space::NORMAL).children(rows.map(|row| ui.buttons(row.map(button)))),
        cancel_button(ui),
    ]
}

/// A path is typed where the system has no file dialog. Its field is open from the start.
pub fn open_path_field(world: &World, mut commands: Commands) {
    let ui = Ui::new(world);
    if let (Overlay::Path(purpose), false) = (ui.navigation().overlay, ui.is_editing(PATH)) {
        commands.trigger(UseField::Open(path_field(&ui, purpose)));
    }
}

fn path_field(ui: &Ui, purpose: Purpose) -> Field {
    let folder = std::env::current_dir().unwrap_or_default();
    let name = suggested_name(purpose, ui.board());
    let suggestion = name.map(|name| folder.join(name).display().to_string()).unwrap_or_default();
    let meaning = move |ui: &Ui, typed: &str| use_path(ui, purpose, typed);
    let label = t!(ui, if IS_BROWSER { "name-hint" } else { "path-hint" });
    Field::new(PATH, label, suggestion, meaning).any_script().lines(3).in_dialog()
}

fn use_path(ui: &Ui, purpose: Purpose, typed: &str) -> Result<Intent, String> {
    // A long path is often copied with a line break in it.
    let typed: String = typed.trim().trim_matches('"').lines().collect();
    let path = match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(&typed),
    };
    let is_new = matches!(purpose, Purpose::Save | Purpose::Picture(_));
    let is_there = |path: &PathBuf| {
        path.is_file()
            || (path.is_dir() && matches!(purpose, Purpose::Import | Purpose::ImportFolder))
    };
    let path = with_extension(purpose, ui.board(), path);
    let taken = t!(ui, "path-taken", file = text::file_name(&path));
    // Enter a second time, on the same name, replaces the file.
    let is_confirmed = ui.get::<Editing>().refusal.as_ref().is_some_and(|(_, said)| *said == taken);
    if typed.is_empty() || (!is_new && !is_there(&path)) {
        Err(t!(ui, "path-missing"))
    } else if is_new && path.exists() && !is_confirmed {
        Err(taken)
    } else {
        Ok(Go::CLOSE.then(UsePath(purpose, path)))
    }
}

fn path(ui: &Ui, purpose: Purpose) -> Vec<El> {
    let field = path_field(ui, purpose);
    let help = (purpose == Purpose::Save).then(|| ui.caption(t!(ui, "path-formats")));
    let ok = ui.button("ok").primary().key(Shortcut::Key(KeyCode::Enter)).on(UseField::Submit);
    vec![
        ui.heading(t!(ui, purpose.message())),
        El::column(space::CLOSE).child(ui.field(field)).child(ui.refusal(PATH)).child(help),
        ui.buttons([cancel_button(ui), ok]),
    ]
}
