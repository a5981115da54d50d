//! Measures text and turns it into outlines, with the built-in fonts.

use glam::Vec2;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::OutlinePen;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use tiny_skia::{Path, PathBuilder};

// The fonts are statics because a constant would be in the executable once for each use.
/// The main font, which has Latin and Chinese characters.
pub static REGULAR_FONT: &[u8] = include_bytes!("../fonts/NotoSansSC-Regular.otf");
/// The font for the accented letters that [`REGULAR_FONT`] lacks.
pub static FALLBACK_FONT: &[u8] = include_bytes!("../fonts/NotoSans-Regular.ttf");

/// The height of a capital letter, as a fraction of the font size.
pub(crate) const CAPITAL_HEIGHT: f32 = 0.73;

/// A character, as one of the fonts draws it.
struct Glyph {
    font: FontRef<'static>,
    id: GlyphId,
    advance: f32,
}

/// Returns each character's glyph, from the first font that has one.
fn glyphs(text: &str, font_size: f32) -> impl Iterator<Item = Glyph> {
    let fonts = [REGULAR_FONT, FALLBACK_FONT]
        .map(|bytes| FontRef::new(bytes).expect("the built-in fonts parse"));
    text.chars().map(move |character| {
        let found = fonts.iter().find_map(|font| Some((font, font.charmap().map(character)?)));
        let (font, id) = found.unwrap_or((&fonts[0], GlyphId::NOTDEF));
        let metrics = font.glyph_metrics(Size::new(font_size), LocationRef::default());
        Glyph { font: font.clone(), id, advance: metrics.advance_width(id).unwrap_or(0.0) }
    })
}

/// Returns the width of one line of text.
pub(crate) fn width(text: &str, font_size: f32) -> f32 {
    glyphs(text, font_size).map(|glyph| glyph.advance).sum()
}

/// Returns the outline of one line of text, with the middle of its capitals at `center`. Blank
/// text has none.
pub(crate) fn outline(text: &str, center: Vec2, font_size: f32) -> Option<Path> {
    let origin = center + Vec2::new(-width(text, font_size), font_size * CAPITAL_HEIGHT) / 2.0;
    let mut pen = Pen { path: PathBuilder::new(), origin };
    for glyph in glyphs(text, font_size) {
        if let Some(outline) = glyph.font.outline_glyphs().get(glyph.id) {
            let settings = (Size::new(font_size), LocationRef::default());
            outline.draw(settings, &mut pen).expect("the built-in fonts' outlines are sound");
        }
        pen.origin.x += glyph.advance;
    }
    pen.path.finish()
}

/// Adds glyphs' outlines to a path. A font's y runs upwards and a picture's downwards, so it also
/// flips them.
struct Pen {
    path: PathBuilder,
    /// The left end of the next glyph's baseline.
    origin: Vec2,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.origin.x + x, self.origin.y - y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.origin.x + x, self.origin.y - y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let Vec2 { x: left, y: base } = self.origin;
        self.path.quad_to(left + x1, base - y1, left + x, base - y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let Vec2 { x: left, y: base } = self.origin;
        self.path.cubic_to(left + x1, base - y1, left + x2, base - y2, left + x, base - y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
