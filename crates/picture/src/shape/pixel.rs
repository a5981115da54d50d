//! Painting pixel by pixel, with smooth edges from signed distances.
//!
//! An outline is given as a function that returns the distance to its edge, which is negative
//! inside it. The `min` of two distances joins two outlines, and the `max` keeps what they share.

use glam::{UVec2, Vec2};

use crate::Rgba;

/// Calls `shade` with the centre of each pixel, and returns the RGBA bytes, row by row.
pub(super) fn paint_pixels(size: UVec2, shade: impl Fn(Vec2) -> Rgba) -> Vec<u8> {
    let mut pixels = Vec::with_capacity(size.element_product() as usize);
    for y in 0..size.y {
        for x in 0..size.x {
            let center = UVec2::new(x, y).as_vec2() + 0.5;
            let color = shade(center) * 255.0 + 0.5;
            pixels.push(color.as_u8vec4().to_array());
        }
    }
    pixels.into_flattened()
}

/// A pixel of a square image that runs from −1 to 1 each way, with y downwards.
#[derive(Clone, Copy)]
pub(super) struct Pixel {
    /// The position of the pixel's centre.
    pub at: Vec2,
    pub width: f32,
}

impl Pixel {
    /// Returns the pixel whose centre is so many pixels from the top left of an image.
    pub fn new(center: Vec2, size: UVec2) -> Self {
        Self { at: center / size.as_vec2() * 2.0 - 1.0, width: 2.0 / size.x as f32 }
    }

    /// Returns the same pixel, with its position measured from another origin.
    pub fn relative_to(self, origin: Vec2) -> Self {
        Self { at: self.at - origin, ..self }
    }

    /// Returns `color` where the distance to an edge is negative, fading out across the edge.
    pub fn fill(self, distance: f32, color: Rgba) -> Rgba {
        let coverage = (0.5 - distance / self.width).clamp(0.0, 1.0);
        color.with_w(color.w * coverage)
    }

    /// Returns the distance to a disc round the origin.
    pub fn disc(self, radius: f32) -> f32 {
        self.at.length() - radius
    }

    /// Returns the distance to a ring round the origin, which is at least a pixel wide.
    pub fn ring(self, radius: f32, width: f32) -> f32 {
        self.disc(radius).abs() - width.max(self.width) / 2.0
    }

    /// Returns the distance to a ✕ whose arms end at `reach` on each axis.
    pub fn cross(self, reach: f32, width: f32) -> f32 {
        segment(self.at.abs(), Vec2::ZERO, Vec2::splat(reach)) - width.max(self.width) / 2.0
    }
}

/// Returns the distance from a position to the line segment between two others.
pub(super) fn segment(at: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
    at.distance(from.lerp(to, along))
}
