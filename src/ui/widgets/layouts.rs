//! Arrangements that many screens share.

use bevy::prelude::*;

use crate::ui::navigation::Go;
use crate::ui::sizes::{height, space};
use crate::ui::{El, Ui};

const BACK_WIDTH: f32 = 140.0;
const NARROW_BACK_WIDTH: f32 = 100.0;

/// Makes the button that goes back a screen, as Esc does.
pub fn back_button(ui: &Ui) -> El {
    let width = ui.wide_or(BACK_WIDTH, NARROW_BACK_WIDTH);
    let height = ui.wide_or(height::LARGE, height::TOUCH);
    ui.button("back").escape().on(Go::Back).pinned().size(width, height)
}

/// Puts Back at the left and these buttons at the right, each of this width if there is room.
pub fn bottom_bar(ui: &Ui, width: f32, buttons: impl IntoIterator<Item = El>) -> El {
    if ui.is_narrow() {
        return ui.buttons([back_button(ui)].into_iter().chain(buttons)).pinned();
    }
    let buttons = buttons.into_iter().map(|button| button.size(width, height::LARGE));
    El::row(space::NORMAL).child(back_button(ui)).child(El::spacer()).children(buttons)
}

/// Arranges tiles in columns of equal width.
pub fn grid(columns: usize, tiles: impl IntoIterator<Item = El>) -> El {
    El::column(space::NORMAL).children(tiles).style(|node| {
        node.display = Display::Grid;
        node.column_gap = px(space::NORMAL);
        node.grid_template_columns = RepeatedGridTrack::minmax(
            columns as u16,
            MinTrackSizingFunction::Px(0.0),
            MaxTrackSizingFunction::Fraction(1.0),
        );
    })
}

/// Centres a screen that has little on it, at this width. In a narrow form it fills the panel.
pub fn compact(ui: &Ui, width: f32, content: El) -> El {
    if ui.is_narrow() { content } else { El::column(0.0).centered().child(content.width(width)) }
}
