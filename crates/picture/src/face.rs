//! A robot's face for each level: from dizzy, through friendly, to stern.

use glam::{Vec2, Vec3, Vec4};

use super::brush::{Rgba, Spot, over, segment};

const INK: Rgba = Vec4::new(0.1, 0.12, 0.16, 1.0);

/// A head's colour, how far its mouth curves up, and how far its brows slope in.
const LOOKS: [(Vec3, f32, Option<f32>); 9] = [
    (Vec3::new(0.72, 0.75, 0.78), 0.0, None),
    (Vec3::new(1.0, 0.87, 0.45), 1.6, None),
    (Vec3::new(0.55, 0.86, 0.84), 1.1, Some(-0.06)),
    (Vec3::new(0.5, 0.74, 0.98), 0.8, None),
    (Vec3::new(0.7, 0.64, 0.96), 0.4, Some(0.0)),
    (Vec3::new(0.56, 0.64, 0.76), 0.0, Some(0.07)),
    (Vec3::new(0.8, 0.58, 0.42), -0.1, Some(0.04)),
    (Vec3::new(0.88, 0.9, 0.95), -0.25, Some(0.08)),
    (Vec3::new(0.92, 0.7, 0.25), -0.4, Some(0.1)),
];

pub fn face(s: Spot, rank: usize) -> Rgba {
    let (color, smile, brows) = LOOKS[rank.min(LOOKS.len() - 1)];
    let (at, mirrored) = (s.at, s.at.with_x(s.at.x.abs()));
    let rounded = |center: Vec2, half: Vec2, radius: f32| {
        ((mirrored - center).abs() - half + radius).max(Vec2::ZERO).length() - radius
    };
    let aerial = |x: f32| {
        let tip = Vec2::new(1.3 * x, -0.82);
        (segment(mirrored, Vec2::new(x, -0.5), tip) - 0.05).min(mirrored.distance(tip) - 0.13)
    };
    let aerials = match rank {
        ..4 => aerial(0.0),
        4..8 => aerial(0.35),
        _ => aerial(0.0).min(aerial(0.42)),
    };
    let head = rounded(Vec2::new(0.0, 0.2), Vec2::new(0.78, 0.72), 0.34)
        .min(rounded(Vec2::new(0.84, 0.2), Vec2::new(0.12, 0.22), 0.08))
        .min(aerials);
    let eye = Spot { at: mirrored - Vec2::new(0.33, 0.08), ..s };
    let eyes = match rank {
        0 => eye.cross(0.12, 0.09),
        1 => eye.ring(0.15, 0.1).max(eye.at.y - 0.03),
        _ => eye.at.length() - 0.13,
    };
    let brows = brows.map_or(1.0, |slope| {
        segment(eye.at, Vec2::new(-0.16, slope - 0.25), Vec2::new(0.18, -slope - 0.25)) - 0.045
    });
    let across = at.x.clamp(-0.32, 0.32);
    let mouth = at.distance(Vec2::new(across, 0.55 + smile * (0.05 - across * across))) - 0.055;
    // The outline keeps it apart from a light panel.
    let head = over(s.inside(head + 0.03, color.extend(1.0)), s.inside(head - 0.02, INK));
    over(s.inside(eyes.min(brows).min(mouth), INK), head)
}
