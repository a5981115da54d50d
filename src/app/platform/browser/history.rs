//! The browser's Back button, which phones use for every step back.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{key, tell};
use crate::app::board::Board;
use crate::app::navigation::{InView, Navigation, Screen};
use crate::app::notice::Notices;
use crate::app::ui::Editing;

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    /// Says whether Back has been pressed since the last call.
    #[wasm_bindgen(js_name = catchBack)]
    fn catch_back(steps: usize) -> bool;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, go_back);
}

/// It does what Esc does, except on the board, where that would open the menu.
fn go_back(
    (navigation, notices, in_view): (Res<Navigation>, Res<Notices>, InView),
    (board, editing): (Res<Board>, Res<Editing>),
) {
    let is_typing = editing.open_id().is_some();
    let earlier_boards = board.steps_back() * usize::from(navigation.is_within(Screen::Board));
    let on_top = usize::from(is_typing) + usize::from(!notices.alerts.is_empty());
    if catch_back(navigation.steps_back() + earlier_boards + on_top) {
        let leaves_board = in_view.shows_board() && !is_typing;
        tell(key(if leaves_board { KeyCode::BrowserBack } else { KeyCode::Escape }, default()));
    }
}
