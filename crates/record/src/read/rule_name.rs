//! The names that other programs, and players in other languages, give to rules.

use wuzi_rules::{OpeningRule, Rule};

use crate::charset::plain_mark;
use crate::read::state::ReadState;
use crate::{Record, Warning};

/// The words for each rule, in order of precedence: `freestyle swap2` is freestyle, `free renju` is
/// renju, and `gomoku swap2` is standard. An entry with no rule is one that Wuzi does not play, or
/// is in doubt.
const RULES: [(Option<Rule>, &str); 8] = [
    (None, "blocked chặn"),
    (Some(Rule::CaroOverline), "caro-overline"),
    (Some(Rule::Caro), "caro カロ 카로 каро"),
    (
        Some(Rule::Freestyle),
        "freestyle free-style fastgame 无禁 無禁 禁手なし 禁手無し 禁じ手なし フリースタイル \
         자유룰 자유-룰 프리스타일 фристайл без-фолов без-запретов",
    ),
    (
        Some(Rule::Renju),
        "renju rif soosyrv soosorv soosõrv guchi tarannikov sakata \
         珠 有禁 山口 索索夫 塔拉 塔十 坂田 五手两打 五手兩打 \
         れんじゅ レンジュ グチ ソーソロフ ソースロフ ソーシロフ 題数指定 二題打 禁手あり 禁じ手あり \
         렌주 렌쥬 구치 소소로프 소시로프 소스로프 수시르브 사카타 타라니코프 \
         рэндзю рендзю гучи гути сырв сорв саката таранников риф",
    ),
    (Some(Rule::Freestyle), "free 一手交换 一手交換 フリー 자유 свободн"),
    (None, "omok 오목"),
    (
        Some(Rule::Standard),
        "standard swap2 swap exact pro longpro 标准 標準 スタンダード スワップ \
         표준 스탠다드 스왑 стандарт своп свап",
    ),
];

/// Names that are said of freestyle and of standard alike.
const GOMOKU: &str = "gomoku go-moku five-in-a-row 五子棋 五目並べ 五目ならべ 고모쿠 гомоку";

/// These name renju's openings, unless the name also has a word for gomoku.
const RENJU_UNLESS_GOMOKU: &str = "classic swap5 классика";

/// With no 10 after it, each of these names a rule that has no choice of ten offers.
const TARAGUCHI: &str = "taraguchi 塔拉山口 タラ山口 タラグチ 타라구치 тарагучи тарагути";

/// The words for each opening rule, in order of precedence. An entry with no rule must not be taken
/// for a later one.
const OPENING_RULES: [(Option<OpeningRule>, &str); 11] = [
    (
        Some(OpeningRule::Taraguchi10),
        "taraguchi10 塔拉山口10 塔拉山口十 塔十 タラ山口10 タラグチ10 타라구치10 тарагучи10 тарагути10",
    ),
    (None, TARAGUCHI),
    (
        Some(OpeningRule::Soosyrv8),
        "soosyrv8 soosorv8 soosõrv8 索索夫8 ソーソロフ8 ソースロフ8 ソーシロフ8 四珠交替 \
         소소로프8 소시로프8 소스로프8 수시르브8 сырв8 сорв8 сырва8",
    ),
    (Some(OpeningRule::Yamaguchi), "yamaguchi 山口 ヤマグチ 題数指定 야마구치 ямагучи ямагути"),
    (Some(OpeningRule::Rif), "rif classic 五手两打 五手兩打 二題打 риф классика"),
    (Some(OpeningRule::Swap2), "swap2 スワップ2 스왑2 своп2 свап2"),
    (Some(OpeningRule::SwapFirst), "swap-first swap1 一手交换 一手交換"),
    (None, "swap3 swap4 swap5"),
    (Some(OpeningRule::Swap), "swap スワップ 스왑 своп свап"),
    (Some(OpeningRule::LongPro), "long-pro longpro ロングプロ 롱프로 롱-프로 лонг-про"),
    (Some(OpeningRule::Pro), "pro гомоку-про"),
];

/// Spells a name as the tables do: in lower case, with a dash between words and none before a
/// number.
fn normalised(name: &str) -> String {
    let name: String = name.trim().chars().take(200).map(plain_mark).collect();
    let mut joined = String::new();
    for word in name.to_lowercase().split(|c: char| c.is_whitespace() || c == '_' || c == '-') {
        if !joined.is_empty() && word.starts_with(|c: char| !c.is_ascii_digit()) {
            joined.push('-');
        }
        joined.push_str(word);
    }
    joined
}

/// Returns the first entry that has a word in the name. A short word in Latin or Cyrillic letters
/// must stand alone: Griffin is not RIF.
pub(crate) fn look_up<T: Copy>(table: &[(T, &str)], name: &str) -> Option<T> {
    if name.is_empty() {
        return None;
    }
    let name = normalised(name);
    let is_in_name = |word: &str| match word {
        "риф" | "каро" => name.split(|c: char| !c.is_alphabetic()).any(|own| own == word),
        _ if word.len() <= 4 && word.is_ascii() => {
            name.split(|c: char| !c.is_ascii_alphabetic()).any(|own| own == word)
        }
        _ => name.contains(word),
    };
    table.iter().find(|(_, words)| words.split(' ').any(is_in_name)).map(|&(found, _)| found)
}

/// Returns the rule that a Gomocup code, a league, or the name of an opening rule stands for.
pub(crate) fn recognise(name: &str) -> Option<Rule> {
    match name.trim() {
        "0" => Some(Rule::Freestyle),
        "1" => Some(Rule::Standard),
        "2" | "4" => Some(Rule::Renju),
        "8" => Some(Rule::CaroOverline),
        "9" => Some(Rule::Caro),
        _ => name.parse().ok().or_else(|| named_rule(name).flatten()),
    }
}

/// Returns the entry of [`RULES`] that a name in words stands for.
fn named_rule(name: &str) -> Option<Option<Rule>> {
    if !has_word(RENJU_UNLESS_GOMOKU, name) {
        look_up(&RULES, name)
    } else if has_word(GOMOKU, name) {
        // Classic gomoku is freestyle to some and standard to others.
        look_up(&RULES, name).or(Some(None))
    } else {
        look_up(&RULES, &format!("{name} renju"))
    }
}

/// Returns whether a name has one of these words, which have spaces between them.
fn has_word(words: &str, name: &str) -> bool {
    look_up(&[((), words)], name).is_some()
}

/// Returns whether the name is of a rule for five in a row that Wuzi does not play, such as omok.
pub(crate) fn is_not_played(name: &str) -> bool {
    named_rule(name) == Some(None)
}

/// Returns whether the name has a word for some kind of five in a row.
pub(crate) fn is_five_in_a_row(name: &str) -> bool {
    let kinds = "renju caro omok freestyle 连珠 連珠 렌주 오목 рэндзю рендзю";
    has_word(GOMOKU, name) || has_word(kinds, name)
}

/// Returns the opening rule that a rule's name speaks of, if Wuzi has it.
pub(crate) fn opening_rule(name: &str) -> Option<OpeningRule> {
    let is_of_gomoku = has_word(GOMOKU, name) && recognise(name) != Some(Rule::Renju);
    let found = look_up(&OPENING_RULES, name).flatten();
    found.filter(|&rule| !(is_of_gomoku && rule == OpeningRule::Rif))
}

/// Returns whether a record's rule and opening rule say all that this name does.
pub(crate) fn is_understood(name: &str) -> bool {
    let is_code = name.trim().len() == 1 && recognise(name).is_some();
    is_code
        || name.parse::<Rule>().is_ok()
        || (opening_rule(name).is_some() && !is_not_played(name))
}

/// Takes the opening rule from what a file calls its rule, and warns if that means nothing to us.
pub(crate) fn note(name: &str, record: &mut Record, state: &mut ReadState) {
    if name.is_empty() || name.parse::<Rule>().is_ok() {
        return;
    }
    note_opening(name, record, state);
    let is_just_gomoku = || {
        let name = normalised(name);
        GOMOKU.split(' ').any(|word| word == name.trim_start_matches("speed-"))
    };
    if recognise(name).is_none() && !is_just_gomoku() {
        let used = record.rules().rule();
        state.warn_of_rule(name, |name| Warning::UnknownRule { name, used });
    }
}

/// Takes only the opening rule from a name, and warns of one that could pass for Taraguchi-10.
pub(crate) fn note_opening(name: &str, record: &mut Record, state: &mut ReadState) {
    record.opening.rule = opening_rule(name);
    if record.opening.rule.is_none() && has_word(TARAGUCHI, name) {
        state.warn_of_rule(name, |name| Warning::UnknownOpeningRule { name });
    }
}
