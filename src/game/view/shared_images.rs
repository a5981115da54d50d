//! Images that thousands of sprites share. A zoom repaints them in place, and touches no sprite.

use bevy::camera::primitives::Aabb;
use bevy::prelude::*;
use wuzi_picture::{Shape, Theme};

use crate::ui::art;

/// One image for each shape that has been asked for.
#[derive(Default)]
pub(super) struct SharedImages {
    images: Vec<(Shape, Handle<Image>)>,
    /// The size and the theme in which all the images are painted, if they are.
    painted: Option<(UVec2, Theme)>,
}

impl SharedImages {
    /// Returns a sprite that is one unit wide, so that its transform gives it its size.
    ///
    /// The sprite comes with its bounds. If Bevy added them later, it would have to move every such
    /// entity from one table to another.
    pub fn sprite(&mut self, images: &Assets<Image>, shape: Shape, color: Color) -> (Sprite, Aabb) {
        let image = self.handle(images, shape);
        let bounds = Aabb { center: Vec3A::ZERO, half_extents: Vec3A::new(0.5, 0.5, 0.0) };
        (Sprite { image, color, custom_size: Some(Vec2::ONE), ..default() }, bounds)
    }

    /// Paints the images, unless they already have this size and theme.
    pub fn paint(&mut self, images: &mut Assets<Image>, size: UVec2, theme: Theme) {
        if self.painted == Some((size, theme)) {
            return;
        }
        self.painted = Some((size, theme));
        for (shape, handle) in &self.images {
            images.insert(handle, art::image(shape, size, theme)).expect("the handle is held here");
        }
    }

    /// Returns a shape's image. A new one stays empty until the next [`Self::paint`].
    fn handle(&mut self, images: &Assets<Image>, shape: Shape) -> Handle<Image> {
        if let Some((_, handle)) = self.images.iter().find(|(known, _)| *known == shape) {
            return handle.clone();
        }
        let handle = images.reserve_handle();
        self.images.push((shape, handle.clone()));
        self.painted = None;
        handle
    }
}
