//! The built-in fonts have every glyph that the game shows.

use std::fs;
use std::path::Path;

use skrifa::{FontRef, MetadataProvider};

/// Returns the text of a file, or of all the files under a folder.
fn read_all(path: &Path) -> String {
    let Ok(folder) = fs::read_dir(path) else { return fs::read_to_string(path).unwrap() };
    folder.map(|entry| read_all(&entry.unwrap().path())).collect()
}

#[test]
fn each_weight_has_every_glyph() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let all = ["src", "crates/words/locales"].map(|folder| read_all(&root.join(folder))).concat();
    let text: String = all.lines().filter(|line| !line.trim_start().starts_with("//")).collect();
    for font in [
        "crates/picture/fonts/NotoSansSC-Regular.otf",
        "assets/fonts/NotoSansSC-Bold.otf",
        "assets/fonts/NotoSansSC-Bold-Short.otf",
    ] {
        let bytes = fs::read(root.join(font)).unwrap();
        let glyphs = FontRef::new(&bytes).unwrap().charmap();
        let missing = text.chars().filter(|&c| !c.is_control() && glyphs.map(c).is_none());
        assert_eq!(missing.collect::<String>(), "", "{font} lacks these");
    }
}

#[test]
fn some_font_has_every_letter_of_players_names() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/picture/fonts");
    let files = ["NotoSansSC-Regular.otf", "NotoSans-Regular.ttf"];
    let files = files.map(|name| fs::read(folder.join(name)).unwrap());
    let fonts = files.each_ref().map(|bytes| FontRef::new(bytes).unwrap().charmap());
    let names =
        "Štěpán Tesařík Łukasz Żukowski Soosõrv Ağa Nguyễn Їжак 鈴木 岡部 長谷川 陳科翰 김규현";
    let missing = names.chars().filter(|&c| fonts.iter().all(|font| font.map(c).is_none()));
    assert_eq!(missing.collect::<String>(), "");
}
