//! The dialog in which a path is typed, and the one that waits for the system's own dialog.

use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_words::t;

use super::UsePath;
use super::choose_path::{suggested_name, with_extension};
use crate::platform::IS_BROWSER;
use crate::schedule::{Step, StepSystems};
use crate::text;
use crate::ui::intent::{Intent, Then};
use crate::ui::navigation::{FilePurpose, Go, Overlay};
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, Dialog, Editing, El, Field, Shortcut, Ui, UseField, cancel_button};

pub(super) fn plugin(app: &mut App) {
    app.add_dialog(view).add_systems(Step, open_path_field.in_set(StepSystems::React));
}

const PATH_FIELD: &str = "path";
const PATH_LINES: usize = 3;
const PATH_DIALOG_WIDTH: f32 = 720.0;
const WAITING_DIALOG_WIDTH: f32 = 460.0;

fn view(ui: &Ui) -> Option<Dialog> {
    match ui.navigation().overlay {
        Overlay::Dialog(_) => Some(waiting_dialog(ui)),
        Overlay::Path(purpose) => Some(path_dialog(ui, purpose)),
        _ => None,
    }
}

fn waiting_dialog(ui: &Ui) -> Dialog {
    let content = vec![ui.text(t!(ui, "dialog-is-open"), font::BODY), cancel_button(ui)];
    Dialog { width: WAITING_DIALOG_WIDTH, content }
}

fn path_dialog(ui: &Ui, purpose: FilePurpose) -> Dialog {
    let field = ui.field(path_field(ui, purpose));
    let help = (purpose == FilePurpose::Save).then(|| ui.caption(t!(ui, "path-formats")));
    let ok = ui.button("ok").primary().key(Shortcut::Key(KeyCode::Enter)).on(UseField::Submit);
    let content = vec![
        ui.heading(t!(ui, purpose.message())),
        El::column(space::CLOSE).child(field).child(ui.refusal(PATH_FIELD)).child(help),
        ui.buttons([cancel_button(ui), ok]),
    ];
    Dialog { width: PATH_DIALOG_WIDTH, content }
}

/// Keeps the path's field open for as long as its dialog is.
fn open_path_field(world: &World, mut commands: Commands) {
    let ui = Ui::new(world);
    if let Overlay::Path(purpose) = ui.navigation().overlay
        && !ui.is_editing(PATH_FIELD)
    {
        commands.trigger(UseField::Open(path_field(&ui, purpose)));
    }
}

fn path_field(ui: &Ui, purpose: FilePurpose) -> Field {
    let folder = std::env::current_dir().unwrap_or_default();
    let name = suggested_name(purpose, ui.board());
    let suggestion = name.map(|name| folder.join(name).display().to_string()).unwrap_or_default();
    let submit = move |ui: &Ui, typed: &str| submit_path(ui, purpose, typed);
    let label = t!(ui, if IS_BROWSER { "name-hint" } else { "path-hint" });
    Field::new(PATH_FIELD, label, suggestion, submit).any_script().lines(PATH_LINES).in_dialog()
}

/// Returns the intent that uses a typed path, or the reason why the path is refused.
fn submit_path(ui: &Ui, purpose: FilePurpose, typed: &str) -> Result<Intent, String> {
    // A long path is often copied with a line break in it.
    let typed: String = typed.trim().trim_matches('"').lines().collect();
    if typed.is_empty() {
        return Err(t!(ui, "path-missing"));
    }
    let path = with_extension(purpose, ui.board(), expand_home(&typed));
    if matches!(purpose, FilePurpose::Save | FilePurpose::Picture(_)) {
        let warning = t!(ui, "path-taken", file = text::file_name(&path));
        // Enter a second time, on the same name, replaces the file.
        let refusal = ui.get::<Editing>().refusal.as_ref();
        let is_confirmed = refusal.is_some_and(|(_, shown)| *shown == warning);
        if path.exists() && !is_confirmed {
            return Err(warning);
        }
    } else {
        let takes_folder = matches!(purpose, FilePurpose::Import | FilePurpose::ImportFolder);
        let is_there = path.is_file() || (takes_folder && path.is_dir());
        if !is_there {
            return Err(t!(ui, "path-missing"));
        }
    }
    Ok(Go::CLOSE.then(UsePath(purpose, path)))
}

/// Reads a leading `~/` as the home folder, as a shell does.
fn expand_home(typed: &str) -> PathBuf {
    match (typed.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => PathBuf::from(typed),
    }
}
