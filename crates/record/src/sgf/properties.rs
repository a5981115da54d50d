//! The properties of a node that Wuzi carries along, as SGF spells them.

use std::iter::from_fn;

use serde::{Deserialize, Serialize};

use super::lexer::closing_bracket;
use super::value;

/// Names in capitals and escaped values, a name before each value: `BR[5d]XY[a]XY[b]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Properties(String);

pub(super) fn names_offers(name: &str) -> bool {
    matches!(name, "5A" | super::OFFERS_PROPERTY)
}

impl Properties {
    pub const NONE: Self = Self(String::new());

    /// None unless the text is as [`Properties::as_str`] gives it, and changes no position.
    pub fn parse(text: String) -> Option<Self> {
        const PLAYED: [&str; 9] = ["B", "W", "AB", "AW", "AE", "PL", "QPR", "QSLB", "QSLW"];
        let is_capital = |byte: u8| byte.is_ascii_uppercase() || byte.is_ascii_digit();
        let is_sound = |name: &str| {
            (1..=24).contains(&name.len())
                && name.bytes().all(is_capital)
                && !PLAYED.contains(&name)
        };
        let properties = Self(text);
        let lengths =
            properties.iter().map(|(n, raw)| is_sound(n).then(|| n.len() + raw.len() + 2));
        (lengths.sum::<Option<usize>>()? == properties.0.len()).then_some(properties)
    }

    /// Whether they would give a game another board, if its root had them.
    pub fn name_a_board(&self) -> bool {
        self.iter().any(|(name, _)| matches!(name, "SZ" | super::LINE_PROPERTY))
    }

    pub fn has_offers(&self) -> bool {
        self.iter().any(|(name, _)| names_offers(name))
    }

    pub fn remove_offers(&mut self) {
        self.remove(names_offers);
    }

    /// In place of any values that the property has. An empty text leaves it with none.
    pub fn set_text(&mut self, name: &str, text: &str) {
        self.remove(|other| other == name);
        if !text.is_empty() {
            self.add_text(name, text);
        }
    }

    fn remove(&mut self, is_unwanted: impl Fn(&str) -> bool) {
        let kept = self.iter().filter(|(name, _)| !is_unwanted(name));
        self.0 = kept.flat_map(|(name, raw)| [name, "[", raw, "]"]).collect();
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds a value that has its escapes in it.
    pub fn add_raw(&mut self, name: &str, raw: &str) {
        self.0.extend([name, "[", raw, "]"]);
    }

    pub fn add_text(&mut self, name: &str, text: &str) {
        self.add_raw(name, &value::escape(text));
    }

    pub(super) fn append(&mut self, other: &Self) {
        self.0.reserve_exact(other.0.len());
        self.0.push_str(&other.0);
    }

    /// Each name with a value that has its escapes in it.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        let mut rest = self.0.as_str();
        from_fn(move || {
            let (name, inside) = rest.split_once('[')?;
            let end = closing_bracket(inside)?;
            rest = &inside[end + 1..];
            Some((name, &inside[..end]))
        })
    }

    /// The value of the first `TAG[key:value]` with this key.
    pub fn tag(&self, key: &str) -> Option<String> {
        let mut tags = self.iter().filter(|&(name, _)| name == "TAG");
        tags.find_map(|(_, raw)| raw.strip_prefix(key)?.strip_prefix(':')).map(value::unescape)
    }

    /// The first value of a property.
    pub fn text(&self, wanted: &str) -> Option<String> {
        let (_, raw) = self.iter().find(|&(name, _)| name == wanted)?;
        Some(value::unescape(raw).trim().into())
    }
}
