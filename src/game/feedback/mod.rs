//! What the player hears and reads when something happens on the board.

mod announce;
mod notes;
mod sound;

use bevy::prelude::*;

pub use self::sound::PlaySound;
pub(super) use self::sound::Sounds;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((announce::plugin, notes::plugin, sound::plugin));
}
