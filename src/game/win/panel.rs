//! The panel beside the board while the state is [`Phase::GameOver`](super::Phase::GameOver).

use super::{PlayAgain, game_over_card};
use crate::game::panel::{self, move_list};
use crate::ui::sizes::{height, space};
use crate::ui::{El, Slot, Ui};

const PLAYER_CARD_HEIGHT: f32 = 50.0;

/// Returns the panel of a game that has ended at this computer.
pub fn game_over_panel(ui: &Ui) -> Option<El> {
    let game = ui.board().live()?;
    let players = panel::players(ui, game, PLAYER_CARD_HEIGHT);
    let result = game_over_card(ui, game, game.finish()?, Some(PlayAgain::SameOpponent.into()));
    let review = ui.slot(Slot::Review);
    let top = if ui.is_narrow() {
        // Little is in view here, so the result and the coach's words come first.
        let rest = El::column(space::SNUG).child(ui.slot(Slot::NextGameOffer)).child(players);
        El::column(space::SNUG).child(result).child(review).child(rest)
    } else {
        El::column(space::NORMAL).child(players).child(result).child(review)
    };
    let undo = panel::undo_button(ui, game).height(height::PANEL);
    let menu = panel::menu_button(ui).height(height::PANEL);
    Some(
        top.child(move_list::view(ui))
            .child(ui.slot(Slot::Advice))
            .children(panel::messages(ui))
            .child(ui.buttons([undo, menu]).pinned())
            .child(panel::restart_key().pinned())
            .child(panel::footer(ui)),
    )
}
