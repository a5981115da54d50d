//! The browser's Back button, which phones use for every step back.

use bevy::prelude::*;

use crate::game::board::Board;
use crate::platform::browser;
use crate::ui::Editing;
use crate::ui::navigation::{BoardInView, Navigation, Screen};
use crate::ui::notice::Notices;

/// Tells the browser how many steps Back can take, and which key it stands for. Back does what Esc
/// does, except on the board, where Esc would open the menu.
pub(super) fn go_back(
    navigation: Res<Navigation>,
    notices: Res<Notices>,
    in_view: BoardInView,
    board: Res<Board>,
    editing: Res<Editing>,
) {
    let is_typing = editing.open_id().is_some();
    let earlier_boards = board.steps_back() * usize::from(navigation.is_within(Screen::Board));
    let on_top = usize::from(is_typing) + usize::from(!notices.alerts.is_empty());
    let leaves_board = in_view.shows_board() && !is_typing;
    let key = if leaves_board { KeyCode::BrowserBack } else { KeyCode::Escape };
    browser::offer_back(navigation.steps_back() + earlier_boards + on_top, key);
}
