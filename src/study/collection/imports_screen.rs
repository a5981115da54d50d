//! What has been imported into the collection, and how the last import went.

use bevy::prelude::*;
use wuzi_study::collection::Import;
use wuzi_words::t;

use super::Games;
use super::imports::{ChangeImports, Imports};
use crate::saving::files::AskForPath;
use crate::text;
use crate::ui::navigation::Purpose;
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Ui, bottom_bar};

const LIST: &str = "imports";
const REPORT: &str = "import-report";
const ROW_HEIGHT: f32 = 48.0;
const NOTE_HEIGHT: f32 = 22.0;

pub fn view(ui: &Ui) -> El {
    let Imports { progress, report, .. } = ui.get::<Imports>();
    let list = match ui.get::<Games>().found.as_ref().map(|found| &found.imports[..]) {
        Some([]) if progress.is_none() && report.is_empty() => invitation(ui),
        imports => list(ui, imports.unwrap_or_default(), progress.is_none()),
    };
    let working = progress.map(|done| {
        let bar = El::column(space::CLOSE)
            .grow(1.0)
            .child(ui.text(t!(ui, "importing"), font::BODY))
            .child(ui.progress(done));
        ui.card(0.0).child(
            El::row(space::LOOSE)
                .child(bar)
                .child(ui.button("stop").on(ChangeImports::Stop).width(120.0)),
        )
    });
    let buttons = [Purpose::ImportFolder, Purpose::Import]
        .map(|it| ui.button(it.message()).on(AskForPath(it)));
    El::column(space::ROOMY)
        .child(ui.title("imports"))
        .child(working)
        .child(report.split_first().map(|(summary, notes)| outcome(ui, summary, notes)))
        .child(list)
        .child(bottom_bar(ui, 210.0, buttons))
}

/// Wuzi comes with no games, so this says where to get some.
pub fn invitation(ui: &Ui) -> El {
    let text = |message, size| {
        ui.text(t!(ui, message), size).justify(Justify::Center).style(|it| it.max_width = px(620))
    };
    let import = ui
        .labelled("first-import", t!(ui, "import-file"))
        .primary()
        .on(AskForPath(Purpose::Import));
    ui.card(space::LOOSE)
        .grow(1.0)
        .centered()
        .child(text("collection-empty", font::HEADING).bold().named("collection-empty"))
        .child(text("collection-help", font::BODY).color(ui.colors.muted))
        .child(import.size(240.0, height::LARGE))
}

fn outcome(ui: &Ui, summary: &str, notes: &[String]) -> El {
    let card = ui
        .card(space::CLOSE)
        .child(ui.text(summary.into(), font::BODY).bold().named("import-summary"));
    if notes.is_empty() {
        return card;
    }
    let rows = ui.rows_in_view(REPORT, (notes.len(), NOTE_HEIGHT), None);
    let line = |(slot, note): (usize, &String)| {
        ui.one_line(format!("import-note/{slot}"), ui.text(note.clone(), font::SMALL))
            .height(NOTE_HEIGHT)
    };
    let lines = El::column(0.0).children(notes[rows.shown.clone()].iter().enumerate().map(line));
    card.child(
        El::column(0.0)
            .height(NOTE_HEIGHT * notes.len().min(8) as f32 + 2.0)
            .child(ui.list(rows, lines)),
    )
}

fn list(ui: &Ui, imports: &[Import], is_idle: bool) -> El {
    let rows = ui.rows_in_view(LIST, (imports.len(), ROW_HEIGHT), None);
    let row = |(slot, import): (usize, &Import)| {
        let name = ui.text(text::file_name(import.path.as_ref()), font::BODY).bold();
        let cells = El::row(space::WIDE)
            .child(ui.one_line(format!("import/{slot}"), name).grow(2.0))
            .child((!ui.is_tall()).then(|| {
                let path = ui.caption(text::shortened(&import.path, 200));
                ui.one_line(format!("import-path/{slot}"), path).grow(3.0)
            }))
            .child(ui.caption(t!(ui, "game-count", n = import.games)).no_wrap());
        let remove = ui.labelled_link(format!("remove/{slot}"), t!(ui, "remove")).enabled(is_idle);
        El::row(space::NORMAL)
            .height(ROW_HEIGHT)
            .child(ui.card(0.0).grow(1.0).padding(space::WIDE, space::NORMAL).child(cells))
            .child(
                remove.on(ChangeImports::AskToRemove(import.clone())).width(ui.wide_or(90.0, 70.0)),
            )
    };
    let cards = imports[rows.shown.clone()].iter().enumerate().map(row);
    ui.list(rows.clone(), El::column(0.0).children(cards))
}
