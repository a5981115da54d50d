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
use wuzi_picture::{FALLBACK_FONT, REGULAR_FONT, Typeface};

use super::viewport::Viewport;
use crate::platform::BOLD_FONT;
use crate::schedule::FrameSystems;

/// The handle of the bold font. The regular font has the default handle.
pub const BOLD: Handle<Font> = uuid_handle!("5b0c6f0e-7f0a-4a4e-9d55-77757a690001");
static BOLD_FALLBACK_FONT: &[u8] = include_bytes!("../../assets/fonts/NotoSans-Bold.ttf");
/// The fonts of bold text, in the order in which Bevy tries them.
static BOLD_TYPEFACE: Typeface =
    Typeface { name: "bold", fonts: &[&BOLD_FONT, &BOLD_FALLBACK_FONT, &REGULAR_FONT] };

/// The height of a line of text, as a multiple of its font size.
pub(super) const LINE_HEIGHT: f32 = 1.35;

/// An atlas is this many times as wide as its letters are high: room for the Latin alphabet.
const ATLAS_EMS: f32 = 8.0;
const MIN_ATLAS_SIDE: f32 = 64.0;
const MAX_ATLAS_SIDE: f32 = 512.0;
/// Past this many sizes, those that no text has are dropped.
const KEPT_SIZES: usize = 24;

pub(super) fn plugin(app: &mut App) {
    install_fonts(app.world_mut());
    app.add_systems(Update, provide_atlases.in_set(FrameSystems::AfterView));
}

/// Adds the embedded fonts as assets, and as fallbacks for the letters that a font lacks.
fn install_fonts(world: &mut World) {
    // The fonts are read in place, so only the glyphs that are shown come into memory.
    let blob = |bytes: &'static [u8]| Blob::new(Arc::new(bytes));
    let regular = blob(REGULAR_FONT);

    let mut assets = world.resource_mut::<Assets<Font>>();
    for (id, data) in [(AssetId::default(), regular.clone()), (BOLD.id(), blob(BOLD_FONT))] {
        assets.insert(id, Font { data, alias: String::new() }).expect("a fixed id is always valid");
    }

    let collection = &mut world.resource_mut::<FontCx>().into_inner().collection;
    let mut families = Vec::new();
    for data in [blob(FALLBACK_FONT), blob(BOLD_FALLBACK_FONT), regular] {
        let registered = collection.register_fonts(data, None);
        families.extend(registered.into_iter().map(|(family, _)| family));
    }
    for script in [*b"Latn", *b"Grek", *b"Cyrl", *b"Hani", *b"Hang"] {
        let key = FallbackKey::new(Script::from_bytes(script), None);
        collection.set_fallbacks(key, families.iter().copied());
    }
}

/// Returns the typeface that measures a text as Bevy draws it.
pub(super) fn typeface(is_bold: bool) -> Typeface {
    if is_bold { BOLD_TYPEFACE } else { Typeface::regular() }
}

/// Gives each size of text a small atlas, and drops the unused ones when there are many.
fn provide_atlases(
    texts: Query<(&TextFont, &FontHinting, Has<Node>)>,
    mut atlases: ResMut<FontAtlasSet>,
    mut images: ResMut<Assets<Image>>,
    fonts: Res<Assets<Font>>,
    viewport: Res<Viewport>,
    mut provided: Local<HashSet<FontAtlasKey>>,
) {
    let mut in_use = Vec::new();
    for (style, &hinting, is_ui_text) in &texts {
        let scale = if is_ui_text { viewport.unit } else { viewport.scale_factor };
        if let Some(key) = atlas_key(&fonts, style, hinting, scale)
            && !in_use.contains(&key)
        {
            in_use.push(key);
        }
    }
    for &key in &in_use {
        atlases.entry(key).or_insert_with(|| {
            provided.insert(key);
            let font_size = f32::from_bits(key.font_size_bits);
            let side = (font_size * ATLAS_EMS).clamp(MIN_ATLAS_SIDE, MAX_ATLAS_SIDE);
            vec![FontAtlas::new(&mut images, UVec2::splat(side as u32), key.font_smoothing)]
        });
    }
    if provided.len() > KEPT_SIZES {
        for key in provided.extract_if(|key| !in_use.contains(key)) {
            atlases.remove(&key);
        }
    }
}

/// Returns the key under which Bevy will look for a text's glyphs.
fn atlas_key(
    fonts: &Assets<Font>,
    style: &TextFont,
    hinting: FontHinting,
    scale: f32,
) -> Option<FontAtlasKey> {
    let FontSource::Handle(font) = &style.font else { return None };
    let FontSize::Px(size) = style.font_size else { return None };
    Some(FontAtlasKey {
        id: fonts.get(font)?.data.id() as u32,
        index: 0,
        font_size_bits: (size * scale).to_bits(),
        variations_hash: FixedHasher.hash_one::<&[i16]>(&[]),
        hinting,
        font_smoothing: style.font_smoothing,
    })
}
