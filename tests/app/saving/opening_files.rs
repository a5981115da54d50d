//! Opening files: with many games, a guessed rule or encoding, or a great size, and adding moves.

use std::fs;

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;
use wuzi_record::Reader;
use wuzi_rules::Rule;

use crate::support::TestApp;

const TWO_GAMES: &[u8] = b"(;PB[Ann];B[hh];W[ig])(;PB[Bob];B[aa])";

/// Starts an app on which a file with this name and content has just been dropped.
fn opening(name: &str, bytes: &[u8]) -> TestApp {
    let mut app = TestApp::with_files(&[(name, bytes)]);
    let file = app.path(name);
    app.drop_file(&file);
    app
}

/// Starts an app that has added a move to the first of [`TWO_GAMES`].
fn edited() -> TestApp {
    let mut app = opening("two.sgf", TWO_GAMES);
    app.wait_for_text("2 games");
    app.click("game/0");
    app.play("c3");
    app
}

fn close_window(app: &mut TestApp) {
    app.queue(WindowCloseRequested { window: Entity::PLACEHOLDER });
    app.frames(2);
}

#[test]
fn many_games_open_on_a_list_that_scrolls_and_filters() {
    let games: String =
        (1..=300).map(|n| format!("(;PB[Black {n}]PW[李{}];B[hh])", n % 100)).collect();
    let mut app = opening("many.sgf", games.as_bytes());
    app.wait_for_text("300 games");
    app.keys("PageDown");
    assert!(!app.text().contains("Black 1 "));
    app.click("filter");
    app.keys("7 7");
    app.wait_for_text("3 of 300 games");
    app.enter(" black 2");
    app.wait_for_text("1 of 300 games");
    app.click("game/0");
    app.assert_shows("Game 277 of 300");
    app.keys("Backspace");
    app.assert_shows("1 of 300 games");
    app.keys("Escape");
    assert_eq!(app.screen(), "Start");
}

#[test]
fn a_guessed_rule_says_so_and_changes_in_one_click() {
    let mut app = opening("a.txt", b"h8 a1 i8 a3 j7 a5 j6 a7 j8 a9");
    app.wait_for_text("The rule is a guess");
    app.click("rule/renju");
    assert_eq!((app.game().rules().rule(), app.game().stone_count()), (Rule::Renju, 10));
    app.keys("ArrowLeft ArrowLeft");
    assert_eq!(app.foul_marks(), [app.point("j8")]);
    assert!(!app.text().contains("guess"));

    let mut app = opening("a.sgf", b"(;RU[renju];B[hh])");
    app.wait_for_stones(1);
    assert_eq!(app.rect("rule/renju"), None);
}

#[test]
fn another_encoding_puts_garbled_text_right() {
    let mut app = opening("a.sgf", &encoding_rs::GBK.encode("(;B[hh]C[李];W[ii])").0);
    app.wait_for_stones(2);
    app.keys("ArrowLeft");
    assert_ne!(app.text_of("comment-text").unwrap(), "李");
    app.click("encoding");
    app.click("encoding-gbk");
    app.wait_until(|app| app.text_of("comment-text").is_some_and(|text| text == "李"));
}

#[test]
fn the_list_has_the_encoding_too_and_a_second_save_asks_nothing() {
    let mut app = opening("a.sgf", &encoding_rs::GBK.encode("(;PB[李];B[hh])(;B[ii])").0);
    app.wait_for_text("Gomoku (a guess)");
    app.click("encoding");
    app.click("encoding-gbk");
    app.wait_for_text("李 against");
    app.click("game/0");
    app.keys("ControlLeft+s Enter Enter");
    app.wait_for_text("own encoding, read as GBK");
    app.click("write-over");
    app.wait_for_text("Saved a.sgf");
    app.play("c3");
    app.keys("ControlLeft+s Enter Enter");
    app.work();
    assert!(fs::read_to_string(app.path("a.sgf")).unwrap().contains("W[cm]"));
}

#[test]
fn reading_a_large_file_can_be_cancelled() {
    let mut app = opening("large.sgf", "(;B[hh];W[ii])".repeat(100_000).as_bytes());
    app.assert_shows("Reading large.sgf");
    app.keys("Escape");
    app.work();
    assert_eq!(app.screen(), "Start");
    assert!(!app.text().contains("large.sgf"));
}

#[test]
fn added_moves_stay_through_the_other_games_and_are_saved_with_them() {
    let mut app = edited();
    app.click("game-after");
    app.play("d4");
    app.keys("Backspace");
    app.click("game/0");
    assert_eq!(app.shown_moves(), "h8 i9 c3");
    app.keys("ControlLeft+s Enter Enter");
    app.wait_for_text("Saved two.sgf");
    let games = Reader::default().read_file(&app.path("two.sgf")).unwrap().games;
    assert_eq!(games.iter().map(|game| game.main_moves().count()).collect::<Vec<_>>(), [3, 2]);
    close_window(&mut app);
    assert!(app.has_quit());
}

#[test]
fn every_way_of_leaving_added_moves_asks_first() {
    let ways: [fn(&mut TestApp); 5] = [
        |app| app.keys("Backspace Escape"),
        |app| {
            app.keys("Escape");
            app.click("new-game");
        },
        |app| {
            app.click("play-on");
            app.keys("Enter");
        },
        |app| {
            let file = app.path("two.sgf");
            app.drop_file(&file);
        },
        close_window,
    ];
    for leave in ways {
        let mut app = edited();
        leave(&mut app);
        app.wait_for_text("changes to two.sgf are not saved");
        app.keys("Escape");
        assert_eq!((app.shown_moves().as_str(), app.has_quit()), ("h8 i9 c3", false));
    }
    let mut app = edited();
    app.keys("Backspace Escape");
    app.click("discard");
    assert_eq!(app.screen(), "Start");
    let mut app = edited();
    close_window(&mut app);
    app.click("quit-anyway");
    assert!(app.has_quit());
}

#[test]
fn writing_over_a_file_asks_first_and_names_the_losses() {
    let mut app = edited();
    let other = app.path("other.sgf");
    fs::write(&other, "(;B[oo])").unwrap();
    for (answer, is_kept) in [("cancel", true), ("write-over", false)] {
        app.keys("ControlLeft+s");
        app.enter(other.to_str().unwrap());
        app.keys("Enter");
        app.wait_for_text("a game that the file holds now");
        app.click(answer);
        app.work();
        assert_eq!(fs::read(&other).unwrap() == b"(;B[oo])", is_kept);
    }
}

#[test]
fn quitting_with_moves_that_the_disk_refused_offers_to_save_elsewhere() {
    let mut app = TestApp::two_players();
    app.play("h8");
    app.flush();
    fs::remove_file(app.path("current.wuzi")).unwrap();
    fs::create_dir(app.path("current.wuzi")).unwrap();
    app.play("i9");
    app.wait_for_text("cannot be saved");
    app.keys("Enter");
    close_window(&mut app);
    app.assert_shows("If you quit now they are lost");
    app.click("save-as");
    let elsewhere = app.path("elsewhere.wuzi");
    app.enter(elsewhere.to_str().unwrap());
    app.wait_for_text("Saved elsewhere.wuzi");
    assert!(!app.has_quit());
    close_window(&mut app);
    assert!(app.has_quit());
}
