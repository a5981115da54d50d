//! The board and its panel on a phone, and the Place button.

use wuzi::app::Headless;

use crate::scenes;
use crate::support::TestApp;

/// Returns an app on the smallest phone that the screens are designed for.
fn on_small_phone(language: &str) -> TestApp {
    let settings = format!("language = '{language}'");
    let mut app = TestApp::started_by(Headless::new, &[("settings.toml", settings.as_bytes())]);
    app.resize(360.0, 560.0, 1.0);
    app
}

/// Checks that the whole board and these elements are in view together, without scrolling.
fn assert_in_view_together(scene: &str, ids: &[&str]) {
    for language in ["en", "zh"] {
        let mut app = on_small_phone(language);
        let _friend = scenes::all().find(|other| other.name() == scene).unwrap().reach(&mut app);
        // A touch beside the board shows that the player has no mouse.
        app.tap([1.0, 1.0].into());
        if ids.contains(&"place-stone") {
            app.tap_point("n2");
        }
        let board = app.board_rect();
        assert!(board.min.y >= 0.0 && board.width() >= 280.0, "{scene}: {board:?}");
        for id in ids {
            assert!(app.is_in_view(id), "{id} in {scene}, in {language}: {}", app.text());
            assert!(app.rect(id).unwrap().min.y >= board.max.y, "{id} covers the board");
        }
        assert_eq!(app.hard_targets(), Vec::<String>::new(), "{scene}");
    }
}

#[test]
fn a_game_and_its_hint_are_in_view_with_place() {
    assert_in_view_together("aiming", &["status", "place-stone", "undo", "hint", "menu"]);
    assert_in_view_together("hint", &["advice", "place-stone"]);
    assert_in_view_together("foul-refused", &["note", "advice", "place-stone", "menu"]);
}

#[test]
fn the_result_and_the_coach_are_in_view_with_play_again() {
    for scene in ["lost-to-the-computer", "moment-slip", "moment-fork", "moment-missed-win"] {
        assert_in_view_together(scene, &["status", "moment", "play-again"]);
    }
}

#[test]
fn an_exercise_is_in_view_with_its_main_button() {
    assert_in_view_together("lesson-page", &["lesson-sentence", "page-next"]);
    assert_in_view_together("lesson", &["advice", "place-stone"]);
    assert_in_view_together("lesson-wrong", &["verdict", "try-again"]);
    assert_in_view_together("lesson-solved", &["verdict", "next-puzzle"]);
    assert_in_view_together("puzzle", &["task", "place-stone"]);
}

#[test]
fn the_place_button_plays_the_point_that_was_touched() {
    let mut app = TestApp::two_players();
    app.resize(360.0, 560.0, 2.0);
    app.tap_point("h8");
    app.tap_point("i9");
    assert_eq!(
        (app.text_of("place-stone").unwrap(), app.moves()),
        ("Place at I9".into(), "".into())
    );
    let button = app.rect("place-stone").unwrap();
    assert!(button.width() >= 2.0 * 180.0 && button.height() >= 2.0 * 52.0, "{button:?}");
    app.tap(button.center());
    app.tap(button.center());
    assert_eq!(app.moves(), "i9");
    app.assert_shows("Pick a point");
}

#[test]
fn a_taller_phone_has_the_opponent_above_the_board_and_then_the_result() {
    let mut app = TestApp::game("15", "human", "casual");
    app.resize(360.0, 640.0, 1.0);
    let board = app.board_rect();
    assert!(app.rect("name/white").unwrap().max.y <= board.min.y);
    app.resign();
    assert!(app.rect("status").unwrap().max.y <= board.min.y);
    assert_eq!((app.status(), app.board_rect()), ("Casual wins".into(), board));
}

#[test]
fn a_clock_is_no_smaller_than_the_score() {
    for opponent in ["computer", "human"] {
        let mut app = TestApp::with_setup(&format!(
            "opponent = '{opponent}'\nclock = {{ per-move = {{ seconds = 60 }} }}"
        ));
        app.resign();
        app.keys("y");
        for (width, height) in [(360.0, 560.0), (640.0, 360.0), (1280.0, 800.0)] {
            app.resize(width, height, 1.0);
            for side in ["black", "white"] {
                let height = |kind: &str| app.rect(&format!("{kind}/{side}")).unwrap().height();
                assert!(height("clock") >= height("score"), "{opponent} at {width}");
            }
        }
    }
}

#[test]
fn two_players_see_their_keys_with_larger_text() {
    let mut app = TestApp::two_players();
    app.set_larger_text(true);
    app.frames(2);
    assert_eq!(app.text_of("keys/black").unwrap(), "W A S D to move, Z to place");
    assert!(app.is_in_view("keys/white"));
}

#[test]
fn a_phone_is_not_told_of_keys() {
    let mut app = TestApp::two_players();
    app.assert_shows("Z to place");
    app.resize(360.0, 560.0, 1.0);
    app.play("h8 h9");
    app.click_each("menu restart");
    app.assert_shows("Undo brings the last one back");
    assert!(!app.text().contains("to place"));
}

#[test]
fn with_moves_confirmed_a_click_aims_and_a_second_or_the_button_places() {
    let mut app = TestApp::with_settings("confirm-moves = true\n[game]\nopponent = 'human'");
    app.keys("y");
    app.play("h8 i9");
    assert_eq!(app.moves(), "");
    app.play("i9 c3");
    assert_eq!(app.moves(), "i9");
    app.click("place-stone");
    assert_eq!(app.moves(), "i9 c3");
    app.keys("z");
    assert_eq!(app.moves(), "i9 c3 h8", "the keys need no confirming");
}
