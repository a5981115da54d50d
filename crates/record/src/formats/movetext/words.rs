//! The words that people put among moves: colours, and a result.

use wuzi_rules::Color;

use crate::read::result::leading_score;
use crate::read::vocabulary::{BLACK_LABELS, RESIGNS, TASKS, WHITE_LABELS};
use crate::{Ending, EndingReason};

/// Reads the colour that a text begins with, and returns the rest.
pub(crate) fn leading_color(text: &str) -> Option<(Color, &str)> {
    // Most words are points, and need not be looked up.
    if text.as_bytes().get(1).is_some_and(u8::is_ascii_digit) {
        return None;
    }
    for (color, labels) in [(Color::Black, BLACK_LABELS), (Color::White, WHITE_LABELS)] {
        for label in labels.iter() {
            if let Some((start, rest)) = text.split_at_checked(label.len())
                && start.to_lowercase() == label
            {
                return Some((color, rest));
            }
        }
    }
    None
}

/// Reads a `B` or a `W` as a colour, and returns the rest.
pub(crate) fn leading_initial(text: &str) -> Option<(Color, &str)> {
    if let Some(rest) = text.strip_prefix(['B', 'b']) {
        return Some((Color::Black, rest));
    }
    text.strip_prefix(['W', 'w']).map(|rest| (Color::White, rest))
}

/// Returns whether a game's moves begin like `B h8 W h9` or `B1 h8 W2 h9`, and not at a point B1.
pub(crate) fn begins_with_initials(text: &str) -> bool {
    let Some((Color::Black, rest)) = leading_initial(text) else { return false };
    let head = rest[..rest.floor_char_boundary(24)].to_ascii_lowercase();
    let head = head.trim_start_matches([' ', '\t', ':', '.']);
    match head.as_bytes() {
        [b'1', ..] => head.contains("w2") || head.contains("w1"),
        [letter, digit, ..] => letter.is_ascii_alphabetic() && digit.is_ascii_digit(),
        _ => false,
    }
}

/// Reads the result that a text begins with, and returns the rest. An asterisk is a game that goes
/// on. Words are a result only after a move, and if they end their line.
pub(crate) fn leading_result(
    text: &str,
    last_mover: Option<Color>,
) -> Option<(Option<Ending>, &str)> {
    const LONGEST: usize = 80;
    if let Some(rest) = text.strip_prefix('*') {
        return Some((None, rest));
    }
    if let Some((winner, rest)) = leading_score(text) {
        return Some((Some(Ending::unexplained(winner)), rest));
    }
    let winner = last_mover?;
    let is_end = |byte: u8| byte == b'\n' || byte == b'[' || byte == b'{' || byte.is_ascii_digit();
    let length = text.bytes().take(LONGEST).take_while(|&byte| !is_end(byte)).count();
    let (words, rest) = text.split_at_checked(length)?;
    if length == LONGEST || rest.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let words = words.trim_end_matches(|c: char| c.is_whitespace() || c == '.').to_lowercase();
    let ending = if RESIGNS.contains(&words) {
        Ending { winner: Some(winner), reason: EndingReason::Resignation }
    } else if TASKS.iter().any(|task| words.contains(task)) || !Ending::has_only_its_words(&words) {
        return None;
    } else {
        Ending::parse(&words)?
    };
    Some((Some(ending), rest))
}

/// Returns whether a text begins with a move that only chess has, such as `Nf3`, `exd5` or `O-O`.
pub(crate) fn begins_with_chess_move(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'K' | b'Q' | b'R' | b'B' | b'N', b'a'..=b'h', b'1'..=b'8', ..]
            | [_, b'x', b'a'..=b'h', b'1'..=b'8', ..]
            | [b'O', b'-', b'O', ..]
    )
}
