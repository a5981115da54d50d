//! A sprite entity for each cell, showing its part of the grid.

use bevy::prelude::*;
use wuzi_picture::{Shape, Theme, Tile};
use wuzi_rules::{Point, Rules, Symmetry};

use super::Layer;
use super::shared_images::SharedImages;
use crate::game::board::Board;
use crate::schedule::FrameSystems;
use crate::ui::art::Art;
use crate::ui::theme;
use crate::ui::viewport::{Geometry, Viewport};

/// Every tile's kind is a number below this.
const TILE_KINDS: f32 = 32.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_cells.in_set(FrameSystems::Board));
}

/// A cell's sprite, with its point.
#[derive(Component)]
pub struct Cell(pub Point);

/// What the cells were last laid out for. No system visits the cells until this changes.
#[derive(Default)]
struct CellSprites {
    grid: Option<Grid>,
    geometry: Option<Geometry>,
    images: SharedImages,
}

/// Everything that decides which cells there are, and what each shows.
#[derive(Clone, Copy, PartialEq)]
struct Grid {
    rules: Rules,
    theme: Theme,
    symmetry: Symmetry,
    is_visible: bool,
}

/// Spawns the cells afresh for another grid, and moves them after a zoom or a pan.
fn show_cells(
    mut cells: Query<(Entity, &Cell, &mut Transform)>,
    mut sprites: Local<CellSprites>,
    mut images: ResMut<Assets<Image>>,
    art: Res<Art>,
    board: Res<Board>,
    viewport: Res<Viewport>,
    mut commands: Commands,
) {
    let grid = Grid {
        rules: board.rules(),
        theme: art.theme,
        symmetry: viewport.symmetry,
        is_visible: viewport.is_visible(),
    };
    let transform_at = viewport.placer(viewport.cell(Point::new(0, 0)));
    if sprites.grid != Some(grid) {
        for (entity, ..) in &cells {
            commands.entity(entity).despawn();
        }
        sprites.images = SharedImages::default();
        if grid.is_visible {
            let color = theme::colors(grid.theme).ink;
            let mut batch = Vec::new();
            for point in grid.rules.size().points() {
                let tile = Tile::at(grid.rules, viewport.shown_point(point));
                let sprite = sprites.images.sprite(&images, Shape::Tile(tile), color);
                // Tiles of a kind share a depth, and so are drawn in one batch.
                let depth = Layer::Cells.depth(tile.kind() as f32 / TILE_KINDS);
                batch.push((Cell(point), sprite, transform_at(point, depth)));
            }
            commands.spawn_batch(batch);
        }
    } else if sprites.geometry != viewport.geometry() {
        for (_, &Cell(point), mut transform) in &mut cells {
            *transform = transform_at(point, transform.translation.z);
        }
    }
    sprites.grid = Some(grid);
    sprites.geometry = viewport.geometry();
    sprites.images.paint(&mut images, UVec2::splat(viewport.cell_size() as u32), grid.theme);
}
