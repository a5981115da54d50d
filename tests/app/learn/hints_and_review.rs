//! Hints, threat marks, the review, analysis and progress.

use std::time::Duration;

use wuzi_picture::Shape;
use wuzi_rules::Rule;

use crate::support::TestApp;

/// White leaves Black's open three alone on move 6.
const IGNORED_THREE: &str = "h8 h9 i8 i9 j8 a1 k8 l8 g8";

#[test]
fn a_hint_gives_a_true_reason_and_marks_the_game() {
    let mut app = TestApp::from_moves("h8 g8 i8 a1 j8 a3 k8", Rule::Freestyle, "casual", "human");
    app.keys("h");
    app.wait_for_text("L8 blocks Black's four in the row.");
    assert_eq!(app.count_marks(Shape::Capsule), 1, "the four is marked");
    assert!(app.saved_game().info.used_hints);
    app.play("l8");
    assert_eq!(app.text_of("advice"), None);
}

#[test]
fn threat_marks_are_off_until_a_beginner_takes_them() {
    let mut app = TestApp::from_moves("h8 a1 i8 a3 j8", Rule::Freestyle, "casual", "human");
    assert_eq!(app.text_of("advice"), None);
    app.resign();
    app.click("offer-threat-marks");
    app.keys("u");
    app.assert_shows("Watch Black's open three in the row.");
}

#[test]
fn two_threats_that_no_stone_blocks_are_not_called_one() {
    let mut app = TestApp::with_files(&[("settings.toml", b"version = 1\nthreat-marks = true")]);
    app.click("two-players");
    app.click("start");
    app.play("h8 a1 i8 a15 j9 o1 j10 o15 j8");
    app.assert_shows("Black has more than one threat");
}

#[test]
fn the_review_names_the_losing_move_and_shows_both_lines() {
    let mut app = TestApp::two_players();
    app.play(IGNORED_THREE);
    app.wait_for_moment();
    let saved = app.saved_game();
    assert!(saved.node(saved.main_end()).notes().review.is_some());

    let sgf = app.path("reviewed.sgf");
    app.keys("ControlLeft+s");
    app.enter(sgf.to_str().unwrap());
    app.wait_for_text("Saved reviewed.sgf");
    assert_eq!(app.text_of("alert"), None, "a game without a clock loses nothing");
    assert!(std::fs::read_to_string(&sgf).unwrap().contains("This move lost the game."));

    app.click("whole-review");
    app.assert_shows("White lost the game here: move 6, A1");
    let explanation = app.text_of("explanation").unwrap();
    assert!(explanation.starts_with("It did not block Black's open three in the row."));
    assert_eq!(explanation.matches("block").count(), 1, "{explanation}");
    assert_eq!(app.game().stone_count(), 6, "no later stone covers a point that is named");
    assert_eq!(
        [Shape::Capsule, Shape::Ring, Shape::Tick].map(|mark| app.count_marks(mark)),
        [1; 3]
    );
    app.assert_shows("Played");

    app.click("show-me");
    app.assert_shows("Black plays 1, which makes an open four.");
    assert_eq!([Shape::Capsule, Shape::Ring].map(|mark| app.count_marks(mark)), [1, 0]);
    app.skip(Duration::from_secs(30));
    app.assert_shows("Black plays 3, which wins the game.");
    assert!(app.falls_asleep() && app.game().stone_count() == 6, "the line stays on show");
    app.click("line/1");
    assert_eq!(app.game().stone_count(), 5);
    app.assert_shows("White plays 1, which blocks Black's open three");
    let graph = app.rect("graph").unwrap();
    app.drag(graph.min + 2.0, graph.min + 2.0);
    assert_eq!(app.game().stone_count(), 1);
}

#[test]
fn show_me_is_offered_only_where_there_is_a_threat_to_show() {
    let mut app = TestApp::two_players();
    app.play("a1 h8 a15");
    app.resign();
    app.open_review();
    app.wait_for_element("graph");
    for depth in 1..=3 {
        app.click(&format!("move/{depth}"));
        if app.rect("show-me").is_some() {
            app.click("show-me");
            app.work();
            app.skip(Duration::from_secs(30));
            let said = app.text_of("explanation").unwrap();
            assert!(["three", "four", "wins"].iter().any(|word| said.contains(word)), "{said}");
        }
    }
    app.click("move/2");
    assert!(app.rect("remark").is_some() && app.rect("show-me").is_none());
}

#[test]
fn a_small_phone_has_the_coachs_words_and_show_me_in_view_and_numbers_its_imagined_stones() {
    let mut app = TestApp::two_players();
    app.play(IGNORED_THREE);
    app.resize(360.0, 560.0, 1.0);
    app.open_review();
    app.frames(2);
    for id in ["remark", "explanation", "show-me"] {
        assert!(app.is_in_view(id), "{id}");
    }
    let labels = app.board_texts().len();
    app.click("show-me");
    app.watch_line();
    assert_eq!(app.board_texts().len(), labels + 3);
    assert!(app.is_in_view("explanation") && app.is_in_view("line/1"));
}

#[test]
fn a_hint_against_two_threats_names_both() {
    for (moves, said) in [
        (
            "e8 a1 f8 a15 h9 o1 h10 o15 g8 a3 h11",
            "open three in the row and open three in the column",
        ),
        ("d4 a1 e4 a15 k9 o1 k10 o15 f4 a3 k11", "also has the open three"),
    ] {
        let mut app = TestApp::from_moves(moves, Rule::Freestyle, "casual", "human");
        app.keys("h");
        app.wait_for_text("blocks Black's");
        let advice = app.text_of("advice").unwrap();
        assert!(advice.contains("row") && advice.contains("column"), "{advice}");
        assert!(advice.contains(said) || advice.contains("column and open three"), "{advice}");
    }
}

#[test]
fn any_opened_game_can_be_reviewed_and_analysed_and_the_window_then_idles() {
    let mut app = TestApp::from_moves(IGNORED_THREE, Rule::Freestyle, "human", "human");
    app.click("review");
    app.wait_for_text("White lost the game at move 6");
    app.click("move/6");
    app.click("analyse");
    app.wait_for_element("candidate/2");
    assert_eq!(app.board_texts().iter().filter(|text| text.ends_with('%')).count(), 3);
    let row = app.rect("candidate/0").unwrap().center();
    app.queue_pointer(row);
    app.frames(2);
    assert_eq!(
        app.board_texts().iter().filter(|text| *text == "1").count(),
        2,
        "a row and a stone"
    );
    app.click("back");
    assert!(app.falls_asleep());
}

#[test]
fn three_losses_running_bring_the_offer_of_an_easier_level() {
    let mut app = TestApp::game("15", "human", "club");
    for game in 1..=3 {
        app.keys("y");
        app.resign();
        assert_eq!(app.rect("other-level").is_some(), game == 3);
    }
    app.keys("u r");
    app.click("other-level");
    assert_eq!(app.text_of("name/white").unwrap(), "Keen");
    let mut app = app.reopened();
    app.open_progress();
    assert_eq!(["lost/club", "helped/club"].map(|id| app.text_of(id).unwrap()), ["3", "0"]);
}

#[test]
fn a_game_counts_once_with_the_help_taken_before_it_ended() {
    let counted = |app: TestApp| {
        let mut app = app.reopened();
        app.open_progress();
        ["won/random", "lost/random", "helped/random"].map(|id| app.text_of(id).unwrap())
    };
    let resign = |app: &mut TestApp| {
        app.resign();
    };
    let won = || {
        let mut app =
            TestApp::from_moves("h8 a1 i8 a3 j8 a5 k8 a7", Rule::Freestyle, "human", "random");
        app.play("l8");
        app
    };
    let mut app = won();
    app.keys("u r");
    assert!(!app.saved_game().info.used_undo);
    assert_eq!(counted(app), ["1", "0", "0"]);

    let mut app = won();
    app.keys("u");
    resign(&mut app);
    assert_eq!(counted(app), ["1", "0", "0"], "a win is not lost by looking further");

    let resigned = || {
        let mut app = won();
        app.keys("y");
        resign(&mut app);
        app
    };
    let mut app = resigned();
    for _ in 0..2 {
        app.keys("u");
        resign(&mut app);
    }
    assert_eq!(counted(app), ["1", "1", "0"]);

    // This holds over a restart of the app too, whether or not play has gone another way by then.
    for moves in ["", "o15"] {
        let mut app =
            TestApp::from_moves("h8 a1 i8 a3 j8 a5 k8 a7", Rule::Freestyle, "human", "random");
        resign(&mut app);
        app.keys("u");
        app.play(moves);
        let mut app = app.reopened();
        app.click("continue");
        app.wait_for_text("Your move");
        app.play("l8");
        assert_eq!(counted(app), ["1", "0", "1"], "{moves}");
    }
}

#[test]
fn analysis_does_not_follow_the_player_into_another_game() {
    let mut app = TestApp::with_files(&[("games/1.txt", b"h8"), ("games/2.txt", b"h8 i9")]);
    app.click("my-games");
    for id in ["game/0", "analyse", "back", "game/1"] {
        app.wait_until(|app| app.rect(id).is_some());
        app.click(id);
    }
    assert!(app.falls_asleep() && app.rect("candidate/0").is_none());
}
