//! Whatever is drawn with the board and is neither cell nor stone: listed afresh each frame.

use bevy::prelude::*;
use bevy::text::FontSize;
use wuzi_picture::{Shape, Theme};

use super::marks::{self, PlayedLine};
use super::{Layer, surround};
use crate::game::win;
use crate::ui::Ui;
use crate::ui::art::Painter;
use crate::ui::fonts::BOLD;
use crate::ui::viewport::Viewport;

/// The grain is upright, so few rows are enough.
const WOOD_PIXELS: UVec2 = UVec2::new(1024, 96);

#[derive(Clone, PartialEq)]
pub enum Ink {
    Plain,
    Shape(Shape),
    /// The part of the board's surface that lies here.
    Wood,
    /// Centred on the decal, and as high as it is.
    Text(String),
}

#[derive(Clone, PartialEq)]
pub struct Decal {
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
pub struct Drawn {
    pools: [Vec<(Entity, Decal)>; 2],
    look: Option<(Vec2, f32, Rect, Theme)>,
}

pub fn list_decals(world: &World, mut line: Local<PlayedLine>) -> Vec<Decal> {
    let ui = Ui::new(world);
    if !ui.get::<Viewport>().is_visible() {
        return Vec::new();
    }
    surround::decals(&ui)
        .into_iter()
        .chain(marks::decals(&ui, &mut line))
        .chain(win::stars(&ui))
        .collect()
}

pub fn show_decals(
    In(decals): In<Vec<Decal>>,
    mut drawn: Local<Drawn>,
    (mut painter, viewport): (Painter, Res<Viewport>),
    mut commands: Commands,
) {
    let theme = painter.theme();
    let look = Some((viewport.window, viewport.scale_factor, viewport.outline(), theme));
    let is_stale = std::mem::replace(&mut drawn.look, look) != look;
    let (texts, sprites) = decals.into_iter().partition(|decal| matches!(decal.ink, Ink::Text(_)));
    for (pool, decals) in drawn.pools.iter_mut().zip::<[Vec<Decal>; 2]>([sprites, texts]) {
        for (entity, _) in pool.drain(decals.len().min(pool.len())..) {
            commands.entity(entity).despawn();
        }
        for (index, decal) in decals.into_iter().enumerate() {
            match pool.get_mut(index) {
                Some((_, old)) if *old == decal && !is_stale => continue,
                // Laying out a text costs far more than moving it.
                Some((entity, old)) if old.is_same_text(&decal) && !is_stale => {
                    commands.entity(*entity).insert(decal.transform(&viewport, index));
                    *old = decal;
                    continue;
                }
                Some((_, old)) => *old = decal,
                None => pool.push((commands.spawn_empty().id(), decal)),
            }
            let (entity, decal) = &pool[index];
            draw(commands.entity(*entity), &mut painter, &viewport, decal, index);
        }
    }
}

fn draw(
    mut entity: EntityCommands,
    painter: &mut Painter,
    viewport: &Viewport,
    decal: &Decal,
    index: usize,
) {
    let ((_, size), transform) = (viewport.placement(decal.rect), decal.transform(viewport, index));
    let plain = Sprite::from_color(decal.color, size);
    let sprite = match &decal.ink {
        Ink::Plain => plain,
        Ink::Shape(shape) => Sprite {
            image: painter.image(shape.clone(), decal.rect.size().round().as_uvec2()),
            ..plain
        },
        Ink::Wood => {
            let outline = viewport.outline();
            let texel = |at: Vec2| (at - outline.min) / outline.size() * WOOD_PIXELS.as_vec2();
            let rect = Some(Rect::from_corners(texel(decal.rect.min), texel(decal.rect.max)));
            Sprite { image: painter.image(Shape::Wood, WOOD_PIXELS), rect, ..plain }
        }
        Ink::Text(text) => {
            // Rounded, as every size that differs at all has its own atlas.
            let font_size = FontSize::Px(decal.rect.height().round() / viewport.scale_factor);
            let font = TextFont { font: BOLD.into(), font_size, ..default() };
            let text = (Text2d::new(text.clone()), font, TextColor(decal.color));
            entity.insert((text, transform));
            return;
        }
    };
    entity.insert((sprite, transform));
}
