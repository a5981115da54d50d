//! Renaming the points in a comment when its position is rotated or mirrored.

use wuzi_rules::{Game, NamedOpening, Symmetry};

/// Returns a comment on `game` with each point that it names moved by a symmetry. The opening's
/// code, such as D4, names no point and is left alone.
pub fn transformed_comment(comment: &str, symmetry: Symmetry, game: &Game) -> String {
    let size = game.size();
    let opening_code = NamedOpening::of(game).map(|opening| opening.to_string());
    let is_separator = |c: char| !c.is_ascii_alphanumeric();
    let mut transformed = String::new();
    for piece in comment.split_inclusive(is_separator) {
        let word = piece.trim_end_matches(is_separator);
        let is_code = opening_code.as_ref().is_some_and(|code| code.eq_ignore_ascii_case(word));
        match size.parse_point(word) {
            Ok(point) if !is_code => {
                let mut name = size.point_name(symmetry.apply(size, point));
                if word.starts_with(char::is_lowercase) {
                    name.make_ascii_lowercase();
                }
                transformed.push_str(&name);
                transformed.push_str(&piece[word.len()..]);
            }
            _ => transformed.push_str(piece),
        }
    }
    transformed
}
