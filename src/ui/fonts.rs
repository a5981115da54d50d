//! The fonts, and the textures that hold their glyphs.
//!
//! Bevy gives each size of each font a texture of 512×512 and keeps it for good: 2 MiB with its
//! copy on the graphics card, for a dozen glyphs. It fills an atlas that is there before it makes
//! one, so each size gets a small one here first, and loses it when out of use.

use std::collections::HashSet;
use std::hash::BuildHasher;
use std::sync::Arc;

use bevy::asset::uuid_handle;
use bevy::platform::hash::FixedHasher;
use bevy::prelude::*;
use bevy::text::{
    FontAtlas, FontAtlasKey, FontAtlasSet, FontCx, FontHinting, FontSize, FontSource,
};
use parley::fontique::{Blob, FallbackKey, Script};
use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};
use wuzi_picture::{FALLBACK_FONT, REGULAR_FONT};

use super::viewport::Viewport;
use crate::schedule::FrameSystems;

#[cfg(not(target_family = "wasm"))]
static BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/NotoSansSC-Bold.otf");
#[cfg(target_family = "wasm")]
static BOLD_FONT: &[u8] = include_bytes!("../../assets/fonts/NotoSansSC-Bold-Short.otf");
pub const BOLD: Handle<Font> = uuid_handle!("5b0c6f0e-7f0a-4a4e-9d55-77757a690001");
static MORE_BOLD_LETTERS: &[u8] = include_bytes!("../../assets/fonts/NotoSans-Bold.ttf");

/// An atlas is this many times as wide as its letters are high: room for the Latin alphabet.
const ATLAS_EMS: f32 = 8.0;
const LARGEST_ATLAS: f32 = 512.0;
/// Past this many sizes, those that no text has are dropped.
const KEPT_SIZES: usize = 24;

pub(super) fn plugin(app: &mut App) {
    // Read in place: only the glyphs that are shown come into memory.
    let blob = |bytes: &'static [u8]| Blob::new(Arc::new(bytes));
    let (regular, mut fonts) = (blob(REGULAR_FONT), app.world_mut().resource_mut::<Assets<Font>>());
    for (id, data) in [(AssetId::default(), regular.clone()), (BOLD.id(), blob(BOLD_FONT))] {
        fonts.insert(id, Font { data, alias: String::new() }).expect("a fixed id is always valid");
    }
    let collection = &mut app.world_mut().resource_mut::<FontCx>().into_inner().collection;
    let spares = [FALLBACK_FONT, MORE_BOLD_LETTERS].map(blob).into_iter().chain([regular]);
    let families: Vec<_> = spares.flat_map(|data| collection.register_fonts(data, None)).collect();
    for script in [*b"Latn", *b"Grek", *b"Cyrl", *b"Hani", *b"Hang"] {
        let key = FallbackKey::new(Script::from_bytes(script), None);
        collection.set_fallbacks(key, families.iter().map(|&(profiles, _)| profiles));
    }
    app.add_systems(Update, provide_atlases.in_set(FrameSystems::AfterView));
}

/// The width of each character of a text, in heights of the font.
pub fn widths(text: &str, is_bold: bool) -> Vec<f32> {
    let font = FontRef::new(if is_bold { BOLD_FONT } else { REGULAR_FONT });
    let font = font.expect("the built-in fonts parse");
    let (glyphs, metrics) =
        (font.charmap(), font.glyph_metrics(Size::new(1000.0), LocationRef::default()));
    // The accented letters that other fonts supply are no wider than this.
    let width = |c: char| glyphs.map(c).and_then(|it| metrics.advance_width(it)).unwrap_or(750.0);
    text.chars().map(|c| width(c) / 1000.0).collect()
}

fn provide_atlases(
    texts: Query<(&TextFont, &FontHinting, Has<Node>)>,
    (mut atlases, mut images): (ResMut<FontAtlasSet>, ResMut<Assets<Image>>),
    (fonts, viewport): (Res<Assets<Font>>, Res<Viewport>),
    mut provided: Local<HashSet<FontAtlasKey>>,
) {
    let mut in_use = Vec::new();
    for (style, &hinting, is_on_panel) in &texts {
        let scale = if is_on_panel { viewport.unit } else { viewport.scale_factor };
        let key = atlas_key(&fonts, style, hinting, scale);
        in_use.extend(key.filter(|key| !in_use.contains(key)));
    }
    for &key in &in_use {
        atlases.entry(key).or_insert_with(|| {
            provided.insert(key);
            let side = (f32::from_bits(key.font_size_bits) * ATLAS_EMS).clamp(64.0, LARGEST_ATLAS);
            vec![FontAtlas::new(&mut images, UVec2::splat(side as u32), key.font_smoothing)]
        });
    }
    if provided.len() > KEPT_SIZES {
        for key in provided.extract_if(|key| !in_use.contains(key)) {
            atlases.remove(&key);
        }
    }
}

/// Where Bevy will look for a text's glyphs.
fn atlas_key(
    fonts: &Assets<Font>,
    style: &TextFont,
    hinting: FontHinting,
    scale: f32,
) -> Option<FontAtlasKey> {
    let (FontSource::Handle(font), FontSize::Px(size)) = (&style.font, style.font_size) else {
        return None;
    };
    Some(FontAtlasKey {
        id: fonts.get(font)?.data.id() as u32,
        index: 0,
        font_size_bits: (size * scale).to_bits(),
        variations_hash: FixedHasher.hash_one::<&[i16]>(&[]),
        hinting,
        font_smoothing: style.font_smoothing,
    })
}
