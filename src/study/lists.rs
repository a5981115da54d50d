//! The parts that the screens which list games have in common.

use bevy::prelude::*;
use wuzi_words::t;

use crate::ui::navigation::{Go, Screen};
use crate::ui::sizes::{font, space};
use crate::ui::{El, Ui, bottom_bar};

const TABS_WIDTH: f32 = 540.0;
const BUTTON_WIDTH: f32 = 190.0;

/// Says whether this build has other lists beside My games. A browser has none.
pub(super) fn has_tabs(ui: &Ui) -> bool {
    ui.has_screen(Screen::Collection)
}

/// Returns the tabs for My games, the collection and the recent files, with `aside` at the right.
pub(super) fn header(ui: &Ui, aside: Option<El>) -> El {
    let title = if has_tabs(ui) { tabs(ui) } else { ui.title("my-games") };
    El::row(ui.wide_or(space::LOOSE, space::TIGHT))
        .wrapping()
        .child(title)
        .child(El::spacer())
        .child(aside)
}

fn tabs(ui: &Ui) -> El {
    let tabs = [
        (Screen::Games, t!(ui, "my-games")),
        (Screen::Collection, t!(ui, "collection")),
        (Screen::Recent, t!(ui, "recent-files")),
    ];
    ui.choice("hub", tabs, ui.screen(), Go::Beside).width(TABS_WIDTH)
}

/// Returns the bar under a list, with Back at the left and these buttons at the right.
pub(super) fn footer(ui: &Ui, buttons: impl IntoIterator<Item = El>) -> El {
    bottom_bar(ui, BUTTON_WIDTH, buttons)
}

/// Returns what stands in place of a list when no game passes its filter.
pub(super) fn no_match(ui: &Ui) -> El {
    let message = ui.text(t!(ui, "no-match"), font::BODY).color(ui.colors.muted);
    El::column(0.0).grow(1.0).centered().child(message)
}

/// Returns the card of one game in a list, whose children stand side by side with this gap.
pub(super) fn row_card(ui: &Ui, gap: f32) -> El {
    ui.card(0.0).grow(1.0).clipped().style(|node| {
        node.flex_direction = FlexDirection::Row;
        node.align_items = AlignItems::Center;
        node.column_gap = px(gap);
    })
}
