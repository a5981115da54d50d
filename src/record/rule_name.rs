//! The names that other programs give to rules.

use super::Warning;
use super::problem::excerpt;
use super::read::ReadState;
use crate::rules::Rule;

/// In order of precedence: `freestyle swap2` is freestyle, and `gomoku swap2` is standard.
const KEYWORDS: [(Rule, &[&str]); 5] = [
    (Rule::CaroOverline, &["caro-overline"]),
    (Rule::Caro, &["caro"]),
    (Rule::Freestyle, &["free", "fastgame", "无禁", "無禁"]),
    (Rule::Renju, &["renju", "rif", "soosyrv", "guchi", "tarannikov", "sakata", "珠", "有禁"]),
    (Rule::Standard, &["standard", "swap2", "exact"]),
];

pub(super) fn warn_if_unknown(name: &str, used: Rule, state: &mut ReadState) {
    // "Gomoku" is said of freestyle and of standard alike.
    if recognise(name).is_none() && !name.is_empty() && !name.eq_ignore_ascii_case("gomoku") {
        state.warn(|| Warning::UnknownRule { name: excerpt(name), used });
    }
}

/// The rule that a Gomocup code, a league, or the name of an opening rule stands for.
pub(super) fn recognise(name: &str) -> Option<Rule> {
    let name = name.trim().to_lowercase();
    match name.as_str() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "2" | "4" => Some(Rule::Renju),
        "8" => Some(Rule::CaroOverline),
        "9" => Some(Rule::Caro),
        _ => KEYWORDS
            .into_iter()
            .find(|(_, words)| words.iter().any(|word| name.contains(word)))
            .map(|(rule, _)| rule),
    }
}
