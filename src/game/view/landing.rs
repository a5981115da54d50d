//! The motion of a stone that has just been played: its fall, and the ripple that it sends out.

use std::f32::consts::PI;
use std::time::Duration;

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_rules::Point;

use super::{Decal, DecalKind, Layer, winning_line};
use crate::game::board::Board;
use crate::platform::time::{Now, Waker};
use crate::ui::Ui;
use crate::ui::viewport::Viewport;

/// The fall is short, because the stone's sound does not wait for it.
const FALL_TIME: Duration = Duration::from_millis(90);
const BOUNCE_TIME: Duration = Duration::from_millis(140);
const RIPPLE_TIME: Duration = Duration::from_millis(380);

/// A stone starts its fall this much larger, and this much more transparent, than it ends.
const FALL_GROWTH: f32 = 0.45;
const FALL_FADE: f32 = 0.4;
/// A stone that hits the board shrinks by this much before it springs back.
const SQUASH: f32 = 0.09;
/// A ripple grows between these widths, in cells.
const RIPPLE_SPANS: [f32; 2] = [1.0, 2.1];
const RIPPLE_OPACITY: f32 = 0.55;

/// The stone that was played last, for as long as anything moves because of it.
#[derive(Resource, Default)]
pub(super) struct LastLanding(pub Option<Landing>);

/// Marks a stone that is still falling onto the board, or settling on it.
#[derive(Component, Clone, Copy)]
pub(super) struct Landing {
    pub point: Point,
    pub started_at: Duration,
}

impl LastLanding {
    /// Returns the time since the last stone began to fall, while its motion lasts.
    pub fn age(&self, now: &Now) -> Option<Duration> {
        self.0.map(|landing| now.since(landing.started_at))
    }
}

/// Returns how much of `length` has passed, `start` into an animation of this age: from 0 to 1.
pub(super) fn progress(age: Duration, start: Duration, length: Duration) -> f32 {
    age.saturating_sub(start).div_duration_f32(length).min(1.0)
}

/// Animates each stone's fall and bounce.
pub(super) fn land_stones(
    mut stones: Query<(Entity, &Landing, &mut Sprite)>,
    now: Res<Now>,
    waker: Res<Waker>,
    mut commands: Commands,
) {
    for (entity, landing, mut sprite) in &mut stones {
        let age = now.since(landing.started_at);
        let height = 1.0 - progress(age, Duration::ZERO, FALL_TIME).powi(2);
        let bounce = progress(age, FALL_TIME, BOUNCE_TIME);
        let squash = if bounce < 1.0 { SQUASH * (PI * bounce).sin() } else { 0.0 };
        sprite.custom_size = Some(Vec2::splat(1.0 + FALL_GROWTH * height - squash));
        sprite.color = Color::WHITE.with_alpha(1.0 - FALL_FADE * height);
        if bounce < 1.0 {
            waker.now();
        } else {
            commands.entity(entity).remove::<Landing>();
        }
    }
}

/// Keeps the window awake until the ripple has faded and any winning line is lit.
pub(super) fn keep_drawing(
    mut last: ResMut<LastLanding>,
    board: Res<Board>,
    now: Res<Now>,
    waker: Res<Waker>,
) {
    let Some(age) = last.age(&now) else { return };
    let has_ended = board.game().outcome().is_some();
    let length = if has_ended { winning_line::LIT_AFTER } else { FALL_TIME + RIPPLE_TIME };
    if age >= length {
        last.0 = None;
    }
    waker.now();
}

/// Returns the ring that spreads from a stone that has just landed. A ✕ or an ○ has none.
pub(super) fn ripple(ui: &Ui) -> Option<Decal> {
    let landing = ui.get::<LastLanding>().0.filter(|_| !ui.board().rules().is_tic_tac_toe())?;
    let spread = progress(ui.get::<Now>().since(landing.started_at), FALL_TIME, RIPPLE_TIME);
    if spread <= 0.0 || spread >= 1.0 {
        return None;
    }
    let [first_span, last_span] = RIPPLE_SPANS;
    let span = first_span.lerp(last_span, 1.0 - (1.0 - spread).powi(2));
    let rect = ui.get::<Viewport>().square(landing.point, last_span);
    let color = ui.colors.ink.with_alpha(RIPPLE_OPACITY * (1.0 - spread));
    let ring = Decal::new(DecalKind::Shape(Shape::ThinRing), rect, color, Layer::UnderStones);
    Some(Decal { scale: span / last_span, ..ring })
}
