//! Every image that the window shows, and the function that paints one.

mod avatar;
mod charts;
mod face;
mod marks;
mod pieces;
mod pixel;
mod surface;
mod symbol;

use std::sync::Arc;

use glam::UVec2;
use wuzi_rules::{Color as Side, Rules};

pub use avatar::Avatar;
pub use face::Mood;
pub use pieces::PIECE_SPAN;
pub(crate) use pieces::STONE_WIDTH;
use pixel::{Pixel, paint_pixels};
pub use surface::{Tile, line_width};
pub use symbol::Symbol;

use crate::color::WHITE;
use crate::{Diagram, Figure, Rgba, Theme};

/// An image that can be painted at any size.
///
/// A tile, a curve and the marks from [`Shape::Disc`] onwards are white, for the caller to tint.
/// The rest have their own colours, or the theme's.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// A side's piece on the board: a stone, or ✕ or ○ if the game is played `in_cells`.
    Piece {
        side: Side,
        in_cells: bool,
    },
    /// A side's piece as a panel shows it, with no shadow.
    Icon {
        side: Side,
        in_cells: bool,
    },
    /// A stone that has not really been played. It is small and flat, in a dashed ring.
    GhostStone(Side),
    /// The face of a computer player, by the rank of its level from 0.
    Face(usize, Mood),
    /// A player's own picture.
    Avatar(Avatar),
    /// One cell's part of the grid.
    Tile(Tile),
    /// The board's surface.
    Wood,
    Diagram(Arc<Diagram>),
    Figure(Arc<Figure>),
    /// A graph of Black's chances after each move, out of 255.
    Graph(Arc<[u8]>),
    /// A line through these heights, out of 255.
    Curve(Arc<[u8]>),
    /// A QR code with a white margin. The list says which squares are dark, row by row.
    QrCode(Arc<[bool]>),
    Disc,
    Ring,
    ThinRing,
    /// The four corners of a square.
    Brackets,
    /// The outline of a square with round corners.
    Frame,
    /// A filled square with round corners.
    RoundedSquare,
    /// A level bar with round ends, which fills the image.
    Capsule,
    Cross,
    Diamond,
    Tick,
    Star,
    Flag,
    Equals,
    /// A triangle that points to the right.
    Triangle,
    /// A loudspeaker, with waves if it is on and a cross if it is off.
    Speaker {
        is_on: bool,
    },
    Symbol(Symbol),
}

impl Shape {
    /// Returns the [`Shape::Piece`] that a side plays with under these rules.
    pub fn piece(rules: Rules, side: Side) -> Self {
        Self::Piece { side, in_cells: rules.is_tic_tac_toe() }
    }

    /// Returns the [`Shape::Icon`] that stands for a side under these rules.
    pub fn icon(rules: Rules, side: Side) -> Self {
        Self::Icon { side, in_cells: rules.is_tic_tac_toe() }
    }
}

/// Paints a shape, and returns its pixels row by row, as RGBA bytes that are not premultiplied.
///
/// A tile is always square, so it ignores `size.y`.
pub fn paint(shape: &Shape, size: UVec2, theme: Theme) -> Vec<u8> {
    let colored = |color_of: &dyn Fn(Pixel) -> Rgba| {
        paint_pixels(size, |center| color_of(Pixel::new(center, size)))
    };
    let white =
        |distance: &dyn Fn(Pixel) -> f32| colored(&|pixel| pixel.fill(distance(pixel), WHITE));
    match *shape {
        Shape::Piece { side, in_cells: true } => colored(&|pixel| pieces::sign(pixel, side, theme)),
        Shape::Piece { side, .. } => colored(&|pixel| pieces::stone(pixel, side, theme)),
        Shape::Icon { side, in_cells: true } => {
            colored(&|pixel| pieces::sign_icon(pixel, side, theme))
        }
        Shape::Icon { side, .. } => colored(&|pixel| pieces::stone_icon(pixel, side, theme)),
        Shape::GhostStone(side) => colored(&|pixel| pieces::ghost_stone(pixel, side, theme)),
        Shape::Face(rank, mood) => colored(&|pixel| face::face(pixel, rank, mood)),
        Shape::Avatar(avatar) => colored(&|pixel| avatar.shade(pixel)),
        Shape::Tile(tile) => tile.paint(size.x),
        Shape::Wood => surface::wood(size, theme.palette()),
        Shape::Diagram(ref diagram) => diagram.paint(size, theme),
        Shape::Figure(ref figure) => figure.paint(size),
        Shape::Graph(ref chances) => charts::graph(chances, size),
        Shape::Curve(ref heights) => charts::curve(heights, size),
        Shape::QrCode(ref squares) => charts::qr_code(squares, size),
        Shape::Disc => white(&marks::disc),
        Shape::Ring => white(&marks::ring),
        Shape::ThinRing => white(&marks::thin_ring),
        Shape::Brackets => white(&marks::brackets),
        Shape::Frame => white(&marks::frame),
        Shape::RoundedSquare => white(&marks::rounded_square),
        Shape::Capsule => marks::capsule(size),
        Shape::Cross => white(&marks::cross),
        Shape::Diamond => white(&marks::diamond),
        Shape::Tick => white(&marks::tick),
        Shape::Star => white(&marks::star),
        Shape::Flag => white(&marks::flag),
        Shape::Equals => white(&marks::equals),
        Shape::Triangle => white(&marks::triangle),
        Shape::Speaker { is_on } => white(&|pixel| marks::speaker(pixel, is_on)),
        Shape::Symbol(symbol) => white(&|pixel| symbol.distance(pixel)),
    }
}
