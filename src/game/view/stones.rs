//! A sprite entity for each stone, and its short fall onto the board.

use std::time::Duration;

use bevy::prelude::*;
use wuzi_picture::{PIECE_SPAN, Shape};
use wuzi_rules::{Color as Side, Point, Rules};

use super::Layer;
use super::shared_images::SharedImages;
use crate::game::board::{Board, Content};
use crate::platform::time::{Now, Waker};
use crate::settings::Settings;
use crate::ui::art::Art;
use crate::ui::viewport::{Geometry, Viewport};

const LANDING_TIME: Duration = Duration::from_millis(150);

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Stone(pub Point, pub Side);

/// When the stone was placed.
#[derive(Component)]
pub struct Landing(Duration);

#[derive(Default)]
pub struct Shown {
    /// In the order of the game's stones.
    stones: Vec<(Entity, Stone)>,
    revision: u64,
    rules: Option<Rules>,
    geometry: Option<Geometry>,
    pieces: SharedImages,
}

pub fn show_stones(
    mut commands: Commands,
    mut sprites: Query<(&Stone, &mut Transform)>,
    mut shown: Local<Shown>,
    (art, mut images): (Res<Art>, ResMut<Assets<Image>>),
    (board, viewport, settings, now): (Res<Board>, Res<Viewport>, Res<Settings>, Res<Now>),
) {
    let first = viewport.square(Point::new(0, 0), PIECE_SPAN);
    let place = viewport.placer(first);
    if std::mem::replace(&mut shown.geometry, viewport.geometry()) != shown.geometry {
        for (stone, mut transform) in &mut sprites {
            *transform = place(stone.0, depth(*stone, &viewport));
        }
    }
    let rules = viewport.is_visible().then_some(board.rules());
    if (shown.revision, shown.rules) != (board.revision(), rules) {
        let stones = || {
            board
                .game()
                .stones()
                .filter(|_| rules.is_some())
                .map(|(point, side)| Stone(point, side))
        };
        let same = shown.stones.iter().zip(stones()).take_while(|((_, old), new)| old == new);
        let kept = if shown.rules == rules { same.count() } else { 0 };
        (shown.revision, shown.rules) = (board.revision(), rules);
        for (entity, _) in shown.stones.drain(kept..) {
            commands.entity(entity).despawn();
        }
        let is_one_move = board.game().stone_count() == kept + 1
            && !matches!(board.content(), Content::Preview(_));
        for stone @ Stone(point, side) in stones().skip(kept) {
            let sprite =
                shown.pieces.sprite(&images, Shape::piece(board.rules(), side), Color::WHITE);
            let mut entity = commands.spawn((stone, sprite, place(point, depth(stone, &viewport))));
            if is_one_move && settings.animation {
                entity.insert(Landing(now.elapsed));
            }
            shown.stones.push((entity.id(), stone));
        }
    }
    shown.pieces.paint(&mut images, first.size().as_uvec2(), art.theme);
}

/// Shadows fall down and to the right, under the stones that lie there.
fn depth(Stone(point, side): Stone, viewport: &Viewport) -> f32 {
    let point = if viewport.size.contains(point) { viewport.seen(point) } else { point };
    let layer = if side == Side::Black { Layer::BlackStones } else { Layer::WhiteStones };
    layer.depth((f32::from(point.x) + f32::from(point.y)) / 200.0)
}

pub fn land_stones(
    mut commands: Commands,
    mut stones: Query<(Entity, &Landing, &mut Sprite)>,
    (now, waker): (Res<Now>, Res<Waker>),
) {
    for (entity, landing, mut sprite) in &mut stones {
        let height = (1.0 - now.since(landing.0).div_duration_f32(LANDING_TIME)).max(0.0).powi(2);
        sprite.custom_size = Some(Vec2::splat(1.0 + 0.22 * height));
        sprite.color = Color::WHITE.with_alpha(1.0 - 0.35 * height);
        if height > 0.0 {
            waker.now();
        } else {
            commands.entity(entity).remove::<Landing>();
        }
    }
}
