//! The words that people put among moves: colours, and a result.

use wuzi_rules::Color;

use crate::result::leading_score;
use crate::{Ending, EndingReason};

const COLOURS: [(Color, &str); 2] = [
    (Color::Black, "black 黑方 黑棋 黑子 黑 黒 흑 чёрные черные ●"),
    (Color::White, "white 白方 白棋 白子 白 백 белые ○"),
];
/// These set a problem, as "Black to win" does, and tell of no result.
const TASKS: [&str; 2] = ["先胜", "先勝"];
const RESIGNS: [&str; 7] = ["resign", "resigns", "resigned", "认输", "認輸", "投了", "기권"];

/// Reads the colour that a text begins with, and returns the rest.
pub fn leading_colour(text: &str) -> Option<(Color, &str)> {
    // Most words are points, and need not be looked up.
    if text.as_bytes().get(1).is_some_and(u8::is_ascii_digit) {
        return None;
    }
    COLOURS.into_iter().find_map(|(color, words)| {
        words.split(' ').find_map(|word| {
            let (start, rest) = text.split_at_checked(word.len())?;
            (start.to_lowercase() == word).then_some((color, rest))
        })
    })
}

/// Reads a `B` or a `W` as a colour, and returns the rest.
pub fn leading_initial(text: &str) -> Option<(Color, &str)> {
    let black = text.strip_prefix(['B', 'b']).map(|rest| (Color::Black, rest));
    black.or_else(|| text.strip_prefix(['W', 'w']).map(|rest| (Color::White, rest)))
}

/// Returns whether a game's moves begin like `B h8 W h9` or `B1 h8 W2 h9`, and not at a point B1.
pub fn begins_with_initials(text: &str) -> bool {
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
pub fn leading_result(text: &str, last_mover: Option<Color>) -> Option<(Option<Ending>, &str)> {
    const LONGEST: usize = 80;
    if let Some(rest) = text.strip_prefix('*') {
        return Some((None, rest));
    } else if let Some((winner, rest)) = leading_score(text) {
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
    let ending = if RESIGNS.contains(&words.as_str()) {
        Ending { winner: Some(winner), reason: EndingReason::Resignation }
    } else if TASKS.iter().any(|task| words.contains(task)) || !Ending::has_only_its_words(&words) {
        return None;
    } else {
        Ending::parse(&words)?
    };
    Some((Some(ending), rest))
}

/// Returns whether a text begins with a move that only chess has, such as `Nf3`, `exd5` or `O-O`.
pub fn begins_with_chess_move(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [b'K' | b'Q' | b'R' | b'B' | b'N', b'a'..=b'h', b'1'..=b'8', ..]
            | [_, b'x', b'a'..=b'h', b'1'..=b'8', ..]
            | [b'O', b'-', b'O', ..]
    )
}
