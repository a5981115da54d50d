//! The names that other programs give to rules.

use super::problem::excerpt;
use super::state::ReadState;
use super::{Record, Warning};
use crate::rules::{OpeningRule, Rule};

/// In order of precedence: `freestyle swap2` is freestyle, `free renju` is renju, and
/// `gomoku swap2` is standard.
const RULES: [(Rule, &str); 6] = [
    (Rule::CaroOverline, "caro-overline"),
    (Rule::Caro, "caro"),
    (Rule::Freestyle, "freestyle free-style fastgame 无禁 無禁"),
    (
        Rule::Renju,
        "renju rif soosyrv soosorv soosõrv guchi tarannikov sakata classic рэндзю \
         珠 有禁 山口 索索夫 塔拉 坂田 五手两打 五手兩打",
    ),
    (Rule::Freestyle, "free 一手交换 一手交換"),
    (Rule::Standard, "standard swap2 swap exact pro longpro 标准 標準"),
];

const OPENING_RULES: [(OpeningRule, &str); 9] = [
    (OpeningRule::Taraguchi10, "taraguchi-10 taraguchi10 塔拉山口"),
    (OpeningRule::Soosyrv8, "soosyrv-8 soosorv-8 soosõrv-8 soosyrv8 soosorv8 索索夫-8 索索夫8"),
    (OpeningRule::Yamaguchi, "yamaguchi 山口"),
    (OpeningRule::Rif, "rif classic 五手两打 五手兩打"),
    (OpeningRule::Swap2, "swap2 swap-2"),
    (OpeningRule::SwapFirst, "swap-first 一手交换 一手交換"),
    (OpeningRule::Swap, "swap"),
    (OpeningRule::LongPro, "long-pro longpro"),
    (OpeningRule::Pro, "pro"),
];

/// The first entry that has a word in the name. A short word must stand alone: Griffin is not RIF.
fn look_up<T: Copy>(table: &[(T, &str)], name: &str) -> Option<T> {
    let name: String = name.trim().chars().take(200).collect();
    let name = name.to_lowercase().replace([' ', '_'], "-");
    let is_in_name = |word: &str| match word.len() {
        ..=4 if word.is_ascii() => {
            name.split(|c: char| !c.is_ascii_alphabetic()).any(|w| w == word)
        }
        _ => name.contains(word),
    };
    let mut entries = table.iter().filter(|_| !name.is_empty());
    entries.find(|(_, words)| words.split(' ').any(is_in_name)).map(|&(found, _)| found)
}

/// The rule that a Gomocup code, a league, or the name of an opening rule stands for.
pub(super) fn recognise(name: &str) -> Option<Rule> {
    match name.trim() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "2" | "4" => Some(Rule::Renju),
        "8" => Some(Rule::CaroOverline),
        "9" => Some(Rule::Caro),
        _ => name.parse().ok().or_else(|| look_up(&RULES, name)),
    }
}

pub(super) fn opening_rule(name: &str) -> Option<OpeningRule> {
    look_up(&OPENING_RULES, name)
}

/// Whether a record's rule and opening rule say all that this name does.
pub(super) fn is_understood(name: &str) -> bool {
    let is_code = name.trim().len() == 1 && recognise(name).is_some();
    is_code || name.parse::<Rule>().is_ok() || opening_rule(name).is_some()
}

/// Takes the opening rule from what a file calls its rule, and warns if that means nothing to us.
pub(super) fn note(name: &str, record: &mut Record, state: &mut ReadState) {
    if name.is_empty() || name.parse::<Rule>().is_ok() {
        return;
    }
    record.opening.rule = opening_rule(name);
    // "Gomoku" is said of freestyle and of standard alike.
    if recognise(name).is_none() && !name.eq_ignore_ascii_case("gomoku") {
        state.warn(|| Warning::UnknownRule { name: excerpt(name), used: record.rules().rule() });
    }
}
