//! Input: a click, a touch, a key cursor and a typed point all end in one event, [`Place`].
//!
//! `events` hands the window's events out one at a time. The controls of the screen get the first
//! look at each, and what they leave comes to `pointing` and `cursors`. Read `pointing.rs` next.

mod cursors;
mod events;
mod fingers;
mod move_view;
mod pointing;
pub(super) mod typed_move;

use bevy::prelude::*;
use wuzi_rules::Point;

pub use self::move_view::MoveView;
pub(super) use self::pointing::needs_aim;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((events::plugin, pointing::plugin, cursors::plugin, move_view::plugin));
}

/// A person wants a stone on this point. In a live game `turn` answers it, and in each other
/// [`Mode`](super::board::Mode) the feature that owns the mode does.
#[derive(Event, Clone, Copy)]
pub struct Place(pub Point);
