//! A record's position as a diagram.

use wuzi_picture::{Figure, FigureStyle};
use wuzi_rules::{Game, Point, Symmetry};
use wuzi_words::printable;

/// Makes a diagram of a position. Unprintable characters in the labels and the caption are replaced.
pub fn figure(
    game: &Game,
    labels: &[(Point, String)],
    symmetry: Symmetry,
    mut look: FigureStyle,
) -> Figure {
    // XML has no place for these two characters.
    let plain = |text: &str| printable(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    look.caption = look.caption.lines().map(plain).collect::<Vec<_>>().join("\n");
    let labels: Vec<_> = labels.iter().map(|(point, text)| (*point, plain(text))).collect();
    Figure::new(game, &labels, symmetry, look)
}
