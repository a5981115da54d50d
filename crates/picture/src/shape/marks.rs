//! The marks and icons of one colour. Each function returns a pixel's signed distance to its mark.

use std::f32::consts::TAU;

use glam::{UVec2, Vec2};

use super::pixel::{Pixel, paint_pixels, segment};
use crate::color::WHITE;

pub(super) fn disc(pixel: Pixel) -> f32 {
    pixel.disc(1.0) + pixel.width / 2.0
}

pub(super) fn ring(pixel: Pixel) -> f32 {
    pixel.ring(0.92 - pixel.width / 2.0, 0.15)
}

pub(super) fn thin_ring(pixel: Pixel) -> f32 {
    pixel.ring(0.94 - pixel.width / 2.0, 0.07)
}

pub(super) fn brackets(pixel: Pixel) -> f32 {
    // Taking absolute values mirrors one corner into all four.
    let at = pixel.at.abs();
    let corner = Vec2::splat(0.92 - pixel.width / 2.0);
    let level_arm = segment(at, corner, corner.with_x(0.5));
    let upright_arm = segment(at, corner, corner.with_y(0.5));
    let half_width = (pixel.width / 2.0).max(0.06);
    level_arm.min(upright_arm) - half_width
}

pub(super) fn frame(pixel: Pixel) -> f32 {
    (outside_square(pixel) - 0.22).abs() - 0.025
}

pub(super) fn rounded_square(pixel: Pixel) -> f32 {
    outside_square(pixel) - 0.28
}

/// Returns how far a pixel is outside a square with sharp corners. A margin round that square has
/// round ones.
fn outside_square(pixel: Pixel) -> f32 {
    (pixel.at.abs() - 0.7).max(Vec2::ZERO).length()
}

/// Paints a capsule. It is not square like the other marks, so it is measured in pixels.
pub(super) fn capsule(size: UVec2) -> Vec<u8> {
    let half_size = size.as_vec2() / 2.0;
    let radius = half_size.min_element();
    paint_pixels(size, |center| {
        let from_spine = ((center - half_size).abs() - half_size + radius).max(Vec2::ZERO);
        WHITE.with_w((radius - from_spine.length()).clamp(0.0, 1.0))
    })
}

pub(super) fn cross(pixel: Pixel) -> f32 {
    pixel.cross(0.75, 0.3)
}

pub(super) fn diamond(pixel: Pixel) -> f32 {
    (pixel.at.abs().element_sum() - 0.95) * 0.7
}

pub(super) fn tick(pixel: Pixel) -> f32 {
    let foot = Vec2::new(-0.25, 0.6);
    let short_arm = segment(pixel.at, foot, Vec2::new(-0.75, 0.1));
    let long_arm = segment(pixel.at, foot, Vec2::new(0.78, -0.6));
    short_arm.min(long_arm) - 0.17
}

pub(super) fn star(pixel: Pixel) -> f32 {
    const FIFTH: f32 = TAU / 5.0;
    let at = pixel.at - Vec2::new(0.0, 0.08);
    // The position is folded into one half of one of the five points, which has a straight edge.
    let angle_from_top = at.x.atan2(-at.y);
    let angle_from_tip = ((angle_from_top + FIFTH / 2.0).rem_euclid(FIFTH) - FIFTH / 2.0).abs();
    let folded = Vec2::from_angle(angle_from_tip) * at.length();
    let tip = Vec2::X;
    let notch = Vec2::from_angle(FIFTH / 2.0) * 0.48;
    (folded - tip).perp_dot((notch - tip).normalize())
}

pub(super) fn flag(pixel: Pixel) -> f32 {
    let pole = segment(pixel.at, Vec2::new(-0.6, -0.8), Vec2::new(-0.6, 0.85)) - 0.1;
    let ripple = 0.08 * (pixel.at.x * 4.5).sin();
    let from_cloth_center = (pixel.at - Vec2::new(0.1, -0.32 + ripple)).abs();
    let cloth = (from_cloth_center - Vec2::new(0.7, 0.42)).max_element();
    pole.min(cloth)
}

pub(super) fn equals(pixel: Pixel) -> f32 {
    segment(pixel.at.abs(), Vec2::new(0.0, 0.34), Vec2::new(0.7, 0.34)) - 0.16
}

pub(super) fn triangle(pixel: Pixel) -> f32 {
    let Vec2 { x, y } = pixel.at;
    let left_side = -0.7 - x;
    let sloping_sides = 0.5 * x + 0.87 * y.abs() - 0.42;
    left_side.max(sloping_sides)
}

pub(super) fn speaker(pixel: Pixel, is_on: bool) -> f32 {
    let Vec2 { x, y } = pixel.at;
    let half_height = (x + 0.78).max(0.28);
    let body = (-0.9 - x).max(x).max(y.abs() - half_height);
    let sign = if is_on {
        let rings = pixel.ring(0.42, 0.15).min(pixel.ring(0.8, 0.15));
        let wedge = y.abs() * 0.9 - x;
        rings.max(wedge)
    } else {
        pixel.relative_to(Vec2::new(0.56, 0.0)).cross(0.26, 0.16)
    };
    body.min(sign)
}
