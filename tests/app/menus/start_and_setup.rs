//! The start and set-up screens.

use std::time::Duration;

use bevy::math::Vec2;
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
    app.click_each("play-computer change size");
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
    app.click_each("line/1 options/sides side/1 back level/novice");
    let mut app = app.reopened();
    assert_eq!(app.spoken("start").label(), Some("Play Novice, Four in a row · 7 × 6"));
    app.keys("y");
    app.wait_for_stones(1);
    assert_eq!((app.game().rules().line(), app.status()), (4, "Your move".into()));
}

#[test]
fn menus_work_by_keyboard_alone() {
    let mut app = TestApp::start();
    let press = |app: &mut TestApp, name: &str, keys: &str| {
        let is_reached = (0..30).any(|_| {
            app.keys("Tab");
            app.focused_name() == Some(name)
        });
        assert!(is_reached, "Tab does not reach {name}");
        app.keys(keys);
    };
    press(&mut app, "Computer", "Enter");
    press(&mut app, "Gentle, stars: 0", "ArrowDown ArrowRight Space");
    app.assert_shows("Club");
    press(&mut app, "Change", "Enter");
    press(&mut app, "Renju", "Space Tab Tab ArrowRight ArrowRight Enter");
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
    app.keys("ArrowDown ArrowDown ArrowRight");
    assert_eq!(app.focused_name(), Some("Gomoku"));
    app.click_each("two-players start");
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
    app.click_each("play-computer change game/0 options/opponent threat-marks");
    app.click_each("options/clock clock/1 back");
    app.assert_shows("30 s a move");
    app.click("back");
    assert_eq!(app.spoken("start").label(), Some("Play together, Gomoku · 15 × 15"));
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

#[test]
fn a_newcomer_meets_few_controls() {
    for (width, height) in [(1280.0, 800.0), (360.0, 560.0), (640.0, 360.0)] {
        let mut app = TestApp::start();
        app.resize(width, height, 1.0);
        assert!((12..=14).contains(&app.control_count()), "{:?}", app.ids());
        app.click("play-computer");
        assert!((12..=13).contains(&app.control_count()), "{:?}", app.ids());
    }
}

#[test]
fn the_large_button_and_y_continue_an_unfinished_game() {
    let mut app = TestApp::two_players();
    app.play("h8 i9 j10");
    app.leave_board();
    app.assert_shows("Continue · move 3");
    assert!(app.rect("start").is_none());
    app.keys("y");
    assert_eq!((app.screen(), app.moves()), ("Board".into(), "h8 i9 j10".into()));
}

#[test]
fn a_key_does_not_carry_over_to_the_screen_that_it_opens() {
    let mut app = TestApp::two_players();
    app.play(BLACK_WINS);
    for _ in 0..3 {
        app.keys("n");
        app.skip(Duration::from_millis(250));
    }
    assert!(app.screen() == "Start" && !app.has_quit());
    app.skip(Duration::from_millis(250));
    app.keys("n");
    assert!(app.has_quit());

    let mut app = TestApp::two_players();
    app.click_each("menu resign");
    app.keys("y y");
    assert!(app.is_game_over());
}

#[test]
fn a_face_shows_its_stars_and_results_and_starts_its_game() {
    let mut app = TestApp::start();
    let game = |id, result| {
        format!("{{ id = {id}, level = 'club', result = '{result}', kind = '15x15 5 freestyle' }}")
    };
    app.set_progress(&format!("games = [{}, {}]", game(1, "won"), game(2, "lost")));
    app.click("play-computer");
    assert_eq!(app.spoken("level/keen").label(), Some("Keen, stars: 0"));
    assert_eq!(app.spoken("level/club").label(), Some("Club, stars: 2"));
    app.click("level/club");
    app.assert_shows("You have won 1 and lost 1.");
    app.assert_shows("without help");
    app.click_each("change game/0 back");
    app.assert_shows("This board earns no stars.");
    app.click("start");
    assert_eq!(app.screen(), "Board");
    app.assert_shows("Club");
}

#[test]
fn random_is_among_the_options_and_renju_does_not_hide_the_clock() {
    let mut app = TestApp::start();
    app.click_each("play-computer change game/2 options/opponent level/random");
    assert_eq!(app.spoken("options/clock").label(), Some("Clock, no clock"));
    app.click("start");
    assert!(app.game().rules().is_renju());
    app.assert_shows("Random");
}

#[test]
fn number_fields_take_full_width_digits() {
    let mut app = TestApp::start();
    app.click_each("two-players change");
    for (typed, size) in [("１９", "19x19"), ("２０ｘ１５", "20x15")] {
        app.click("size");
        app.enter(typed);
        assert_eq!(app.game().size().to_string(), size);
    }
    app.click_each("options/clock clock/1 clock-seconds");
    app.enter("４５");
    app.assert_shows("45 s a move");
}

#[test]
fn a_tap_outside_the_menu_closes_it_and_places_no_stone() {
    let mut app = TestApp::two_players();
    for way in ["menu", "menu file-menu"] {
        app.click_each(way);
        let menu = app.rect("dialog").unwrap();
        app.tap(menu.min + Vec2::splat(4.0));
        assert!(app.rect("dialog").is_some());
        let point = app.point("a8");
        let on_board = app.drawn_at(point);
        assert!(!menu.contains(on_board));
        app.tap(on_board);
        assert_eq!((app.rect("dialog"), app.game().stone_count()), (None, 0));
    }
}

#[test]
fn the_menu_keeps_the_keys_of_its_folded_file_buttons() {
    let mut app = TestApp::two_players();
    app.click("menu");
    assert!(app.rect("save-as").is_none());
    app.keys("ControlLeft+s");
    assert!(app.rect("path").is_some());
}

#[test]
fn settings_speak_of_keys_only_where_there_may_be_some() {
    let mut app = TestApp::start();
    app.resize(360.0, 640.0, 2.0);
    let settings = app.reach("settings");
    app.tap(settings);
    assert!(app.screen() == "Settings" && !app.text().to_lowercase().contains("key"));
    app.click_each("back settings");
    assert!(app.rect("change-keys").is_some());
}

#[test]
fn larger_text_is_larger_in_every_window() {
    for (width, height) in [(1280.0, 800.0), (800.0, 600.0), (360.0, 640.0), (640.0, 360.0)] {
        let mut app = TestApp::start();
        app.resize(width, height, 1.0);
        let usual = app.rect("main-details").unwrap().height();
        app.click_each("settings larger-text/1 back");
        let larger = app.rect("main-details").unwrap().height();
        assert!(larger >= 1.15 * usual, "{usual} and {larger} at {width}×{height}");
    }
}
