//! A wrong answer is given the right reason, with the lines that show it.

use wuzi_engine::Stop;
use wuzi_rules::Point;
use wuzi_words::{Language, Words};

use crate::proof::legal_points;
use crate::text::{attempt_state, exercise_task};
use crate::{Attempt, Miss, Round, Topic, course, lesson};

/// Returns the attempt in which this move has been played and judged.
fn answered(mut attempt: Attempt, point: Point) -> Attempt {
    let feedback = attempt.exercise().judge(attempt.game(), point, &Stop::default()).unwrap();
    attempt.play(point).unwrap();
    attempt.apply_feedback(feedback);
    attempt
}

/// Returns the kind of a miss, with the ends of its lines.
fn explained(topic: Topic, place: usize, point: &str) -> String {
    let attempt = Attempt::new(Round::Lessons, lesson(topic).exercises().into(), place).unwrap();
    let size = attempt.game().size();
    let miss = Miss::of(&answered(attempt, size.parse_point(point).unwrap())).unwrap();
    let lines = miss.lines.iter().map(|line| format!(", {}", size.point_names(&line.ends)));
    format!("{:?}{}", miss.kind, lines.collect::<String>())
}

#[test]
fn each_typical_mistake_is_shown_its_own_reason() {
    let cases = [
        (Topic::Five, 0, "H9", "Idle, F8 I8"),
        (Topic::BlockFour, 0, "H9", "LeftFour, G6 K10"),
        (Topic::OpenFour, 0, "K8", "Blocked(Four), G8 K8"),
        (Topic::ClosedThree, 0, "F9", "LeftThree, H6 K6"),
        (Topic::WhichEnd, 1, "E7", "AllowedFork(FourThree), F7 I7, G9 J6"),
        (Topic::CounterFour, 2, "G7", "MetByFour, G8 K4, G10 G6"),
        (Topic::StopRunOfFours, 0, "G7", "AllowedWin, G8 K8, G7 I7"),
        (Topic::FirstMoves, 0, "A1", "FarFromMiddle"),
        (Topic::FirstMoves, 1, "H8", "Apart"),
        (Topic::FirstMoves, 2, "L8", "NoTwo"),
        (Topic::Twos, 0, "E9", "OneLine, E9 F9"),
        (Topic::MakeBrokenThree, 0, "G8", "SolidThree, G8 I8"),
        (Topic::MakeBrokenThree, 0, "G7", "NoThree"),
        (Topic::BlockTwos, 1, "A1", "LeftTwo, G5 I7"),
        (Topic::BlockTwos, 1, "G5", "OnlySpoils, H6 I7"),
        (Topic::FalseThree, 0, "G10", "NoFalseThree, G10 G8"),
        (Topic::DirectOpening, 0, "A1", "NoOpening"),
        (Topic::DirectOpening, 0, "J8", "OtherOpening(NamedOpening(0))"),
    ];
    let found = cases.map(|(topic, place, point, _)| explained(topic, place, point));
    assert_eq!(found, cases.map(|case| case.3));
}

#[test]
fn a_stone_in_the_corner_is_refused_in_every_position_and_the_board_shows_why() {
    let languages = Language::ALL.map(Words::new);
    for index in 0..course().len() {
        let attempt = Attempt::new(Round::Lessons, course().into(), index).unwrap();
        let about = attempt.exercise().origin;
        let corner = legal_points(attempt.game()).next().unwrap();
        let attempt = answered(attempt, corner);
        let miss = Miss::of(&attempt).unwrap_or_else(|| panic!("{about:?}"));
        let is_drawn = miss.reply.is_some() || !miss.lines.is_empty() || !miss.rings.is_empty();
        assert!(is_drawn, "{about:?}");
        for words in &languages {
            assert_ne!(attempt_state(words, &attempt).1, Some(exercise_task(words, &attempt)));
        }
    }
}
