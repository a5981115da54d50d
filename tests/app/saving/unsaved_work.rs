//! Unsaved work, a second window, a sleeping computer and a stray click cost nothing.

use std::fs;
use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::math::Vec2;

use crate::support::TestApp;

const TWO_PLAYERS: &[u8] = include_bytes!("../../stored/profiles-1.toml");

/// Starts an app that leaves the game H8 I9 unfinished, opens a study of one move, and adds C3.
fn unsaved_study() -> TestApp {
    let mut app = TestApp::with_files(&[("a.sgf", b"(;B[hh])"), ("profiles.toml", TWO_PLAYERS)]);
    app.click_each("profile/0 two-players start");
    app.play("h8 i9");
    let path = app.path("a.sgf");
    app.drop_file(&path);
    app.wait_for_stones(1);
    app.click("open-study");
    app.play("c3");
    app
}

/// Starts an app that has set up a position with stones on C3 and D4, from an empty game.
fn set_up_position() -> TestApp {
    let mut app = TestApp::two_players();
    app.click_each("menu set-up-position");
    app.play("c3 d4");
    app
}

#[test]
fn a_window_stays_with_its_player_when_the_first_changes_player_and_closes() {
    let mut first = TestApp::with_files(&[("profiles.toml", TWO_PLAYERS)]);
    first.click("profile/0");
    let own_name = first.text_of("profiles");
    let mut second = first.second_copy();
    second.click("ok");
    first.click_each("profiles profile/1 start");
    first.play("h8");
    let others_game = first.read("profiles/2/current.wuzi");
    drop(first);

    second.frames(2);
    assert_eq!(second.text_of("profiles"), own_name);
    second.click("start");
    second.play("a1");
    assert_eq!(second.moves(), "a1");
    assert_eq!(second.read("profiles/2/current.wuzi"), others_game);
}

#[test]
fn a_window_keeps_its_player_whom_the_first_has_removed() {
    let mut first = TestApp::with_files(&[("profiles.toml", TWO_PLAYERS)]);
    first.click("profile/1");
    let own_name = first.text_of("profiles");
    let mut second = first.second_copy();
    second.click("ok");
    first.click_each("profiles profile/0 profiles remove/1 remove");
    drop(first);
    second.frames(2);
    assert_eq!(second.text_of("profiles"), own_name);
}

#[test]
fn a_second_window_that_closes_first_keeps_its_results_and_settings() {
    let mut first = TestApp::start();
    let mut second = first.second_copy();
    second.keys("Enter y m");
    second.resign();
    drop(second);
    first.keys("y");
    first.resign();

    let mut app = first.reopened();
    app.open_progress();
    assert_eq!(app.text_of("lost/casual").unwrap(), "2");
    assert!(app.read("settings.toml").contains("sound = false"));
}

#[test]
fn every_way_out_of_a_set_up_position_asks_first() {
    for way_out in ["back", "menu start-screen", "menu new-game"] {
        let mut app = set_up_position();
        app.click_each(way_out);
        app.assert_shows("Your changes are not saved.");
        app.click("cancel");
        assert_eq!(app.game().stone_count(), 2, "{way_out}");
        assert!(app.rect("clear-board").is_some(), "{way_out}");
        app.click_each(way_out);
        app.click("discard");
        assert!(app.rect("clear-board").is_none() && app.rect("alert").is_none());
        assert_eq!(fs::read_dir(app.path("drafts")).unwrap().count(), 0);
    }
}

#[test]
fn a_set_up_position_outlasts_a_kill() {
    let mut app = set_up_position().reopened();
    app.wait_for_text("before your study was saved");
    app.click("restore");
    assert_eq!(app.game().stone_count(), 2);
}

#[test]
fn a_set_up_position_that_is_saved_or_played_from_is_left_without_a_question() {
    let mut app = set_up_position();
    app.click_each("back save");
    let path = app.path("position.sgf");
    app.enter(path.to_str().unwrap());
    app.wait_for_text("Saved position.sgf");
    assert!(app.read("position.sgf").contains("AB[cm][dl]"));
    app.click("back");
    assert!(app.is_live());

    let mut app = set_up_position();
    app.click_each("play-on start");
    assert!(app.is_live() && app.rect("alert").is_none());
    let mut app = app.reopened();
    assert!(app.rect("continue").is_none());
    app.click("my-games");
    app.wait_for_element("resume/0");
    app.click("resume/0");
    assert_eq!(app.game().stone_count(), 2);
}

#[test]
fn cancelling_the_way_out_of_an_unsaved_study_changes_nothing() {
    for way_out in ["play-on start", "menu settings change-profiles profile/1"] {
        let mut app = unsaved_study();
        let before = ["current.wuzi", "profiles.toml"].map(|name| app.read(name));
        app.click_each(way_out);
        app.assert_shows("Your changes to a.sgf are not saved.");
        app.click("cancel");
        assert_eq!(app.game().moves().len(), 2, "{way_out}");
        assert_eq!(["current.wuzi", "profiles.toml"].map(|name| app.read(name)), before);
        assert!(!app.is_live() && !app.path("games").exists(), "{way_out}");
    }
}

#[test]
fn the_question_about_an_unsaved_study_saves_it_or_goes_on_without_it() {
    let mut app = unsaved_study();
    app.click_each("play-on start save");
    app.wait_for_text("Saved a.sgf");
    assert!(app.read("a.sgf").contains("W[cm]"));
    app.play("d4");
    app.click_each("play-on start discard");
    assert!(app.is_live());
    assert_eq!(app.saved_game().main_moves().count(), 3);
}

#[test]
fn another_encoding_keeps_the_edits_whether_they_were_saved_or_not() {
    let file = encoding_rs::GBK.encode("(;PB[李];B[hh];W[ii])").0;
    let mut app = TestApp::with_files(&[("a.sgf", &file)]);
    let path = app.path("a.sgf");
    app.drop_file(&path);
    app.wait_for_stones(2);
    app.click_each("open-study comment");
    app.enter("好棋");
    app.click("save");
    app.wait_for_text("would lose");
    app.click("write-over");
    app.wait_for_text("Saved a.sgf");
    app.play("c3");

    app.click_each("tab-edit plain-replay encoding encoding-gbk");
    app.wait_for_text("李");
    assert_eq!(app.game().stone_count(), 3);
    app.click_each("open-study save");
    app.wait_for_text("Saved a.sgf");
    let saved = app.read("a.sgf");
    assert!(["PB[李]", "C[好棋]", "B[cm]"].iter().all(|part| saved.contains(part)), "{saved}");
}

#[test]
fn a_game_that_was_closed_during_its_review_gives_its_drills_at_the_next_start() {
    let rule = wuzi_rules::Rule::Freestyle;
    let mut app = TestApp::from_moves("h8 h9 i8 i9 j8 a1 k8", rule, "expert", "human");
    app.play("a3");
    app.wait_until(|app| app.is_game_over());
    // Another game takes its place as the last one.
    app.keys("y");
    let mut app = app.reopened();
    app.open_progress();
    app.assert_shows("Its drills are on the way.");
    app.wait_for_text("from your own games");
    assert!(app.rect("owed").is_none());
    let mut app = app.reopened();
    app.open_progress();
    assert!(app.rect("owed").is_none());
}

#[test]
fn the_third_version_of_progress_opens_whole_and_forgets_a_deleted_game() {
    let stored = include_bytes!("../../stored/progress-3.toml");
    let mut app = TestApp::with_files(&[("progress.toml", stored)]);
    app.open_progress();
    app.assert_shows("1 position from your own games, 1 puzzle to try again");
    assert!(app.rect("alert").is_none() && app.rect("owed").is_none());
    assert!(!app.read("progress.toml").contains("[[owed]]"));
}

#[test]
fn no_clock_runs_while_the_computer_sleeps() {
    let mut app =
        TestApp::with_setup("opponent = 'human'\nclock = { per-move = { seconds = 30 } }");
    app.skip(Duration::from_secs(10));
    app.suspend(Duration::from_secs(3600));
    assert!(!app.is_game_over());
    assert_eq!(app.info().clock.unwrap().left.black, Duration::from_secs(20));
    app.skip(Duration::from_secs(20));
    assert!(app.is_game_over());
}

#[test]
fn a_picture_starts_a_plain_game_and_a_game_with_no_move_is_not_offered() {
    let mut app = TestApp::with_setup("opponent = 'human'\nhandicap = 2");
    assert_eq!(app.game().stone_count(), 2);
    app.click_each("menu start-screen");
    assert!(app.rect("continue").is_none());
    for picture in ["tic-tac-toe", "small-board", "gomoku"] {
        app.click(picture);
        assert_eq!(app.game().stone_count(), 0);
        app.click_each("menu start-screen");
    }
    assert!(!app.path("games").exists());
}

fn press_at_once(app: &mut TestApp, position: Vec2) {
    app.queue_pointer(position);
    app.queue_button(Pressed);
    app.queue_button(Released);
    app.frames(2);
}

#[test]
fn a_button_that_appears_where_another_was_takes_no_press_for_a_moment() {
    let mut app = TestApp::start();
    let old: Vec<_> = ["start", "tic-tac-toe", "small-board", "gomoku", "two-players", "train"]
        .map(|id| app.rect(id).unwrap())
        .into();
    app.click("settings");
    let themes = (0..3).filter_map(|index| app.rect(&format!("theme/{index}")));
    let mut overlaps = themes.skip(1).flat_map(|new| old.iter().map(move |old| old.intersect(new)));
    let spot = overlaps.find(|overlap| !overlap.is_empty()).unwrap().center();

    press_at_once(&mut app, spot);
    assert!(!app.path("settings.toml").exists());
    app.skip(Duration::from_millis(500));
    press_at_once(&mut app, spot);
    assert!(app.read("settings.toml").contains("theme"));
}

#[test]
fn resigning_asks_first() {
    let mut app = TestApp::two_players();
    app.click_each("menu resign");
    app.assert_shows("Does Black give this game up?");
    app.keys("Escape");
    assert!(!app.is_game_over());
    app.resign();
    assert!(app.is_game_over());
}
