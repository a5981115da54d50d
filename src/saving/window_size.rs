//! The window's size, kept in `window.toml`.

use bevy::prelude::*;
use bevy::window::WindowResized;
use serde::{Deserialize, Serialize};
use wuzi_store::Document;

use super::document;
use crate::platform::storage::Storage;
use crate::platform::window::{DEFAULT_SIZE, MIN_SIZE};
use crate::schedule::FrameSystems;

/// Gives the window its saved size at once, as it opens before any system runs, and keeps the size.
pub(super) fn keep(app: &mut App, storage: &Storage) {
    let WindowSize { width, height } = document::keep(app, storage);
    let size = UVec2::new(width, height).clamp(MIN_SIZE, MAX_SIZE).as_vec2();
    for mut window in app.world_mut().query::<&mut Window>().iter_mut(app.world_mut()) {
        window.resolution.set(size.x, size.y);
    }
    app.add_systems(Update, note_size.in_set(FrameSystems::Prepare));
}

/// A graphics card may refuse a larger surface, and does so with a panic.
const MAX_SIZE: UVec2 = UVec2::splat(4096);

/// The window's size, in logical pixels.
#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WindowSize {
    width: u32,
    height: u32,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { width: DEFAULT_SIZE.x, height: DEFAULT_SIZE.y }
    }
}

impl Document for WindowSize {
    const FILE: &'static str = "window.toml";
    const VERSION: i64 = 1;
}

/// Notes the window's size whenever it changes.
fn note_size(mut resizes: MessageReader<WindowResized>, mut size: ResMut<WindowSize>) {
    // Some systems give a minimised window no size at all.
    if let Some(resized) = resizes.read().filter(|resized| resized.height > 1.0).last() {
        *size = WindowSize {
            width: resized.width.round() as u32,
            height: resized.height.round() as u32,
        };
    }
}
