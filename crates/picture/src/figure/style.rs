//! What a figure shows, and the formats that it can be exported in.

use std::path::Path;

use wuzi_rules::{Point, Size};

use crate::Theme;

/// The part of the board that a figure shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Crop {
    #[default]
    Whole,
    /// The figure shows the stones and the labels, with two lines round them.
    Close,
    /// The figure shows the rectangle with these opposite corners.
    Between(Point, Point),
}

impl Crop {
    /// Parses two corners, such as `E5:K11`.
    pub fn parse(text: &str, size: Size) -> Option<Self> {
        let (one, other) = text.trim().split_once([':', '：', '-', ' '])?;
        Some(Self::Between(size.parse_point(one).ok()?, size.parse_point(other).ok()?))
    }
}

/// The choices that a player has in drawing a [`Figure`](crate::Figure).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct FigureStyle {
    /// The theme whose colours are used, or `None` for black on white, as in print.
    pub theme: Option<Theme>,
    /// The first move that shows its number, counted from 1, or `None` for no numbers.
    pub numbers_from: Option<usize>,
    /// Whether the first move that shows a number is numbered 1.
    pub restarts_numbers: bool,
    pub has_labels: bool,
    pub has_coordinates: bool,
    pub crop: Crop,
    /// The text under the board. It must hold no control characters but line feeds.
    pub caption: String,
}

impl Default for FigureStyle {
    fn default() -> Self {
        Self {
            theme: Some(Theme::default()),
            numbers_from: Some(1),
            restarts_numbers: false,
            has_labels: true,
            has_coordinates: true,
            crop: Crop::Whole,
            caption: String::new(),
        }
    }
}

impl FigureStyle {
    /// Returns the number that the stone of a move shows, if it shows one.
    pub(super) fn shown_number(&self, move_number: usize) -> Option<usize> {
        let moves_since_first = move_number.checked_sub(self.numbers_from?)?;
        Some(if self.restarts_numbers { moves_since_first + 1 } else { move_number })
    }
}

/// A file format for a figure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureFormat {
    Svg,
    Png,
}

impl PictureFormat {
    pub const ALL: [Self; 2] = [Self::Png, Self::Svg];

    pub fn extension(self) -> &'static str {
        match self {
            Self::Svg => "svg",
            Self::Png => "png",
        }
    }

    /// Returns the format that a path's extension names, in either case.
    pub fn from_path(path: &Path) -> Option<Self> {
        let extension = path.extension()?;
        Self::ALL.into_iter().find(|format| extension.eq_ignore_ascii_case(format.extension()))
    }
}
