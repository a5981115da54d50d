//! Whatever is drawn with the board and is neither cell nor stone: listed afresh each frame.

use bevy::prelude::*;
use bevy::text::FontSize;

use super::coach_marks::PlayedLine;
use super::{Layer, Viewport, marks, slab};
use crate::app::art::{Art, Shape};
use crate::app::fonts::BOLD;
use crate::app::theme::Theme;
use crate::app::ui::Ui;

/// The grain is upright, so few rows are enough.
const WOOD_PIXELS: UVec2 = UVec2::new(1024, 96);

#[derive(Clone, PartialEq)]
pub(super) enum Ink {
    Plain,
    Shape(Shape),
    /// The part of the board's surface that lies here.
    Wood,
    /// Centred on the decal, and as high as it is.
    Text(String),
}

#[derive(Clone, PartialEq)]
pub(super) struct Decal {
    pub ink: Ink,
    pub rect: Rect,
    pub color: Color,
    pub layer: Layer,
    /// Clockwise, in radians.
    pub turn: f32,
}

impl Decal {
    pub fn new(ink: Ink, rect: Rect, color: Color, layer: Layer) -> Self {
        Self { ink, rect, color, layer, turn: 0.0 }
    }

    pub fn text(text: String, center: Vec2, height: f32, color: Color, layer: Layer) -> Self {
        Self::new(
            Ink::Text(text),
            Rect::from_center_size(center, Vec2::splat(height.round())),
            color,
            layer,
        )
    }

    fn is_same_text(&self, other: &Self) -> bool {
        let look = |decal: &Self| (decal.rect.height().round(), decal.color);
        matches!(self.ink, Ink::Text(_)) && self.ink == other.ink && look(self) == look(other)
    }

    /// `index` is its place in its pool.
    fn transform(&self, viewport: &Viewport, index: usize) -> Transform {
        let order = if self.layer == Layer::Numbers {
            0.0
        } else {
            1.0 - 1.0 / (1.0 + index as f32 / 256.0)
        };
        let (center, _) = viewport.placement(self.rect);
        Transform::from_translation(center.extend(self.layer.depth(order)))
            .with_rotation(Quat::from_rotation_z(-self.turn))
    }
}

/// The entities of the last frame: sprites, then texts.
#[derive(Default)]
pub(super) struct Drawn {
    pools: [Vec<(Entity, Decal)>; 2],
    look: Option<(Vec2, f32, Rect, Theme)>,
    line: PlayedLine,
}

pub(super) fn show_decals(world: &mut World, mut drawn: Local<Drawn>) {
    let viewport = world.resource::<Viewport>().clone();
    let ui = Ui::new(world);
    let mut decals = Vec::new();
    if viewport.is_visible() {
        decals.extend(slab::decals(&ui));
        decals.extend(marks::decals(&ui, &mut drawn.line));
    }
    let theme = world.resource::<Art>().theme;
    let look = Some((viewport.window, viewport.scale_factor, viewport.slab(), theme));
    let is_stale = std::mem::replace(&mut drawn.look, look) != look;
    let (texts, sprites) = decals.into_iter().partition(|decal| matches!(decal.ink, Ink::Text(_)));
    for (pool, decals) in drawn.pools.iter_mut().zip::<[Vec<Decal>; 2]>([sprites, texts]) {
        for (entity, _) in pool.drain(decals.len().min(pool.len())..) {
            world.despawn(entity);
        }
        for (index, decal) in decals.into_iter().enumerate() {
            match pool.get_mut(index) {
                Some((_, old)) if *old == decal && !is_stale => continue,
                // Laying out a text costs far more than moving it.
                Some((entity, old)) if old.is_same_text(&decal) && !is_stale => {
                    world.entity_mut(*entity).insert(decal.transform(&viewport, index));
                    *old = decal;
                    continue;
                }
                Some((_, old)) => *old = decal,
                None => pool.push((world.spawn_empty().id(), decal)),
            }
            draw(world, &viewport, &pool[index], index);
        }
    }
}

fn draw(world: &mut World, viewport: &Viewport, (entity, decal): &(Entity, Decal), index: usize) {
    let ((_, size), transform) = (viewport.placement(decal.rect), decal.transform(viewport, index));
    let mut image = |shape: Shape, pixels: UVec2| {
        world.resource_scope(|world, mut art: Mut<Art>| {
            art.image(&mut world.resource_mut(), shape, pixels)
        })
    };
    let plain = Sprite::from_color(decal.color, size);
    let sprite = match &decal.ink {
        Ink::Plain => plain,
        Ink::Shape(shape) => {
            Sprite { image: image(shape.clone(), decal.rect.size().round().as_uvec2()), ..plain }
        }
        Ink::Wood => {
            let slab = viewport.slab();
            let texel = |at: Vec2| (at - slab.min) / slab.size() * WOOD_PIXELS.as_vec2();
            let rect = Some(Rect::from_corners(texel(decal.rect.min), texel(decal.rect.max)));
            Sprite { image: image(Shape::Wood, WOOD_PIXELS), rect, ..plain }
        }
        Ink::Text(text) => {
            // Rounded, as every size that differs at all has its own atlas.
            let font_size = FontSize::Px(decal.rect.height().round() / viewport.scale_factor);
            let font = TextFont { font: BOLD.into(), font_size, ..default() };
            let text = (Text2d::new(text.clone()), font, TextColor(decal.color));
            world.entity_mut(*entity).insert((text, transform));
            return;
        }
    };
    world.entity_mut(*entity).insert((sprite, transform));
}
