//! Every picture, as pixels: stones, marks, the board's surface and diagrams, in each theme's colours.

mod brush;
mod diagram;
mod face;
mod figure;
mod lettering;
mod scene;
mod shapes;
mod surface;
mod theme;

use std::sync::Arc;

pub use brush::Rgba;
pub use diagram::Diagram;
pub use figure::{Crop, Figure, Look};
pub use lettering::{MORE_LETTERS, REGULAR_FONT};
pub use scene::PictureFormat;
pub use shapes::paint;
pub use surface::{Tile, line_width};
pub use theme::{Palette, Theme};

use wuzi_rules::{Color as Side, Rules};

/// A piece's image is this many cells wide, to leave room for its shadow.
pub const PIECE_SPAN: f32 = 1.3;

/// Marks are white, to be tinted; the rest has the theme's colours.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// A stone, or ✕ or ○, on the board.
    Piece {
        side: Side,
        in_cells: bool,
    },
    /// The same on a panel.
    Icon {
        side: Side,
        in_cells: bool,
    },
    /// A stone that is only supposed: small and flat, in a broken ring.
    Imagined(Side),
    /// A computer's, by its level's place on the ladder.
    Face(usize),
    Tile(Tile),
    Wood,
    Diagram(Arc<Diagram>),
    Figure(Arc<Figure>),
    /// Black's chances after each move, out of 255.
    Graph(Arc<[u8]>),
    /// A line through these heights, out of 255.
    Curve(Arc<[u8]>),
    /// A QR code's dark squares, row by row, on white with a margin.
    Code(Arc<[bool]>),
    Disc,
    Ring,
    ThinRing,
    Brackets,
    Frame,
    /// A filled square with round corners.
    Tag,
    Cross,
    Diamond,
    Tick,
    Star,
    Flag,
    Equals,
    /// Points right.
    Triangle,
    Speaker {
        is_on: bool,
    },
}

impl Shape {
    pub fn piece(rules: Rules, side: Side) -> Self {
        Self::Piece { side, in_cells: rules.is_tic_tac_toe() }
    }

    pub fn icon(rules: Rules, side: Side) -> Self {
        Self::Icon { side, in_cells: rules.is_tic_tac_toe() }
    }
}
