//! Text as outlines, from the built-in fonts.

use glam::Vec2;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

// A constant would be in the executable once for each part that uses it.
pub static REGULAR_FONT: &[u8] = include_bytes!("../fonts/NotoSansSC-Regular.otf");
/// The accented letters that the other lacks.
pub static MORE_LETTERS: &[u8] = include_bytes!("../fonts/NotoSans-Regular.ttf");

/// In heights of the font.
pub(super) const CAPITAL_HEIGHT: f32 = 0.73;

/// Each character's font, glyph and width.
fn glyphs(text: &str, height: f32) -> impl Iterator<Item = (FontRef<'static>, GlyphId, f32)> {
    let fonts =
        [REGULAR_FONT, MORE_LETTERS].map(|it| FontRef::new(it).expect("the built-in fonts parse"));
    text.chars().map(move |c| {
        let found = fonts.iter().find_map(|font| Some((font, font.charmap().map(c)?)));
        let (font, glyph) = found.unwrap_or((&fonts[0], GlyphId::NOTDEF));
        let width =
            font.glyph_metrics(Size::new(height), LocationRef::default()).advance_width(glyph);
        (font.clone(), glyph, width.unwrap_or(0.0))
    })
}

pub(super) fn width(text: &str, height: f32) -> f32 {
    glyphs(text, height).map(|(.., width)| width).sum()
}

/// One line, with the middle of its capitals at `center`.
pub(super) fn outline(text: &str, center: Vec2, height: f32) -> Option<Path> {
    let at = center + Vec2::new(-width(text, height), height * CAPITAL_HEIGHT) / 2.0;
    let mut pen = Pen { path: PathBuilder::new(), at };
    for (font, glyph, width) in glyphs(text, height) {
        if let Some(outline) = font.outline_glyphs().get(glyph) {
            let settings = (Size::new(height), LocationRef::default());
            outline.draw(settings, &mut pen).expect("the built-in fonts' outlines are sound");
        }
        pen.at.x += width;
    }
    pen.path.finish()
}

/// Turns a glyph's outline the right way up, with its origin at `at`.
struct Pen {
    path: PathBuilder,
    at: Vec2,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.at.x + x, self.at.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.at.x + x, self.at.y - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let Vec2 { x: left, y: base } = self.at;
        self.path.quad_to(left + x1, base - y1, left + x, base - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let Vec2 { x: left, y: base } = self.at;
        self.path.cubic_to(left + x1, base - y1, left + x2, base - y2, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
