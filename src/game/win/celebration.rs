//! A short shower of stars from the winning line.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_rules::{Outcome, Point};

use super::{Phase, has_just_ended};
use crate::game::board::Board;
use crate::game::view::{Decal, DecalKind, Layer};
use crate::platform::time::{Now, Waker};
use crate::schedule::FrameSystems;
use crate::settings::Settings;
use crate::ui::Ui;
use crate::ui::viewport::Viewport;

/// The stars wait this long, while the winning line lights up.
const DELAY: Duration = Duration::from_millis(820);
const DURATION: Duration = Duration::from_millis(1500);
const STAR_COUNT: usize = 40;
/// The angle from one star to the next, in turns. With this one, no two stars fly the same way.
const GOLDEN_ANGLE: f32 = 0.381_966;
/// The shower is this much smaller on a phone's board.
const NARROW_SCALE: f32 = 0.6;
const GOLD: Color = Color::srgb(1.0, 0.85, 0.1);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Celebration>();
    app.add_systems(OnEnter(Phase::GameOver), start_celebration.run_if(has_just_ended));
    app.add_systems(
        Update,
        keep_drawing.run_if(in_state(Phase::GameOver)).in_set(FrameSystems::Board),
    );
}

/// The latest shower of stars.
#[derive(Resource, Default)]
struct Celebration {
    /// The board's revision in the position that was won.
    revision: Option<u64>,
    started_at: Duration,
}

impl Celebration {
    /// Returns how far the shower has come, from 0 to 1, or `None` if there is none now.
    fn progress(&self, board: &Board, now: &Now) -> Option<f32> {
        if self.revision != Some(board.revision()) {
            return None;
        }
        let progress = now.since(self.started_at + DELAY).div_duration_f32(DURATION);
        (progress < 1.0).then_some(progress)
    }
}

/// Starts the shower, if someone who plays here has won.
fn start_celebration(
    mut celebration: ResMut<Celebration>,
    board: Res<Board>,
    settings: Res<Settings>,
    now: Res<Now>,
) {
    if board.is_won() && settings.animation {
        *celebration = Celebration { revision: Some(board.revision()), started_at: now.elapsed };
    }
}

/// Keeps the window awake while the stars fly.
fn keep_drawing(
    celebration: Res<Celebration>,
    board: Res<Board>,
    now: Res<Now>,
    waker: Res<Waker>,
) {
    if celebration.progress(&board, &now).is_some() {
        waker.now();
    }
}

/// Returns this frame's stars.
pub fn stars(ui: &Ui) -> Vec<Decal> {
    let progress = ui.get::<Celebration>().progress(ui.board(), ui.get());
    let Some(progress) = progress.filter(|&progress| progress > 0.0) else { return Vec::new() };
    let origins = origins(ui.board());
    (0..STAR_COUNT).map(|index| star(ui, index, origins[index % origins.len()], progress)).collect()
}

/// Returns the points that the stars fly from: the winning line, or else the last stone.
fn origins(board: &Board) -> Vec<Point> {
    if let Some(Outcome::Won { line, .. }) = board.game().outcome() {
        return line.points().collect();
    }
    match board.last_stone() {
        Some((point, _)) => vec![point],
        None => vec![board.rules().size().center()],
    }
}

/// Returns one star, which flies out, slows down, falls and fades. Its index picks its direction,
/// range, size and colour. The distances are in layout pixels.
fn star(ui: &Ui, index: usize, origin: Point, progress: f32) -> Decal {
    let viewport = ui.get::<Viewport>();
    let unit = viewport.unit * ui.wide_or(1.0, NARROW_SCALE);
    let direction = Vec2::from_angle(index as f32 * GOLDEN_ANGLE * TAU);
    let range = 90.0 + 30.0 * (index % 7) as f32;
    let flight = direction * range * (1.0 - (1.0 - progress).powi(3));
    let fall = Vec2::Y * 90.0 * progress * progress;
    let center = viewport.square(origin, 1.0).center() + (flight + fall) * unit;
    let width = ((22.0 + 8.0 * (index % 3) as f32) * unit).round();
    let rect = Rect::from_center_size(center, Vec2::splat(width));

    let colors = [Color::WHITE, ui.colors.good_mark, GOLD, ui.colors.second_mark];
    let opacity = (3.0 * (1.0 - progress)).min(1.0);
    let color = colors[index % colors.len()].with_alpha(opacity);
    let star = Decal::new(DecalKind::Shape(Shape::Star), rect, color, Layer::Stars);
    Decal { rotation: 4.0 * progress * direction.x, ..star }
}
