//! Every image is painted here, at the exact size in pixels that it is shown at, so it stays crisp.

mod brush;
mod diagram;
mod shapes;
mod surface;

use std::collections::HashMap;
use std::sync::Arc;

use bevy::asset::RenderAssetUsages;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};

pub use diagram::Diagram;
pub use surface::Tile;

use super::schedule::FrameSystems;
use super::settings::Settings;
use super::theme::Theme;
use crate::rules::{Color as Side, Rules};

/// A piece's image is this many cells wide, to leave room for its shadow.
pub const PIECE_SPAN: f32 = 1.3;
/// Past this many the cache is emptied. Images in use live on through their handles.
const CACHED_IMAGES: usize = 160;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Art>().add_systems(Update, follow_theme.in_set(FrameSystems::Prepare));
}

/// Marks are white, to be tinted; the rest has the theme's colours.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// A stone, or ✕ or ○, on the board.
    Piece {
        side: Side,
        in_cells: bool,
    },
    /// The same on a panel.
    Icon {
        side: Side,
        in_cells: bool,
    },
    Tile(Tile),
    Wood,
    Diagram(Arc<Diagram>),
    /// Black's chances after each move, out of 255.
    Graph(Arc<[u8]>),
    Disc,
    Ring,
    ThinRing,
    Brackets,
    Frame,
    /// A filled square with round corners.
    Tag,
    Cross,
    Diamond,
    Tick,
    /// Points right.
    Triangle,
    Speaker {
        is_on: bool,
    },
}

impl Shape {
    pub fn piece(rules: Rules, side: Side) -> Self {
        Self::Piece { side, in_cells: rules.is_tic_tac_toe() }
    }

    pub fn icon(rules: Rules, side: Side) -> Self {
        Self::Icon { side, in_cells: rules.is_tic_tac_toe() }
    }
}

#[derive(Resource, Default)]
pub struct Art {
    pub theme: Theme,
    images: HashMap<(Shape, UVec2), Handle<Image>>,
}

#[derive(SystemParam)]
pub struct Painter<'w> {
    art: ResMut<'w, Art>,
    images: ResMut<'w, Assets<Image>>,
}

impl Painter<'_> {
    pub fn theme(&self) -> Theme {
        self.art.theme
    }

    pub fn image(&mut self, shape: Shape, size: UVec2) -> Handle<Image> {
        let Art { theme, images: cache } = &mut *self.art;
        if cache.len() > CACHED_IMAGES {
            cache.clear();
        }
        let entry = cache.entry((shape, size.max(UVec2::ONE)));
        entry
            .or_insert_with_key(|(shape, size)| self.images.add(image(shape, *size, *theme)))
            .clone()
    }
}

pub fn image(shape: &Shape, size: UVec2, theme: Theme) -> Image {
    Image::new(
        Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
        TextureDimension::D2,
        shapes::paint(shape, size, theme),
        TextureFormat::Rgba8UnormSrgb,
        RenderAssetUsages::default(),
    )
}

fn follow_theme(mut art: ResMut<Art>, settings: Res<Settings>) {
    if art.theme != settings.theme {
        *art = Art { theme: settings.theme, images: HashMap::new() };
    }
}
