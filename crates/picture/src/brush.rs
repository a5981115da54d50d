//! Painting pixel by pixel, with smooth edges from signed distances.

use glam::{UVec2, Vec2, Vec4, Vec4Swizzles};

/// Red, green, blue and alpha, in sRGB and not premultiplied.
pub type Rgba = Vec4;

pub fn bytes(color: Rgba) -> [u8; 4] {
    (color * 255.0).round().as_u8vec4().to_array()
}

/// `top` laid over `under`.
pub fn over(top: Rgba, under: Rgba) -> Rgba {
    let share = under.w * (1.0 - top.w);
    match top.w + share {
        0.0 => under,
        alpha => ((top.xyz() * top.w + under.xyz() * share) / alpha).extend(alpha),
    }
}

/// Calls `shade` with the centre of each pixel, and returns the bytes.
pub fn pixels(size: UVec2, shade: impl Fn(Vec2) -> Rgba) -> Vec<u8> {
    let mut pixels = Vec::with_capacity(size.element_product() as usize);
    for y in 0..size.y {
        pixels.extend((0..size.x).map(|x| {
            let color = shade(UVec2::new(x, y).as_vec2() + 0.5) * 255.0 + 0.5;
            color.as_u8vec4().to_array()
        }));
    }
    pixels.into_flattened()
}

/// A pixel of a square image that runs from −1 to 1 each way.
#[derive(Clone, Copy)]
pub struct Spot {
    pub at: Vec2,
    /// The pixel's width.
    pub pixel: f32,
}

impl Spot {
    pub fn new(center: Vec2, size: UVec2) -> Self {
        Self { at: center / size.as_vec2() * 2.0 - 1.0, pixel: 2.0 / size.x as f32 }
    }

    /// `color`, where the distance to a shape's edge is negative.
    pub fn inside(self, distance: f32, color: Rgba) -> Rgba {
        color.with_w(color.w * (0.5 - distance / self.pixel).clamp(0.0, 1.0))
    }

    /// The distance to a ring, which is at least a pixel wide.
    pub fn ring(self, radius: f32, width: f32) -> f32 {
        (self.at.length() - radius).abs() - width.max(self.pixel) / 2.0
    }

    /// The distance to a ✕ whose arms end at `reach` on each axis.
    pub fn cross(self, reach: f32, width: f32) -> f32 {
        segment(self.at.abs(), Vec2::ZERO, Vec2::splat(reach)) - width.max(self.pixel) / 2.0
    }
}

pub fn segment(at: Vec2, from: Vec2, to: Vec2) -> f32 {
    let along = ((at - from).dot(to - from) / from.distance_squared(to)).clamp(0.0, 1.0);
    at.distance(from.lerp(to, along))
}
