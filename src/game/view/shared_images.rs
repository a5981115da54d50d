//! Images that thousands of sprites share. A zoom repaints them in place, and touches no sprite.

use bevy::camera::primitives::Aabb;
use bevy::prelude::*;
use wuzi_picture::{Shape, Theme};

use crate::ui::art;

#[derive(Default)]
pub struct SharedImages {
    images: Vec<(Shape, Handle<Image>)>,
    painted: Option<(UVec2, Theme)>,
}

impl SharedImages {
    /// A sprite one unit wide: its transform gives it its size.
    ///
    /// Were its bounds left to Bevy, the sprites would fill one table and then move to a second.
    pub fn sprite(&mut self, images: &Assets<Image>, shape: Shape, color: Color) -> (Sprite, Aabb) {
        let known = self.images.iter().find(|(known, _)| *known == shape);
        let image = known.map(|(_, image)| image.clone()).unwrap_or_else(|| {
            let image = images.reserve_handle();
            self.images.push((shape, image.clone()));
            self.painted = None;
            image
        });
        let bounds = Aabb { center: Vec3A::ZERO, half_extents: Vec3A::new(0.5, 0.5, 0.0) };
        (Sprite { image, color, custom_size: Some(Vec2::ONE), ..default() }, bounds)
    }

    pub fn paint(&mut self, images: &mut Assets<Image>, size: UVec2, theme: Theme) {
        if self.painted.replace((size, theme)) != Some((size, theme)) {
            for (shape, handle) in &self.images {
                images
                    .insert(handle, art::image(shape, size, theme))
                    .expect("the handle is held here");
            }
        }
    }
}
