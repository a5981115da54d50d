//! The screens for learning: the path, the puzzles and the player's progress.

mod learn;
mod progress;
mod puzzles;
mod rating;
mod widgets;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((learn::plugin, progress::plugin, puzzles::plugin));
}
