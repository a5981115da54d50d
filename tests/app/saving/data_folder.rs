//! What the data folder keeps: the current game, the settings, and My games.

use std::fs;
use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::math::Vec2;
use wuzi_record::Reader;

use crate::support::{BLACK_WINS, TestApp};

#[test]
fn a_game_that_was_cut_off_is_offered_with_every_move() {
    let mut app = TestApp::game("15", "human", "casual");
    app.play("h8");
    app.wait_for_stones(2);
    app.play("a1");
    let moves = app.moves();
    let mut app = app.reopened();
    app.click("continue");
    app.wait_for_stones(4);
    assert!(app.moves().starts_with(&moves));
    assert_eq!(app.text_of("name/white").unwrap(), "Casual");
}

#[test]
fn files_that_cannot_be_read_are_reported_and_set_aside() {
    let files: [(&str, &[u8]); 3] = [
        ("current.wuzi", b"{\"wuzi\": 1, \"nod"),
        ("settings.toml", b"version = 99"),
        ("progress.toml", b"[["),
    ];
    let mut app = TestApp::with_files(&files);
    for (name, _) in files {
        app.assert_shows(&format!("unread-1-{name}"));
        app.keys("Enter");
    }
    app.click("two-players");
    app.keys("Enter z");
    assert_eq!(app.moves(), "h8");
    for (name, bytes) in files {
        assert_eq!(fs::read(app.path(&format!("unread-1-{name}"))).unwrap(), bytes);
    }
}

#[test]
fn a_failed_save_is_reported_and_play_goes_on() {
    let mut app = TestApp::two_players();
    let current = app.path("current.wuzi");
    fs::remove_file(&current).unwrap();
    fs::create_dir_all(current.join("in the way")).unwrap();
    app.play("h8");
    app.wait_for_text("cannot be saved");
    app.keys("Enter");
    fs::remove_dir_all(&current).unwrap();
    app.play("i9");
    assert_eq!(app.moves(), "h8 i9");
}

#[test]
fn my_games_lists_each_game_once_and_a_deletion_can_be_undone() {
    let mut app = TestApp::two_players();
    app.play(BLACK_WINS);
    app.keys("u r y");
    app.play("c3 d4");
    app.keys("q Escape");
    app.click("my-games");
    app.wait_for_text("Black wins");
    app.assert_shows("2 games");
    app.assert_shows("Unfinished");
    app.click("delete/1/2");
    assert!(!app.text().contains("Black wins"));
    app.keys("u");
    app.wait_for_text("Black wins");
    app.click("game/1");
    assert_eq!(app.game().stone_count(), 9);
    app.click("back");
    app.wait_for_text("Unfinished");
    app.click("resume/0");
    assert_eq!(app.moves(), "c3 d4");
}

#[test]
fn my_games_never_trades_a_game_for_a_part_of_it() {
    let mut app = TestApp::two_players();
    app.play(BLACK_WINS);
    app.keys("u u q");
    app.play("c3");
    app.keys("q u");
    app.play("d4 e5");
    app.keys("Escape");
    app.click("my-games");
    app.wait_for_text("9 moves");
    app.assert_shows("2 games");
    app.click("resume/0");
    assert_eq!(app.moves(), "c3 d4 e5");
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
    let mut app = TestApp::with_files(&files);
    app.click("my-games");
    app.wait_for_text("1 move");
    assert!(app.text().matches("Unfinished").count() < 10);
    let bar = app.rect("games-bar").unwrap();
    app.drag(bar.center(), bar.max);
    app.wait_for_text("3 moves");
}

#[test]
fn the_first_versions_settings_and_progress_open_whole() {
    let mut app = TestApp::with_files(&[
        ("settings.toml", include_bytes!("../../stored/settings-1.toml")),
        ("progress.toml", include_bytes!("../../stored/progress-1.toml")),
    ]);
    app.open_progress();
    assert_eq!(
        ["won/club", "lost/casual", "helped/casual"].map(|id| app.text_of(id).unwrap()),
        ["1"; 3]
    );
    app.keys("Escape Escape");
    app.click("language");
    let rewritten = fs::read_to_string(app.path("settings.toml")).unwrap();
    let stored = include_str!("../../stored/settings-1.toml")
        .replace("language = \"en\"", "language = \"zh\"");
    assert!(!rewritten.lines().any(|line| line == "version = 1"), "the version is raised");
    for line in stored.lines().filter(|&line| line != "version = 1") {
        assert!(rewritten.lines().any(|kept| kept == line), "{line} was lost");
    }
}

/// Returns the number of moves of each game in My games, in ascending order.
fn filed_lengths(app: &TestApp) -> Vec<usize> {
    let files = fs::read_dir(app.path("games")).unwrap().map(|file| file.unwrap().path());
    let games = files.map(|path| Reader::default().read_file(&path).unwrap().games);
    let mut lengths: Vec<usize> = games.map(|games| games[0].main_moves().count()).collect();
    lengths.sort();
    lengths
}

#[test]
fn a_second_copy_says_so_and_keeps_its_games_without_touching_the_firsts() {
    let mut first = TestApp::with_setup("opponent = 'human'");
    first.play("h8 i9");
    first.keys("q u");
    let mut second = first.second_copy();
    second.assert_shows("already running");
    second.keys("Enter");
    assert!(second.rect("continue").is_none());
    second.keys("y");
    second.play("a1");
    assert_eq!(filed_lengths(&second), [1, 2]);

    // The second can even open the game that the first is playing, and goes on in a copy.
    second.keys("Escape");
    second.click("my-games");
    second.wait_for_text("2 moves");
    second.click("resume/1");
    second.play("c3 c4 c5");
    assert_eq!(filed_lengths(&second), [1, 2, 5]);
    second.keys("Escape");
    second.click("my-games");
    second.wait_for_text("5 moves");
    second.click("resume/2");
    second.play("d4");
    assert_eq!(filed_lengths(&second), [1, 2, 3, 5]);
    assert_eq!(first.moves(), "h8 i9");

    // The first likewise goes on in a copy of the second's.
    first.keys("Escape");
    first.click("my-games");
    first.wait_for_text("3 moves");
    first.click("resume/0");
    first.play("e5 f6 g7");
    first.keys("q u");
    assert_eq!(first.saved_game().main_moves().count(), 6);
    second.play("e4");
    assert_eq!(filed_lengths(&second), [1, 2, 4, 5, 6]);
    drop(second);
    assert!(first.reopened().rect("continue").is_some());
}

#[test]
fn a_game_that_cannot_be_filed_is_kept_aside_and_filed_once_it_can_be() {
    let mut app = TestApp::two_players();
    let aside = |app: &TestApp| {
        let files = fs::read_dir(app.path("")).unwrap().map(|file| file.unwrap());
        let aside = files.filter(|file| file.file_name().to_string_lossy().starts_with("unfiled-"));
        let games = aside.map(|file| Reader::default().read_file(&file.path()).unwrap());
        games.map(|opened| opened.games[0].main_moves().count()).collect::<Vec<_>>()
    };
    app.play("h8 i9 j10");
    fs::write(app.path("games"), "in the way").unwrap();
    app.keys("q");
    app.wait_for_text("cannot be saved");
    app.keys("Enter");
    app.play("a1");
    assert_eq!((app.saved_game().main_moves().count(), aside(&app)), (1, vec![3]));
    assert!(!app.text().contains("cannot be saved"), "one message is enough");

    // A failure with another file is reported anew.
    fs::remove_file(app.path("current.wuzi")).unwrap();
    fs::create_dir_all(app.path("current.wuzi/in the way")).unwrap();
    app.play("b2");
    app.wait_for_text("current.wuzi cannot be saved");
    app.keys("Enter");
    fs::remove_dir_all(app.path("current.wuzi")).unwrap();
    fs::remove_file(app.path("games")).unwrap();
    app.play("c3");
    assert_eq!(app.saved_game().main_moves().count(), 3);
    assert_eq!((filed_lengths(&app), aside(&app)), (vec![3], vec![]));
}

#[test]
fn a_deleted_game_stays_gone_through_its_review_and_a_restart() {
    for (moves, listed) in [(BLACK_WINS, "Black wins"), ("h8 i9", "Unfinished")] {
        let mut app = TestApp::two_players();
        app.play(moves);
        app.keys("Escape");
        app.click("my-games");
        // The list is read, and then its row, while the review still waits.
        app.work_on_last_job();
        app.work_on_last_job();
        app.assert_shows(listed);
        app.click("delete/0/1");
        assert!(app.falls_asleep());
        app.keys("Escape Escape");
        app.click("replay");
        app.click("back");
        let mut app = app.reopened();
        app.keys("y");
        assert_eq!(app.filed_game_count(), 0, "{moves}");
    }
}

#[test]
fn a_double_click_deletes_one_game_though_the_hand_slips() {
    let mut app = TestApp::with_files(&[("games/1.txt", b"h8"), ("games/2.txt", b"h8 i9")]);
    app.click("my-games");
    app.wait_for_text("2 moves");
    let at = app.rect("delete/0/2").unwrap().center();
    app.drag(at, at);
    app.queue_pointer(at + Vec2::ONE);
    app.queue_button(Pressed);
    app.queue_button(Released);
    app.frames(2);
    assert_eq!(app.filed_game_count(), 1);
}

#[test]
fn the_window_keeps_its_size() {
    let stored = include_bytes!("../../stored/window-1.toml");
    let mut app = TestApp::with_files(&[("window.toml", stored)]);
    assert_eq!(app.window().size(), Vec2::new(1000.0, 700.0));
    app.resize(900.0, 640.0, 2.0);
    assert_eq!(app.reopened().window().size(), Vec2::new(900.0, 640.0));
}

#[test]
fn a_second_copy_takes_the_folder_over_and_loses_nothing_of_either() {
    let resign = |app: &mut TestApp| {
        app.keys("y");
        app.resign();
    };
    let mut first = TestApp::start();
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
    third.open_progress();
    assert_eq!(third.text_of("lost/casual").unwrap(), "2");
}

#[test]
fn an_end_with_no_further_frame_saves_the_clock_and_finishes_a_save() {
    let mut app =
        TestApp::with_setup("opponent = 'human'\nclock = { per-move = { seconds = 60 } }");
    app.keys("z ControlLeft+s");
    let file = app.path("last.sgf");
    app.enter(file.to_str().unwrap());
    app.skip(Duration::from_secs(25));
    let app = app.reopened();
    assert_eq!(app.saved_game().info.clock.unwrap().left.white, Duration::from_secs(35));
    assert!(file.exists());
}

#[test]
fn an_answer_or_a_flag_in_the_same_frame_as_a_restart_belongs_to_the_old_game() {
    let mut app = TestApp::two_players();
    app.play("h8 i9");
    app.keys("h");
    app.work();
    app.keys("q");
    assert_eq!((filed_lengths(&app), app.saved_game().info.used_hints), (vec![2], false));

    let mut app = TestApp::with_setup("clock = { per-move = { seconds = 5 } }");
    app.settling = 0;
    app.skip(Duration::from_secs(6));
    app.keys("q");
    app.frames(2);
    let mut app = app.reopened();
    app.open_progress();
    assert_eq!((filed_lengths(&app), app.text_of("lost/casual").unwrap()), (vec![0], "1".into()));
}

#[test]
fn a_won_game_stays_whole_when_its_last_move_is_undone_and_resigned() {
    let mut app = TestApp::two_players();
    app.play(BLACK_WINS);
    app.keys("u");
    app.resign();
    assert_eq!(filed_lengths(&app), [8, 9]);
}
