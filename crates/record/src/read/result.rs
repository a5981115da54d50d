//! Results as people write them, such as `1:0`, `½-½`, `白胜` or `Black resigned`.

use wuzi_rules::Color;

use crate::charset::plain_mark;
use crate::read::vocabulary::{
    BLACK, DRAW, FILLERS, LOSES, RESIGNATION, TIME, WHITE, WINS, WordList,
};
use crate::{Ending, EndingReason};

/// The ways to write a score: Black's points, White's points, and the winner.
const SCORES: [(&str, &str, Option<Color>); 6] = [
    ("1", "0", Some(Color::Black)),
    ("0", "1", Some(Color::White)),
    ("1/2", "1/2", None),
    ("½", "½", None),
    ("0.5", "0.5", None),
    ("0,5", "0,5", None),
];

/// A result in a script with no spaces has at most this many characters.
const LONGEST_PHRASE: usize = 12;

/// Returns the start of a written result, in lower case and with plain marks.
fn plain_text(text: &str) -> String {
    text.trim().to_lowercase().chars().take(200).map(plain_mark).collect()
}

impl Ending {
    /// Reads a result that is written as a score, in words, or as SGF has it.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let text = plain_text(text);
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

    /// Returns whether a result is written as a score, which some sites give by seat.
    pub(crate) fn is_score(text: &str) -> bool {
        let text = plain_text(text);
        leading_score(&text).is_some()
            || (winner_in_words(&text).is_none() && score_within(&text).is_some())
    }

    /// Returns whether a text in lower case has only a result's words, and so is no remark.
    pub(crate) fn has_only_its_words(text: &str) -> bool {
        let lists = [BLACK, WHITE, WINS, LOSES, DRAW, RESIGNATION, TIME];
        let is_known = |word: &str| {
            let is_short = word.chars().count() <= LONGEST_PHRASE;
            FILLERS.contains(word)
                || (is_short && lists.iter().any(|&list| position(list, word).is_some()))
        };
        let mut words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
        with_plus(text).is_some() || words.all(is_known)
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
pub(crate) fn leading_score(text: &str) -> Option<(Option<Color>, &str)> {
    SCORES.into_iter().find_map(|(black, white, winner)| {
        let rest = text.strip_prefix(black)?.trim_start_matches(' ').strip_prefix(['-', ':'])?;
        let rest = rest.trim_start_matches(' ').strip_prefix(white)?;
        (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some((winner, rest))
    })
}

/// Reads the winner from a score anywhere in a text. The winner is `None` in a draw.
fn score_within(text: &str) -> Option<Option<Color>> {
    text.split([' ', '(']).find_map(leading_score).map(|(winner, _)| winner)
}

/// Reads the winner, who is `None` in a draw. There is no result if the clauses disagree.
fn winner_in_words(text: &str) -> Option<Option<Color>> {
    let clauses = text.split([',', ';', ':', '.', '(', '。', '、']);
    let mut winners: Vec<Color> = clauses.flat_map(winners_in_clause).collect();
    if winners.is_empty() {
        // The verb and the side may stand apart, as in "winner: black".
        winners = winners_in_clause(text);
    }
    match winners.first() {
        Some(&first) => winners.iter().all(|&winner| winner == first).then_some(Some(first)),
        None => position(DRAW, text).map(|_| None),
    }
}

/// Pairs each side that is named with the first verb between it and the next side. A verb before
/// any side, as in "a win for Black", is about the first.
fn winners_in_clause(clause: &str) -> Vec<Color> {
    let black = positions(BLACK, clause).map(|at| (at, Color::Black));
    let white = positions(WHITE, clause).map(|at| (at, Color::White));
    let mut sides: Vec<(usize, Color)> = black.chain(white).collect();
    sides.sort_by_key(|&(at, _)| at);

    let mut winners = Vec::new();
    for (index, &(at, side)) in sides.iter().enumerate() {
        let start = if index == 0 { 0 } else { at };
        let end = sides.get(index + 1).map_or(clause.len(), |&(next, _)| next);
        if let Some(has_won) = comes_first(WINS, LOSES, &clause[start..end]) {
            winners.push(if has_won { side } else { !side });
        }
    }
    winners
}

/// Returns whether a word of one list comes before any of the other, if the text has either.
fn comes_first(words: WordList, others: WordList, text: &str) -> Option<bool> {
    match (position(words, text), position(others, text)) {
        (Some(own), Some(other)) => Some(own < other),
        (Some(_), None) => Some(true),
        (None, Some(_)) => Some(false),
        (None, None) => None,
    }
}

/// Returns the first place at which the text has one of the words.
fn position(words: WordList, text: &str) -> Option<usize> {
    positions(words, text).min()
}

/// Returns each place at which the text has one of the words. An English one must stand alone.
fn positions(words: WordList, text: &str) -> impl Iterator<Item = usize> {
    let is_letter = |c: char| c.is_ascii_alphabetic();
    let stands_alone = move |at: usize, word: &str| {
        !text[..at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter)
    };
    let found = words.iter().flat_map(|word| text.match_indices(word));
    found.filter(move |&(at, word)| !word.is_ascii() || stands_alone(at, word)).map(|(at, _)| at)
}
