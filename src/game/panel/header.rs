//! The first row of a local game in a narrow form: the opponent, and after the game its result.
//!
//! It lies above the board on a phone that is tall enough, and otherwise at the top of the panel.

use bevy::prelude::*;

use super::players;
use crate::game::win::result_card;
use crate::ui::frame::HEADER_HEIGHT;
use crate::ui::{AddViews, El, Slot, Ui};

pub(super) fn plugin(app: &mut App) {
    app.fill_slot(Slot::BoardHeader, above_board);
}

fn above_board(ui: &Ui) -> Option<El> {
    let place = ui.screen_layout().header?;
    Some(El::placed(place).child(view(ui)?))
}

/// Returns the header, for the top of the panel, if it has no place above the board.
pub fn unless_above_board(ui: &Ui) -> Option<El> {
    if ui.screen_layout().header.is_some() { None } else { view(ui) }
}

/// Returns the height that the header leaves to the rest of the panel.
pub fn room_below(ui: &Ui) -> f32 {
    let layout = ui.screen_layout();
    layout.panel.height() - if layout.header.is_some() { 0.0 } else { HEADER_HEIGHT }
}

fn view(ui: &Ui) -> Option<El> {
    let game = ui.board().live()?;
    let row = match game.finish() {
        Some(finish) => result_card(ui, game, finish),
        None => players::opponent_or_both(ui, game),
    };
    Some(row.style(|node| node.min_height = px(HEADER_HEIGHT)))
}
