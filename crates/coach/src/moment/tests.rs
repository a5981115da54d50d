//! Each kind of moment is found in a game that shows it, and is put into words.

use wuzi_engine::{Level, Stop};
use wuzi_record::{Ending, EndingReason, Record};
use wuzi_rules::{Color, Rule, Rules, Size};
use wuzi_words::{Language, Words};

use super::*;
use crate::progress::Progress;
use crate::testing::game_of;
use crate::text::Coach;
use crate::{Judgement, count_moments, puzzles};

const NEWCOMER: Reach = Reach { rating: 700.0 };
/// White makes two open threes at H8, and wins with one of them.
const DOUBLE_THREE: &str = "a1 f8 a15 g8 o1 h9 o15 h10 c1 h8 e8 h7 h6 h11";

fn node_clock() -> Stop {
    Stop::with_node_clock(Duration::from_micros(1), Duration::from_secs(3600))
}

fn moment_of(rules: Rules, moves: &str, player: Color) -> Moment {
    let record = Record::from_game(&game_of(rules, moves));
    find_moment(&record, player, NEWCOMER, &node_clock()).unwrap()
}

/// Returns all that is said of a moment in English, having checked that Chinese has it too.
fn said(moment: &Moment, you: Option<Color>) -> String {
    let [english, chinese] = [Language::En, Language::Zh].map(|language| {
        let words = Words::new(language);
        let text = Coach::new(&words, moment.before.rules()).moment(moment, you);
        format!("{} | {} {}", text.caption, text.headline, text.body(&words))
    });
    assert!(!chinese.contains(|letter: char| letter.is_ascii_lowercase()), "{chinese}");
    english
}

#[test]
fn a_loser_is_shown_the_slip_that_they_could_have_seen() {
    for (moves, number, better, topic, words) in [
        (
            "h8 h9 h7 i9 g7 j9 f7 g9 f9 k9",
            7,
            "G9",
            Topic::BlockThree,
            "Where it went wrong · your move 7 | White had three in a row, open at both ends. \
             You made a three too, but White was a move ahead. Block first, at the tick.",
        ),
        ("a1 h8 a15 i8 o1 k8 o15 j8 g8 l8", 7, "J8", Topic::BrokenThree, "with a gap in it"),
        (
            "g8 h8 a15 i8 o1 j8 o15 k8 c3 l8",
            9,
            "L8",
            Topic::BlockFour,
            "You played elsewhere, at the red mark.",
        ),
        (DOUBLE_THREE, 9, "H8", Topic::StopDoubleThree, "could make two open"),
        (
            "h8 g8 i8 c3 j8 c4 k8 c5 o1 l8 o15 c6 c7 c2",
            9,
            "L8",
            Topic::Five,
            "The tick wins at once.",
        ),
    ] {
        let moment = moment_of(Rules::GOMOKU, moves, Color::Black);
        let text = said(&moment, Some(Color::Black));
        assert!(text.contains(words), "{text}");
        assert_eq!(moment.number(), number, "{text}");
        assert_eq!(Size::STANDARD.point_name(moment.better.unwrap()), better, "{text}");
        assert_eq!(moment.topic(Color::Black), Some(topic));
        assert!(moment.moves_to_settle() <= 3 && !moment.lines.is_empty());

        let exercise = moment.exercise().unwrap();
        let judge = |point| exercise.judge(&exercise.game, point, &node_clock()).unwrap().judgement;
        assert_eq!(judge(moment.better.unwrap()), Judgement::Solved);
        assert!(matches!(judge(moment.played.unwrap()), Judgement::Wrong { .. }));
    }
}

#[test]
fn a_winner_is_shown_their_fork_and_two_people_are_named() {
    let moment = moment_of(Rules::GOMOKU, DOUBLE_THREE, Color::White);
    let text = said(&moment, Some(Color::White));
    assert!(text.starts_with("How it was won · your move 10 | You made two open"), "{text}");
    assert_eq!((moment.lines.len(), moment.better), (2, None));

    let text = said(&moment_of(Rules::GOMOKU, DOUBLE_THREE, Color::Black), None);
    assert!(text.contains("Black's move 9") && !text.contains("ou "), "{text}");
}

#[test]
fn tic_tac_toe_has_its_own_words_and_no_lesson() {
    let rules = Rules::new(Size::new(3, 3).unwrap(), 3, Rule::Freestyle).unwrap();
    let moment = moment_of(rules, "a1 b2 c3 a3 c1 b1 c2", Color::White);
    let text = said(&moment, Some(Color::White));
    assert_eq!((moment.number(), moment.topic(Color::White)), (4, None), "{text}");
    assert!(moment.is_saved && !text.contains("stone"), "{text}");

    let drawn = Record::from_game(&game_of(rules, "b2 a1 c1 a3 a2 c2 b1 b3 c3"));
    assert_eq!(find_moment(&drawn, Color::Black, NEWCOMER, &node_clock()), None);
}

#[test]
fn a_foul_is_drawn_with_its_lines() {
    let rules = Rules::new(Size::STANDARD, 5, Rule::Renju).unwrap();
    let mut game = game_of(rules, "f8 a1 g8 a15 h9 o1 h10 o15");
    game.play_strictly(Size::STANDARD.center()).unwrap();
    let moment = find_moment(&Record::from_game(&game), Color::Black, NEWCOMER, &node_clock());
    let moment = moment.unwrap();
    assert!(said(&moment, Some(Color::Black)).contains("You played a foul"));
    assert_eq!((moment.lines.len(), moment.topic(Color::Black)), (2, Some(Topic::Fouls)));
}

#[test]
fn a_player_who_gives_up_on_a_large_board_is_shown_only_what_was_there() {
    let rules = Rules::new(Size::new(60, 60).unwrap(), 5, Rule::Freestyle).unwrap();
    let resigned = |moves| {
        let mut record = Record::from_game(&game_of(rules, moves));
        let reason = EndingReason::Resignation;
        record.info.ending = Some(Ending { winner: Some(Color::White), reason });
        find_moment(&record, Color::Black, NEWCOMER, &node_clock())
    };
    assert_eq!(resigned("h8 h9"), None);
    let moment = resigned("h8 a1 i8 a3 j8 a5").unwrap();
    assert_eq!(
        (moment.kind, moment.played),
        (MomentKind::MissedWin(Plan::Fork(Attack::OpenFour)), None)
    );
}

#[test]
fn a_beginners_moments_are_settled_within_three_moves() {
    for level in [Level::Novice, Level::Casual] {
        let counts = count_moments(level, 5, 1, &node_clock());
        assert_eq!(counts.settled(), 5, "{level}: {counts:?}");
    }
}

#[test]
fn a_newcomer_gets_a_long_win_from_near_its_end() {
    let reach = Progress::default().reach(Rules::GOMOKU);
    assert_eq!((reach.moment_moves(), reach.drill_moves()), (3, 4));
    let is_long_win = |puzzle: &&Puzzle| puzzle.kind() == PuzzleKind::Win && puzzle.moves() > 6;
    for whole in puzzles().iter().filter(is_long_win).take(10) {
        let drill = whole.within(reach);
        assert_eq!((drill.moves(), drill.id()), (4, whole.id()));
        assert_eq!(wuzi_engine::Solver::new().verify(&drill.game(), 4).err(), None);
        assert_eq!(whole.within(Reach::UNLIMITED), *whole);
    }
}

#[test]
fn a_hint_draws_its_reason_and_tells_a_newcomer_of_no_long_win() {
    use crate::{Hint, Reason, hint};
    let game = game_of(Rules::GOMOKU, "a1 h8 a15 i8 o1 j8");
    let lines = hint(&game, &node_clock()).unwrap().lines(&game);
    assert_eq!(game.size().point_names(&lines.theirs.concat()), "H8 I8 J8");
    assert!(lines.own.is_empty());

    let game = game_of(Rules::GOMOKU, "h8 a1 i8 a15");
    let point = game.size().parse_point("j8").unwrap();
    let long_win = Hint { point, reason: Reason::ForcedWin { moves: 9 } };
    assert_eq!(long_win.within(&game, NEWCOMER).reason, Reason::Makes(Attack::OpenThree));
    assert_eq!(long_win.within(&game, Reach::UNLIMITED), long_win);
    assert_eq!(game.size().point_names(&long_win.lines(&game).own.concat()), "H8 I8 J8");
}
