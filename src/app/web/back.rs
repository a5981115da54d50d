//! The browser's Back button, which phones use for every step back.

use bevy::prelude::*;

use crate::game::board::Board;
use crate::platform::browser;
use crate::ui::Editing;
use crate::ui::navigation::{BoardInView, Navigation, Overlay, Screen};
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
    let earlier_boards = boards_back(&board) * usize::from(navigation.is_within(Screen::Board));
    let on_top = usize::from(is_typing) + usize::from(!notices.alerts.is_empty());
    let leaves_board = in_view.shows_board() && !is_typing;
    let key = if leaves_board { KeyCode::BrowserBack } else { KeyCode::Escape };
    browser::offer_back(screens_back(&navigation) + earlier_boards + on_top, key);
}

/// Returns how many steps lead back to the start screen.
fn screens_back(navigation: &Navigation) -> usize {
    let screens = navigation.path().filter(|&screen| screen != Screen::Start);
    screens.count() + usize::from(navigation.overlay != Overlay::None)
}

/// Returns how many boards Back leads through. It leads through none from a live game.
fn boards_back(board: &Board) -> usize {
    board.and_earlier().take_while(|board| board.live().is_none() && board.has_previous()).count()
}
