//! SGF's brackets, nodes and property values.

use crate::{Location, ReadError};

/// A property's name, in capitals.
#[derive(Clone, Copy, Default)]
pub(crate) struct Name {
    letters: [u8; Self::LONGEST],
    length: usize,
}

impl Name {
    const LONGEST: usize = 24;

    /// Makes a name from how it is written. Old files spell `AB` as `AddBlack`, and an editor may
    /// have changed the case of everything.
    fn new(written: &str) -> Self {
        let is_spelled_out = written.len() > 2 && written.bytes().any(|b| b.is_ascii_uppercase());
        let mut name = Self::default();
        let kept = written.bytes().filter(|b| !(is_spelled_out && b.is_ascii_lowercase()));
        for (slot, letter) in name.letters.iter_mut().zip(kept) {
            *slot = letter.to_ascii_uppercase();
            name.length += 1;
        }
        name
    }

    pub(crate) fn as_str(&self) -> &str {
        str::from_utf8(&self.letters[..self.length]).unwrap_or_default()
    }
}

/// A piece of an SGF game.
pub(crate) enum Token<'a> {
    /// An opening bracket, which begins a variation.
    Open,
    /// A closing bracket, which ends a variation or the game.
    Close,
    /// A semicolon, which begins a node.
    Node,
    /// One value of a property, with its escapes still in it.
    Value(Name, &'a str),
}

/// Reads the inside of a game, where the end of the text is an error.
#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    pub text: &'a str,
    pub rest: &'a str,
    /// The property that a value with no name before it belongs to.
    name: Option<Name>,
    /// The last value has a closing bracket in it that should have been escaped.
    pub has_bare_bracket: bool,
}

impl<'a> Lexer<'a> {
    /// Makes a lexer for `rest`, which is the end of `text`.
    pub(crate) fn new(text: &'a str, rest: &'a str) -> Self {
        Self { text, rest, name: None, has_bare_bracket: false }
    }

    pub(crate) fn place(&self) -> Location {
        Location::of(self.rest, self.text)
    }

    /// Reads the next token.
    pub(crate) fn token(&mut self) -> Result<Token<'a>, ReadError> {
        let start = self.rest.trim_start();
        let token = match start.as_bytes().first() {
            Some(b'(') => Token::Open,
            Some(b')') => Token::Close,
            Some(b';') => Token::Node,
            _ => return self.value(start),
        };
        self.rest = &start[1..];
        self.name = None;
        Ok(token)
    }

    /// Reads a value from `start` on, with the name before it if it has one.
    fn value(&mut self, start: &'a str) -> Result<Token<'a>, ReadError> {
        let truncated = || ReadError::Truncated(Location::end_of(self.text));
        // A name may begin with a digit: `5A` lists the fifth moves on offer.
        let length = start.bytes().take_while(u8::is_ascii_alphanumeric).count();
        let (written, after) = start.split_at(length);
        let name = if written.is_empty() { self.name } else { Some(Name::new(written)) };
        let after = after.trim_start();
        let name = name.filter(|_| length <= Name::LONGEST);
        let (Some(name), Some(inside)) = (name, after.strip_prefix('[')) else {
            let unexpected = || ReadError::unexpected(start, self.text);
            return Err(if after.is_empty() { truncated() } else { unexpected() });
        };
        let first = closing_bracket(inside).ok_or_else(truncated)?;
        let is_move = matches!(written, "B" | "W");
        let end = if is_move { first } else { end_of_text(inside, first).unwrap_or(first) };
        self.rest = &inside[end + 1..];
        self.name = Some(name);
        self.has_bare_bracket = end > first;
        Ok(Token::Value(name, &inside[..end]))
    }
}

/// Returns the index of the first closing bracket that is not escaped.
pub(crate) fn closing_bracket(inside: &str) -> Option<usize> {
    let mut is_escaped = false;
    inside.bytes().position(|byte| {
        let closes = byte == b']' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    })
}

/// Finds the first closing bracket, from the one at `end`, after which SGF goes on. People write
/// `[1]` in a comment, and some programs do not escape it. Returns `None` if a move would be
/// swallowed on the way.
fn end_of_text(inside: &str, mut end: usize) -> Option<usize> {
    while !goes_on(&inside[end + 1..]) {
        let after = &inside[end + 1..];
        let length = closing_bracket(after)?;
        if [";B[", ";W["].iter().any(|played| after[..length].contains(played)) {
            return None;
        }
        end += length + 1;
    }
    Some(end)
}

/// Returns whether a text could follow a value: another value, a property, or the end of a game or
/// the file.
fn goes_on(after: &str) -> bool {
    let rest = after.trim_start_matches(|c: char| c.is_whitespace() || c == ';' || c == '(');
    let named = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric());
    let name = &rest[..rest.len() - named.len()];
    let is_word = name.len() > 2 && !name.contains(|c: char| c.is_ascii_uppercase());
    match named.trim_start().chars().next() {
        Some('[') => !(is_word && named.starts_with(' ')),
        Some(')') => name.is_empty(),
        other => other.is_none(),
    }
}
