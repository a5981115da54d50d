//! Tests of measuring text.

use std::rc::Rc;
use std::sync::Arc;

use parley::fontique::{Blob, FallbackKey, Script};
use parley::{FontContext, FontFamily, FontFamilyName, PlainEditor, StyleProperty};
use wuzi_picture::{FALLBACK_FONT, REGULAR_FONT, Typeface};

#[test]
fn a_kerned_pair_is_narrower_than_its_letters() {
    let regular = Typeface::regular();
    assert!(regular.width("To") < regular.width("T") + regular.width("o") - 0.01);
}

#[test]
fn a_chinese_character_is_one_em_wide() {
    assert!((Typeface::regular().width("五子棋") - 3.0).abs() < 1e-4);
}

#[test]
fn a_letter_comes_from_the_first_font_that_has_it() {
    static FALLBACK: Typeface = Typeface { name: "fallback", fonts: &[&FALLBACK_FONT] };
    assert_eq!(Typeface::regular().width("ł"), FALLBACK.width("ł"));
    assert_ne!(Typeface::regular().width("W"), FALLBACK.width("W"));
}

#[test]
fn every_character_has_a_width() {
    let long = "ab五".repeat(20_000);
    let texts =
        ["", " ", "office", "e\u{301}", "a\r\nb\n", "\t\0", "שלום a", "لا", "👨‍👩‍👧", "\u{301}", &long];
    for text in texts {
        let widths = Typeface::regular().char_widths(text);
        assert_eq!(widths.len(), text.chars().count());
        assert!(widths.iter().all(|width| (0.0..2.0).contains(width)), "{text:.20}");
    }
}

#[test]
fn a_text_is_measured_once() {
    let regular = Typeface::regular();
    assert!(Rc::ptr_eq(&regular.char_widths("New game"), &regular.char_widths("New game")));
}

/// The editor is set up as a text field's is: with one font, and a fallback by script.
#[test]
fn the_widths_agree_with_the_caret_of_an_editor() {
    const FONT_SIZE: f32 = 20.0;
    let mut fonts = FontContext::new();
    let regular = fonts.collection.register_fonts(Blob::new(Arc::new(REGULAR_FONT)), None)[0].0;
    let name = fonts.collection.family_name(regular).unwrap().to_owned();
    let fallback = fonts.collection.register_fonts(Blob::new(Arc::new(FALLBACK_FONT)), None)[0].0;
    let latin = FallbackKey::new(Script::from_bytes(*b"Latn"), None);
    fonts.collection.set_fallbacks(latin, [fallback].into_iter());
    let mut layouts = parley::LayoutContext::<()>::new();

    let text = "AVATAR To office, Łódź 五子棋。";
    let family = FontFamily::Single(FontFamilyName::Named(name.into()));
    let mut editor = PlainEditor::new(FONT_SIZE);
    editor.edit_styles().insert(StyleProperty::FontFamily(family));
    editor.set_quantize(false);
    editor.set_text(text);
    let mut left = 0.0;
    for ((byte, _), width) in text.char_indices().zip(Typeface::regular().char_widths(text).iter())
    {
        editor.driver(&mut fonts, &mut layouts).move_to_byte(byte);
        let caret = editor.cursor_geometry(1.0).unwrap().x0 as f32;
        assert!((caret - left).abs() < 0.01, "at byte {byte}: {caret} and {left}");
        left += width * FONT_SIZE;
    }
}
