//! A sprite entity for each stone.

use bevy::prelude::*;
use wuzi_picture::{PIECE_SPAN, Shape};
use wuzi_rules::{Color as Side, Point, Rules};

use super::decals::DecalSystems;
use super::landing::{Landing, LastLanding, keep_drawing, land_stones};
use super::shared_images::SharedImages;
use super::{Layer, Rewind};
use crate::game::board::{Board, Content};
use crate::platform::time::Now;
use crate::schedule::FrameSystems;
use crate::settings::Settings;
use crate::ui::art::Art;
use crate::ui::viewport::{Geometry, Viewport};

/// No point's two coordinates add up to this much.
const DIAGONAL_COUNT: f32 = 200.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<StoneSprites>();
    app.init_resource::<LastLanding>();
    let systems = (move_stones, spawn_stones, paint_stones, land_stones, keep_drawing);
    app.add_systems(Update, systems.chain().before(DecalSystems).in_set(FrameSystems::Board));
}

/// A stone's sprite, with its point and its colour.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Stone(pub Point, pub Side);

/// The stones that have sprites, and the position that they were spawned for.
#[derive(Resource, Default)]
struct StoneSprites {
    /// The stones, in the order that the game lists them.
    stones: Vec<(Entity, Stone)>,
    revision: u64,
    /// The game's rules, or `None` while the board is hidden.
    rules: Option<Rules>,
    images: SharedImages,
}

/// Moves the sprites after a zoom, a pan or a change of the window.
fn move_stones(
    mut stones: Query<(&Stone, &mut Transform)>,
    mut geometry: Local<Option<Geometry>>,
    viewport: Res<Viewport>,
) {
    if *geometry == viewport.geometry() {
        return;
    }
    *geometry = viewport.geometry();
    let transform_at = viewport.placer(first_square(&viewport));
    for (&stone, mut transform) in &mut stones {
        let Stone(point, _) = stone;
        *transform = transform_at(point, depth(stone, &viewport));
    }
}

/// Makes the sprites match the board. Those of the stones that have not changed are kept.
fn spawn_stones(
    (mut sprites, mut last_landing): (ResMut<StoneSprites>, ResMut<LastLanding>),
    images: Res<Assets<Image>>,
    (board, rewind): (Res<Board>, Res<Rewind>),
    viewport: Res<Viewport>,
    settings: Res<Settings>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let rules = viewport.is_visible().then_some(board.rules());
    let shown_count = rewind.stone_count(&board).unwrap_or(board.game().stone_count());
    let count = if viewport.is_visible() { shown_count } else { 0 };
    let is_current = sprites.revision == board.revision() && sprites.stones.len() == count;
    if is_current && sprites.rules == rules {
        return;
    }
    let wanted = || board.game().stones().take(count).map(|(point, side)| Stone(point, side));
    let pairs = sprites.stones.iter().zip(wanted());
    let unchanged = pairs.take_while(|((_, old), new)| old == new).count();
    let kept = if sprites.rules == rules { unchanged } else { 0 };
    sprites.revision = board.revision();
    sprites.rules = rules;
    // A game's end is a new revision of the same stones, and the last of them goes on landing.
    if kept < sprites.stones.len() || kept < count {
        last_landing.0 = None;
    }

    for (entity, _) in sprites.stones.drain(kept..) {
        commands.entity(entity).despawn();
    }

    let is_preview = matches!(board.content(), Content::Preview(_));
    let is_one_move = count == kept + 1 && !is_preview;
    let transform_at = viewport.placer(first_square(&viewport));
    for stone in wanted().skip(kept) {
        let Stone(point, side) = stone;
        let shape = Shape::piece(board.rules(), side);
        let sprite = sprites.images.sprite(&images, shape, Color::WHITE);
        let transform = transform_at(point, depth(stone, &viewport));
        let mut entity = commands.spawn((stone, sprite, transform));
        if is_one_move && settings.animation {
            let landing = Landing { point, started_at: now.elapsed };
            entity.insert(landing);
            last_landing.0 = Some(landing);
        }
        sprites.stones.push((entity.id(), stone));
    }
}

/// Paints the images that the stones share, at their size on the screen.
fn paint_stones(
    mut sprites: ResMut<StoneSprites>,
    mut images: ResMut<Assets<Image>>,
    viewport: Res<Viewport>,
    art: Res<Art>,
) {
    let size = first_square(&viewport).size().as_uvec2();
    sprites.images.paint(&mut images, size, art.theme);
}

/// Returns the pixels that a stone on the board's first point covers.
fn first_square(viewport: &Viewport) -> Rect {
    viewport.square(Point::new(0, 0), PIECE_SPAN)
}

/// Returns a stone's z. Shadows fall down and to the right, so the stones that lie there are in front.
fn depth(Stone(point, side): Stone, viewport: &Viewport) -> f32 {
    let point = if viewport.size.contains(point) { viewport.shown_point(point) } else { point };
    let layer = if side == Side::Black { Layer::BlackStones } else { Layer::WhiteStones };
    layer.depth((f32::from(point.x) + f32::from(point.y)) / DIAGONAL_COUNT)
}
