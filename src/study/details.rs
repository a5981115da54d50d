//! The details of the game that is studied: its players, event, date and result.

use wuzi_record::{Details, Ending, EndingReason};
use wuzi_rules::Color as Side;
use wuzi_study::Change;
use wuzi_words::t;

use super::tools::Revise;
use crate::ui::intent::Intent;
use crate::ui::sizes::space;
use crate::ui::{El, Field, Ui, back_button, compact, grid};

type Part = fn(&mut Details) -> &mut String;

const FIELDS: [(&str, Part); 8] = [
    ("detail-black", |it| &mut it.names.black),
    ("detail-black-rank", |it| &mut it.ranks.black),
    ("detail-white", |it| &mut it.names.white),
    ("detail-white-rank", |it| &mut it.ranks.white),
    ("detail-event", |it| &mut it.event),
    ("detail-round", |it| &mut it.round),
    ("detail-place", |it| &mut it.place),
    ("detail-date", |it| &mut it.date),
];

pub fn view(ui: &Ui) -> El {
    let fields = FIELDS.map(|(id, part)| {
        let set = move |ui: &Ui, typed: &str| Ok(changed(ui, |it| *part(it) = typed.trim().into()));
        let value = std::mem::take(part(&mut Details::of(ui.board().record())));
        let hint = if id == "detail-date" { "2026-12-25" } else { "" };
        ui.section(
            id,
            ui.field(Field::new(id, t!(ui, id), value, set).hint(hint.into()).any_script()),
        )
    });
    let page = El::column(space::LOOSE)
        .child(ui.title("game-details"))
        .child(grid(2, fields))
        .child(ui.section("detail-result", result(ui)))
        .child(back_button(ui));
    compact(ui, 720.0, page)
}

fn changed(ui: &Ui, change: impl FnOnce(&mut Details)) -> Intent {
    let mut details = Details::of(ui.board().record());
    change(&mut details);
    Revise::Edit(Change::Details(details.into())).into()
}

fn result(ui: &Ui) -> El {
    let record = ui.board().record();
    if record.final_position().final_outcome().is_some() {
        return ui.caption(t!(ui, "result-on-board"));
    }
    let results = [
        (None, "no-result"),
        (Some(Some(Side::Black)), "black-won"),
        (Some(None), "drawn"),
        (Some(Some(Side::White)), "white-won"),
    ];
    let current = record.info.ending.map(|ending| ending.winner);
    ui.choice(
        "result",
        results.map(|(result, message)| (result, t!(ui, message))),
        current,
        |result| {
            let ending = result.map(|winner| Ending { winner, reason: EndingReason::Unstated });
            if result == current { Intent::default() } else { changed(ui, |it| it.ending = ending) }
        },
    )
}
