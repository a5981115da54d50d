//! Passes Bevy's glyph atlases from an app that ends to the next that starts.
//!
//! A test run starts hundreds of apps, which would spend a quarter of their time on making the same
//! atlases and drawing the same glyphs. Each app still shapes and lays out all its text.

use std::sync::{Mutex, MutexGuard};

use bevy::prelude::*;
use bevy::text::{FontAtlas, FontAtlasKey, FontAtlasSet};

/// These caches are waiting for an app. Each is used by one app at a time.
static SPARE_CACHES: Mutex<Vec<GlyphCache>> = Mutex::new(Vec::new());

/// The glyphs that earlier apps have drawn.
struct GlyphCache {
    /// Bevy finds an atlas by the identity of its font's data, so the fonts are passed on too.
    fonts: Vec<(AssetId<Font>, Font)>,
    atlases: Vec<CachedAtlas>,
}

/// An atlas, with the image that it had in the last app.
struct CachedAtlas {
    key: FontAtlasKey,
    atlas: FontAtlas,
    image: Image,
}

/// Gives an app the glyphs of an earlier one, if any has ended. No frame must have run yet.
pub(super) fn restore(world: &mut World) {
    let Some(cache) = spare_caches().pop() else { return };
    for (id, font) in cache.fonts {
        world.resource_mut::<Assets<Font>>().insert(id, font).expect("the fonts' ids are fixed");
    }
    for CachedAtlas { key, mut atlas, image } in cache.atlases {
        atlas.texture = world.resource_mut::<Assets<Image>>().add(image);
        world.resource_mut::<FontAtlasSet>().entry(key).or_default().push(atlas);
    }
}

/// Takes the glyphs out of an app that is ending, and keeps them for the next.
pub(super) fn keep(world: &mut World) {
    // A system that panicked may have taken the resources with it.
    if std::thread::panicking() {
        return;
    }
    let fonts: Vec<_> =
        world.resource::<Assets<Font>>().iter().map(|(id, font)| (id, font.clone())).collect();
    let mut atlas_set = world.remove_resource::<FontAtlasSet>().unwrap_or_default();
    // Each app loads its fallback fonts anew, so their atlases would never be found again.
    atlas_set.retain(|key, _| fonts.iter().any(|(_, font)| font.data.id() as u32 == key.id));

    let mut images = world.resource_mut::<Assets<Image>>();
    let mut atlases = Vec::new();
    for (key, atlases_of_key) in atlas_set.drain() {
        for atlas in atlases_of_key {
            let image = images.remove(&atlas.texture).expect("an atlas holds its image's handle");
            atlases.push(CachedAtlas { key, atlas, image });
        }
    }
    spare_caches().push(GlyphCache { fonts, atlases });
}

fn spare_caches() -> MutexGuard<'static, Vec<GlyphCache>> {
    SPARE_CACHES.lock().expect("nothing panics while it holds the caches")
}
