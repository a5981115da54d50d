//! Finds games by a name.
//!
//! Words match from their start, in any case and without accents. In a script that has no spaces,
//! such as Chinese, a word may start at any character.

use icu_normalizer::{ComposingNormalizerBorrowed, DecomposingNormalizerBorrowed};
use wuzi_record::Record;
use wuzi_rules::Color;

/// A query's words after this many are ignored.
const MAX_WORDS: usize = 20;

/// Returns the indices of the games that have every word in a player's name or in the title.
pub fn games_named(games: &[Record], query: &str) -> Vec<usize> {
    let query = Query::new(query);
    let is_wanted = |game: &Record| {
        let [black, white] = Color::BOTH.map(|color| all_names(game, color));
        query.matches(&SearchText::new(&format!("{black} {white} {}", game.info.title)))
    };
    (0..games.len()).filter(|&index| query.0.is_empty() || is_wanted(&games[index])).collect()
}

/// The words that are looked for.
pub struct Query(Vec<String>);

impl Query {
    pub fn new(typed: &str) -> Self {
        Self(search_words(typed))
    }

    /// Says whether a text has every word.
    pub fn matches(&self, text: &SearchText) -> bool {
        self.0.iter().all(|word| text.0.contains(word))
    }
}

/// A text in the form that a [`Query`] looks through.
#[derive(Default)]
pub struct SearchText(String);

impl SearchText {
    pub fn new(text: &str) -> Self {
        Self(searchable(text))
    }
}

/// Returns a player's name, followed by the one in their own script if the file gives it.
pub(crate) fn all_names(game: &Record, color: Color) -> String {
    let name = game.info.players[color].export_name();
    let key = match color {
        Color::Black => "BlackNative",
        Color::White => "WhiteNative",
    };
    match game.tag(key) {
        Some(native) => format!("{name} {native}"),
        None => name,
    }
}

/// Splits a query into words, in the form in which a [`searchable`] text contains them.
pub(crate) fn search_words(query: &str) -> Vec<String> {
    let words = query.split(|c: char| c.is_whitespace() || ",，、".contains(c));
    // An initial is written with a dot.
    let words = words.map(|word| searchable(word.trim_end_matches('.')));
    words.filter(|word| !word.is_empty()).take(MAX_WORDS).collect()
}

/// Returns a text in plain lower-case letters, with a space before each place where a word may start.
///
/// The collection stores such texts, so a change here needs a new version of it.
pub(crate) fn searchable(text: &str) -> String {
    let mut words = String::new();
    let mut previous = ' ';
    for c in plain_letters(text).chars() {
        if !c.is_whitespace() {
            let are_letters = is_spaced_letter(previous) && is_spaced_letter(c);
            let are_digits = previous.is_numeric() && c.is_numeric();
            if !are_letters && !are_digits {
                words.push(' ');
            }
            words.push(c);
        }
        previous = c;
    }
    words
}

/// Returns the text in lower case and without accents.
fn plain_letters(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut plain = String::new();
    let decomposed = DecomposingNormalizerBorrowed::new_nfkd().normalize(text);
    for c in decomposed.chars().flat_map(char::to_lowercase) {
        match c {
            '\u{300}'..='\u{36f}' => {}
            // Unicode does not take these apart.
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' | 'ð' => plain.push('d'),
            'ı' => plain.push('i'),
            'ς' => plain.push('σ'),
            '’' | 'ʼ' => plain.push('\''),
            _ => plain.push(c),
        }
    }
    // Korean syllables and voiced kana are put together again.
    ComposingNormalizerBorrowed::new_nfc().normalize(&plain).into_owned()
}

/// Returns whether this is a letter of a script that puts spaces between words and within names.
fn is_spaced_letter(c: char) -> bool {
    let is_thai_or_lao = ('\u{e00}'..='\u{eff}').contains(&c);
    let is_east_asian = c >= '\u{2e80}';
    c.is_alphabetic() && !is_thai_or_lao && !is_east_asian
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_match_from_their_start_in_any_script_and_without_accents() {
        for (name, found_by, not_by) in [
            ("Collin Oll", "col|OLL|oll, c.", "lin|olli"),
            ("Jüri Põldmäe", "poldmae|PÕLD|ju\u{308}ri|ｊｕｒｉ", "mae"),
            ("Łukasz Sørensen-Weiß", "lukasz|sorensen|weiss", "kasz"),
            ("Nguyễn Đức O’Neil", "nguyen duc|o'neil|neil", "uyen"),
            ("Артём Фёдоров", "федоров|АРТЕМ", "доров"),
            ("王小明", "王|小明|王 小明", "明小|王明"),
            ("김철수", "김|철수", "기"),
            ("WC2019第3届", "wc|2019|3届", "019"),
        ] {
            let text = searchable(name);
            let finds = |query| search_words(query).iter().all(|word| text.contains(word));
            assert!(found_by.split('|').all(finds), "{name}");
            assert!(!not_by.split('|').any(finds), "{name}");
        }
    }
}
