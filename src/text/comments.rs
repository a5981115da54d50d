//! A review as comments, for SGF, which has no other place for one.

use std::sync::LazyLock;

use super::{Coach, Language, Words, side, t};
use crate::coach::{ReviewedMove, reviewed_moves};
use crate::record::Record;
use crate::rules::{Color, Rule, Rules, Size};

const LABELS: [&str; 6] = ["best", "good", "already-lost", "inaccuracy", "mistake", "blunder"];

// What version 0.1 wrote. These are in players' files, and so do not follow the messages.
const OLD_LABELS: [&str; 12] = [
    "Best",
    "Good",
    "Already lost",
    "Inaccuracy",
    "Mistake",
    "Blunder",
    "最佳",
    "好棋",
    "败局已定",
    "欠佳",
    "错着",
    "大错",
];
const OLD_CHANCES: [&str; 4] =
    ["Black's chances: #%", "X's chances: #%", "黑方的胜率：#%", "X的胜率：#%"];

/// Moves each review of the main line into its move's comment, in place of any earlier one.
pub fn put_review_in_comments(words: &Words, record: &mut Record) {
    let moves = reviewed_moves(record);
    if moves.is_empty() {
        return;
    }
    let coach = Coach::new(words, record.rules());
    for ReviewedMove { node, played, review, explanation } in moves {
        let (notes, own) = (record.notes_mut(node), coach.annotation(played, &review, explanation));
        let mut lines = players_lines(&notes.comment);
        lines.push(&own);
        notes.comment = lines.join("\n");
        notes.review = None;
    }
}

/// Every way in which a line of the coach's begins, with `#` for its number.
static LINE_STARTS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let old =
        OLD_LABELS.map(|label| format!("Coach: {}, Black's chances #%.", label.to_lowercase()));
    let mut starts = old.to_vec();
    // Tic-tac-toe has its own names for the sides.
    let small = Size::new(3, 3).ok().and_then(|size| Rules::new(size, 3, Rule::Freestyle).ok());
    for words in Language::ALL.map(Words::new) {
        for rules in small.into_iter().chain([Rules::GOMOKU]) {
            let black = side(&words, rules, Color::Black);
            let chances = t!(words, "chances-now", side = black, percent = "#");
            let labels = LABELS.map(|label| t!(words, &format!("label-{label}")));
            starts.extend(
                labels.map(|label| t!(words, "coach-line", label = label, chances = &chances)),
            );
        }
    }
    starts
});

/// The lines of a comment that the coach did not write.
pub fn players_lines(comment: &str) -> Vec<&str> {
    let mut kept = Vec::new();
    for line in comment.lines() {
        // Version 0.1's window wrote a label, up to two sentences and the chances, a line each.
        let since_label = kept.iter().rev().take(3).position(|kept| OLD_LABELS.contains(kept));
        if let Some(between) = since_label
            && OLD_CHANCES.iter().any(|chances| strip_pattern(line, chances) == Some(""))
        {
            kept.truncate(kept.len() - between - 1);
        } else if LINE_STARTS.iter().all(|start| strip_pattern(line, start).is_none()) {
            kept.push(line);
        }
    }
    kept
}

/// The rest of a line that begins with the pattern, in which `#` stands for a number.
fn strip_pattern<'a>(line: &'a str, pattern: &str) -> Option<&'a str> {
    let (before, after) = pattern.split_once('#')?;
    let number = line.strip_prefix(before)?.strip_prefix(|c: char| c.is_ascii_digit())?;
    number.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix(after)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::{Label, MoveReview};
    use crate::rules::{Game, Point};

    fn reviewed(comment: &str, language: Language) -> String {
        let (mut game, best) = (Game::new(Rules::GOMOKU), Point::new(7, 7));
        game.play(best).unwrap();
        let mut record = Record::from_game(&game);
        let end = record.main_end();
        record.notes_mut(end).comment = comment.into();
        record.notes_mut(end).review = Some(MoveReview {
            label: Label::Best,
            black_chance: 0.6,
            best,
            missed_win: Vec::new(),
            refutation: Vec::new(),
            forced: false,
            turning_point: false,
        });
        put_review_in_comments(&Words::new(language), &mut record);
        assert_eq!(record.node(end).notes().review, None);
        record.node(end).notes().comment.clone()
    }

    #[test]
    fn a_review_replaces_only_what_the_coach_wrote() {
        let own = "Coach: keep the centre\n\nCoach: good, I think\n教练：好棋。\nBlack's chances: 5%\nGood";
        let expected = format!("{own}\nCoach: best. Black's chances: 60%.");
        for earlier in [
            "",
            &reviewed("", Language::En),
            &reviewed("", Language::Zh),
            "Coach: already lost, Black's chances 0%.",
            "Coach: blunder, Black's chances 100%. This move lost the game. H8 would have held.",
            "Good\nBlack's chances: 48%\nBest\nBlack's chances: 51%",
            "大错\n这一手是败着。\n下 H8 就直接赢了。\n黑方的胜率：0%",
        ] {
            assert_eq!(reviewed(&format!("{own}\n{earlier}"), Language::En), expected);
        }
    }
}
