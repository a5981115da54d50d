//! Measures text and turns it into outlines, with the built-in fonts.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::sync::Arc;

use glam::Vec2;
use parley::fontique::{Blob, Collection, CollectionOptions, FontInfoOverride, SourceCache};
use parley::{FontContext, FontFamily, FontFamilyName, Layout, LayoutContext, StyleProperty};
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

/// Past this many texts in one typeface, the cache of widths starts afresh.
const CACHED_TEXTS: usize = 1024;
/// A longer text is laid out in pieces, as parley counts the bytes of a run in 16 bits.
const MAX_PIECE_BYTES: usize = 8192;

static REGULAR: Typeface = Typeface { name: "regular", fonts: &[&REGULAR_FONT, &FALLBACK_FONT] };

thread_local! {
    /// A shaper for each typeface, by name. They are kept here as a view cannot borrow Bevy's.
    static SHAPERS: RefCell<HashMap<&'static str, Shaper>> = RefCell::default();
}

/// Fonts that set a text together: each character comes from the first that has it.
///
/// Text is measured as Bevy draws it, with kerning and ligatures. Widths are cached, so a view may
/// ask for them every frame.
#[derive(Clone, Copy)]
pub struct Typeface {
    /// What the typeface is cached under. No two may have the same name.
    pub name: &'static str,
    /// The statics that hold the fonts. Their values would put each font in the executable again.
    pub fonts: &'static [&'static &'static [u8]],
}

impl Typeface {
    /// Returns the typeface of the pictures, and of the window's plain text.
    pub fn regular() -> Self {
        REGULAR
    }

    /// Returns the width of a text on one line, as a multiple of its font size.
    pub fn width(self, text: &str) -> f32 {
        self.char_widths(text).iter().sum()
    }

    /// Returns the width of each character of a text, as a multiple of its font size. The
    /// characters of a ligature share its width.
    pub fn char_widths(self, text: &str) -> Rc<[f32]> {
        self.with_shaper(|shaper| shaper.char_widths(text))
    }

    fn with_shaper<T>(self, work: impl FnOnce(&mut Shaper) -> T) -> T {
        SHAPERS.with_borrow_mut(|shapers| {
            work(shapers.entry(self.name).or_insert_with(|| Shaper::new(self.fonts)))
        })
    }
}

/// Lays out text in one typeface, and remembers the widths.
struct Shaper {
    fonts: FontContext,
    layouts: LayoutContext<()>,
    families: Vec<FontFamilyName<'static>>,
    widths: HashMap<String, Rc<[f32]>>,
}

impl Shaper {
    fn new(files: &[&&'static [u8]]) -> Self {
        let mut collection =
            Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let mut families = Vec::new();
        for (index, &&file) in files.iter().enumerate() {
            // Each font is a family of its own, or two weights of one family would compete.
            let name = index.to_string();
            let info = FontInfoOverride { family_name: Some(&name), ..Default::default() };
            collection.register_fonts(Blob::new(Arc::new(file)), Some(info));
            families.push(FontFamilyName::Named(name.into()));
        }
        Self {
            fonts: FontContext { collection, source_cache: SourceCache::default() },
            layouts: LayoutContext::new(),
            families,
            widths: HashMap::new(),
        }
    }

    /// Lays out a text at a font size of 1.
    fn lay_out(&mut self, text: &str) -> Layout<()> {
        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(FontFamily::List(self.families.as_slice().into()));
        builder.push_default(StyleProperty::FontSize(1.0));
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        layout
    }

    fn char_widths(&mut self, text: &str) -> Rc<[f32]> {
        if let Some(widths) = self.widths.get(text) {
            return widths.clone();
        }
        let widths: Rc<[f32]> = pieces(text).flat_map(|piece| self.measure(piece)).collect();
        if self.widths.len() >= CACHED_TEXTS {
            self.widths.clear();
        }
        self.widths.insert(text.to_owned(), widths.clone());
        widths
    }

    fn measure(&mut self, text: &str) -> Vec<f32> {
        let mut width_at_byte = vec![0.0; text.len()];
        let layout = self.lay_out(text);
        for run in layout.lines().flat_map(|line| line.runs()) {
            for cluster in run.clusters() {
                width_at_byte[cluster.text_range().start] += cluster.advance();
            }
        }
        text.char_indices().map(|(byte, _)| width_at_byte[byte]).collect()
    }
}

/// Splits a text into pieces that parley can lay out. An empty text has none.
fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (piece, rest) = text.split_at(text.floor_char_boundary(MAX_PIECE_BYTES));
        text = rest;
        (!piece.is_empty()).then_some(piece)
    })
}

/// Returns the width of one line of a picture's text.
pub(crate) fn width(text: &str, font_size: f32) -> f32 {
    REGULAR.width(text) * font_size
}

/// Returns the outline of one line of text, with the middle of its capitals at `center`. Blank
/// text has none.
pub(crate) fn outline(text: &str, center: Vec2, font_size: f32) -> Option<Path> {
    let mut cursor = center + Vec2::new(-width(text, font_size), font_size * CAPITAL_HEIGHT) / 2.0;
    let mut pen = Pen { path: PathBuilder::new(), origin: cursor };
    for piece in pieces(text) {
        let layout = REGULAR.with_shaper(|shaper| shaper.lay_out(piece));
        for run in layout.lines().flat_map(|line| line.runs()) {
            let font = FontRef::new(run.font().data.data()).expect("the built-in fonts parse");
            let outlines = font.outline_glyphs();
            for glyph in run.visual_clusters().flat_map(|cluster| cluster.glyphs()) {
                pen.origin = cursor + Vec2::new(glyph.x, glyph.y) * font_size;
                if let Some(outline) = outlines.get(GlyphId::new(glyph.id)) {
                    let settings = (Size::new(font_size), LocationRef::default());
                    outline.draw(settings, &mut pen).expect("the built-in outlines are sound");
                }
                cursor.x += glyph.advance * font_size;
            }
        }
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
