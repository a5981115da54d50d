//! The pictures that players choose for themselves. Each is a dark figure on a coloured disc.

use std::f32::consts::TAU;

use glam::{Vec2, Vec3};
use serde::{Deserialize, Serialize};

use super::pixel::{Pixel, segment};
use crate::Rgba;

const INK: Vec3 = Vec3::new(0.12, 0.13, 0.16);

/// A player's picture, by which a child who cannot read yet finds their own games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Avatar {
    Cat,
    Rabbit,
    Bear,
    Frog,
    Fish,
    Butterfly,
    Flower,
    Tree,
    Sun,
    Moon,
    Heart,
    Boat,
}

impl Avatar {
    pub const ALL: [Self; 12] = [
        Self::Cat,
        Self::Rabbit,
        Self::Bear,
        Self::Frog,
        Self::Fish,
        Self::Butterfly,
        Self::Flower,
        Self::Tree,
        Self::Sun,
        Self::Moon,
        Self::Heart,
        Self::Boat,
    ];

    /// Returns the id of the message that names the picture.
    pub fn message_id(self) -> String {
        format!("avatar-{self:?}").to_lowercase()
    }

    /// Returns the colour of one of the picture's pixels.
    pub(super) fn shade(self, pixel: Pixel) -> Rgba {
        let ink = pixel.fill(self.figure(pixel.at), Rgba::ONE).w;
        pixel.fill(pixel.disc(1.0) + pixel.width / 2.0, self.color().lerp(INK, ink).extend(1.0))
    }

    fn color(self) -> Vec3 {
        Vec3::from(match self {
            Self::Cat => [0.98, 0.68, 0.38],
            Self::Rabbit => [0.97, 0.8, 0.86],
            Self::Bear => [0.82, 0.67, 0.5],
            Self::Frog => [0.66, 0.87, 0.42],
            Self::Fish => [0.42, 0.82, 0.88],
            Self::Butterfly => [0.78, 0.66, 0.97],
            Self::Flower => [0.93, 0.62, 0.9],
            Self::Tree => [0.45, 0.8, 0.62],
            Self::Sun => [1.0, 0.87, 0.38],
            Self::Moon => [0.72, 0.77, 0.88],
            Self::Heart => [0.99, 0.6, 0.7],
            Self::Boat => [0.5, 0.7, 0.98],
        })
    }

    /// Returns the signed distance to the figure.
    fn figure(self, at: Vec2) -> f32 {
        // A symmetrical figure describes only its right half.
        let half = at.with_x(at.x.abs());
        match self {
            Self::Cat => {
                let ear = polygon(half, &[[0.08, -0.25], [0.48, -0.62], [0.53, 0.0]]);
                with_face(half, oval(half, [0.0, 0.12], [0.58, 0.48]).min(ear), 0.05)
            }
            Self::Rabbit => {
                let ear = stroke(half, [0.16, -0.1], [0.24, -0.6], 0.13);
                with_face(half, oval(half, [0.0, 0.28], [0.48, 0.42]).min(ear), 0.2)
            }
            Self::Bear => {
                let ear = disc(half, [0.4, -0.36], 0.2).max(-disc(half, [0.42, -0.38], 0.08));
                with_face(half, disc(half, [0.0, 0.08], 0.53).min(ear), 0.02)
            }
            Self::Frog => frog(half),
            Self::Fish => fish(at),
            Self::Butterfly => butterfly(half),
            Self::Flower => {
                let petal = disc(in_sector(at, 6.0), [0.44, 0.0], 0.21);
                petal.min(disc(at, [0.0, 0.0], 0.16))
            }
            Self::Tree => tree(at),
            Self::Sun => {
                let ray = stroke(in_sector(at, 8.0), [0.52, 0.0], [0.68, 0.0], 0.06);
                ray.min(disc(at, [0.0, 0.0], 0.34))
            }
            Self::Moon => disc(at, [0.0, 0.0], 0.6).max(-disc(at, [0.3, -0.2], 0.5)),
            Self::Heart => {
                let tip = polygon(at, &[[-0.48, 0.05], [0.0, -0.2], [0.48, 0.05], [0.0, 0.6]]);
                disc(half, [0.26, -0.15], 0.3).min(tip)
            }
            Self::Boat => boat(at),
        }
    }
}

/// Cuts eyes at this height, and a nose under them, out of a head.
fn with_face(half: Vec2, head: f32, eye_height: f32) -> f32 {
    let eye = disc(half, [0.21, eye_height], 0.08);
    let nose = oval(half, [0.0, eye_height + 0.22], [0.1, 0.07]);
    head.max(-eye.min(nose))
}

fn frog(half: Vec2) -> f32 {
    let head = oval(half, [0.0, 0.14], [0.66, 0.42]).min(disc(half, [0.32, -0.28], 0.23));
    let eye = disc(half, [0.32, -0.28], 0.1);
    let mouth = (disc(half, [0.0, -0.3], 0.62).abs() - 0.04).max(0.16 - half.y);
    head.max(-eye.min(mouth))
}

fn fish(at: Vec2) -> f32 {
    let body = oval(at, [-0.16, 0.0], [0.52, 0.35]);
    let tail = polygon(at, &[[0.2, 0.0], [0.66, -0.34], [0.66, 0.34]]);
    body.min(tail).max(-disc(at, [-0.4, -0.07], 0.07))
}

fn butterfly(half: Vec2) -> f32 {
    let upper_wing = disc(half, [0.37, -0.18], 0.29).max(-disc(half, [0.4, -0.2], 0.09));
    let lower_wing = disc(half, [0.29, 0.3], 0.21);
    let body = stroke(half, [0.0, -0.28], [0.0, 0.4], 0.06);
    let feeler = stroke(half, [0.0, -0.3], [0.13, -0.6], 0.025);
    upper_wing.min(lower_wing).min(body).min(feeler)
}

fn tree(at: Vec2) -> f32 {
    let top = polygon(at, &[[0.0, -0.72], [0.38, -0.1], [-0.38, -0.1]]);
    let bottom = polygon(at, &[[0.0, -0.4], [0.54, 0.4], [-0.54, 0.4]]);
    top.min(bottom).min(stroke(at, [0.0, 0.3], [0.0, 0.6], 0.09))
}

fn boat(at: Vec2) -> f32 {
    let hull = polygon(at, &[[-0.62, 0.26], [0.62, 0.26], [0.38, 0.56], [-0.38, 0.56]]);
    let mainsail = polygon(at, &[[0.0, -0.7], [0.52, 0.16], [0.0, 0.16]]);
    let jib = polygon(at, &[[-0.1, -0.45], [-0.1, 0.16], [-0.48, 0.16]]);
    hull.min(mainsail).min(jib)
}

fn disc(at: Vec2, center: [f32; 2], radius: f32) -> f32 {
    at.distance(center.into()) - radius
}

fn oval(at: Vec2, center: [f32; 2], radii: [f32; 2]) -> f32 {
    let radii = Vec2::from(radii);
    (((at - Vec2::from(center)) / radii).length() - 1.0) * radii.min_element()
}

fn stroke(at: Vec2, from: [f32; 2], to: [f32; 2], radius: f32) -> f32 {
    segment(at, from.into(), to.into()) - radius
}

/// Returns the distance to a convex polygon, whose corners run clockwise.
fn polygon(at: Vec2, corners: &[[f32; 2]]) -> f32 {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let beyond_edge = |(&from, &to): (&[f32; 2], &[f32; 2])| {
        let from = Vec2::from(from);
        (at - from).perp_dot((Vec2::from(to) - from).normalize())
    };
    edges.map(beyond_edge).fold(f32::MIN, f32::max)
}

/// Turns a position into the one of so many equal sectors that lies round the x axis.
fn in_sector(at: Vec2, sectors: f32) -> Vec2 {
    let sector = TAU / sectors;
    Vec2::from_angle(-(at.to_angle() / sector).round() * sector).rotate(at)
}
