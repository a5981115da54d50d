//! Decals: whatever is drawn with the board and is neither a cell nor a stone.
//!
//! They are listed afresh each frame, and shown on entities that are reused from the frame before.

use bevy::prelude::*;
use bevy::text::FontSize;
use wuzi_picture::{Shape, Theme};

use super::marks::{self, PlayedLine};
use super::{Layer, landing, surface};
use crate::game::win;
use crate::schedule::FrameSystems;
use crate::ui::Ui;
use crate::ui::art::Painter;
use crate::ui::fonts::BOLD;
use crate::ui::viewport::Viewport;

/// The size of the wood's image. Its grain is upright, so few rows are enough.
const WOOD_PIXELS: UVec2 = UVec2::new(1024, 96);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        list_decals.pipe(show_decals).in_set(DecalSystems).in_set(FrameSystems::Board),
    );
}

/// The systems that show the decals, some of which follow the stones' motion.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct DecalSystems;

/// A rectangle, a shape or a text that is drawn with the board.
#[derive(Clone, PartialEq)]
pub struct Decal {
    pub kind: DecalKind,
    /// The physical pixels that the decal covers.
    pub rect: Rect,
    pub color: Color,
    pub layer: Layer,
    /// The clockwise rotation, in radians.
    pub rotation: f32,
    /// How much the decal is stretched. Unlike a change of `rect`, this paints no new image.
    pub scale: f32,
}

/// What a [`Decal`] shows.
#[derive(Clone, PartialEq)]
pub enum DecalKind {
    /// A rectangle of one colour.
    Plain,
    Shape(Shape),
    /// The part of the board's surface that lies here.
    Wood,
    /// A text that is centred on the decal, and is as high as the decal is.
    Text(String),
}

impl Decal {
    pub fn new(kind: DecalKind, rect: Rect, color: Color, layer: Layer) -> Self {
        Self { kind, rect, color, layer, rotation: 0.0, scale: 1.0 }
    }

    pub fn text(text: String, center: Vec2, height: f32, color: Color, layer: Layer) -> Self {
        let rect = Rect::from_center_size(center, Vec2::splat(height.round()));
        Self::new(DecalKind::Text(text), rect, color, layer)
    }

    fn is_text(&self) -> bool {
        matches!(self.kind, DecalKind::Text(_))
    }

    /// Says whether two decals show the same text in the same style, wherever they are.
    fn is_same_text(&self, other: &Self) -> bool {
        self.is_text()
            && self.kind == other.kind
            && self.color == other.color
            && self.rect.height().round() == other.rect.height().round()
    }

    /// Returns the decal's transform. Within a layer, one with a higher `index` lies in front.
    fn transform(&self, viewport: &Viewport, index: usize) -> Transform {
        let order = if self.layer == Layer::Numbers {
            0.0
        } else {
            // This grows with the index, and never reaches the next layer.
            1.0 - 1.0 / (1.0 + index as f32 / 256.0)
        };
        let (center, _) = viewport.placement(self.rect);
        Transform::from_translation(center.extend(self.layer.depth(order)))
            .with_rotation(Quat::from_rotation_z(-self.rotation))
            .with_scale(Vec2::splat(self.scale).extend(1.0))
    }
}

/// Returns this frame's decals.
fn list_decals(world: &World, mut line: Local<PlayedLine>) -> Vec<Decal> {
    let ui = Ui::new(world);
    if !ui.get::<Viewport>().is_visible() {
        return Vec::new();
    }
    let mut decals = surface::decals(&ui);
    decals.extend(marks::decals(&ui, &mut line));
    decals.extend(landing::ripple(&ui));
    decals.extend(win::stars(&ui));
    decals
}

/// The last frame's decals, each with its entity. Sprites and texts have different components, so
/// each has a pool of its own.
#[derive(Default)]
struct Pools {
    sprites: Vec<(Entity, Decal)>,
    texts: Vec<(Entity, Decal)>,
    canvas: Option<Canvas>,
}

/// What all the decals are drawn on. When it changes, each of them must be drawn again.
#[derive(Clone, Copy, PartialEq)]
struct Canvas {
    window: Vec2,
    scale_factor: f32,
    outline: Rect,
    theme: Theme,
}

/// Gives each decal an entity, and changes only those entities whose decal has changed.
fn show_decals(
    In(decals): In<Vec<Decal>>,
    mut pools: Local<Pools>,
    mut painter: Painter,
    viewport: Res<Viewport>,
    mut commands: Commands,
) {
    let canvas = Canvas {
        window: viewport.window,
        scale_factor: viewport.scale_factor,
        outline: viewport.outline(),
        theme: painter.theme(),
    };
    let is_stale = pools.canvas != Some(canvas);
    pools.canvas = Some(canvas);
    let (texts, sprites) = decals.into_iter().partition(Decal::is_text);
    update_pool(&mut pools.sprites, sprites, is_stale, &mut painter, &viewport, &mut commands);
    update_pool(&mut pools.texts, texts, is_stale, &mut painter, &viewport, &mut commands);
}

/// Makes a pool's entities show these decals.
fn update_pool(
    pool: &mut Vec<(Entity, Decal)>,
    decals: Vec<Decal>,
    is_stale: bool,
    painter: &mut Painter,
    viewport: &Viewport,
    commands: &mut Commands,
) {
    let kept = decals.len().min(pool.len());
    for (entity, _) in pool.drain(kept..) {
        commands.entity(entity).despawn();
    }
    for (index, decal) in decals.into_iter().enumerate() {
        let Some((entity, old)) = pool.get_mut(index) else {
            let entity = commands.spawn_empty().id();
            draw(commands.entity(entity), painter, viewport, &decal, index);
            pool.push((entity, decal));
            continue;
        };
        if !is_stale && *old == decal {
            continue;
        }
        if !is_stale && old.is_same_text(&decal) {
            // Laying out a text costs far more than moving it.
            commands.entity(*entity).insert(decal.transform(viewport, index));
        } else {
            draw(commands.entity(*entity), painter, viewport, &decal, index);
        }
        *old = decal;
    }
}

/// Gives an entity the components that show a decal.
fn draw(
    mut entity: EntityCommands,
    painter: &mut Painter,
    viewport: &Viewport,
    decal: &Decal,
    index: usize,
) {
    let (_, size) = viewport.placement(decal.rect);
    let transform = decal.transform(viewport, index);
    let plain = Sprite::from_color(decal.color, size);
    match &decal.kind {
        DecalKind::Plain => {
            entity.insert((plain, transform));
        }
        DecalKind::Shape(shape) => {
            let image = painter.image(shape.clone(), decal.rect.size().round().as_uvec2());
            entity.insert((Sprite { image, ..plain }, transform));
        }
        DecalKind::Wood => {
            let outline = viewport.outline();
            let texel = |at: Vec2| (at - outline.min) / outline.size() * WOOD_PIXELS.as_vec2();
            let rect = Some(Rect::from_corners(texel(decal.rect.min), texel(decal.rect.max)));
            let image = painter.image(Shape::Wood, WOOD_PIXELS);
            entity.insert((Sprite { image, rect, ..plain }, transform));
        }
        DecalKind::Text(text) => {
            // The size is rounded, because every size that differs at all gets its own atlas.
            let font_size = FontSize::Px(decal.rect.height().round() / viewport.scale_factor);
            let font = TextFont { font: BOLD.into(), font_size, ..default() };
            entity.insert((Text2d::new(text.clone()), font, TextColor(decal.color), transform));
        }
    }
}
