//! Pictures of the headless app, drawn by the real renderer.

use std::io;
use std::sync::mpsc;

use bevy::camera::{ImageRenderTarget, RenderTarget};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use bevy::render::view::screenshot::{Screenshot, ScreenshotCaptured};
use tiny_skia::{IntSize, Pixmap};

use super::Headless;
use crate::app::plugins;
use crate::launch::Launch;
use crate::platform::window::bevy_plugins;

/// A picture takes a few frames to come back from the graphics card.
const MOST_FRAMES: usize = 1000;

impl Headless {
    /// An app that can take pictures. It needs a graphics driver.
    pub fn with_renderer(launch: Launch) -> Self {
        Self::open(bevy_plugins(), plugins::all(), launch)
    }

    /// The window as it looks now, as a PNG file.
    pub fn png(&mut self) -> io::Result<Vec<u8>> {
        let (size, scale_factor) = (self.window().physical_size(), self.window().scale_factor());
        let world = self.app.world_mut();
        let image = Image::new_target_texture(size.x, size.y, TextureFormat::Rgba8UnormSrgb, None);
        let handle = world.resource_mut::<Assets<Image>>().add(image);
        let target = RenderTarget::Image(ImageRenderTarget { handle, scale_factor });
        let mut cameras = world.query_filtered::<Entity, With<Camera>>();
        let camera = cameras.single(world).map_err(io::Error::other)?;
        world.entity_mut(camera).insert((target.clone(), IsDefaultUiCamera));
        self.frames(1);
        let (sender, taken) = mpsc::channel();
        self.app.world_mut().spawn(Screenshot(target)).observe(
            move |shot: On<ScreenshotCaptured>| {
                sender.send(shot.image.data.clone()).unwrap_or_default();
            },
        );
        self.frames(1);
        // The window has no surface, so nothing is drawn until the next picture.
        self.app.world_mut().entity_mut(camera).insert(RenderTarget::default());
        let pixels = (0..MOST_FRAMES).find_map(|_| {
            self.frames(1);
            taken.try_recv().ok()?
        });
        let pixmap =
            pixels.zip(IntSize::from_wh(size.x, size.y)).and_then(|(p, s)| Pixmap::from_vec(p, s));
        pixmap
            .ok_or_else(|| io::Error::other("no picture came"))?
            .encode_png()
            .map_err(io::Error::other)
    }
}
