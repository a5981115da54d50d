//! Colours, and how they are blended.

use glam::{Vec4, Vec4Swizzles};

/// Red, green, blue and alpha from 0 to 1, in sRGB and not premultiplied.
pub type Rgba = Vec4;

pub(crate) const BLACK: Rgba = grey(0.0);
pub(crate) const WHITE: Rgba = grey(1.0);

/// Returns an opaque grey, from 0 for black to 1 for white.
pub(crate) const fn grey(level: f32) -> Rgba {
    Rgba::new(level, level, level, 1.0)
}

pub(crate) fn to_bytes(color: Rgba) -> [u8; 4] {
    (color * 255.0).round().as_u8vec4().to_array()
}

/// Returns the colour of `top` laid over `under`.
pub(crate) fn over(top: Rgba, under: Rgba) -> Rgba {
    let under_share = under.w * (1.0 - top.w);
    let alpha = top.w + under_share;
    if alpha == 0.0 {
        return under;
    }
    let blended = top.xyz() * top.w + under.xyz() * under_share;
    (blended / alpha).extend(alpha)
}
