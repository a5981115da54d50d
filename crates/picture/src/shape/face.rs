//! A robot's face for each level of the computer, from dizzy through friendly to stern.

use glam::{Vec2, Vec3};

use super::pixel::{Pixel, segment};
use crate::color::{Rgba, over};

const INK: Rgba = Rgba::new(0.1, 0.12, 0.16, 1.0);

/// What differs between the faces, besides their eyes and aerials.
struct Features {
    color: Vec3,
    /// How far the mouth curves up.
    smile: f32,
    /// How far the brows slope down towards the nose, if the face has brows.
    brow_slope: Option<f32>,
}

/// The features of each level, from the weakest.
const FEATURES: [Features; 10] = [
    Features { color: Vec3::new(0.72, 0.75, 0.78), smile: 0.0, brow_slope: None },
    Features { color: Vec3::new(1.0, 0.87, 0.45), smile: 1.6, brow_slope: None },
    Features { color: Vec3::new(0.55, 0.86, 0.84), smile: 1.1, brow_slope: Some(-0.06) },
    Features { color: Vec3::new(0.5, 0.74, 0.98), smile: 0.8, brow_slope: None },
    Features { color: Vec3::new(0.95, 0.64, 0.42), smile: 0.6, brow_slope: Some(-0.03) },
    Features { color: Vec3::new(0.7, 0.64, 0.96), smile: 0.4, brow_slope: Some(0.0) },
    Features { color: Vec3::new(0.56, 0.64, 0.76), smile: 0.0, brow_slope: Some(0.07) },
    Features { color: Vec3::new(0.8, 0.58, 0.42), smile: -0.1, brow_slope: Some(0.04) },
    Features { color: Vec3::new(0.88, 0.9, 0.95), smile: -0.25, brow_slope: Some(0.08) },
    Features { color: Vec3::new(0.92, 0.7, 0.25), smile: -0.4, brow_slope: Some(0.1) },
];

/// Returns the colour of one pixel of a level's face.
pub(super) fn face(pixel: Pixel, rank: usize) -> Rgba {
    let features = &FEATURES[rank.min(FEATURES.len() - 1)];
    // A face is symmetrical, so the functions below describe only its right half.
    let pixel = Pixel { at: pixel.at.with_x(pixel.at.x.abs()), ..pixel };

    let head = head(pixel.at, rank);
    // The outline keeps the head apart from a light panel.
    let outline = pixel.fill(head - 0.02, INK);
    let skin = pixel.fill(head + 0.03, features.color.extend(1.0));

    let from_eye = pixel.relative_to(Vec2::new(0.33, 0.08));
    let mut details = eye(from_eye, rank).min(mouth(pixel.at, features.smile));
    if let Some(slope) = features.brow_slope {
        details = details.min(brow(from_eye.at, slope));
    }
    over(pixel.fill(details, INK), over(skin, outline))
}

/// Returns the distance to the head with its ears and aerials. Stronger levels have more aerials.
fn head(at: Vec2, rank: usize) -> f32 {
    let skull = rounded_box(at - Vec2::new(0.0, 0.2), Vec2::new(0.78, 0.72), 0.34);
    let ear = rounded_box(at - Vec2::new(0.84, 0.2), Vec2::new(0.12, 0.22), 0.08);
    let aerials = match rank {
        ..5 => aerial(at, 0.0),
        5..9 => aerial(at, 0.35),
        _ => aerial(at, 0.0).min(aerial(at, 0.42)),
    };
    skull.min(ear).min(aerials)
}

/// Returns the distance to a box with round corners, centred on the origin.
fn rounded_box(at: Vec2, half_size: Vec2, radius: f32) -> f32 {
    (at.abs() - half_size + radius).max(Vec2::ZERO).length() - radius
}

/// Returns the distance to an aerial whose foot is `x` from the middle of the head.
fn aerial(at: Vec2, x: f32) -> f32 {
    let tip = Vec2::new(1.3 * x, -0.82);
    let stalk = segment(at, Vec2::new(x, -0.5), tip) - 0.05;
    let knob = at.distance(tip) - 0.13;
    stalk.min(knob)
}

/// Returns the distance to an eye: a cross for the weakest level, an arch for the next, and
/// otherwise a dot.
fn eye(from_eye: Pixel, rank: usize) -> f32 {
    match rank {
        0 => from_eye.cross(0.12, 0.09),
        1 => from_eye.ring(0.15, 0.1).max(from_eye.at.y - 0.03),
        _ => from_eye.disc(0.13),
    }
}

fn brow(from_eye: Vec2, slope: f32) -> f32 {
    segment(from_eye, Vec2::new(-0.16, slope - 0.25), Vec2::new(0.18, -slope - 0.25)) - 0.045
}

fn mouth(at: Vec2, smile: f32) -> f32 {
    let x = at.x.min(0.32);
    let y = 0.55 + smile * (0.05 - x * x);
    at.distance(Vec2::new(x, y)) - 0.055
}
