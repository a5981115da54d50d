//! A sprite entity for each cell, showing its part of the grid.

use bevy::prelude::*;

use super::{Layer, Viewport};
use crate::app::art::{Art, Shape, Tile};
use crate::app::board::Board;
use crate::app::theme::Theme;
use crate::rules::{Point, Rules};

const TILE_KINDS: usize = 32;

#[derive(Component)]
pub struct Cell(pub Point);

/// What the cells were last laid out for. Nothing here runs over the cells until it changes.
#[derive(PartialEq)]
pub(super) struct Laid(Rules, Option<[Vec2; 3]>, Theme);

pub(super) fn show_cells(
    mut commands: Commands,
    mut cells: Query<(Entity, &mut Cell, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut laid: Local<Option<Laid>>,
    (mut art, mut images): (ResMut<Art>, ResMut<Assets<Image>>),
    (board, viewport): (Res<Board>, Res<Viewport>),
) {
    let (rules, theme) = (board.rules(), art.theme);
    let wanted = Some(Laid(rules, viewport.geometry(), theme));
    if *laid == wanted {
        return;
    }
    *laid = wanted;
    let (pitch, first) = (viewport.pitch(), viewport.cell(Point::new(0, 0)));
    let (start, size) = viewport.placement(first);
    let visibility = if viewport.is_visible() { Visibility::Inherited } else { Visibility::Hidden };
    let mut tiles: [Option<Handle<Image>>; TILE_KINDS] = default();
    let mut cells = cells.iter_mut();
    for point in rules.size().points() {
        let tile = Tile::at(rules, point);
        let image = tiles[tile.kind()].get_or_insert_with(|| {
            art.image(&mut images, Shape::Tile(tile), UVec2::splat(pitch as u32))
        });
        let at = start + Vec2::new(point.x.into(), -f32::from(point.y)) * size;
        // Tiles of a kind share a depth, and so are drawn in one batch.
        let at = at.extend(Layer::Cells.depth(tile.kind() as f32 / TILE_KINDS as f32));
        let (color, custom_size) = (theme.palette().ink, Some(size));
        let Some((_, mut cell, mut sprite, mut transform, mut shown)) = cells.next() else {
            let sprite = Sprite { image: image.clone(), color, custom_size, ..default() };
            commands.spawn((Cell(point), sprite, Transform::from_translation(at), visibility));
            continue;
        };
        if (&sprite.image, sprite.color, sprite.custom_size) != (image, color, custom_size) {
            *sprite = Sprite { image: image.clone(), color, custom_size, ..default() };
        }
        (cell.0, transform.translation) = (point, at);
        shown.set_if_neq(visibility);
    }
    for (spare, ..) in cells {
        commands.entity(spare).despawn();
    }
}
