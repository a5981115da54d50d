//! Links that hold a whole game. Nothing is ever fetched.

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use percent_encoding::percent_decode_str;
use wuzi_rules::Size;

use super::marks::with_plain_marks;
use crate::charset::with_line_feeds;
use crate::decode;

/// The ways in which a link begins.
const STARTS: [&str; 6] =
    ["http://", "https://", "www.", "playok.com/", "renju-note.com/", "renjuportal.com/"];

/// Returns whether a text begins with a link.
pub(crate) fn begins(text: &str) -> bool {
    let begins_with =
        |start: &&str| text.get(..start.len()).is_some_and(|own| own.eq_ignore_ascii_case(start));
    STARTS.iter().any(begins_with)
}

/// Returns the game in a link as move text, perhaps with tags.
pub(crate) fn move_text(link: &str) -> Option<String> {
    let link = decode(&percent_decode_str(link).collect::<Vec<u8>>());
    let parameter =
        |name: &str| link.split(['?', '&', '#']).find_map(|part| part.strip_prefix(name));
    if let Some(encoded) = parameter("g=gm.") {
        from_base64(encoded)
    } else if let Some(digits) = parameter("mvs=") {
        from_hexadecimal(digits)
    } else if parameter("g:").is_some() || link.contains("renju-note.") {
        from_renju_note(link.split_once('#')?.1)
    } else {
        plain_moves(&link.to_lowercase()).map(Into::into)
    }
}

/// Decodes a link of PlayOK, which puts a game's whole text in base64.
fn from_base64(encoded: &str) -> Option<String> {
    let encoded = encoded.trim_end_matches('=').replace('-', "+").replace('_', "/");
    let text = decode(&STANDARD_NO_PAD.decode(encoded).ok()?);
    Some(with_plain_marks(&with_line_feeds(text)))
}

/// Decodes a link of Renju Portal. It has two hexadecimal digits for a move: its column and its
/// row, from 0 at the top left.
fn from_hexadecimal(digits: &str) -> Option<String> {
    let digits: Vec<u32> = digits.chars().map(|c| c.to_digit(16)).collect::<Option<_>>()?;
    let name = |pair: &[u32]| {
        let &[x, y] = pair else { return None };
        Some(Size::STANDARD.point_name(Size::STANDARD.point(x, y)?))
    };
    let names: Vec<String> = digits.chunks(2).map(name).collect::<Option<_>>()?;
    (!names.is_empty()).then(|| names.join(" "))
}

/// Decodes a link of Renju Note. It has fields such as `g:H8H9I9,c:3`, where `c` is only the move
/// that is shown. Stones in any other field are no moves, and the game would be wrong without them.
fn from_renju_note(fields: &str) -> Option<String> {
    let mut moves = None;
    for field in fields.split(',') {
        match field.split_once(':')? {
            ("g", game) => moves = Some(game.to_owned()),
            (_, other) if other.contains(char::is_alphabetic) => return None,
            _ => {}
        }
    }
    moves.filter(|moves| !moves.is_empty())
}

/// Finds the part of a link that is all moves, as in `…/#/h8i9j10` or `…?g=gm+h8+i9#2`.
fn plain_moves(link: &str) -> Option<&str> {
    let parts = link.rsplit(['#', '/', '=', '&', '?']).take(64);
    parts.map(|part| part.strip_prefix("gm+").unwrap_or(part)).find(|part| is_moves(part, link))
}

/// Returns whether a part of a link is all moves. One move is too little, unless it follows a `#`,
/// `=` or `+`: many an address has a part like `v2`.
fn is_moves(part: &str, link: &str) -> bool {
    let is_column_or_word =
        |letters: &str| letters.len() < 2 || ["white", "black", "pass"].contains(&letters);
    let rows = part.split(|c: char| !c.is_ascii_digit()).filter(|row| !row.is_empty());
    let looks_like_moves = part.starts_with(|c: char| c.is_ascii_alphabetic())
        && part.split(|c: char| !c.is_ascii_alphabetic()).all(is_column_or_word)
        && rows.clone().all(|row| row.len() <= 2);
    if !looks_like_moves {
        return false;
    }
    match rows.count() {
        0 => false,
        1 => ["#", "#/", "=", "+"].iter().any(|mark| link.contains(&format!("{mark}{part}"))),
        _ => true,
    }
}
