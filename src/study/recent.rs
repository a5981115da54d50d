//! The screen that lists the files which were opened or saved lately.

use std::path::Path;

use bevy::prelude::*;
use wuzi_words::t;

use super::lists;
use super::open::NewStudy;
use crate::saving::files::{AskForPath, UsePath};
use crate::saving::{ForgetFiles, Recent};
use crate::text;
use crate::ui::navigation::{FilePurpose, Screen};
use crate::ui::sizes::{font, space};
use crate::ui::{AddViews, El, Ui};

/// A folder's path is cut to this many characters.
const LONGEST_FOLDER: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Recent, view);
}

fn view(ui: &Ui) -> El {
    let files = &ui.get::<Recent>().files;
    let clear = (!files.is_empty()).then(|| ui.link("clear-list").on(ForgetFiles));
    let new_study = ui.button("new-study").on(NewStudy);
    let open = ui.button("open").on(AskForPath(FilePurpose::Open));
    El::column(space::ROOMY)
        .child(lists::header(ui, clear))
        .child(list(ui, files).grow(1.0))
        .child(lists::footer(ui, [new_study, open]))
}

/// Returns a row for each file, the latest first.
fn list(ui: &Ui, files: &[String]) -> El {
    if files.is_empty() {
        let message = ui.text(t!(ui, "no-recent-files"), font::BODY).color(ui.colors.muted);
        return ui.card(0.0).centered().child(message);
    }
    let rows = files.iter().rev().enumerate().map(|(index, file)| row(ui, index, Path::new(file)));
    El::column(space::SNUG).children(rows)
}

/// Returns a file's name and folder, on a card that opens the file.
fn row(ui: &Ui, index: usize, path: &Path) -> El {
    let name = text::file_name(path);
    let folder = path.parent().unwrap_or(path).to_string_lossy();
    let name_text = ui.text(name.clone(), font::BODY).bold();
    let folder_text = ui.caption(text::shortened(&folder, LONGEST_FOLDER));
    let cells = El::row(space::WIDE)
        .child(ui.one_line(format!("recent-name/{index}"), name_text).grow(1.0))
        .child(ui.one_line(format!("recent-folder/{index}"), folder_text).grow(1.0));
    let card = ui.card(0.0).padding(space::WIDE, space::RELAXED).hover(ui.colors.button);
    card.child(cells).on_press(
        format!("recent/{index}"),
        name,
        UsePath(FilePurpose::Open, path.into()),
    )
}
