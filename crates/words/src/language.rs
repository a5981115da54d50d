//! The languages that Wuzi speaks, and the ways to name one.

use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, de};

/// A language that Wuzi has messages in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    En,
    Zh,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::En, Self::Zh];

    /// Returns the language of a locale such as `zh-CN` or `en_US.UTF-8`, if Wuzi speaks it.
    pub fn from_locale(locale: &str) -> Option<Self> {
        let code = locale.split(['-', '_', '.', '@']).next()?;
        code.parse().ok()
    }

    /// Returns the language's two-letter ISO 639 code.
    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Zh => "zh",
        }
    }

    /// Returns the language's name in the language itself.
    pub fn native_name(self) -> &'static str {
        match self {
            Self::En => "English",
            Self::Zh => "简体中文",
        }
    }
}

/// The error for a text that is not the code of any [`Language`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ParseLanguageError;

impl std::error::Error for ParseLanguageError {}

crate::display_as!(ParseLanguageError, |_error| "the language is not en or zh");

/// A language is parsed from its code, in either case.
impl FromStr for Language {
    type Err = ParseLanguageError;

    fn from_str(code: &str) -> Result<Self, ParseLanguageError> {
        Self::ALL
            .into_iter()
            .find(|language| code.eq_ignore_ascii_case(language.code()))
            .ok_or(ParseLanguageError)
    }
}

/// A file may give a language by its code, by a locale or by its name.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let text = String::deserialize(deserializer)?;
        let language = match text.to_lowercase().as_str() {
            "english" => Some(Self::En),
            "chinese" | "中文" | "简体中文" => Some(Self::Zh),
            _ => Self::from_locale(&text),
        };
        language.ok_or_else(|| de::Error::unknown_variant(&text, &["en", "zh"]))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_follows_the_locale() {
        assert_eq!(Language::from_locale("zh-Hans-CN"), Some(Language::Zh));
        assert_eq!(Language::from_locale("en-GB"), Some(Language::En));
        assert_eq!(Language::from_locale("fr-FR"), None);
    }

    #[test]
    fn only_a_code_parses_and_its_case_does_not_matter() {
        assert_eq!("en".parse(), Ok(Language::En));
        assert_eq!("ZH".parse(), Ok(Language::Zh));
        for text in ["", "fr", "en-GB", "english"] {
            assert_eq!(text.parse::<Language>(), Err(ParseLanguageError), "{text}");
        }
    }
}
