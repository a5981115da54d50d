//! Results as people write them, such as `1:0`, `½-½`, `白胜` or `Black resigned`.

use super::charset::plain_mark;
use super::{Ending, EndingReason};
use crate::rules::Color;

/// Black's points, White's points, and the winner.
const SCORES: [(&str, &str, Option<Color>); 6] = [
    ("1", "0", Some(Color::Black)),
    ("0", "1", Some(Color::White)),
    ("1/2", "1/2", None),
    ("½", "½", None),
    ("0.5", "0.5", None),
    ("0,5", "0,5", None),
];

// Each list holds parts of words, in Chinese, Japanese, Korean, Russian and English.
const BLACK: &str = "黑 黒 先手 흑 черн чёрн black";
const WHITE: &str = "白 后手 後手 백 бел white";
const WINS: &str = "胜 勝 赢 贏 승 побед выигр win won";
const LOSES: &str = "负 負 败 敗 输 輸 投了 패 проигр пораж сдал resign los";
const DRAW: &str = "和 平 引分 引き分け 満局 무승부 ничь draw";
const RESIGNATION: &str = "认输 認輸 投了 中盘 中盤 기권 불계 сдал resign";
const TIME: &str = "超时 超時 時間 시간 времен time";

impl Ending {
    /// Reads a result that is written as a score, in words, or as SGF has it.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let text: String = text.trim().to_lowercase().chars().take(200).map(plain_mark).collect();
        if let Some(ending) = with_plus(&text) {
            return Some(ending);
        }
        let winner = if matches!(text.as_str(), "1/2" | "½" | "0.5" | "=") {
            None
        } else if let Some((winner, _)) = leading_score(&text) {
            winner
        } else {
            winner_in_words(&text).or_else(|| score_within(&text))?
        };
        let reason = match winner {
            Some(_) if position(RESIGNATION, &text).is_some() => EndingReason::Resignation,
            Some(_) if position(TIME, &text).is_some() => EndingReason::Time,
            _ => EndingReason::Unstated,
        };
        Some(Self { winner, reason })
    }
}

/// Reads SGF's form, such as `b+r` or `white+time`.
fn with_plus(text: &str) -> Option<Ending> {
    let (side, reason) = text.split_once('+')?;
    let winner = match side.trim_end() {
        "b" | "black" | "黑" | "黒" => Color::Black,
        "w" | "white" | "白" => Color::White,
        _ => return None,
    };
    let reason = match reason.trim_start().chars().next() {
        Some('r') => EndingReason::Resignation,
        Some('t') => EndingReason::Time,
        Some('f') => EndingReason::Forfeit,
        _ => EndingReason::Unstated,
    };
    Some(Ending { winner: Some(winner), reason })
}

/// Reads the score that a text begins with, such as `1-0` or `0 : 1`. Returns the winner, who is
/// `None` in a draw, and the rest of the text.
pub(super) fn leading_score(text: &str) -> Option<(Option<Color>, &str)> {
    SCORES.into_iter().find_map(|(black, white, winner)| {
        let rest = text.strip_prefix(black)?.trim_start_matches(' ').strip_prefix(['-', ':'])?;
        let rest = rest.trim_start_matches(' ').strip_prefix(white)?;
        (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some((winner, rest))
    })
}

fn score_within(text: &str) -> Option<Option<Color>> {
    text.split([' ', '(']).find_map(leading_score).map(|(winner, _)| winner)
}

fn winner_in_words(text: &str) -> Option<Option<Color>> {
    let draw = position(DRAW, text).map(|_| None);
    let Some(names_black) = comes_first(BLACK, WHITE, text) else { return draw };
    // The verb that comes first is the one about the side that is named first.
    let Some(has_won) = comes_first(WINS, LOSES, text) else { return draw };
    Some(Some(if names_black == has_won { Color::Black } else { Color::White }))
}

/// Returns whether a word of one list comes before any of the other, if the text has either.
fn comes_first(words: &str, others: &str, text: &str) -> Option<bool> {
    match (position(words, text), position(others, text)) {
        (Some(own), Some(other)) => Some(own < other),
        (Some(_), None) => Some(true),
        (None, Some(_)) => Some(false),
        (None, None) => None,
    }
}

fn position(words: &str, text: &str) -> Option<usize> {
    words.split(' ').filter_map(|word| text.find(word)).min()
}
