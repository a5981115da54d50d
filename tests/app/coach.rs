//! Hints, threat marks, the review, analysis and progress.

use std::time::Duration;

use wuzi_rules::Rule;

use crate::table::Table;

/// White leaves Black's open three alone on move 6.
pub const IGNORED_THREE: &str = "h8 h9 i8 i9 j8 a1 k8 l8 g8";

#[test]
fn a_hint_gives_a_true_reason_and_marks_the_game() {
    let mut table = Table::from_moves("h8 g8 i8 a1 j8 a3 k8", Rule::Freestyle, "casual", "human");
    table.keys("h");
    table.wait_for("L8 blocks Black's four in the row.");
    assert!(table.saved().info.used_hints);
    table.play("l8");
    assert_eq!(table.text_of("advice"), None);
}

#[test]
fn threat_marks_are_off_until_a_beginner_takes_them() {
    let mut table = Table::from_moves("h8 a1 i8 a3 j8", Rule::Freestyle, "casual", "human");
    assert_eq!(table.text_of("advice"), None);
    table.resign();
    table.click("offer-threat-marks");
    table.keys("u");
    table.shows("Watch Black's open three in the row.");
}

#[test]
fn two_threats_that_no_stone_blocks_are_not_called_one() {
    let mut table = Table::with_files(&[("settings.toml", b"version = 1\nthreat-marks = true")]);
    table.click("two-players");
    table.click("start");
    table.play("h8 a1 i8 a15 j9 o1 j10 o15 j8");
    table.shows("Black has more than one threat");
}

#[test]
fn the_review_names_the_losing_move_and_shows_both_lines() {
    let mut table = Table::two_players();
    table.play(IGNORED_THREE);
    table.wait_for("Move 6, A1, lost the game");
    table.shows("It did not block Black's open three in the row.");
    let saved = table.saved();
    assert!(saved.node(saved.main_end()).notes().review.is_some());

    let sgf = table.path("reviewed.sgf");
    table.keys("ControlLeft+s");
    table.enter(sgf.to_str().unwrap());
    table.wait_for("Saved reviewed.sgf");
    assert_eq!(table.text_of("alert"), None, "a game without a clock loses nothing");
    assert!(std::fs::read_to_string(&sgf).unwrap().contains("This move lost the game."));

    table.click("show-me");
    table.skip(Duration::from_secs(2));
    assert_eq!(table.game().stone_count(), 6);
    assert_eq!(
        table.board_texts().iter().filter(|text| *text == "3").count(),
        2,
        "a row and a stone"
    );
    table.wait_until(|app| app.board_texts().iter().filter(|text| *text == "7").count() == 2);
    assert_eq!(table.game().stone_count(), 5, "the better line follows by itself");
    table.click("line/0");
    assert_eq!(table.game().stone_count(), 6);
    let graph = table.rect("graph").unwrap();
    table.drag(graph.min + 2.0, graph.min + 2.0);
    assert_eq!(table.game().stone_count(), 1);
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
        let mut table = Table::from_moves(moves, Rule::Freestyle, "casual", "human");
        table.keys("h");
        table.wait_for("blocks Black's");
        let advice = table.text_of("advice").unwrap();
        assert!(advice.contains("row") && advice.contains("column"), "{advice}");
        assert!(advice.contains(said) || advice.contains("column and open three"), "{advice}");
    }
}

#[test]
fn any_opened_game_can_be_reviewed_and_analysed_and_the_window_then_idles() {
    let mut table = Table::from_moves(IGNORED_THREE, Rule::Freestyle, "human", "human");
    table.click("review");
    table.wait_for("Move 6 lost the game");
    table.click("move/6");
    table.click("analyse");
    table.wait_until(|app| app.rect("candidate/2").is_some());
    assert_eq!(table.board_texts().iter().filter(|text| text.ends_with('%')).count(), 3);
    let row = table.rect("candidate/0").unwrap().center();
    table.queue_pointer(row);
    table.frames(2);
    assert_eq!(
        table.board_texts().iter().filter(|text| *text == "1").count(),
        2,
        "a row and a stone"
    );
    table.click("back");
    assert!(table.falls_asleep());
}

#[test]
fn three_losses_running_bring_the_offer_of_an_easier_level() {
    let mut table = Table::game("15", "human", "club");
    for game in 1..=3 {
        table.keys("y");
        table.resign();
        assert_eq!(table.rect("other-level").is_some(), game == 3);
    }
    table.keys("u r");
    table.click("other-level");
    table.shows("White · Casual");
    let mut table = table.reopened();
    table.see_results();
    assert_eq!(["lost/club", "helped/club"].map(|id| table.text_of(id).unwrap()), ["3", "0"]);
}

#[test]
fn a_game_counts_once_with_the_help_taken_before_it_ended() {
    let counted = |table: Table| {
        let mut table = table.reopened();
        table.see_results();
        ["won/random", "lost/random", "helped/random"].map(|id| table.text_of(id).unwrap())
    };
    let resign = |table: &mut Table| {
        table.resign();
    };
    let won = || {
        let mut table =
            Table::from_moves("h8 a1 i8 a3 j8 a5 k8 a7", Rule::Freestyle, "human", "random");
        table.play("l8");
        table
    };
    let mut table = won();
    table.keys("u r");
    assert!(!table.saved().info.used_undo);
    assert_eq!(counted(table), ["1", "0", "0"]);

    let mut table = won();
    table.keys("u");
    resign(&mut table);
    assert_eq!(counted(table), ["1", "0", "0"], "a win is not lost by looking further");

    let resigned = || {
        let mut table = won();
        table.keys("y");
        resign(&mut table);
        table
    };
    let mut table = resigned();
    for _ in 0..2 {
        table.keys("u");
        resign(&mut table);
    }
    assert_eq!(counted(table), ["1", "1", "0"]);

    // Over a restart of the app too, whether or not play has gone another way by then.
    for moves in ["", "o15"] {
        let mut table =
            Table::from_moves("h8 a1 i8 a3 j8 a5 k8 a7", Rule::Freestyle, "human", "random");
        resign(&mut table);
        table.keys("u");
        table.play(moves);
        let mut table = table.reopened();
        table.click("continue");
        table.wait_for("Your move");
        table.play("l8");
        assert_eq!(counted(table), ["1", "0", "1"], "{moves}");
    }
}

#[test]
fn analysis_does_not_follow_the_player_into_another_game() {
    let mut table = Table::with_files(&[("games/1.txt", b"h8"), ("games/2.txt", b"h8 i9")]);
    table.click("my-games");
    for id in ["game/0", "analyse", "back", "game/1"] {
        table.wait_until(|app| app.rect(id).is_some());
        table.click(id);
    }
    assert!(table.falls_asleep() && table.rect("candidate/0").is_none());
}
