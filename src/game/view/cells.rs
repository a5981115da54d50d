//! A sprite entity for each cell, showing its part of the grid.

use bevy::prelude::*;
use wuzi_picture::{Shape, Theme, Tile};
use wuzi_rules::{Point, Rules, Symmetry};

use super::Layer;
use super::shared_images::SharedImages;
use crate::game::board::Board;
use crate::ui::art::Art;
use crate::ui::theme;
use crate::ui::viewport::{Geometry, Viewport};

const TILE_KINDS: f32 = 32.0;

#[derive(Component)]
pub struct Cell(pub Point);

/// What the cells were last laid out for. Nothing here runs over the cells until it changes.
#[derive(Default)]
pub struct LaidOut {
    board: Option<(Rules, Theme, Symmetry, bool)>,
    geometry: Option<Geometry>,
    tiles: SharedImages,
}

pub fn show_cells(
    mut commands: Commands,
    mut cells: Query<(Entity, &Cell, &mut Transform)>,
    mut laid: Local<LaidOut>,
    mut images: ResMut<Assets<Image>>,
    (art, board, viewport): (Res<Art>, Res<Board>, Res<Viewport>),
) {
    let (rules, theme) = (board.rules(), art.theme);
    let place = viewport.placer(viewport.cell(Point::new(0, 0)));
    let pixels = UVec2::splat(viewport.pitch() as u32);
    let has_moved = std::mem::replace(&mut laid.geometry, viewport.geometry()) != laid.geometry;
    let wanted = Some((rules, theme, viewport.turn, viewport.is_visible()));
    if std::mem::replace(&mut laid.board, wanted) != wanted {
        cells.iter().for_each(|(entity, ..)| commands.entity(entity).despawn());
        laid.tiles = SharedImages::default();
        let sprites = rules.size().points().filter(|_| viewport.is_visible()).map(|point| {
            let tile = Tile::at(rules, viewport.seen(point));
            let sprite = laid.tiles.sprite(&images, Shape::Tile(tile), theme::colors(theme).ink);
            // Tiles of a kind share a depth, and so are drawn in one batch.
            let depth = Layer::Cells.depth(tile.kind() as f32 / TILE_KINDS);
            (Cell(point), sprite, place(point, depth))
        });
        commands.spawn_batch(sprites.collect::<Vec<_>>());
    } else if has_moved {
        for (_, cell, mut transform) in &mut cells {
            *transform = place(cell.0, transform.translation.z);
        }
    }
    laid.tiles.paint(&mut images, pixels, theme);
}
