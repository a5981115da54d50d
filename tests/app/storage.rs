//! Nothing is lost: the current game, settings, and My games.

use std::fs;
use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::math::Vec2;
use wuzi_record::Reader;

use crate::table::{BLACK_WINS, Table};

#[test]
fn a_game_that_was_cut_off_is_offered_with_every_move() {
    let mut table = Table::game("15", "human", "casual");
    table.play("h8");
    table.wait_for_stones(2);
    table.play("a1");
    let moves = table.moves();
    let mut table = table.reopened();
    table.click("continue");
    table.wait_for_stones(4);
    assert!(table.moves().starts_with(&moves));
    table.shows("White · Casual");
}

#[test]
fn files_that_cannot_be_read_are_reported_and_set_aside() {
    let files: [(&str, &[u8]); 3] = [
        ("current.wuzi", b"{\"wuzi\": 1, \"nod"),
        ("settings.toml", b"version = 99"),
        ("progress.toml", b"[["),
    ];
    let mut table = Table::with_files(&files);
    for (name, _) in files {
        table.shows(&format!("unread-1-{name}"));
        table.keys("Enter");
    }
    table.click("two-players");
    table.keys("Enter z");
    assert_eq!(table.moves(), "h8");
    for (name, bytes) in files {
        assert_eq!(fs::read(table.path(&format!("unread-1-{name}"))).unwrap(), bytes);
    }
}

#[test]
fn a_failed_save_is_reported_and_play_goes_on() {
    let mut table = Table::two_players();
    let current = table.path("current.wuzi");
    fs::remove_file(&current).unwrap();
    fs::create_dir_all(current.join("in the way")).unwrap();
    table.play("h8");
    table.wait_for("cannot be saved");
    table.keys("Enter");
    fs::remove_dir_all(&current).unwrap();
    table.play("i9");
    assert_eq!(table.moves(), "h8 i9");
}

#[test]
fn my_games_lists_each_game_once_and_a_deletion_can_be_undone() {
    let mut table = Table::two_players();
    table.play(BLACK_WINS);
    table.keys("u r y");
    table.play("c3 d4");
    table.keys("q Escape");
    table.click("my-games");
    table.wait_for("Black wins");
    table.shows("2 games");
    table.shows("Unfinished");
    table.click("delete/1/2");
    assert!(!table.text().contains("Black wins"));
    table.keys("u");
    table.wait_for("Black wins");
    table.click("game/1");
    assert_eq!(table.game().stone_count(), 9);
    table.click("back");
    table.wait_for("Unfinished");
    table.click("resume/0");
    assert_eq!(table.moves(), "c3 d4");
}

#[test]
fn my_games_never_trades_a_game_for_a_part_of_it() {
    let mut table = Table::two_players();
    table.play(BLACK_WINS);
    table.keys("u u q");
    table.play("c3");
    table.keys("q u");
    table.play("d4 e5");
    table.keys("Escape");
    table.click("my-games");
    table.wait_for("9 moves");
    table.shows("2 games");
    table.click("resume/0");
    assert_eq!(table.moves(), "c3 d4 e5");
}

#[test]
fn a_long_list_of_games_builds_only_the_rows_in_view() {
    let names: Vec<String> = (0..500).map(|n| format!("games/{n:04}.txt")).collect();
    let files: Vec<(&str, &[u8])> = names
        .iter()
        .map(|name| {
            (name.as_str(), if name.contains("0000") { b"a1 b2 c3".as_slice() } else { b"h8" })
        })
        .collect();
    let mut table = Table::with_files(&files);
    table.click("my-games");
    table.wait_for("1 move");
    assert!(table.text().matches("Unfinished").count() < 10);
    let bar = table.rect("games-bar").unwrap();
    table.drag(bar.center(), bar.max);
    table.wait_for("3 moves");
}

#[test]
fn the_first_versions_settings_and_progress_open_whole() {
    let mut table = Table::with_files(&[
        ("settings.toml", include_bytes!("../stored/settings-1.toml")),
        ("progress.toml", include_bytes!("../stored/progress-1.toml")),
    ]);
    table.see_results();
    assert_eq!(
        ["won/club", "lost/casual", "helped/casual"].map(|id| table.text_of(id).unwrap()),
        ["1"; 3]
    );
    table.keys("Escape");
    table.shows("Lessons · 1 of 39");
    table.keys("Escape");
    table.click("language/zh");
    let rewritten = fs::read_to_string(table.path("settings.toml")).unwrap();
    let stored = include_str!("../stored/settings-1.toml")
        .replace("language = \"en\"", "language = \"zh\"")
        .replace("version = 1", "version = 3");
    for line in stored.lines() {
        assert!(rewritten.lines().any(|kept| kept == line), "{line} was lost");
    }
}

/// The number of moves of each game in My games, in ascending order.
fn filed_lengths(table: &Table) -> Vec<usize> {
    let files = fs::read_dir(table.path("games")).unwrap().map(|file| file.unwrap().path());
    let games = files.map(|path| Reader::default().read_file(&path).unwrap().games);
    let mut lengths: Vec<usize> = games.map(|games| games[0].main_moves().count()).collect();
    lengths.sort();
    lengths
}

#[test]
fn a_second_copy_says_so_and_keeps_its_games_without_touching_the_firsts() {
    let mut first = Table::set_up("opponent = 'human'");
    first.play("h8 i9");
    first.keys("q u");
    let mut second = first.second_copy();
    second.shows("already running");
    second.keys("Enter");
    assert!(second.rect("continue").is_none());
    second.keys("y");
    second.play("a1");
    assert_eq!(filed_lengths(&second), [1, 2]);

    // Even the game that the first is playing: the second goes on in a copy of it.
    second.keys("Escape");
    second.click("my-games");
    second.wait_for("2 moves");
    second.click("resume/1");
    second.play("c3 c4 c5");
    assert_eq!(filed_lengths(&second), [1, 2, 5]);
    second.keys("Escape");
    second.click("my-games");
    second.wait_for("5 moves");
    second.click("resume/2");
    second.play("d4");
    assert_eq!(filed_lengths(&second), [1, 2, 3, 5]);
    assert_eq!(first.moves(), "h8 i9");

    // And the first goes on in a copy of the second's.
    first.keys("Escape");
    first.click("my-games");
    first.wait_for("3 moves");
    first.click("resume/0");
    first.play("e5 f6 g7");
    first.keys("q u");
    assert_eq!(first.saved().main_moves().count(), 6);
    second.play("e4");
    assert_eq!(filed_lengths(&second), [1, 2, 4, 5, 6]);
    drop(second);
    assert!(first.reopened().rect("continue").is_some());
}

#[test]
fn a_game_that_cannot_be_filed_is_kept_aside_and_filed_once_it_can_be() {
    let mut table = Table::two_players();
    let aside = |table: &Table| {
        let files = fs::read_dir(table.path("")).unwrap().map(|file| file.unwrap());
        let aside = files.filter(|file| file.file_name().to_string_lossy().starts_with("unfiled-"));
        let games = aside.map(|file| Reader::default().read_file(&file.path()).unwrap());
        games.map(|opened| opened.games[0].main_moves().count()).collect::<Vec<_>>()
    };
    table.play("h8 i9 j10");
    fs::write(table.path("games"), "in the way").unwrap();
    table.keys("q");
    table.wait_for("cannot be saved");
    table.keys("Enter");
    table.play("a1");
    assert_eq!((table.saved().main_moves().count(), aside(&table)), (1, vec![3]));
    assert!(!table.text().contains("cannot be saved"), "one message is enough");

    // Another file's trouble is news.
    fs::remove_file(table.path("current.wuzi")).unwrap();
    fs::create_dir_all(table.path("current.wuzi/in the way")).unwrap();
    table.play("b2");
    table.wait_for("current.wuzi cannot be saved");
    table.keys("Enter");
    fs::remove_dir_all(table.path("current.wuzi")).unwrap();
    fs::remove_file(table.path("games")).unwrap();
    table.play("c3");
    assert_eq!(table.saved().main_moves().count(), 3);
    assert_eq!((filed_lengths(&table), aside(&table)), (vec![3], vec![]));
}

#[test]
fn a_deleted_game_stays_gone_through_its_review_and_a_restart() {
    for (moves, listed) in [(BLACK_WINS, "Black wins"), ("h8 i9", "Unfinished")] {
        let mut table = Table::two_players();
        table.play(moves);
        table.keys("Escape");
        table.click("my-games");
        // The list is read, and then its row, while the review still waits.
        table.work_on_last_job();
        table.work_on_last_job();
        table.shows(listed);
        table.click("delete/0/1");
        assert!(table.falls_asleep());
        table.keys("Escape Escape");
        table.click("replay");
        table.click("back");
        let mut table = table.reopened();
        table.keys("y");
        assert_eq!(filed_games(&table), 0, "{moves}");
    }
}

fn filed_games(table: &Table) -> usize {
    let files = fs::read_dir(table.path("games")).unwrap();
    files.filter(|file| file.as_ref().unwrap().path().is_file()).count()
}

#[test]
fn a_double_click_deletes_one_game_though_the_hand_slips() {
    let mut table = Table::with_files(&[("games/1.txt", b"h8"), ("games/2.txt", b"h8 i9")]);
    table.click("my-games");
    table.wait_for("2 moves");
    let at = table.rect("delete/0/2").unwrap().center();
    table.drag(at, at);
    table.queue_pointer(at + Vec2::ONE);
    [Pressed, Released].into_iter().for_each(|state| table.queue_button(state));
    table.frames(2);
    assert_eq!(filed_games(&table), 1);
}

#[test]
fn the_window_keeps_its_size() {
    let stored = include_bytes!("../stored/window-1.toml");
    let mut table = Table::with_files(&[("window.toml", stored)]);
    assert_eq!(table.window().size(), Vec2::new(1000.0, 700.0));
    table.resize(900.0, 640.0, 2.0);
    assert_eq!(table.reopened().window().size(), Vec2::new(900.0, 640.0));
}

#[test]
fn a_second_copy_takes_the_folder_over_and_loses_nothing_of_either() {
    let resign = |table: &mut Table| {
        table.keys("y");
        table.resign();
    };
    let mut first = Table::start();
    let mut second = first.second_copy();
    second.keys("Enter");
    resign(&mut first);
    first.keys("m y");
    first.play("h8");
    resign(&mut second);
    second.keys("Escape");
    second.click("settings");
    second.click("theme/1");
    second.keys("Escape y");
    second.play("a1");
    drop(first);
    second.frames(1);

    assert_eq!((second.moves(), filed_lengths(&second)), ("a1".into(), vec![0, 0, 1, 1]));
    let settings = fs::read_to_string(second.path("settings.toml")).unwrap();
    assert!(settings.contains("lake") && settings.contains("sound = false"), "{settings}");
    let mut third = second.reopened();
    third.see_results();
    assert_eq!(third.text_of("lost/casual").unwrap(), "2");
}

#[test]
fn an_end_with_no_further_frame_saves_the_clock_and_finishes_a_save() {
    let mut table = Table::set_up("opponent = 'human'\nclock = { per-move = { seconds = 60 } }");
    table.keys("z ControlLeft+s");
    let file = table.path("last.sgf");
    table.enter(file.to_str().unwrap());
    table.skip(Duration::from_secs(25));
    let table = table.reopened();
    assert_eq!(table.saved().info.clock.unwrap().left.white, Duration::from_secs(35));
    assert!(file.exists());
}

#[test]
fn an_answer_or_a_flag_in_the_same_frame_as_a_restart_belongs_to_the_old_game() {
    let mut table = Table::two_players();
    table.play("h8 i9");
    table.keys("h");
    table.work();
    table.keys("q");
    assert_eq!((filed_lengths(&table), table.saved().info.used_hints), (vec![2], false));

    let mut table = Table::set_up("clock = { per-move = { seconds = 5 } }");
    table.settling = 0;
    table.skip(Duration::from_secs(6));
    table.keys("q");
    table.frames(2);
    let mut table = table.reopened();
    table.see_results();
    assert_eq!(
        (filed_lengths(&table), table.text_of("lost/casual").unwrap()),
        (vec![0], "1".into())
    );
}

#[test]
fn a_won_game_stays_whole_when_its_last_move_is_undone_and_resigned() {
    let mut table = Table::two_players();
    table.play(BLACK_WINS);
    table.keys("u");
    table.resign();
    assert_eq!(filed_lengths(&table), [8, 9]);
}
