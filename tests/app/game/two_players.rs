//! Two people at one keyboard.

use bevy::input::ButtonState::Pressed;
use wuzi_rules::Color::{Black, White};

use crate::support::{BLACK_WINS, TestApp};

#[test]
fn two_players_play_to_a_win_and_again_by_keys_alone() {
    let mut app = TestApp::two_players();
    // All within one frame: each key must meet the turn that the one before it left.
    app.keys("z ArrowUp Space d z ArrowRight Space d z ArrowRight Space d z ArrowRight Space d z");
    assert_eq!(app.moves(), "h8 h9 i8 i9 j8 j9 k8 k9 l8");
    assert!(app.is_game_over());
    assert_eq!((app.status(), app.score()), ("Black wins".into(), ["1", "0"].map(String::from)));
    app.assert_shows("Five in a row, H8 to L8, in 9 moves");
    assert_eq!(app.sounds().last().unwrap(), "Win");
    app.keys("y");
    assert!(!app.is_game_over());
    assert_eq!((app.moves(), app.score()), (String::new(), ["1", "0"].map(String::from)));
}

#[test]
fn cursors_start_in_the_middle_wrap_repeat_and_wait_their_turn() {
    let mut app = TestApp::game("20", "human", "human");
    assert_eq!([Black, White].map(|side| app.cursor(side)), [app.point("k10"); 2]);
    app.keys("ArrowLeft ArrowUp Space");
    assert_eq!((app.cursor(White), app.moves()), (app.point("k10"), String::new()));
    for n in 0..11 {
        app.queue_key("a", Some('a'), Pressed, n > 0);
    }
    app.keys(&"w ".repeat(11));
    app.keys("z w z");
    assert_eq!((app.cursor(Black), app.moves()), (app.point("t1"), "t1".into()));
    app.queue_key("Space", None, Pressed, true);
    app.frames(1);
    assert_eq!(app.moves(), "t1", "a held place key must not place");
}

#[test]
fn a_bad_point_gets_a_message_and_does_not_cost_the_turn() {
    let mut app = TestApp::two_players();
    app.keys("z Space");
    app.assert_shows("H8 is taken");
    app.play("h8");
    app.keys("Enter");
    for (typed, message) in [
        ("h8", "H8 is taken"),
        ("p1", "P1 is off the board"),
        ("0 3", "off the board"),
        ("qu", "Type a point"),
    ] {
        app.enter(typed);
        app.assert_shows(message);
    }
    assert_eq!((app.moves(), app.status()), ("h8".into(), "White to move".into()));
    app.enter("2 3");
    app.keys("Enter q u Escape Enter");
    app.enter(" O15 ");
    assert_eq!(app.moves(), "h8 c2 o15");
}

#[test]
fn nothing_is_played_or_pressed_after_the_end() {
    let mut app = TestApp::two_players();
    app.play("h8");
    app.click("undo");
    app.keys("Space");
    assert_eq!(app.moves(), "", "the button that was clicked is not armed");
    app.play(BLACK_WINS);
    app.play("a9");
    app.keys("z z Space Space Enter Tab Space");
    assert!(app.is_game_over());
    assert_eq!(app.moves(), BLACK_WINS);
}

#[test]
fn six_in_a_row_wins_and_an_undone_stone_does_not_count() {
    let mut app = TestApp::game("20", "human", "human");
    app.play("b10 e10 f11 g9 f10 h8 f8 g7 f7 i10 f12 q5 f9");
    app.assert_shows("Six in a row");
    app.keys("y");
    app.play("a1 a9 b1 b9 c1 c9 d1");
    app.keys("u");
    app.play("e1");
    assert!(!app.is_game_over());
}

#[test]
fn a_full_board_is_a_draw_unless_its_last_point_wins() {
    let mut app = TestApp::game("3", "human", "human");
    app.play("a3 b2 c1 b1 b3 c3 a1 a2 c2");
    assert_eq!((app.status(), app.score()), ("Draw".into(), ["0", "0"].map(String::from)));
    app.click("play-again");
    app.play("a3 b3 c3 a2 b2 c2 b1 a1 c1");
    assert_eq!(app.status(), "X wins");
    app.keys("n");
    assert_eq!(app.screen(), "Start");
}

#[test]
fn undo_brings_back_a_restarted_game_and_takes_back_the_score() {
    let mut app = TestApp::two_players();
    app.play("h8 i9 j10");
    app.keys("q q");
    app.assert_shows("Undo (U) brings the last one back");
    assert_eq!(app.moves(), "");
    app.keys("u");
    assert_eq!(app.moves(), "h8 i9 j10");
    app.keys("u u r");
    assert_eq!(app.moves(), "h8 i9");
    app.keys("Escape q");
    app.play(BLACK_WINS);
    app.keys("u");
    assert!(!app.is_game_over());
    assert_eq!(app.score(), ["0", "0"]);
    app.assert_shows("White played A7");
    app.keys("r");
    assert_eq!(app.score(), ["1", "0"]);
}

#[test]
fn once_a_new_game_is_under_way_undo_stays_in_it() {
    let mut app = TestApp::two_players();
    app.play("a1 a2");
    app.keys("q");
    app.play("h8 h9 i8 i9 j8");
    app.keys(&"u ".repeat(8));
    app.keys(&"r ".repeat(8));
    assert_eq!(app.moves(), "h8 h9 i8 i9 j8");
}

#[test]
fn the_same_physical_keys_play_on_any_layout_and_trigger_nothing_else() {
    // The letters on the keys at W, A, S, D and Z; an input method sends none.
    for letters in ["WASDZ", "zqsdw", "wasdy", "цфывя", ""] {
        let mut app = TestApp::two_players();
        let press = |app: &mut TestApp, keys: &str| {
            for key in keys.chars() {
                let letter = letters.chars().nth("wasdz".find(key).unwrap());
                app.queue_key(&key.to_string(), letter, Pressed, false);
            }
            app.frames(2);
        };
        app.play("h8 a1 i8 a3 j8 a5 k8 a7");
        press(&mut app, "wsazz");
        assert_eq!(app.moves(), "h8 a1 i8 a3 j8 a5 k8 a7 g8", "{letters}");
        assert!(app.is_game_over() && !app.window().ime_enabled, "{letters}");
        // Play again is still within reach, on the key in Y's place.
        app.queue_key("y", Some(if letters == "wasdy" { 'z' } else { 'y' }), Pressed, false);
        app.frames(2);
        assert_eq!(app.moves(), "", "{letters}");
    }
}

#[test]
fn keys_are_rebound_kept_and_never_shared() {
    let mut app = TestApp::start();
    app.click("settings");
    app.click("change-keys");
    app.click("bind/black-place");
    app.keys("u");
    app.assert_shows("taken by \"Undo\"");
    app.keys("Tab");
    app.assert_shows("cannot be used");
    app.keys("x Escape Escape");
    app.click("two-players");
    let mut app = app.reopened();
    app.keys("y z");
    assert_eq!(app.moves(), "");
    app.keys("x");
    assert_eq!(app.moves(), "h8");
    app.assert_shows("X to place");
}

#[test]
fn the_mute_switch_silences_the_game() {
    let mut app = TestApp::two_players();
    app.play("h8");
    assert_eq!(app.sounds(), ["Stone(Black)"]);
    app.click("mute");
    app.play("h9");
    app.keys("m u");
    assert_eq!(app.sounds(), ["Undo"]);
}
