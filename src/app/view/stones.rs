//! A sprite entity for each stone, and its short fall onto the board.

use std::time::Duration;

use bevy::prelude::*;

use super::{Layer, Viewport};
use crate::app::art::{Art, PIECE_SPAN, Shape};
use crate::app::board::{Board, Mode};
use crate::app::settings::Settings;
use crate::app::theme::Theme;
use crate::app::time::{Now, Waker};
use crate::rules::{Color as Side, Point, Rules};

const LANDING_TIME: Duration = Duration::from_millis(150);

#[derive(Component, Clone, Copy, PartialEq)]
pub struct Stone(pub Point, pub Side);

/// When the stone was placed.
#[derive(Component)]
pub(super) struct Landing(Duration);

#[derive(Default)]
pub(super) struct Shown {
    /// In the order of the game's stones.
    stones: Vec<(Entity, Stone)>,
    revision: u64,
    look: Option<(Rules, Option<[Vec2; 3]>, Theme)>,
}

pub(super) fn show_stones(
    mut commands: Commands,
    mut sprites: Query<(&Stone, &mut Sprite, &mut Transform, &mut Visibility)>,
    mut shown: Local<Shown>,
    (mut art, mut images): (ResMut<Art>, ResMut<Assets<Image>>),
    (board, viewport, settings, now): (Res<Board>, Res<Viewport>, Res<Settings>, Res<Now>),
) {
    let look = Some((board.rules(), viewport.geometry(), art.theme));
    if (shown.revision, shown.look) == (board.revision(), look) {
        return;
    }
    shown.revision = board.revision();
    let first = viewport.square(Point::new(0, 0), PIECE_SPAN);
    let (start, size) = viewport.placement(first);
    let step = viewport.pitch() / viewport.scale_factor;
    let pieces = Side::BOTH.map(|side| Sprite {
        image: art.image(&mut images, Shape::piece(board.rules(), side), first.size().as_uvec2()),
        custom_size: Some(size),
        ..default()
    });
    let place = |Stone(point, side): Stone| {
        let cells = Vec2::new(point.x.into(), point.y.into());
        let layer = if side == Side::Black { Layer::BlackStones } else { Layer::WhiteStones };
        // Shadows fall down and to the right, under the stones that lie there.
        (start + cells * Vec2::new(step, -step)).extend(layer.depth(cells.element_sum() / 200.0))
    };
    let visibility = if viewport.is_visible() { Visibility::Inherited } else { Visibility::Hidden };
    if std::mem::replace(&mut shown.look, look) != look {
        for (&stone, mut sprite, mut transform, mut is_shown) in &mut sprites {
            let piece = &pieces[stone.1 as usize];
            if (&sprite.image, sprite.custom_size) != (&piece.image, piece.custom_size) {
                *sprite = piece.clone();
            }
            transform.translation = place(stone);
            is_shown.set_if_neq(visibility);
        }
    }

    let stones = || board.game().stones().map(|(point, side)| Stone(point, side));
    let kept = shown.stones.iter().zip(stones()).take_while(|((_, old), new)| old == new).count();
    for (entity, _) in shown.stones.drain(kept..) {
        commands.entity(entity).despawn();
    }
    let is_one_move = board.game().stone_count() == kept + 1 && board.mode() != Mode::Preview;
    for stone in stones().skip(kept) {
        let (sprite, at) = (pieces[stone.1 as usize].clone(), place(stone));
        let mut entity =
            commands.spawn((stone, sprite, Transform::from_translation(at), visibility));
        if is_one_move && settings.animation {
            entity.insert(Landing(now.elapsed));
        }
        shown.stones.push((entity.id(), stone));
    }
}

pub(super) fn land_stones(
    mut commands: Commands,
    mut stones: Query<(Entity, &Landing, &mut Sprite, &mut Transform)>,
    (now, waker): (Res<Now>, Res<Waker>),
) {
    for (entity, landing, mut sprite, mut transform) in &mut stones {
        let height = (1.0 - now.since(landing.0).div_duration_f32(LANDING_TIME)).max(0.0).powi(2);
        transform.scale = Vec2::splat(1.0 + 0.22 * height).extend(1.0);
        sprite.color = Color::WHITE.with_alpha(1.0 - 0.35 * height);
        if height > 0.0 {
            waker.now();
        } else {
            commands.entity(entity).remove::<Landing>();
        }
    }
}
