//! The panel beside the board. Each [`Mode`] has its own, which the mode's owner adds.
//!
//! A local game has two, and its [`Phase`] chooses between them. Read `live.rs` next.

mod avatar;
mod dialogs;
pub(super) mod header;
mod live;
mod mood;
pub mod move_list;
pub mod opening;
mod pace;
mod parts;
pub mod place;
pub mod players;

use std::collections::HashMap;

use bevy::prelude::*;

pub use self::parts::{back_intent, footer, main_size, menu_button, messages, status};
pub(super) use self::parts::{can_undo, link_row, menu_symbol, restart_key, undo_button};
pub use self::place::place_button;
use super::board::Mode;
use super::win::{Phase, game_over_panel};
use crate::ui::navigation::Screen;
use crate::ui::{AddViews, El, Ui};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((dialogs::plugin, header::plugin, mood::plugin));
    app.add_screen(Screen::Board, view);
    app.add_panel(Mode::Local, local_game);
}

/// The view of each mode's panel.
#[derive(Resource, Default)]
struct Panels(HashMap<Mode, fn(&Ui) -> Option<El>>);

/// The method by which a plugin gives one of the board's modes its panel.
pub trait AddPanel {
    fn add_panel(&mut self, mode: Mode, view: fn(&Ui) -> Option<El>) -> &mut Self;
}

impl AddPanel for App {
    fn add_panel(&mut self, mode: Mode, view: fn(&Ui) -> Option<El>) -> &mut Self {
        self.world_mut().get_resource_or_init::<Panels>().0.insert(mode, view);
        self
    }
}

/// Returns the panel of a game at this computer: its controls while it goes on, and then its result.
fn local_game(ui: &Ui) -> Option<El> {
    match ui.state::<Phase>()? {
        Phase::Playing => live::view(ui),
        // Between the opening of another game and the end of that step, the state is behind.
        Phase::GameOver => game_over_panel(ui).or_else(|| live::view(ui)),
    }
}

/// Returns the panel of the board's mode. A board that is only a preview has the start screen.
fn view(ui: &Ui) -> El {
    let view = ui.state::<Mode>().and_then(|mode| ui.get::<Panels>().0.get(&mode));
    let panel = view.and_then(|view| view(ui)).unwrap_or_else(|| ui.content_of(Screen::Start));
    let opening_steps_done = ui.board().live().map(|game| game.opening_progress().done);
    panel.scrolls_to_top_on((ui.board().id(), ui.state::<Phase>(), opening_steps_done))
}
