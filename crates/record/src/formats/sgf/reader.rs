//! Finds the games in an SGF file, and goes on past one that cannot be read.

use super::builder::Builder;
use super::lexer::Lexer;
use super::root;
use crate::read::is_binary;
use crate::read::state::ReadState;
use crate::{Location, ReadError, Warning};

/// Splits a text at the opening bracket of its first game, and drops the bracket. Some programs
/// leave out the root's semicolon.
fn find_game(text: &str) -> Option<(&str, &str)> {
    let mut parts = text.match_indices('(').map(|(at, _)| (&text[..at], &text[at + 1..]));
    parts.find(|(_, after)| match after.trim_start().as_bytes() {
        [b';', ..] => true,
        [b'B' | b'W', b'[', ..] => true,
        [first, second, b'[', ..] => first.is_ascii_uppercase() && second.is_ascii_uppercase(),
        _ => false,
    })
}

/// Returns whether a text holds SGF. Any large binary file holds `(;` somewhere, but after a byte
/// that no text has. So does a program's source, but with none of the properties that every game
/// has.
pub(crate) fn recognises(text: &str) -> bool {
    const PROPERTIES: [&str; 8] = ["GM[", "FF[", "SZ[", "AB[", "AW[", "PB[", ";B[", ";W["];
    let Some((before, inside)) = find_game(text) else { return text.trim() == "(" };
    let head = inside[..inside.floor_char_boundary(4 << 10)].to_ascii_uppercase();
    let head: String = head.split_whitespace().collect();
    let begins_with_value = head
        .trim_start_matches([';', '('])
        .split_once('[')
        .is_some_and(|(name, _)| name.bytes().all(|byte| byte.is_ascii_alphanumeric()));
    let is_game = begins_with_value && PROPERTIES.iter().any(|name| head.contains(name));
    before.trim().is_empty() || (is_game && !before.contains(is_binary))
}

/// Reads every game of a file.
pub(crate) fn read(text: &str, state: &mut ReadState) -> Result<(), ReadError> {
    let mut rest = text;
    loop {
        // Mail headers and rows of dashes may stand around games, but properties may not.
        let game = find_game(rest);
        let outside = game.map_or(rest, |(before, _)| before);
        state.pass_over(outside);
        if state.game_number() > 1 && outside.contains('[') {
            state.warn(|| Warning::Skipped(Location::of(outside.trim_start(), text)));
        }
        let Some((_, inside)) = game else {
            let is_cut = outside.trim() == "(";
            return if is_cut { Err(ReadError::Truncated(Location::end_of(text))) } else { Ok(()) };
        };
        rest = match read_game(inside.trim_start(), text, state) {
            Ok(rest) => rest,
            Err(error) => {
                state.skip_game(error)?;
                after_bad_game(inside)
            }
        };
    }
}

/// Reads a game from just inside its opening bracket, and returns the text that follows it.
fn read_game<'a>(
    inside: &'a str,
    text: &'a str,
    state: &mut ReadState,
) -> Result<&'a str, ReadError> {
    let lexer = Lexer::new(text, inside.strip_prefix(';').unwrap_or(inside));
    if !inside.starts_with(';') {
        state.warn(|| Warning::Mended(lexer.place()));
    }
    let record = root::empty_record(lexer.clone(), state)?;
    let (record, rest) = Builder::new(lexer, record, state).build()?;
    state.keep(record)?;
    Ok(rest)
}

/// Returns the text after a game that cannot be read. It ends where its brackets close, or else
/// where another's root begins.
fn after_bad_game(inside: &str) -> &str {
    const OF_ROOTS: [&str; 8] = ["FF[", "GM[", "SZ[", "CA[", "AP[", "PB[", "EV[", "GN["];
    let begins_root = |after: &str| {
        let node = after.trim_start_matches(|c: char| c == ';' || c.is_whitespace());
        OF_ROOTS.iter().any(|name| node.starts_with(name))
    };
    let mut depth = 1;
    let mut is_in_value = false;
    for (at, sign) in inside.match_indices(['(', ')', '[', ']']) {
        match sign {
            "(" if begins_root(&inside[at + 1..]) => return &inside[at..],
            "[" | "]" => is_in_value = sign == "[" || inside[..at].ends_with('\\'),
            _ if is_in_value => {}
            "(" => depth += 1,
            _ if depth == 1 => return &inside[at + 1..],
            _ => depth -= 1,
        }
    }
    &inside[inside.len()..]
}
