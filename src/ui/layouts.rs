//! Arrangements that many screens share.

use bevy::prelude::*;

use super::navigation::Go;
use super::sizes::{height, space};
use super::{El, Ui};

pub fn back_button(ui: &Ui) -> El {
    let button = ui.button("back").escape().on(Go::Back).pinned();
    button.width(ui.wide_or(140.0, 100.0)).height(ui.wide_or(height::LARGE, height::TOUCH))
}

/// Back at the left, and these buttons at the right, each of this width if there is room.
pub fn bottom_bar(ui: &Ui, width: f32, buttons: impl IntoIterator<Item = El>) -> El {
    if ui.is_narrow() {
        return ui.buttons([back_button(ui)].into_iter().chain(buttons)).pinned();
    }
    let buttons = buttons.into_iter().map(|button| button.size(width, height::LARGE));
    El::row(space::NORMAL).child(back_button(ui)).child(El::spacer()).children(buttons)
}

/// In so many columns of equal width.
pub fn grid(columns: usize, tiles: impl IntoIterator<Item = El>) -> El {
    El::column(space::NORMAL).children(tiles).style(|node| {
        (node.display, node.column_gap) = (Display::Grid, px(space::NORMAL));
        node.grid_template_columns = RepeatedGridTrack::minmax(
            columns as u16,
            MinTrackSizingFunction::Px(0.0),
            MaxTrackSizingFunction::Fraction(1.0),
        );
    })
}

/// A screen with little on it sits in the middle, and is no larger than it needs to be.
pub fn compact(ui: &Ui, width: f32, content: El) -> El {
    if ui.is_narrow() { content } else { El::column(0.0).centered().child(content.width(width)) }
}
