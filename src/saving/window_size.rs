//! The window's size, kept in `window.toml`.

use bevy::prelude::*;
use bevy::window::WindowResized;
use serde::{Deserialize, Serialize};
use wuzi_store::Document;

use super::document;
use crate::platform::storage::Storage;
use crate::platform::window::{LEAST_SIZE, USUAL_SIZE};
use crate::schedule::FrameSystems;

/// A graphics card may refuse a larger surface, and does so with a panic.
const LARGEST_SIZE: UVec2 = UVec2::splat(4096);

/// In logical pixels.
#[derive(Resource, Clone, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct WindowSize {
    width: u32,
    height: u32,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { width: USUAL_SIZE.x, height: USUAL_SIZE.y }
    }
}

impl Document for WindowSize {
    const FILE: &'static str = "window.toml";
    const VERSION: i64 = 1;
}

/// The size is set at once, as the window opens before any system runs.
pub(super) fn keep(app: &mut App, storage: &Storage) {
    let WindowSize { width, height } = document::keep(app, storage);
    let size = UVec2::new(width, height).clamp(LEAST_SIZE, LARGEST_SIZE).as_vec2();
    for mut window in app.world_mut().query::<&mut Window>().iter_mut(app.world_mut()) {
        window.resolution.set(size.x, size.y);
    }
    app.add_systems(Update, follow_window.in_set(FrameSystems::Prepare));
}

fn follow_window(mut resizes: MessageReader<WindowResized>, mut size: ResMut<WindowSize>) {
    // Some systems give a minimised window no size at all.
    if let Some(resized) = resizes.read().filter(|resized| resized.height > 1.0).last() {
        *size = WindowSize {
            width: resized.width.round() as u32,
            height: resized.height.round() as u32,
        };
    }
}
