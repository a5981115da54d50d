//! A review as comments, for SGF, which has no other place for one.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::{Coach, Language, Words, side, t};
use crate::coach::{ReviewedMove, reviewed_moves};
use crate::record::Record;
use crate::rules::{Color, Rule, Rules, Size};

const LABELS: [&str; 6] = ["best", "good", "already-lost", "inaccuracy", "mistake", "blunder"];
/// How the names begin of the messages that [`Coach::annotation`] makes its sentences from.
const SENTENCE_PARTS: &str = "wrong- graded- instead- no-defence this-move-lost shape- along- three-along \
                              four-along closed-along foul- black= white= number= why-makes \
                              why-blocks deed- and= at-most";

// What earlier releases wrote. These are in players' files, and so do not follow the messages.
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
const OLD_WORDS: &str = "held unblocked helped who blocks from so far ahead get position together \
                         threat threats twos threes fours fives sixes sevens eights \
                         start left more room to build 发起进攻 给留下了更多发展空间";

/// Moves each review of the main line into its move's comment, in place of any earlier one.
pub fn put_review_in_comments(words: &Words, record: &mut Record) {
    let moves = reviewed_moves(record);
    if moves.is_empty() {
        return;
    }
    let coach = Coach::new(words, record.rules());
    for ReviewedMove { node, played, review, why, .. } in moves {
        let (notes, own) = (record.notes_mut(node), coach.annotation(played, &review, &why));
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

/// Every word of the sentences that may follow the start of such a line.
static VOCABULARY: LazyLock<HashSet<String>> = LazyLock::new(|| {
    let mut all: HashSet<String> = words_of(OLD_WORDS).chain(words_of("X O s")).collect();
    let mut is_part = false;
    for line in Language::ALL.into_iter().flat_map(|language| language.source().lines()) {
        let (name, text) = line.split_once(" =").unzip();
        if let Some(name) = name {
            is_part = SENTENCE_PARTS.split(' ').any(|start| format!("{name}=").starts_with(start));
        }
        all.extend(words_of(text.unwrap_or(line)).filter(|_| is_part && !line.starts_with('#')));
    }
    all
});

/// In lower case, without points and numbers. Outside ASCII each letter counts as a word.
fn words_of(text: &str) -> impl Iterator<Item = String> {
    let spelt = text.split(|c: char| !c.is_ascii_alphanumeric());
    let spelt = spelt.filter(|word| !word.is_empty() && !word.contains(char::is_numeric));
    let signs = text.chars().filter(|c| !c.is_ascii() && c.is_alphabetic());
    spelt.map(str::to_ascii_lowercase).chain(signs.map(String::from))
}

/// What a player has added to the coach's sentences: all from the first with a word of their own.
fn added_to(sentences: &str) -> &str {
    let is_coachs = |sentence: &&str| words_of(sentence).all(|word| VOCABULARY.contains(&word));
    let coachs = sentences.split_inclusive(['.', '。']).take_while(is_coachs);
    sentences[coachs.map(str::len).sum()..].trim_start()
}

/// The lines of a comment, without what the coach wrote.
pub fn players_lines(comment: &str) -> Vec<&str> {
    let mut kept = Vec::new();
    for line in comment.lines() {
        // Version 0.1's window wrote a label, up to two sentences and the chances, a line each.
        let since_label = kept.iter().rev().take(3).position(|kept| OLD_LABELS.contains(kept));
        if let Some(between) = since_label
            && OLD_CHANCES.iter().any(|chances| strip_pattern(line, chances) == Some(""))
        {
            kept.truncate(kept.len() - between - 1);
        } else if let Some(rest) = LINE_STARTS.iter().find_map(|it| strip_pattern(line, it)) {
            kept.extend(Some(added_to(rest)).filter(|added| !added.is_empty()));
        } else {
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
    use crate::coach::{Explanation, Shape};
    use crate::record::{Label, MoveReview};
    use crate::rules::{Direction, Foul, Game, Point};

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
    fn words_that_a_player_adds_to_the_coachs_line_stay() {
        for (coachs, added) in [
            ("Coach: best. Black's chances: 60%. ", "I disagree. J9 was better."),
            ("Coach: blunder. Black's chances: 0%. This move lost the game. ", "Why?"),
            (&reviewed("", Language::Zh), "我不同意"),
        ] {
            assert_eq!(players_lines(&format!("{coachs}{added}")), [added]);
        }
    }

    #[test]
    fn no_sentence_of_the_coachs_is_taken_for_a_players() {
        use Explanation::*;
        let (at, moves, direction) = (Point::new(1, 1), 3, Direction::Down);
        let explanations = [
            Foul(self::Foul::Overline),
            MissedFive { at },
            LeftFour { direction, at },
            LeftThree { direction: Direction::Across },
            WrongBlock { direction: Direction::Rising },
            NeedlessFour { block: at },
            Allowed { shape: Shape::FourThree, at },
            AllowedTrap { at, foul: self::Foul::DoubleThree },
            AllowedFours { at, moves },
            AllowedWin { at, moves },
            MissedWin { at, moves },
            AllowedAttack { at },
            GaveGround,
            UnevenOpening { favours: Color::Black, chosen: Some(Color::White) },
        ];
        let small = Rules::new(Size::new(3, 3).unwrap(), 3, Rule::Freestyle).unwrap();
        for words in Language::ALL.map(Words::new) {
            for (rules, explanation) in
                explanations.iter().flat_map(|&it| [(small, it), (Rules::GOMOKU, it)])
            {
                let sentence = Coach::new(&words, rules).fault(Color::White, explanation).unwrap();
                assert_eq!(added_to(&sentence), "");
            }
        }
    }

    #[test]
    fn what_the_first_releases_said_is_still_the_coachs() {
        for old in [
            "It let White start an attack at H8. It left Black more room to build.",
            "让白方能从 H8 发起进攻。给黑方留下了更多发展空间。",
        ] {
            assert_eq!(added_to(old), "");
        }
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
