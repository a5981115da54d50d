//! A comment, for its position turned or mirrored.

use wuzi_rules::{Game, NamedOpening, Turn};

/// With the points that it names turned too. The opening's code, such as D4, names no point.
pub fn turned_comment(comment: &str, turn: Turn, game: &Game) -> String {
    let (size, opening) = (game.size(), NamedOpening::of(game).map(|it| it.to_string()));
    let turned = |word: &str| {
        let is_code = opening.as_ref().is_some_and(|code| code.eq_ignore_ascii_case(word));
        let point = size.parse_point(word).ok().filter(|_| !is_code)?;
        let name = size.point_name(turn.point(size, point));
        Some(if word.starts_with(char::is_lowercase) { name.to_lowercase() } else { name })
    };
    let pieces = comment.split_inclusive(|c: char| !c.is_ascii_alphanumeric());
    let piece = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_ascii_alphanumeric());
        turned(word).map_or(piece.to_owned(), |name| name + &piece[word.len()..])
    };
    pieces.map(piece).collect()
}
