//! Outside engines that are slow to start, or refuse. The mocks are shell scripts.
#![cfg(unix)]

use std::fs;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::support::TestApp;

/// Starts a game at 3 s a move against an engine that logs its input. `answers` holds the arms of
/// the shell `case` with which it answers requests.
fn against(answers: &str, settings: &str) -> (TestApp, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        "#!/bin/sh\nwhile read -r line; do echo \"$line\" >> log; case $line in\n\
         START*|RESTART*) echo OK;; ABOUT*) echo 'name=\"mock\"';; END*) exit;; {answers}\nesac; done"
    );
    // Another process writes the script, as one that is open here or in a child cannot be run.
    let write = ["-c", "printf %s \"$0\" > mock && chmod +x mock", &script];
    assert!(Command::new("sh").args(write).current_dir(&folder).status().unwrap().success());
    let engine = folder.path().join("mock");
    let clock = "clock = { per-move = { seconds = 3 } }";
    let game = format!("opponent = 'engine'\nengine = {engine:?}\n{clock}\n{settings}");
    (TestApp::with_setup(&game), folder)
}

#[test]
fn starting_is_not_on_an_engines_clock_and_a_menu_does_not_start_it_again() {
    let (mut app, folder) = against("DONE*) echo 0,0;;", "");
    app.play("h8");
    app.skip(Duration::from_secs(5));
    assert_eq!(app.info().clock.unwrap().left.white, Duration::from_secs(3));
    app.keys("Escape");
    app.work();
    app.skip(Duration::from_secs(5));
    let log = || fs::read_to_string(folder.path().join("log")).unwrap();
    let asked = log();
    assert_eq!((asked.matches("START").count(), asked.matches("DONE").count()), (1, 1));
    assert_eq!(app.moves(), "h8", "the answer waits for the menu to close");
    app.keys("Escape");
    app.wait_for_stones(2);
    assert_eq!((app.moves(), log()), ("h8 a15".into(), asked));
}

#[test]
fn master_stands_in_for_an_engine_that_lacks_the_opening_rule() {
    for rule in ["swap2 = true", "opening-rule = 'swap'"] {
        let settings = format!("{rule}\nside = 'white'");
        let (mut app, _folder) = against("SWAP2BOARD*) echo UNKNOWN no swap2 here;;", &settings);
        app.wait_for_text("Choose your colour");
        app.assert_shows("lacks this opening rule, so Master takes its steps");
    }
}

#[test]
fn a_refusal_comes_in_the_engines_words_and_ends_no_game() {
    for (answers, settings, words) in [
        ("BEGIN*) echo UNKNOWN not today;;", "side = 'white'", "not today"),
        ("BEGIN*) echo ERROR no weights;;", "side = 'white'", "no weights"),
    ] {
        let (mut app, _folder) = against(answers, settings);
        app.wait_for_text(words);
        assert!(!app.text().contains("board or rule"));
        app.click("ok");
        app.skip(Duration::from_secs(60));
        assert!(!app.is_game_over() && app.rect("resume").is_some());
        assert_eq!(app.status(), "Paused");
    }
}
