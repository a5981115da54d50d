//! A short shower of stars from the winning line.

use std::f32::consts::TAU;
use std::time::Duration;

use bevy::prelude::*;
use wuzi_picture::Shape;
use wuzi_rules::{Outcome, Point};

use super::Phase;
use crate::game::board::Board;
use crate::game::view::{Decal, Ink, Layer};
use crate::platform::time::{Now, Waker};
use crate::schedule::FrameSystems;
use crate::settings::Settings;
use crate::ui::Ui;
use crate::ui::viewport::Viewport;

const LENGTH: Duration = Duration::from_millis(1500);
const STARS: usize = 40;
/// In turns. With this between one star and the next, no two fly the same way.
const GOLDEN_ANGLE: f32 = 0.381_966;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Celebration>().add_systems(
        Update,
        keep_drawing.run_if(in_state(Phase::GameOver)).in_set(FrameSystems::Board),
    );
}

/// Starts the shower, if someone who plays here has won.
pub(super) fn start(
    mut celebration: ResMut<Celebration>,
    board: Res<Board>,
    settings: Res<Settings>,
    now: Res<Now>,
) {
    if board.is_won() && settings.animation {
        celebration.0 = Some((board.revision(), now.elapsed));
    }
}

/// The position that is being celebrated, and since when.
#[derive(Resource, Default)]
pub struct Celebration(Option<(u64, Duration)>);

impl Celebration {
    /// From 0 to 1, while it lasts.
    pub fn progress(&self, board: &Board, now: &Now) -> Option<f32> {
        let (_, began) = self.0.filter(|&(revision, _)| revision == board.revision())?;
        Some(now.since(began).div_duration_f32(LENGTH)).filter(|&done| done < 1.0)
    }
}

fn keep_drawing(
    celebration: Res<Celebration>,
    (board, now, waker): (Res<Board>, Res<Now>, Res<Waker>),
) {
    if celebration.progress(&board, &now).is_some() {
        waker.now();
    }
}

pub fn stars(ui: &Ui) -> Vec<Decal> {
    let (board, viewport) = (ui.board(), ui.get::<Viewport>());
    let Some(done) = ui.get::<Celebration>().progress(board, ui.get()) else { return Vec::new() };
    let from: Vec<Point> = match board.game().outcome() {
        Some(Outcome::Won { line, .. }) => line.points().collect(),
        _ => vec![board.last_stone().map_or(board.rules().size().center(), |last| last.0)],
    };
    let tints =
        [Color::WHITE, ui.colors.good_mark, Color::srgb(1.0, 0.85, 0.1), ui.colors.second_mark];
    let star = |n: usize| {
        let way = Vec2::from_angle(n as f32 * GOLDEN_ANGLE * TAU);
        let flight = way * (90.0 + 45.0 * (n % 5) as f32) * (1.0 - (1.0 - done).powi(3));
        let center = viewport.square(from[n % from.len()], 1.0).center()
            + (flight + Vec2::Y * 90.0 * done * done) * viewport.unit;
        let side = ((22.0 + 8.0 * (n % 3) as f32) * viewport.unit).round();
        let color = tints[n % tints.len()].with_alpha((3.0 * (1.0 - done)).min(1.0));
        let rect = Rect::from_center_size(center, Vec2::splat(side));
        Decal {
            turn: 4.0 * done * way.x,
            ..Decal::new(Ink::Shape(Shape::Star), rect, color, Layer::Stars)
        }
    };
    (0..STARS).map(star).collect()
}
