//! A drawing as a list of items, which can be painted as pixels or written as SVG.

mod raster;
mod svg;

use std::rc::Rc;

use glam::{IVec2, Vec2};
use tiny_skia::{LineCap, Pixmap};

use crate::Rgba;

/// A shaded disc is lightest this far from its left and from its top, as a fraction of its width.
const HIGHLIGHT_AT: f32 = 0.35;
/// A shaded disc is darkest this far from its highlight, as a fraction of its width.
const HIGHLIGHT_REACH: f32 = 0.75;

/// A drawing on an opaque background. Later items cover earlier ones.
pub(crate) struct Scene {
    pub size: Vec2,
    pub background: Rgba,
    pub items: Vec<Item>,
}

/// One thing in a [`Scene`].
pub(crate) enum Item {
    Disc {
        center: Vec2,
        radius: f32,
        color: Rgba,
    },
    /// A disc that is lit from the top left.
    ShadedDisc {
        center: Vec2,
        radius: f32,
        light: Rgba,
        dark: Rgba,
    },
    Ring {
        center: Vec2,
        radius: f32,
        width: f32,
        color: Rgba,
    },
    /// Lines, each through a list of corners. A translucent colour is no darker where they cross.
    Strokes {
        lines: Vec<Vec<Vec2>>,
        width: f32,
        cap: LineCap,
        color: Rgba,
    },
    /// One line of text.
    Text {
        text: String,
        center: Vec2,
        font_size: f32,
        color: Rgba,
    },
    /// An image, each pixel of which is one unit of the scene wide.
    Image {
        top_left: IVec2,
        pixels: Rc<Pixmap>,
    },
}
