//! Two people at one keyboard.

use bevy::input::ButtonState::Pressed;
use wuzi_rules::Color::{Black, White};

use crate::table::{BLACK_WINS, Table};

#[test]
fn two_players_play_to_a_win_and_again_by_keys_alone() {
    let mut table = Table::two_players();
    // All within one frame: each key must meet the turn that the one before it left.
    table
        .keys("z ArrowUp Space d z ArrowRight Space d z ArrowRight Space d z ArrowRight Space d z");
    assert_eq!(table.moves(), "h8 h9 i8 i9 j8 j9 k8 k9 l8");
    assert!(table.is_game_over());
    assert_eq!(
        (table.status(), table.score()),
        ("Black wins".into(), ["1", "0"].map(String::from))
    );
    table.shows("Five in a row, H8 to L8, in 9 moves");
    assert_eq!(table.sounds().last().unwrap(), "Win");
    table.keys("y");
    assert!(!table.is_game_over());
    assert_eq!((table.moves(), table.score()), (String::new(), ["1", "0"].map(String::from)));
}

#[test]
fn cursors_start_in_the_middle_wrap_repeat_and_wait_their_turn() {
    let mut table = Table::game("20", "human", "human");
    assert_eq!([Black, White].map(|side| table.cursor(side)), [table.point("k10"); 2]);
    table.keys("ArrowLeft ArrowUp Space");
    assert_eq!((table.cursor(White), table.moves()), (table.point("k10"), String::new()));
    (0..11).for_each(|n| table.queue_key("a", Some('a'), Pressed, n > 0));
    table.keys(&"w ".repeat(11));
    table.keys("z w z");
    assert_eq!((table.cursor(Black), table.moves()), (table.point("t1"), "t1".into()));
    table.queue_key("Space", None, Pressed, true);
    table.frames(1);
    assert_eq!(table.moves(), "t1", "a held place key must not place");
}

#[test]
fn a_bad_point_gets_a_message_and_does_not_cost_the_turn() {
    let mut table = Table::two_players();
    table.keys("z Space");
    table.shows("H8 is taken");
    table.play("h8");
    table.keys("Enter");
    for (typed, message) in [
        ("h8", "H8 is taken"),
        ("p1", "P1 is off the board"),
        ("0 3", "off the board"),
        ("qu", "Type a point"),
    ] {
        table.enter(typed);
        table.shows(message);
    }
    assert_eq!((table.moves(), table.status()), ("h8".into(), "White to move".into()));
    table.enter("2 3");
    table.keys("Enter q u Escape Enter");
    table.enter(" O15 ");
    assert_eq!(table.moves(), "h8 c2 o15");
}

#[test]
fn nothing_is_played_or_pressed_after_the_end() {
    let mut table = Table::two_players();
    table.play("h8");
    table.click("undo");
    table.keys("Space");
    assert_eq!(table.moves(), "", "the button that was clicked is not armed");
    table.play(BLACK_WINS);
    table.play("a9");
    table.keys("z z Space Space Enter Tab Space");
    assert!(table.is_game_over());
    assert_eq!(table.moves(), BLACK_WINS);
}

#[test]
fn six_in_a_row_wins_and_an_undone_stone_does_not_count() {
    let mut table = Table::game("20", "human", "human");
    table.play("b10 e10 f11 g9 f10 h8 f8 g7 f7 i10 f12 q5 f9");
    table.shows("Six in a row");
    table.keys("y");
    table.play("a1 a9 b1 b9 c1 c9 d1");
    table.keys("u");
    table.play("e1");
    assert!(!table.is_game_over());
}

#[test]
fn a_full_board_is_a_draw_unless_its_last_point_wins() {
    let mut table = Table::game("3", "human", "human");
    table.play("a3 b2 c1 b1 b3 c3 a1 a2 c2");
    assert_eq!((table.status(), table.score()), ("Draw".into(), ["0", "0"].map(String::from)));
    table.click("play-again");
    table.play("a3 b3 c3 a2 b2 c2 b1 a1 c1");
    assert_eq!(table.status(), "X wins");
    table.keys("n");
    assert_eq!(table.screen(), "Start");
}

#[test]
fn undo_brings_back_a_restarted_game_and_takes_back_the_score() {
    let mut table = Table::two_players();
    table.play("h8 i9 j10");
    table.keys("q q");
    table.shows("Undo (U) brings the last one back");
    assert_eq!(table.moves(), "");
    table.keys("u");
    assert_eq!(table.moves(), "h8 i9 j10");
    table.keys("u u r");
    assert_eq!(table.moves(), "h8 i9");
    table.keys("Escape q");
    table.play(BLACK_WINS);
    table.keys("u");
    assert!(!table.is_game_over());
    assert_eq!(table.score(), ["0", "0"]);
    table.shows("White played A7");
    table.keys("r");
    assert_eq!(table.score(), ["1", "0"]);
}

#[test]
fn once_a_new_game_is_under_way_undo_stays_in_it() {
    let mut table = Table::two_players();
    table.play("a1 a2");
    table.keys("q");
    table.play("h8 h9 i8 i9 j8");
    table.keys(&"u ".repeat(8));
    table.keys(&"r ".repeat(8));
    assert_eq!(table.moves(), "h8 h9 i8 i9 j8");
}

#[test]
fn the_same_physical_keys_play_on_any_layout_and_trigger_nothing_else() {
    // The letters on the keys at W, A, S, D and Z; an input method sends none.
    for letters in ["WASDZ", "zqsdw", "wasdy", "цфывя", ""] {
        let mut table = Table::two_players();
        let press = |table: &mut Table, keys: &str| {
            for key in keys.chars() {
                let letter = letters.chars().nth("wasdz".find(key).unwrap());
                table.queue_key(&key.to_string(), letter, Pressed, false);
            }
            table.frames(2);
        };
        table.play("h8 a1 i8 a3 j8 a5 k8 a7");
        press(&mut table, "wsazz");
        assert_eq!(table.moves(), "h8 a1 i8 a3 j8 a5 k8 a7 g8", "{letters}");
        assert!(table.is_game_over() && !table.window().ime_enabled, "{letters}");
        // Play again is still within reach, on the key in Y's place.
        table.queue_key("y", Some(if letters == "wasdy" { 'z' } else { 'y' }), Pressed, false);
        table.frames(2);
        assert_eq!(table.moves(), "", "{letters}");
    }
}

#[test]
fn keys_are_rebound_kept_and_never_shared() {
    let mut table = Table::start();
    table.click("settings");
    table.click("change-keys");
    table.click("bind/black-place");
    table.keys("u");
    table.shows("taken by \"Undo\"");
    table.keys("Tab");
    table.shows("cannot be used");
    table.keys("x Escape Escape");
    table.click("two-players");
    let mut table = table.reopened();
    table.keys("y z");
    assert_eq!(table.moves(), "");
    table.keys("x");
    assert_eq!(table.moves(), "h8");
    table.shows("X to place");
}

#[test]
fn the_mute_switch_silences_the_game() {
    let mut table = Table::two_players();
    table.play("h8");
    assert_eq!(table.sounds(), ["Stone(Black)"]);
    table.click("mute");
    table.play("h9");
    table.keys("m u");
    assert_eq!(table.sounds(), ["Undo"]);
}
