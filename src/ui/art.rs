//! The pictures as Bevy's images, each painted at the exact size in pixels that it is shown at.

use std::collections::HashMap;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use wuzi_picture as picture;
use wuzi_picture::{Shape, Theme};

use crate::schedule::FrameSystems;
use crate::settings::Settings;

/// Past this many the cache is emptied. Images in use live on through their handles.
const CACHED_IMAGES: usize = 160;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Art>().add_systems(Update, follow_theme.in_set(FrameSystems::Prepare));
}

/// The images that have been painted, and the theme that they were painted in.
#[derive(Resource, Default)]
pub struct Art {
    pub theme: Theme,
    images: HashMap<(Shape, UVec2), Handle<Image>>,
}

/// Paints shapes as images, and keeps them for the next time.
#[derive(SystemParam)]
pub struct Painter<'w> {
    art: ResMut<'w, Art>,
    images: ResMut<'w, Assets<Image>>,
}

impl Painter<'_> {
    pub fn theme(&self) -> Theme {
        self.art.theme
    }

    /// Returns the image of a shape at a size in physical pixels.
    pub fn image(&mut self, shape: Shape, size: UVec2) -> Handle<Image> {
        let Art { theme, images: cache } = &mut *self.art;
        if cache.len() > CACHED_IMAGES {
            cache.clear();
        }
        let is_figure = matches!(shape, Shape::Figure(_));
        let key = (shape, size.max(UVec2::ONE));
        // A figure is large, and changes with each letter of its caption, so only one is kept.
        if is_figure && !cache.contains_key(&key) {
            cache.retain(|(shape, _), _| !matches!(shape, Shape::Figure(_)));
        }
        cache
            .entry(key)
            .or_insert_with_key(|(shape, size)| self.images.add(image(shape, *size, *theme)))
            .clone()
    }
}

/// Paints a new image, which is not cached.
pub fn image(shape: &Shape, size: UVec2, theme: Theme) -> Image {
    Image::new(
        Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        picture::paint(shape, size, theme),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

/// Empties the cache when the theme changes.
fn follow_theme(mut art: ResMut<Art>, settings: Res<Settings>) {
    if art.theme != settings.theme {
        *art = Art { theme: settings.theme, images: HashMap::new() };
    }
}
