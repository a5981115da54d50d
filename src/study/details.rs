//! The screen for the details of the game that is studied: its players, event, date and result.

use bevy::prelude::*;
use wuzi_record::{Details, Ending, EndingReason};
use wuzi_rules::Color as Side;
use wuzi_study::Change;
use wuzi_words::t;

use super::changes::ChangeStudy;
use crate::ui::intent::Intent;
use crate::ui::navigation::Screen;
use crate::ui::sizes::space;
use crate::ui::{AddViews, El, Field, Ui, back_button, compact, grid};

const PAGE_WIDTH: f32 = 720.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Details, view);
}

fn view(ui: &Ui) -> El {
    let fields = [
        field(ui, "detail-black", "", |details| &mut details.names.black),
        field(ui, "detail-black-rank", "", |details| &mut details.ranks.black),
        field(ui, "detail-white", "", |details| &mut details.names.white),
        field(ui, "detail-white-rank", "", |details| &mut details.ranks.white),
        field(ui, "detail-event", "", |details| &mut details.event),
        field(ui, "detail-round", "", |details| &mut details.round),
        field(ui, "detail-place", "", |details| &mut details.place),
        field(ui, "detail-date", "2026-12-25", |details| &mut details.date),
    ];
    let page = El::column(space::LOOSE)
        .child(ui.title("game-details"))
        .child(grid(2, fields))
        .child(ui.section("detail-result", result_choice(ui)))
        .child(back_button(ui));
    compact(ui, PAGE_WIDTH, page)
}

/// Returns the field for the text that `detail` picks out of the details.
fn field(ui: &Ui, id: &'static str, hint: &str, detail: fn(&mut Details) -> &mut String) -> El {
    let value = detail(&mut Details::of(ui.board().record())).clone();
    let submit = move |ui: &Ui, typed: &str| {
        Ok(change_details(ui, |details| *detail(details) = typed.trim().into()))
    };
    let field = Field::new(id, t!(ui, id), value, submit).hint(hint.into()).any_script();
    ui.section(id, ui.field(field))
}

/// Returns the choice of a result, unless the stones on the board have decided it.
fn result_choice(ui: &Ui) -> El {
    let record = ui.board().record();
    if record.final_position().final_outcome().is_some() {
        return ui.caption(t!(ui, "result-on-board"));
    }
    let ending = |winner| Some(Ending { winner, reason: EndingReason::Unstated });
    let endings = [
        (None, t!(ui, "no-result")),
        (ending(Some(Side::Black)), t!(ui, "black-won")),
        (ending(None), t!(ui, "drawn")),
        (ending(Some(Side::White)), t!(ui, "white-won")),
    ];
    let current = record.info.ending.and_then(|stated| ending(stated.winner));
    ui.choice("result", endings, current, |chosen| {
        if chosen == current {
            // Choosing the same result again keeps the reason that the record gives for it.
            Intent::default()
        } else {
            change_details(ui, |details| details.ending = chosen)
        }
    })
}

/// Returns the intent to set the details to what they are now, with one change.
fn change_details(ui: &Ui, change: impl FnOnce(&mut Details)) -> Intent {
    let mut details = Details::of(ui.board().record());
    change(&mut details);
    ChangeStudy::Edit(Change::Details(details.into())).into()
}
