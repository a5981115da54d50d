//! The tree of elements that a view returns, and its way to the window.
//!
//! A view builds [`El`]s, [`mount`] makes Bevy's entities match them, Bevy lays those out, and
//! [`layout`] records where they landed, for the pointer and for the next frame's views.

mod accessibility;
mod element;
mod layout;
mod mount;
mod style;

use bevy::prelude::*;

pub(super) use self::accessibility::Accessible;
pub use self::element::El;
pub(super) use self::element::{Content, Label};
pub use self::layout::Layout;
pub(super) use self::layout::{Drawn, MeasureSystems};
pub use self::mount::Hover;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((layout::plugin, mount::plugin));
}
