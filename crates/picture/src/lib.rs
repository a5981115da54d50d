//! Draws every picture that Wuzi shows or exports. There are no image files.
//!
//! - [`Shape`] lists what the window can show, from a stone to a whole board, and [`paint`] turns
//!   one into pixels of any size.
//! - [`Diagram`] is a small picture of a position, for lists and menus.
//! - [`Figure`] is a position as a book prints it, in a [`FigureStyle`]. It is exported in a
//!   [`PictureFormat`].
//! - [`Theme`] names a [`Palette`] of colours, which the window's widgets use too.
//! - [`Typeface`] measures text, for the pictures and for the window.
//!
//! A diagram and a figure are drawn the same way: each lays out a scene of circles, strokes and
//! text, which is then painted or written as SVG.
//!
//! ```
//! use wuzi_picture::{Crop, Figure, FigureStyle, PictureFormat};
//! use wuzi_rules::{Game, Rules, Symmetry};
//!
//! let mut game = Game::new(Rules::GOMOKU);
//! game.play(game.size().center())?;
//!
//! let style = FigureStyle { crop: Crop::Close, caption: "Move one".into(), ..Default::default() };
//! let figure = Figure::new(&game, &[], Symmetry::default(), style);
//! let svg = String::from_utf8(figure.encode(PictureFormat::Svg)?)?;
//! assert!(svg.contains(">Move one</text>"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod color;
mod diagram;
mod figure;
mod layout;
mod scene;
mod shape;
mod text;
mod theme;

pub use color::Rgba;
pub use diagram::Diagram;
pub use figure::{Crop, Figure, FigureStyle, PictureFormat};
pub use shape::{Avatar, Mood, PIECE_SPAN, Shape, Symbol, Tile, line_width, paint};
pub use text::{FALLBACK_FONT, REGULAR_FONT, Typeface};
pub use theme::{Palette, Theme};
