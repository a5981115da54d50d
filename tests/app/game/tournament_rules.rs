//! Renju, Swap2, clocks, resigning and draws.

use std::time::Duration;

use wuzi_rules::{Color, Rule};

use crate::support::TestApp;

/// After these moves, H8 is a double three for Black.
const BEFORE_FOUL: &str = "f8 a1 g8 a3 h9 a5 h10 a7";

#[test]
fn a_foul_is_refused_with_its_reason_or_loses_under_strict() {
    let mut app = TestApp::with_setup("rule = 'renju'\nopponent = 'human'");
    app.play(BEFORE_FOUL);
    app.play("h8");
    app.assert_shows("H8 is forbidden for Black: double three");
    assert_eq!(app.moves(), BEFORE_FOUL);

    let mut app = TestApp::with_setup("rule = 'renju'\nopponent = 'human'\nstrict = true");
    app.play(BEFORE_FOUL);
    app.keys("Enter");
    app.enter("h8");
    assert_eq!(app.status(), "White wins");
    app.assert_shows("H8 is a foul: double three");
}

#[test]
fn the_computer_moves_legally_when_its_only_block_is_a_foul() {
    let mut app = TestApp::from_moves("h8g6f6g5f7g4h7g3g2a1", Rule::Renju, "master", "human");
    app.wait_for_stones(11);
    assert_eq!((app.game().stone(app.point("g7")), app.is_game_over()), (None, false));
}

#[test]
fn swap2_hands_out_the_colours_and_can_be_undone() {
    let mut app = TestApp::with_setup(
        "opponent = 'human'\nswap2 = true\nfirst-name = 'Ann'\nsecond-name = '李明'",
    );
    let black = |app: &TestApp| app.info().players.black.name.clone();
    assert_eq!(app.status(), "Ann: place three stones");
    app.keys("z d z d z");
    app.play("a1");
    assert_eq!((app.status(), app.moves()), ("李明: choose your colour".into(), "h8 i8 j8".into()));
    app.click("swap");
    assert_eq!((black(&app), app.status()), ("李明".into(), "Ann to move".into()));
    app.keys("u");
    app.click("add-two");
    app.play("c3 d4");
    let mut app = app.reopened();
    app.click("continue");
    assert_eq!(app.status(), "Ann: choose your colour");
    app.click("swap");
    assert_eq!((black(&app), app.status()), ("李明".into(), "Ann to move".into()));
    app.keys("q");
    assert_eq!(app.status(), "Ann: place three stones");
}

#[test]
fn the_computer_takes_either_seat_in_swap2() {
    let mut app = TestApp::with_setup("swap2 = true\nside = 'white'");
    app.wait_for_text("Choose your colour");
    app.click("swap");
    app.wait_for_stones(4);
    assert_eq!((app.status(), app.game().to_move()), ("Your move".into(), Color::Black));

    let mut app = TestApp::with_setup("swap2 = true");
    app.play("h8 a1 h9");
    app.wait_for_text("Casual takes Black");
    assert_eq!((app.status(), app.game().to_move()), ("Your move".into(), Color::White));
}

#[test]
fn clocks_stop_while_paused_or_closed_and_a_flag_loses() {
    let mut app = TestApp::with_setup(
        "opponent = 'human'\nclock = { total = { seconds = 600, increment = 100 } }",
    );
    let hundreds = |app: &TestApp| {
        Color::BOTH.map(|side| (app.info().clock.unwrap().left[side].as_secs() + 50) / 100)
    };
    app.skip(Duration::from_secs(300));
    app.keys("z");
    app.skip(Duration::from_secs(100));
    for pause in ["Escape", "p"] {
        app.keys(pause);
        app.skip(Duration::from_secs(1000));
        app.keys(pause);
    }
    assert_eq!(hundreds(&app), [4, 5]);
    let mut app = app.reopened();
    app.skip(Duration::from_secs(1000));
    app.click("continue");
    assert_eq!(hundreds(&app), [4, 5]);
    app.skip(Duration::from_secs(500));
    app.assert_shows("White ran out of time");
    app.keys("u");
    assert!(!app.is_game_over());
}

#[test]
fn a_time_per_move_starts_afresh_and_the_flag_wakes_the_window() {
    let mut app =
        TestApp::with_setup("opponent = 'human'\nclock = { per-move = { seconds = 60 } }");
    app.skip(Duration::from_secs(40));
    app.keys("z");
    assert_eq!(app.info().clock.unwrap().left.black, Duration::from_secs(60));
    app.skip(Duration::from_secs(58));
    app.wait_for_text("White ran out of time");
    app.wait_for_text("The clock decided this game.");
}

#[test]
fn a_draw_needs_both_sides() {
    let mut app = TestApp::two_players();
    for answer in ["n", "y"] {
        assert!(!app.is_game_over());
        app.keys("Escape");
        app.click("offer-draw");
        app.keys(answer);
    }
    app.assert_shows("agreed to a draw");

    for (moves, answer) in [
        ("a1 h8 o1 h9 a15 h10 o15 h11", "declines the draw"),
        ("h8 a1 h9 o1 h10 a15", "agreed to a draw"),
    ] {
        let mut app = TestApp::from_moves(moves, Rule::Freestyle, "human", "club");
        app.keys("Escape");
        app.click("offer-draw");
        app.wait_for_text(answer);
    }
}

#[test]
fn a_strict_games_fouls_are_hidden_on_every_board_until_it_is_over() {
    let mut app = TestApp::with_setup("rule = 'renju'\nopponent = 'human'\nstrict = true");
    app.play(BEFORE_FOUL);
    for way in ["replay", "set-up-position", "my-games"] {
        app.keys("Escape");
        app.click(way);
        if way == "my-games" {
            app.wait_for_text("Unfinished");
            app.click("game/0");
        }
        assert_eq!(app.foul_marks(), [], "{way}");
        if way == "set-up-position" {
            assert_eq!(app.rect("study"), None);
        } else {
            app.play("h8");
            app.assert_shows("cannot be tried");
        }
        app.click("back");
    }
    assert!(!app.saved_game().info.used_hints);
    app.wait_for_text("Unfinished");
    app.click("resume/0");
    app.resign();
    app.open_review();
    app.keys("End");
    assert_eq!(app.foul_marks(), [app.point("h8")]);
}

#[test]
fn analysis_of_an_unfinished_game_marks_it_as_helped_wherever_it_is_asked_for() {
    for way in ["replay", "set-up-position study", "my-games game/0"] {
        let mut app = TestApp::two_players();
        app.play("h8 i9");
        app.keys("Escape");
        for id in way.split(' ').chain(["analyse"]) {
            app.wait_until(|app| app.rect(id).is_some());
            app.click(id);
        }
        assert!(app.saved_game().info.used_hints, "{way}");
    }
}

#[test]
fn a_pasted_copy_of_a_strict_game_hides_its_fouls_and_help_there_counts() {
    let mut app = TestApp::with_setup("rule = 'renju'\nopponent = 'human'\nstrict = true");
    app.play(BEFORE_FOUL);
    app.keys("ControlLeft+c ControlLeft+v");
    app.wait_for_text("Move 8 of 8");
    assert_eq!((app.foul_marks(), app.saved_game().info.used_hints), (&[][..], false));
    app.click("analyse");
    assert!(app.saved_game().info.used_hints);
}
