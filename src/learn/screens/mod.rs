//! The screens for training: the way in, the lessons, the puzzles and the player's results.

pub mod lessons;
mod progress;
mod puzzles;
mod train;

use bevy::prelude::*;

use crate::ui::AddViews;
use crate::ui::navigation::Screen;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<progress::Shown>()
        .add_observer(progress::show_kind)
        .add_screen(Screen::Train, train::view)
        .add_screen(Screen::Lessons, lessons::view)
        .add_screen(Screen::Puzzles, puzzles::view)
        .add_screen(Screen::Progress, progress::view);
}
