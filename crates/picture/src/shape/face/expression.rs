//! The eyes, brows and mouth with which a face shows its mood.

use glam::{Vec2, Vec3};

use super::{Layers, disc};
use crate::shape::symbol::{arc, path};

pub(super) const INK: Vec3 = Vec3::new(0.1, 0.12, 0.16);
const WATER: Vec3 = Vec3::new(0.7, 0.9, 1.0);
const TONGUE: Vec3 = Vec3::new(0.98, 0.58, 0.6);

/// The middle of the right eye.
pub(super) const EYE: [f32; 2] = [0.31, 0.2];
/// Half the width of a brow, a closed eye or a closed mouth.
const STROKE: f32 = 0.045;

/// How a computer player feels about its game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mood {
    #[default]
    Calm,
    Thinking,
    /// It has made a threat.
    Pleased,
    /// It has met a threat.
    Worried,
    Won,
    Lost,
}

impl Mood {
    pub const ALL: [Self; 6] =
        [Self::Calm, Self::Thinking, Self::Pleased, Self::Worried, Self::Won, Self::Lost];

    pub(super) fn paint(self, layers: &mut Layers) {
        match self {
            Self::Calm => calm(layers),
            Self::Thinking => thinking(layers),
            Self::Pleased => pleased(layers),
            Self::Worried => worried(layers),
            Self::Won => won(layers),
            Self::Lost => lost(layers),
        }
    }
}

fn calm(layers: &mut Layers) {
    open_eyes(layers, Vec2::ZERO, 0.125);
    layers.fill(arc(layers.pixel.at, [0.0, 0.3], 0.38, [50.0, 130.0]) - STROKE, INK);
}

/// Paints eyes that look up and aside, over a small, straight mouth.
fn thinking(layers: &mut Layers) {
    open_eyes(layers, Vec2::new(0.07, -0.06), 0.115);
    layers.fill(path(layers.pixel.at, &[[-0.2, 0.66], [0.06, 0.62]]) - STROKE, INK);
}

/// Paints a wink and a lopsided grin.
fn pleased(layers: &mut Layers) {
    open_eye(layers, Vec2::from(EYE) * Vec2::new(-1.0, 1.0), 0.135);
    layers.fill(path(layers.pixel.at, &[[0.43, 0.1], [0.2, 0.2], [0.44, 0.26]]) - STROKE, INK);
    layers.fill(arc(layers.pixel.at, [0.02, 0.28], 0.42, [28.0, 118.0]) - STROKE, INK);
}

/// Paints wide eyes, a round mouth and a drop of sweat.
fn worried(layers: &mut Layers) {
    let half = layers.mirrored();
    layers.fill(disc(half, EYE, 0.18), INK);
    layers.fill(disc(half, EYE, 0.15), Vec3::ONE);
    layers.fill(disc(half, EYE, 0.075), INK);
    layers.fill(path(half, &[[0.17, -0.09], [0.42, -0.03]]) - 0.75 * STROKE, INK);
    layers.fill(disc(layers.pixel.at, [0.0, 0.67], 0.1), INK);
    water_drop(layers, [0.72, 0.14]);
}

/// Paints laughing eyes and an open mouth.
fn won(layers: &mut Layers) {
    let at = layers.pixel.at;
    layers.fill(arc(layers.mirrored(), [0.31, 0.25], 0.13, [190.0, 350.0]) - STROKE, INK);
    let mouth = disc(at, [0.0, 0.5], 0.31).max(0.48 - at.y);
    layers.fill(mouth, INK);
    layers.fill(disc(at, [0.0, 0.82], 0.18).max(mouth + STROKE), TONGUE);
}

/// Paints closed eyes, a mouth that turns down, and a tear.
fn lost(layers: &mut Layers) {
    layers.fill(arc(layers.mirrored(), [0.31, 0.14], 0.13, [20.0, 160.0]) - STROKE, INK);
    layers.fill(arc(layers.pixel.at, [0.0, 0.92], 0.28, [230.0, 310.0]) - STROKE, INK);
    water_drop(layers, [0.5, 0.56]);
}

/// Paints both eyes, moved by `gaze` from their usual place.
fn open_eyes(layers: &mut Layers, gaze: Vec2, radius: f32) {
    for side in [-1.0, 1.0] {
        open_eye(layers, Vec2::from(EYE) * Vec2::new(side, 1.0) + gaze, radius);
    }
}

/// Paints a round eye with a gleam.
fn open_eye(layers: &mut Layers, center: Vec2, radius: f32) {
    let from_eye = layers.pixel.at - center;
    layers.fill(from_eye.length() - radius, INK);
    layers.fill(disc(from_eye, [0.04, -0.045], 0.04), Vec3::ONE);
}

fn water_drop(layers: &mut Layers, center: [f32; 2]) {
    const HEIGHT: f32 = 0.26;
    let at = layers.pixel.at - Vec2::from(center);
    // The drop is a disc that shrinks to a point as it rises.
    let rise = (-at.y / HEIGHT).clamp(0.0, 1.0);
    layers.part(disc(at, [0.0, -rise * HEIGHT], 0.13 * (1.0 - rise * rise)), WATER);
}
