//! The keys that lead to a club, and the links that carry them.

use std::fmt;
use std::str::FromStr;

use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};

use crate::link::find_link;
use crate::{Address, Token};

/// The letters and digits of a code. None of them looks like another.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKLMNPQRSTUVWXYZ";
const CODE_LENGTH: usize = 10;

/// The code that people join a club by: 50 random bits, short enough to be typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Code([u8; CODE_LENGTH]);

impl Code {
    pub(super) fn random() -> Self {
        let letter = |_| *ALPHABET.choose(&mut rand::rng()).expect("the alphabet is not empty");
        Self(std::array::from_fn(letter))
    }
}

/// A code is written in two halves, as in `K7MQ2-XW9RD`.
impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text: String = self.0.into_iter().map(char::from).collect();
        let (first, second) = text.split_at(CODE_LENGTH / 2);
        write!(f, "{first}-{second}")
    }
}

/// A code is read in either case, with or without its hyphen.
impl FromStr for Code {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let letters = text.to_ascii_uppercase().replace(['-', ' '], "").into_bytes();
        let is_code = letters.iter().all(|letter| ALPHABET.contains(letter));
        let code = letters.try_into().ok().filter(|_| is_code);
        code.map(Self).ok_or("a club's code is ten letters and digits")
    }
}

impl TryFrom<String> for Code {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl From<Code> for String {
    fn from(code: Code) -> Self {
        code.to_string()
    }
}

/// The secret in a link to a club.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub enum ClubKey {
    /// The code to join by.
    Code(Code),
    /// The token of a member's private link, or of the organiser's.
    Token(Token),
}

impl fmt::Display for ClubKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Code(code) => code.fmt(f),
            Self::Token(token) => token.fmt(f),
        }
    }
}

impl FromStr for ClubKey {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self::Token).or_else(|_| text.parse().map(Self::Code))
    }
}

/// A URL that leads to a club: `SERVER/c/KEY`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClubLink {
    pub server: Address,
    pub key: ClubKey,
}

impl ClubLink {
    /// Finds the first link to a club in a text, such as a message that was copied whole.
    pub fn find_in(text: &str) -> Option<Self> {
        find_link(text, "/c/").map(|(server, key)| Self { server, key })
    }
}

impl fmt::Display for ClubLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}c/{}", self.server, self.key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_is_read_as_people_type_it() {
        let code: Code = "K7MQ2-XW9RD".parse().unwrap();
        for typed in ["k7mq2xw9rd", " K7MQ2 XW9RD ", "k7mq2-XW9RD"] {
            assert_eq!(typed.parse(), Ok(ClubKey::Code(code)));
        }
        for wrong in ["", "K7MQ2-XW9R", "K7MQ2-XW9RDD", "K7MQ2-XW9R0", "五子棋x"] {
            assert!(wrong.parse::<ClubKey>().is_err(), "{wrong}");
        }
        let link = ClubLink::find_in("Join us: https://example.org/wuzi/c/k7mq2-xw9rd.").unwrap();
        assert_eq!(link.to_string(), "https://example.org/wuzi/c/K7MQ2-XW9RD");
    }
}
