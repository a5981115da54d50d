//! Files that a player brings: many games, doubts about them, large ones, and moves added to them.

use std::fs;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use wuzi_record::Reader;
use wuzi_rules::Rule;

use crate::table::Table;

const TWO_GAMES: &[u8] = b"(;PB[Ann];B[hh];W[ig])(;PB[Bob];B[aa])";

fn opening(name: &str, bytes: &[u8]) -> Table {
    let mut table = Table::with_files(&[(name, bytes)]);
    let file = table.path(name);
    table.drop_file(&file);
    table
}

/// With a move added to the first game.
fn edited() -> Table {
    let mut table = opening("two.sgf", TWO_GAMES);
    table.wait_for("2 games");
    table.click("game/0");
    table.play("c3");
    table
}

fn close_window(table: &mut Table) {
    table.queue(WindowCloseRequested { window: Entity::PLACEHOLDER });
    table.frames(2);
}

#[test]
fn many_games_open_on_a_list_that_scrolls_and_filters() {
    let games: String =
        (1..=300).map(|n| format!("(;PB[Black {n}]PW[李{}];B[hh])", n % 100)).collect();
    let mut table = opening("many.sgf", games.as_bytes());
    table.wait_for("300 games");
    table.keys("PageDown");
    assert!(!table.text().contains("Black 1 "));
    table.click("filter");
    table.keys("7 7");
    table.wait_for("3 of 300 games");
    table.enter(" black 2");
    table.wait_for("1 of 300 games");
    table.click("game/0");
    table.shows("Game 277 of 300");
    table.keys("Backspace");
    table.shows("1 of 300 games");
    table.keys("Escape");
    assert_eq!(table.screen(), "Start");
}

#[test]
fn a_guessed_rule_says_so_and_changes_in_one_click() {
    let mut table = opening("a.txt", b"h8 a1 i8 a3 j7 a5 j6 a7 j8 a9");
    table.wait_for("The rule is a guess");
    table.click("rule/renju");
    assert_eq!((table.game().rules().rule(), table.game().stone_count()), (Rule::Renju, 10));
    table.keys("ArrowLeft ArrowLeft");
    assert_eq!(table.foul_marks(), [table.point("j8")]);
    assert!(!table.text().contains("guess"));

    let mut table = opening("a.sgf", b"(;RU[renju];B[hh])");
    table.wait_for_stones(1);
    assert_eq!(table.rect("rule/renju"), None);
}

#[test]
fn another_encoding_puts_garbled_text_right() {
    let mut table = opening("a.sgf", &encoding_rs::GBK.encode("(;B[hh]C[李];W[ii])").0);
    table.wait_for_stones(2);
    table.keys("ArrowLeft");
    assert_ne!(table.text_of("comment-text").unwrap(), "李");
    table.click("encoding");
    table.click("encoding-gbk");
    table.wait_until(|app| app.text_of("comment-text").is_some_and(|text| text == "李"));
}

#[test]
fn the_list_has_the_encoding_too_and_a_second_save_asks_nothing() {
    let mut table = opening("a.sgf", &encoding_rs::GBK.encode("(;PB[李];B[hh])(;B[ii])").0);
    table.wait_for("Gomoku (a guess)");
    table.click("encoding");
    table.click("encoding-gbk");
    table.wait_for("李 against");
    table.click("game/0");
    table.keys("ControlLeft+s Enter Enter");
    table.wait_for("own encoding, read as GBK");
    table.click("write-over");
    table.wait_for("Saved a.sgf");
    table.play("c3");
    table.keys("ControlLeft+s Enter Enter");
    table.work();
    assert!(fs::read_to_string(table.path("a.sgf")).unwrap().contains("W[cm]"));
}

#[test]
fn reading_a_large_file_can_be_cancelled() {
    let mut table = opening("large.sgf", "(;B[hh];W[ii])".repeat(100_000).as_bytes());
    table.shows("Reading large.sgf");
    table.keys("Escape");
    table.work();
    assert_eq!(table.screen(), "Start");
    assert!(!table.text().contains("large.sgf"));
}

#[test]
fn added_moves_stay_through_the_other_games_and_are_saved_with_them() {
    let mut table = edited();
    table.click("game-after");
    table.play("d4");
    table.keys("Backspace");
    table.click("game/0");
    assert_eq!(table.shown_moves(), "h8 i9 c3");
    table.keys("ControlLeft+s Enter Enter");
    table.wait_for("Saved two.sgf");
    let games = Reader::default().read_file(&table.path("two.sgf")).unwrap().games;
    assert_eq!(games.iter().map(|game| game.main_moves().count()).collect::<Vec<_>>(), [3, 2]);
    close_window(&mut table);
    assert!(table.has_quit());
}

#[test]
fn every_way_of_leaving_added_moves_asks_first() {
    let ways: [fn(&mut Table); 5] = [
        |table| table.keys("Backspace Escape"),
        |table| {
            table.keys("Escape");
            table.click("new-game");
        },
        |table| {
            table.click("play-on");
            table.keys("Enter");
        },
        |table| {
            let file = table.path("two.sgf");
            table.drop_file(&file);
        },
        close_window,
    ];
    for leave in ways {
        let mut table = edited();
        leave(&mut table);
        table.wait_for("changes to two.sgf are not saved");
        table.keys("Escape");
        assert_eq!((table.shown_moves().as_str(), table.has_quit()), ("h8 i9 c3", false));
    }
    let mut table = edited();
    table.keys("Backspace Escape");
    table.click("discard");
    assert_eq!(table.screen(), "Start");
    let mut table = edited();
    close_window(&mut table);
    table.click("quit-anyway");
    assert!(table.has_quit());
}

#[test]
fn writing_over_a_file_asks_first_and_names_the_losses() {
    let mut table = edited();
    let other = table.path("other.sgf");
    fs::write(&other, "(;B[oo])").unwrap();
    for (answer, is_kept) in [("cancel", true), ("write-over", false)] {
        table.keys("ControlLeft+s");
        table.enter(other.to_str().unwrap());
        table.keys("Enter");
        table.wait_for("a game that the file holds now");
        table.click(answer);
        table.work();
        assert_eq!(fs::read(&other).unwrap() == b"(;B[oo])", is_kept);
    }
}

#[test]
fn quitting_with_moves_that_the_disk_refused_offers_to_save_elsewhere() {
    let mut table = Table::two_players();
    table.play("h8");
    table.flush();
    fs::remove_file(table.path("current.wuzi")).unwrap();
    fs::create_dir(table.path("current.wuzi")).unwrap();
    table.play("i9");
    table.wait_for("cannot be saved");
    table.keys("Enter");
    close_window(&mut table);
    table.shows("If you quit now they are lost");
    table.click("save-as");
    let elsewhere = table.path("elsewhere.wuzi");
    table.enter(elsewhere.to_str().unwrap());
    table.wait_for("Saved elsewhere.wuzi");
    assert!(!table.has_quit());
    close_window(&mut table);
    assert!(table.has_quit());
}
