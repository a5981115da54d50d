//! The screen that lists what has been imported into the collection, and how the last import went.

use bevy::prelude::*;
use wuzi_study::collection::Import;
use wuzi_words::t;

use super::{AskToRemove, Imports, StopImporting};
use crate::saving::files::AskForPath;
use crate::study::collection::search::Search;
use crate::text;
use crate::ui::navigation::{FilePurpose, Screen};
use crate::ui::sizes::{font, height, space};
use crate::ui::{AddViews, El, Ui, bottom_bar};

const LIST: &str = "imports";
const REPORT_LIST: &str = "import-report";

const BUTTON_WIDTH: f32 = 210.0;
const STOP_WIDTH: f32 = 120.0;
const REMOVE_WIDTH: f32 = 90.0;
const NARROW_REMOVE_WIDTH: f32 = 70.0;
const FIRST_IMPORT_WIDTH: f32 = 240.0;
const HELP_MAX_WIDTH: f32 = 620.0;
const ROW_HEIGHT: f32 = height::LARGE;
const NOTE_HEIGHT: f32 = 22.0;
/// The report shows this many notes at a time, and scrolls for the rest.
const NOTES_IN_VIEW: usize = 8;
/// An import's path is cut to this many characters.
const LONGEST_PATH: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Imports, view);
}

fn view(ui: &Ui) -> El {
    let Imports { progress, report, .. } = ui.get();
    let is_idle = progress.is_none();
    let imports = ui.get::<Search>().results.as_ref().map(|results| results.imports.as_slice());
    let content = match imports {
        Some([]) if is_idle && report.is_empty() => empty_collection(ui),
        _ => list(ui, imports.unwrap_or_default(), is_idle),
    };
    let buttons = [FilePurpose::ImportFolder, FilePurpose::Import]
        .map(|purpose| ui.button(purpose.message()).on(AskForPath(purpose)));
    El::column(space::ROOMY)
        .child(ui.title("imports"))
        .child(progress.map(|done| progress_card(ui, done)))
        .child(report_card(ui, report))
        .child(content)
        .child(bottom_bar(ui, BUTTON_WIDTH, buttons))
}

/// Returns the card that says where to get games, as Wuzi comes with none.
pub fn empty_collection(ui: &Ui) -> El {
    let paragraph = |message, size| {
        let text = ui.text(t!(ui, message), size).justify(Justify::Center);
        text.style(|node| node.max_width = px(HELP_MAX_WIDTH))
    };
    let import = ui
        .labelled("first-import", t!(ui, "import-file"))
        .primary()
        .on(AskForPath(FilePurpose::Import))
        .size(FIRST_IMPORT_WIDTH, height::LARGE);
    ui.card(space::LOOSE)
        .grow(1.0)
        .centered()
        .child(paragraph("collection-empty", font::HEADING).bold().named("collection-empty"))
        .child(paragraph("collection-help", font::BODY).color(ui.colors.muted))
        .child(import)
}

fn progress_card(ui: &Ui, done: f32) -> El {
    let bar = El::column(space::CLOSE)
        .grow(1.0)
        .child(ui.text(t!(ui, "importing"), font::BODY))
        .child(ui.progress(done));
    let stop = ui.button("stop").on(StopImporting).width(STOP_WIDTH);
    ui.card(0.0).child(El::row(space::LOOSE).child(bar).child(stop))
}

/// Returns the report's summary above a list of its notes, if there is a report.
fn report_card(ui: &Ui, report: &[String]) -> Option<El> {
    let (summary, notes) = report.split_first()?;
    let summary = ui.text(summary.clone(), font::BODY).bold().named("import-summary");
    let notes = (!notes.is_empty()).then(|| note_list(ui, notes));
    Some(ui.card(space::CLOSE).child(summary).child(notes))
}

fn note_list(ui: &Ui, notes: &[String]) -> El {
    let rows = ui.rows_in_view(REPORT_LIST, (notes.len(), NOTE_HEIGHT), None);
    let shown = rows.shown.clone().enumerate().map(|(slot, index)| {
        let note = ui.text(notes[index].clone(), font::SMALL);
        ui.one_line(format!("import-note/{slot}"), note).height(NOTE_HEIGHT)
    });
    let height = NOTE_HEIGHT * notes.len().min(NOTES_IN_VIEW) as f32 + space::HAIR;
    El::column(0.0).height(height).child(ui.list(rows, El::column(0.0).children(shown)))
}

fn list(ui: &Ui, imports: &[Import], is_idle: bool) -> El {
    let rows = ui.rows_in_view(LIST, (imports.len(), ROW_HEIGHT), None);
    let shown = rows.shown.clone().enumerate();
    let shown = shown.map(|(slot, index)| row(ui, &imports[index], slot, is_idle));
    ui.list(rows, El::column(0.0).children(shown))
}

/// Returns an import's name, path and number of games, with a link that removes it.
fn row(ui: &Ui, import: &Import, slot: usize, is_idle: bool) -> El {
    let name = ui.text(text::file_name(import.path.as_ref()), font::BODY).bold();
    let path = (!ui.is_tall()).then(|| {
        let path = ui.caption(text::shortened(&import.path, LONGEST_PATH));
        ui.one_line(format!("import-path/{slot}"), path).grow(3.0)
    });
    let cells = El::row(space::WIDE)
        .child(ui.one_line(format!("import/{slot}"), name).grow(2.0))
        .child(path)
        .child(ui.caption(t!(ui, "game-count", n = import.games)).no_wrap());
    let remove = ui
        .labelled_link(format!("remove/{slot}"), t!(ui, "remove"))
        .enabled(is_idle)
        .on(AskToRemove(import.clone()))
        .width(ui.wide_or(REMOVE_WIDTH, NARROW_REMOVE_WIDTH));
    El::row(space::NORMAL)
        .height(ROW_HEIGHT)
        .child(ui.card(0.0).grow(1.0).padding(space::WIDE, space::NORMAL).child(cells))
        .child(remove)
}
