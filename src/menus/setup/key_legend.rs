//! The legend of two players' keys.

use bevy::prelude::*;
use wuzi_rules::Color as Side;
use wuzi_words::t;

use crate::ui::keys::{CursorKey, KeyAction};
use crate::ui::sizes::space;
use crate::ui::{El, Ui};

const PIECE_SIZE: f32 = 24.0;
/// The key that places a stone gets this much room, so that both players' captions line up.
const PLACE_KEY_COLUMN: f32 = 54.0;
const SHARED_KEYS_GAP: f32 = 11.0;

/// Returns a row of keys for each player, and one for the keys that they share.
pub(super) fn key_legend(ui: &Ui) -> El {
    El::column(space::CARD)
        .child(player_keys(ui, Side::Black))
        .child(player_keys(ui, Side::White))
        .child(shared_keys(ui))
}

fn player_keys(ui: &Ui, side: Side) -> El {
    let keycap = |cursor_key| ui.keycap(ui.key_label(KeyAction::Player(side, cursor_key)));
    let caption = |message| ui.caption(t!(ui, message)).no_wrap().padding(space::CLOSE, 0.0);
    let gap = || El::row(0.0).width(space::TIGHT);
    let place_key = El::row(0.0)
        .style(|node| node.min_width = px(PLACE_KEY_COLUMN))
        .child(keycap(CursorKey::Place));
    El::row(space::TIGHT)
        .child(ui.piece(ui.settings().game.rules(), side, PIECE_SIZE))
        .child(gap())
        .children(CursorKey::MOVES.map(keycap))
        .child(caption("keys-move"))
        .child(gap())
        .child(place_key)
        .child(caption("keys-place"))
}

fn shared_keys(ui: &Ui) -> El {
    El::row(SHARED_KEYS_GAP)
        .child(captioned_key(ui, ui.key_label(KeyAction::Undo), "keys-undo"))
        .child(captioned_key(ui, ui.key_label(KeyAction::Restart), "keys-restart"))
        .child(captioned_key(ui, "Esc".into(), "keys-menu"))
        .child(captioned_key(ui, "Enter".into(), "keys-type"))
}

fn captioned_key(ui: &Ui, key: String, message: &str) -> El {
    El::row(space::SNUG).child(ui.keycap(key)).child(ui.caption(t!(ui, message)).no_wrap())
}
