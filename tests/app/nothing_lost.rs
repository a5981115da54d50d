//! Unsaved work, a second window, a sleeping computer and a slip of the finger cost nothing.

use std::fs;
use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::math::Vec2;

use crate::table::Table;

const TWO_PLAYERS: &[u8] = include_bytes!("../stored/profiles-1.toml");

fn clicks(table: &mut Table, ids: &str) {
    for id in ids.split_whitespace() {
        table.click(id);
    }
}

fn read(table: &Table, name: &str) -> String {
    fs::read_to_string(table.path(name)).unwrap()
}

/// A study of one move, to which C3 has been added, opened while the game H8 I9 was unfinished.
fn unsaved_study() -> Table {
    let mut table = Table::with_files(&[("a.sgf", b"(;B[hh])"), ("profiles.toml", TWO_PLAYERS)]);
    clicks(&mut table, "profile/0 two-players start");
    table.play("h8 i9");
    let path = table.path("a.sgf");
    table.drop_file(&path);
    table.wait_for_stones(1);
    table.click("open-study");
    table.play("c3");
    table
}

/// The position with stones on C3 and D4, set up from an empty game.
fn set_up_position() -> Table {
    let mut table = Table::two_players();
    clicks(&mut table, "menu set-up-position");
    table.play("c3 d4");
    table
}

#[test]
fn a_window_stays_with_its_player_when_the_first_changes_player_and_closes() {
    let mut first = Table::with_files(&[("profiles.toml", TWO_PLAYERS)]);
    first.click("profile/0");
    let own_name = first.text_of("profiles");
    let mut second = first.second_copy();
    second.click("ok");
    clicks(&mut first, "profiles profile/1 start");
    first.play("h8");
    let others_game = read(&first, "profiles/2/current.wuzi");
    drop(first);

    second.frames(2);
    assert_eq!(second.text_of("profiles"), own_name);
    second.click("start");
    second.play("a1");
    assert_eq!(second.moves(), "a1");
    assert_eq!(read(&second, "profiles/2/current.wuzi"), others_game);
}

#[test]
fn a_window_keeps_its_player_whom_the_first_has_removed() {
    let mut first = Table::with_files(&[("profiles.toml", TWO_PLAYERS)]);
    first.click("profile/1");
    let own_name = first.text_of("profiles");
    let mut second = first.second_copy();
    second.click("ok");
    clicks(&mut first, "profiles profile/0 profiles remove/1 remove");
    drop(first);
    second.frames(2);
    assert_eq!(second.text_of("profiles"), own_name);
}

#[test]
fn a_second_window_that_closes_first_keeps_its_results_and_settings() {
    let mut first = Table::start();
    let mut second = first.second_copy();
    second.keys("Enter y m");
    second.resign();
    drop(second);
    first.keys("y");
    first.resign();

    let mut table = first.reopened();
    table.see_results();
    assert_eq!(table.text_of("lost/casual").unwrap(), "2");
    assert!(read(&table, "settings.toml").contains("sound = false"));
}

#[test]
fn every_way_out_of_a_set_up_position_asks_first() {
    for way_out in ["back", "menu start-screen", "menu new-game"] {
        let mut table = set_up_position();
        clicks(&mut table, way_out);
        table.shows("Your changes are not saved.");
        table.click("cancel");
        assert_eq!(table.game().stone_count(), 2, "{way_out}");
        assert!(table.rect("clear-board").is_some(), "{way_out}");
        clicks(&mut table, way_out);
        table.click("discard");
        assert!(table.rect("clear-board").is_none() && table.rect("alert").is_none());
        assert_eq!(fs::read_dir(table.path("drafts")).unwrap().count(), 0);
    }
}

#[test]
fn a_set_up_position_outlasts_a_kill() {
    let mut table = set_up_position().reopened();
    table.wait_for("before your study was saved");
    table.click("restore");
    assert_eq!(table.game().stone_count(), 2);
}

#[test]
fn a_set_up_position_that_is_saved_or_played_from_is_left_without_a_question() {
    let mut table = set_up_position();
    clicks(&mut table, "back save");
    let path = table.path("position.sgf");
    table.enter(path.to_str().unwrap());
    table.wait_for("Saved position.sgf");
    assert!(read(&table, "position.sgf").contains("AB[cm][dl]"));
    table.click("back");
    assert!(table.is_live());

    let mut table = set_up_position();
    clicks(&mut table, "play-on start");
    assert!(table.is_live() && table.rect("alert").is_none());
    let mut table = table.reopened();
    assert!(table.rect("continue").is_none());
    table.click("my-games");
    table.wait_until(|app| app.rect("resume/0").is_some());
    table.click("resume/0");
    assert_eq!(table.game().stone_count(), 2);
}

#[test]
fn cancelling_the_way_out_of_an_unsaved_study_changes_nothing() {
    for way_out in ["play-on start", "menu settings change-profiles profile/1"] {
        let mut table = unsaved_study();
        let before = ["current.wuzi", "profiles.toml"].map(|name| read(&table, name));
        clicks(&mut table, way_out);
        table.shows("Your changes to a.sgf are not saved.");
        table.click("cancel");
        assert_eq!(table.game().moves().len(), 2, "{way_out}");
        assert_eq!(["current.wuzi", "profiles.toml"].map(|name| read(&table, name)), before);
        assert!(!table.is_live() && !table.path("games").exists(), "{way_out}");
    }
}

#[test]
fn the_question_about_an_unsaved_study_saves_it_or_goes_on_without_it() {
    let mut table = unsaved_study();
    clicks(&mut table, "play-on start save");
    table.wait_for("Saved a.sgf");
    assert!(read(&table, "a.sgf").contains("W[cm]"));
    table.play("d4");
    clicks(&mut table, "play-on start discard");
    assert!(table.is_live());
    assert_eq!(table.saved().main_moves().count(), 3);
}

#[test]
fn another_encoding_keeps_the_edits_whether_they_were_saved_or_not() {
    let file = encoding_rs::GBK.encode("(;PB[李];B[hh];W[ii])").0;
    let mut table = Table::with_files(&[("a.sgf", &file)]);
    let path = table.path("a.sgf");
    table.drop_file(&path);
    table.wait_for_stones(2);
    clicks(&mut table, "open-study comment");
    table.enter("好棋");
    table.click("save");
    table.wait_for("would lose");
    table.click("write-over");
    table.wait_for("Saved a.sgf");
    table.play("c3");

    clicks(&mut table, "tab-edit plain-replay encoding encoding-gbk");
    table.wait_for("李");
    assert_eq!(table.game().stone_count(), 3);
    clicks(&mut table, "open-study save");
    table.wait_for("Saved a.sgf");
    let saved = read(&table, "a.sgf");
    assert!(["PB[李]", "C[好棋]", "B[cm]"].iter().all(|part| saved.contains(part)), "{saved}");
}

#[test]
fn a_game_that_was_closed_during_its_review_gives_its_drills_at_the_next_start() {
    let rule = wuzi_rules::Rule::Freestyle;
    let mut table = Table::from_moves("h8 h9 i8 i9 j8 a1 k8", rule, "expert", "human");
    table.play("a3");
    table.wait_until(|app| app.is_game_over());
    // Another game takes its place as the last one.
    table.keys("y");
    let mut table = table.reopened();
    table.click("train");
    table.shows("Its drills are on the way.");
    table.wait_for("from your own games");
    assert!(table.rect("owed").is_none());
    let mut table = table.reopened();
    table.click("train");
    assert!(table.rect("owed").is_none());
}

#[test]
fn the_third_version_of_progress_opens_whole_and_forgets_a_deleted_game() {
    let stored = include_bytes!("../stored/progress-3.toml");
    let mut table = Table::with_files(&[("progress.toml", stored)]);
    table.click("train");
    table.shows("1 position from your own games, 1 puzzle to try again");
    assert!(table.rect("alert").is_none() && table.rect("owed").is_none());
    assert!(!read(&table, "progress.toml").contains("[[owed]]"));
}

#[test]
fn no_clock_runs_while_the_computer_sleeps() {
    let mut table = Table::set_up("opponent = 'human'\nclock = { per-move = { seconds = 30 } }");
    table.skip(Duration::from_secs(10));
    table.suspend(Duration::from_secs(3600));
    assert!(!table.is_game_over());
    assert_eq!(table.info().clock.unwrap().left.black, Duration::from_secs(20));
    table.skip(Duration::from_secs(20));
    assert!(table.is_game_over());
}

#[test]
fn a_picture_starts_a_plain_game_and_a_game_with_no_move_is_not_offered() {
    let mut table = Table::set_up("opponent = 'human'\nhandicap = 2");
    assert_eq!(table.game().stone_count(), 2);
    clicks(&mut table, "menu start-screen");
    assert!(table.rect("continue").is_none());
    for picture in ["tic-tac-toe", "small-board", "gomoku"] {
        table.click(picture);
        assert_eq!(table.game().stone_count(), 0);
        clicks(&mut table, "menu start-screen");
    }
    assert!(!table.path("games").exists());
}

fn press_at_once(table: &mut Table, position: Vec2) {
    table.queue_pointer(position);
    table.queue_button(Pressed);
    table.queue_button(Released);
    table.frames(2);
}

#[test]
fn a_button_that_appears_where_another_was_takes_no_press_for_a_moment() {
    let mut table = Table::start();
    let old: Vec<_> = ["start", "tic-tac-toe", "small-board", "gomoku", "two-players", "train"]
        .map(|id| table.rect(id).unwrap())
        .into();
    table.click("settings");
    let themes = (0..3).filter_map(|index| table.rect(&format!("theme/{index}")));
    let mut overlaps = themes.skip(1).flat_map(|new| old.iter().map(move |old| old.intersect(new)));
    let spot = overlaps.find(|overlap| !overlap.is_empty()).unwrap().center();

    press_at_once(&mut table, spot);
    assert!(!table.path("settings.toml").exists());
    table.skip(Duration::from_millis(500));
    press_at_once(&mut table, spot);
    assert!(read(&table, "settings.toml").contains("theme"));
}

#[test]
fn resigning_asks_first() {
    let mut table = Table::two_players();
    clicks(&mut table, "menu resign");
    table.shows("Does Black give this game up?");
    table.keys("Escape");
    assert!(!table.is_game_over());
    table.resign();
    assert!(table.is_game_over());
}
