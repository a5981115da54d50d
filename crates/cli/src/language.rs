//! The value of `--lang`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use wuzi_words::Language;

/// Returns a parser that knows the languages' codes, so that the help and errors list them.
pub(crate) fn language_parser() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::ALL.map(Language::code))
        .try_map(|code| code.parse::<Language>())
}
