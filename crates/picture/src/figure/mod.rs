//! A position as a book prints it, with numbers, labels, coordinates and a caption.

mod builder;
mod caption;
mod style;

use std::io;

use glam::{UVec2, Vec2};
use wuzi_rules::{Game, Point, Rules, Symmetry};

pub use style::{Crop, FigureStyle, PictureFormat};

use crate::layout::{Region, Stone};

/// A PNG file is scaled by the whole number that brings it nearest to this many pixels wide.
const PNG_WIDTH: f32 = 1300.0;
const MAX_PNG_SCALE: f32 = 4.0;
/// A close crop leaves this many lines round the stones and labels.
const CLOSE_CROP_MARGIN: u8 = 2;

/// A picture of a position, to be exported as SVG or PNG.
///
/// To show one in the window, put it in a [`Shape::Figure`](crate::Shape::Figure).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Figure {
    rules: Rules,
    stones: Vec<Stone>,
    labels: Vec<Label>,
    style: FigureStyle,
}

/// A few characters, or one of the marks △, □, × and ○, on a point.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Label {
    point: Point,
    text: String,
}

impl Figure {
    /// Makes a figure of a game's position. The symmetry moves the stones and the labels, while the
    /// coordinates and the crop stay where they are.
    pub fn new(
        game: &Game,
        labels: &[(Point, String)],
        symmetry: Symmetry,
        style: FigureStyle,
    ) -> Self {
        let moved = |point| symmetry.apply(game.size(), point);
        let mut stones = Stone::all_of(game);
        for stone in &mut stones {
            stone.point = moved(stone.point);
        }
        let shown_labels = if style.has_labels { labels } else { &[] };
        let labels = shown_labels
            .iter()
            .map(|(point, text)| Label { point: moved(*point), text: text.clone() })
            .collect();
        Self { rules: game.rules(), stones, labels, style }
    }

    /// Returns the bytes of a file that holds the figure.
    pub fn encode(&self, format: PictureFormat) -> io::Result<Vec<u8>> {
        let scene = builder::scene(self);
        match format {
            PictureFormat::Svg => Ok(scene.to_svg().into_bytes()),
            PictureFormat::Png => {
                let scale = (PNG_WIDTH / scene.size.x).round().clamp(1.0, MAX_PNG_SCALE);
                let image = scene.paint((scene.size * scale).as_uvec2());
                image.encode_png().map_err(io::Error::other)
            }
        }
    }

    /// Returns the figure's width and height as its SVG file gives them.
    pub fn proportions(&self) -> Vec2 {
        builder::scene(self).size
    }

    pub(crate) fn paint(&self, size: UVec2) -> Vec<u8> {
        builder::scene(self).paint(size).take()
    }

    /// Returns the part of the board that the crop leaves.
    fn region(&self) -> Region {
        let size = self.rules.size();
        let cropped = match self.style.crop {
            Crop::Whole => None,
            Crop::Between(one, other) => {
                Region::around([one, other]).map(|region| region.with_margin(0, size))
            }
            Crop::Close => {
                let stones = self.stones.iter().map(|stone| stone.point);
                let labels = self.labels.iter().map(|label| label.point);
                let used = Region::around(stones.chain(labels));
                used.map(|region| region.with_margin(CLOSE_CROP_MARGIN, size))
            }
        };
        cropped.unwrap_or(Region::whole(size))
    }
}
