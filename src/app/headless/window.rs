//! The simulated window: its size, and the messages that it sends.

use std::path::Path;

use bevy::prelude::*;
use bevy::window::{WindowEvent, WindowResized};

use super::Headless;

impl Headless {
    pub fn window(&self) -> &Window {
        self.app.world().get(self.window).expect("the window is open")
    }

    /// Gives the window a size in logical pixels, and runs frames until the layout has settled.
    pub fn resize(&mut self, width: f32, height: f32, scale_factor: f32) {
        let world = self.app.world_mut();
        let mut window = world.get_mut::<Window>(self.window).expect("the window is open");
        window.resolution.set_scale_factor_override(Some(scale_factor));
        window.resolution.set(width, height);
        world.write_message(WindowResized { window: self.window, width, height });
        self.frames(3);
    }

    /// Drops a file on the window. The job that reads it is left waiting.
    pub fn drop_file(&mut self, path: &Path) {
        self.queue(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.into() });
        self.frames(1);
    }

    /// Queues one of the window's messages for the next frame.
    pub fn queue(&mut self, event: impl Into<WindowEvent>) {
        self.app.world_mut().write_message(event.into());
    }

    pub fn has_quit(&self) -> bool {
        self.app.should_exit().is_some()
    }
}
