//! Detecting a text's encoding, and making its line endings and punctuation plain.

use std::convert::Infallible;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A character encoding, such as UTF-8 or GBK.
pub type Encoding = &'static encoding_rs::Encoding;

/// Decodes text in whatever encoding it was saved. A byte-order mark decides, and is dropped.
pub fn decode(bytes: &[u8]) -> String {
    let Ok(encoding) = detect(bytes, None, |_| Ok::<_, Infallible>(()));
    encoding.decode(bytes).0.into_owned()
}

/// Guesses the encoding of some bytes. The name that a file declares is only a hint, as real ones
/// say UTF-8 over GBK. The detector is slow, so `progress` is told how many bytes it has seen, and
/// may stop it with an error.
pub(crate) fn detect<E>(
    bytes: &[u8],
    declared: Option<&[u8]>,
    mut progress: impl FnMut(usize) -> Result<(), E>,
) -> Result<Encoding, E> {
    const STEP: usize = 256 << 10;
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    for (index, part) in bytes.chunks(STEP).enumerate() {
        progress(index * STEP)?;
        detector.feed(part, (index + 1) * STEP >= bytes.len());
    }
    let country = declared.and_then(country);
    Ok(detector.guess(country.map(str::as_bytes), Utf8Detection::Allow))
}

/// Returns whether text that was detected to be in this encoding may well be in another.
pub fn is_in_doubt(encoding: Encoding) -> bool {
    encoding.output_encoding() != encoding_rs::UTF_8
}

/// Returns the hint for an encoding's name. The detector takes it as the domain of a country.
fn country(label: &[u8]) -> Option<&'static str> {
    let label = label.trim_ascii().to_ascii_lowercase();
    let standard = encoding_rs::Encoding::for_label(&label).map(encoding_rs::Encoding::name);
    match standard.or(str::from_utf8(&label).ok())? {
        "GBK" | "gb18030" | "cp936" | "ms936" => Some("cn"),
        "Big5" | "cp950" | "ms950" => Some("tw"),
        "Shift_JIS" | "EUC-JP" | "cp932" => Some("jp"),
        "EUC-KR" | "cp949" | "ms949" => Some("kr"),
        "ISO-8859-15" => Some("fr"),
        "windows-1251" | "KOI8-R" | "IBM866" | "ISO-8859-5" => Some("ru"),
        "KOI8-U" => Some("ua"),
        "windows-1250" => Some("cz"),
        "ISO-8859-2" => Some("pl"),
        "windows-1257" | "ISO-8859-4" | "ISO-8859-13" => Some("lv"),
        "windows-1253" | "ISO-8859-7" => Some("gr"),
        "windows-1254" => Some("tr"),
        "windows-1255" | "ISO-8859-8" | "ISO-8859-8-I" => Some("il"),
        "windows-1256" | "ISO-8859-6" => Some("sa"),
        "windows-1258" => Some("vn"),
        "windows-874" => Some("th"),
        // Programs name Latin-1 and UTF-8 whatever the text is in.
        _ => None,
    }
}

/// Replaces every kind of line ending with a line feed.
pub(crate) fn with_line_feeds(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// Returns the ASCII for what a Chinese input method or a word processor puts in its place.
pub fn plain_mark(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - 0xfee0) as u8),
        '。' => '.',
        '、' => ',',
        '–' | '—' | '−' => '-',
        '“' | '”' => '"',
        _ => c,
    }
}
