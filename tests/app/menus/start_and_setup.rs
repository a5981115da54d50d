//! The start and set-up screens.

use wuzi_rules::Rule;

use crate::support::{BLACK_WINS, TestApp};

#[test]
fn the_start_screen_states_the_rules_and_ignores_stray_keys() {
    let mut app = TestApp::start();
    app.assert_shows("Five in a row wins: across, down or diagonal.");
    app.keys("Space Enter Escape q u r z w m h 5 F1 Backspace");
    assert!(app.screen() == "Start" && !app.has_quit());
    app.keys("n");
    assert!(app.has_quit());
}

#[test]
fn the_set_up_refuses_what_cannot_be_and_remembers_the_rest() {
    let mut app = TestApp::start();
    app.click("play-computer");
    app.click("size");
    for (size, why) in [
        ("101", "from 3 to 100"),
        ("2x9", "out of range"),
        ("4", "does not fit"),
        ("big", "Type one number"),
    ] {
        app.enter(size);
        app.assert_shows(why);
    }
    app.enter("7x6");
    app.click("line/5");
    app.assert_shows("A line of 8 does not fit on 7 × 6");
    for id in ["line/1", "level/novice", "side/1"] {
        app.click(id);
    }
    let mut app = app.reopened();
    app.assert_shows("Start: you against Novice, 7 × 6");
    app.keys("y");
    app.wait_for_stones(1);
    assert_eq!((app.game().rules().line(), app.status()), (4, "Your move".into()));
}

#[test]
fn menus_work_by_keyboard_alone() {
    let mut app = TestApp::start();
    app.keys("ArrowDown ArrowDown ArrowDown ArrowRight Enter");
    assert_eq!(app.screen(), "Setup");
    app.keys("Tab ArrowRight ArrowRight Space");
    app.keys("Tab Tab ArrowRight ArrowRight Enter");
    let rules = app.game().rules();
    assert_eq!(
        (app.screen(), rules.rule(), rules.size().width()),
        ("Board".into(), Rule::Renju, 17)
    );
    app.keys("Escape ShiftLeft+Tab Enter");
    assert!(app.has_quit());
}

#[test]
fn a_screen_reader_hears_the_focus_each_move_a_refusal_and_the_result() {
    let mut app = TestApp::start();
    app.keys("ArrowDown ArrowDown ArrowDown ArrowRight");
    assert_eq!(app.focused_name(), Some("Two players"));
    app.keys("Enter Enter");
    app.play("h8");
    assert_eq!(app.announcement(), "Black played H8. White to move.");
    app.play("h8");
    assert_eq!(Some(app.announcement()), app.text_of("note"));
    app.play(&BLACK_WINS[3..]);
    assert_eq!(app.announcement(), "Black played L8. Black wins.");
}

#[test]
fn back_from_the_set_up_changes_nothing() {
    let mut app = TestApp::with_files(&[("settings.toml", b"[game]\nopponent = 'human'")]);
    for id in ["play-computer", "game/0", "threat-marks", "more", "clock/1", "back"] {
        app.click(id);
    }
    app.assert_shows("30 s a move");
    app.click("back");
    app.assert_shows("Start: two players, 15 × 15");
    let mut app = app.reopened();
    app.keys("y");
    app.play("h8 a1 i8 a3 j8");
    assert_eq!((app.info().clock, app.text_of("advice")), (None, None));
}

#[test]
fn menu_is_one_thing_in_play_and_at_the_end() {
    let mut app = TestApp::two_players();
    for moves in ["", BLACK_WINS] {
        app.play(moves);
        assert_eq!(app.text().matches("Menu").count(), 1);
        app.click("menu");
        app.assert_shows("Back to the board");
        app.keys("Escape");
    }
    assert_eq!(app.spoken("leave").label(), Some("Start screen"));
}
