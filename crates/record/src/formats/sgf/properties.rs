//! The properties of a node that Wuzi carries along, as SGF spells them.

use std::iter::from_fn;

use serde::{Deserialize, Serialize};

use super::lexer::closing_bracket;
use super::value;

/// SGF properties as one text. Names are in capitals, values are escaped, and each value has its
/// name before it: `BR[5d]XY[a]XY[b]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Properties(String);

/// Returns whether this is the name of a property that lists the fifth moves on offer.
pub(crate) fn names_offers(name: &str) -> bool {
    matches!(name, "5A" | super::OFFERS_PROPERTY)
}

impl Properties {
    pub(crate) const NONE: Self = Self(String::new());

    /// Checks a stored text. Returns `None` unless it is as [`Properties::as_str`] gives it, and
    /// changes no position.
    pub(crate) fn parse(text: String) -> Option<Self> {
        const PLAYED: [&str; 9] = ["B", "W", "AB", "AW", "AE", "PL", "QPR", "QSLB", "QSLW"];
        let is_capital = |byte: u8| byte.is_ascii_uppercase() || byte.is_ascii_digit();
        let is_sound = |name: &str| {
            (1..=24).contains(&name.len())
                && name.bytes().all(is_capital)
                && !PLAYED.contains(&name)
        };
        let properties = Self(text);
        let mut length = 0;
        for (name, raw) in properties.iter() {
            if !is_sound(name) {
                return None;
            }
            length += name.len() + raw.len() + "[]".len();
        }
        (length == properties.0.len()).then_some(properties)
    }

    /// Returns whether the properties would give a game another board, if its root had them.
    pub(crate) fn name_a_board(&self) -> bool {
        self.iter().any(|(name, _)| matches!(name, "SZ" | super::LINE_PROPERTY))
    }

    pub(crate) fn has_offers(&self) -> bool {
        self.iter().any(|(name, _)| names_offers(name))
    }

    pub(crate) fn remove_offers(&mut self) {
        self.remove(names_offers);
    }

    /// Replaces any values that a property has. An empty text leaves it with none.
    pub(crate) fn set_text(&mut self, name: &str, text: &str) {
        self.remove(|other| other == name);
        if !text.is_empty() {
            self.add_text(name, text);
        }
    }

    fn remove(&mut self, is_unwanted: impl Fn(&str) -> bool) {
        let kept = self.iter().filter(|(name, _)| !is_unwanted(name));
        self.0 = kept.flat_map(|(name, raw)| [name, "[", raw, "]"]).collect();
    }

    pub(crate) fn as_str(&self) -> &str {
        &self.0
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a value that has its escapes in it.
    pub(crate) fn add_raw(&mut self, name: &str, raw: &str) {
        self.0.extend([name, "[", raw, "]"]);
    }

    /// Escapes a text, and adds it as a value.
    pub(crate) fn add_text(&mut self, name: &str, text: &str) {
        self.add_raw(name, &value::escape(text));
    }

    pub(crate) fn append(&mut self, other: &Self) {
        self.0.reserve_exact(other.0.len());
        self.0.push_str(&other.0);
    }

    /// Lists each name with a value that has its escapes in it.
    pub(crate) fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut rest = self.0.as_str();
        from_fn(move || {
            let (name, inside) = rest.split_once('[')?;
            let end = closing_bracket(inside)?;
            rest = &inside[end + 1..];
            Some((name, &inside[..end]))
        })
    }

    /// Returns the value of the first `TAG[key:value]` with this key.
    pub(crate) fn tag(&self, key: &str) -> Option<String> {
        let mut tags = self.iter().filter(|&(name, _)| name == "TAG");
        tags.find_map(|(_, raw)| raw.strip_prefix(key)?.strip_prefix(':')).map(value::unescape)
    }

    /// Returns the first value of a property, unescaped and trimmed.
    pub(crate) fn text(&self, wanted: &str) -> Option<String> {
        let (_, raw) = self.iter().find(|&(name, _)| name == wanted)?;
        Some(value::unescape(raw).trim().into())
    }
}
