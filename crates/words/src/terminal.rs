//! The English of the command line, which errors also use for their `Display`.

use std::sync::LazyLock;

use crate::{Language, Words};

/// The English messages, with the terms that the command line uses.
pub static ENGLISH: LazyLock<Words> = LazyLock::new(|| Words::for_terminal(Language::En));

/// Makes a sentence fit to stand inside another, by dropping its capital and its full stop.
pub fn clause(sentence: &str) -> String {
    let mut text = sentence.strip_suffix(['.', '。']).unwrap_or(sentence).to_owned();
    let is_acronym = text.chars().take(2).all(char::is_uppercase);
    if !is_acronym && let Some(first) = text.get_mut(..1) {
        first.make_ascii_lowercase();
    }
    text
}

/// Implements `Display` for a type, from an expression that words one of its values.
#[macro_export]
macro_rules! display_as {
    ($type:ty, |$value:ident| $text:expr) => {
        impl std::fmt::Display for $type {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                let $value = self;
                formatter.write_str(&$text)
            }
        }
    };
}
