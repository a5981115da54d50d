//! Pictures of the headless app, drawn by the real renderer.

use std::io;
use std::sync::mpsc;

use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use tiny_skia::{IntSize, Pixmap};

use super::{Glyphs, Headless};
use crate::app::plugins;
use crate::launch::Launch;
use crate::platform::window::bevy_plugins;

/// A picture takes a few frames to come back from the graphics card, and is given up after these.
const MOST_FRAMES: usize = 1000;

impl Headless {
    /// Starts an app that can take pictures. It needs a graphics driver.
    pub fn with_renderer(launch: Launch) -> Self {
        Self::start(bevy_plugins(), plugins::all(), Glyphs::Own, launch)
    }

    /// Returns the window as it looks now, as a PNG file.
    pub fn png(&mut self) -> io::Result<Vec<u8>> {
        let size = self.window().physical_size();
        let pixels = self.capture(size)?;
        let pixmap = IntSize::from_wh(size.x, size.y)
            .and_then(|size| Pixmap::from_vec(pixels, size))
            .ok_or_else(|| io::Error::other("the picture has the wrong size"))?;
        pixmap.encode_png().map_err(io::Error::other)
    }

    /// Points the camera at an image for a moment, and returns that image's pixels.
    fn capture(&mut self, size: UVec2) -> io::Result<Vec<u8>> {
        let scale_factor = self.window().scale_factor();
        let world = self.app.world_mut();
        let image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        let handle = world.resource_mut::<Assets<Image>>().add(image);
        let target = RenderTarget::Image(ImageRenderTarget { handle, scale_factor });
        let mut cameras = world.query_filtered::<Entity, With<Camera>>();
        let camera = cameras.single(world).map_err(io::Error::other)?;
        world.entity_mut(camera).insert((target.clone(), IsDefaultUiCamera));
        self.frames(1);

        let (sender, receiver) = mpsc::channel();
        let send_pixels = move |screenshot: On<ScreenshotCaptured>| {
            // Nobody is listening if the picture has been given up.
            let _ = sender.send(screenshot.image.data.clone());
        };
        self.app.world_mut().spawn(Screenshot(target)).observe(send_pixels);
        self.frames(1);

        // The window has no surface, so nothing more is drawn until the next picture.
        self.app.world_mut().entity_mut(camera).insert(RenderTarget::default());
        for _ in 0..MOST_FRAMES {
            self.frames(1);
            if let Ok(Some(pixels)) = receiver.try_recv() {
                return Ok(pixels);
            }
        }
        Err(io::Error::other("no picture came"))
    }
}
