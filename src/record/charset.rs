//! From bytes to text, and from text to what a terminal may be shown.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// The detector reads a few megabytes a second, so it is given no more than this.
const SAMPLE_BYTES: usize = 32 << 10;

/// Text in whatever encoding it was saved. A byte-order mark decides, and is dropped.
pub fn decode(bytes: &[u8]) -> String {
    // ASCII words tell the detector nothing. No encoding has these separators inside a character.
    let words = bytes.split_inclusive(|&byte| byte < b'0' || byte == b';');
    let sample: Vec<u8> =
        words.filter(|word| !word.is_ascii()).flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    detector.guess(None, Utf8Detection::Allow).decode(bytes).0.into_owned()
}

/// Text on one line, with nothing that a terminal would obey or that reorders what follows.
pub fn printable(text: &str) -> String {
    let shown = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    text.chars().map(shown).collect()
}

/// The same text with a line feed for every kind of line ending.
pub(super) fn with_line_feeds(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}
