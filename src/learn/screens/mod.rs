//! The screens for training: the way in, the lessons, the puzzles and the player's results.

mod lessons;
mod progress;
mod puzzles;
mod train;
mod widgets;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lessons::plugin, progress::plugin, puzzles::plugin, train::plugin));
}
