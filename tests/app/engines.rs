//! Outside engines that are slow to start, or refuse. The mocks are shell scripts.
#![cfg(unix)]

use std::fs;
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use crate::table::Table;

/// A game at 3 s a move, against an engine that logs its input and answers requests thus.
fn against(answers: &str, settings: &str) -> (Table, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let script = format!(
        "#!/bin/sh\nwhile read -r line; do echo \"$line\" >> log; case $line in\n\
         START*|RESTART*) echo OK;; ABOUT*) echo 'name=\"mock\"';; END*) exit;; {answers}\nesac; done"
    );
    // Written by another process: a script that is open here, or in a child, cannot be run.
    let write = ["-c", "printf %s \"$0\" > mock && chmod +x mock", &script];
    assert!(Command::new("sh").args(write).current_dir(&folder).status().unwrap().success());
    let engine = folder.path().join("mock");
    let clock = "clock = { per-move = { seconds = 3 } }";
    let game = format!("opponent = 'engine'\nengine = {engine:?}\n{clock}\n{settings}");
    (Table::set_up(&game), folder)
}

#[test]
fn starting_is_not_on_an_engines_clock_and_a_menu_does_not_start_it_again() {
    let (mut table, folder) = against("DONE*) echo 0,0;;", "");
    table.play("h8");
    table.skip(Duration::from_secs(5));
    assert_eq!(table.info().clock.unwrap().left.white, Duration::from_secs(3));
    table.keys("Escape");
    table.work();
    table.skip(Duration::from_secs(5));
    let log = || fs::read_to_string(folder.path().join("log")).unwrap();
    let asked = log();
    assert_eq!((asked.matches("START").count(), asked.matches("DONE").count()), (1, 1));
    assert_eq!(table.moves(), "h8", "the answer waits for the menu to close");
    table.keys("Escape");
    table.wait_for_stones(2);
    assert_eq!((table.moves(), log()), ("h8 a15".into(), asked));
}

#[test]
fn master_stands_in_for_an_engine_that_lacks_the_opening_rule() {
    for rule in ["swap2 = true", "opening-rule = 'swap'"] {
        let settings = format!("{rule}\nside = 'white'");
        let (mut table, _folder) = against("SWAP2BOARD*) echo UNKNOWN no swap2 here;;", &settings);
        table.wait_for("Choose your colour");
        table.shows("lacks this opening rule, so Master takes its steps");
    }
}

#[test]
fn a_refusal_comes_in_the_engines_words_and_ends_no_game() {
    for (answers, settings, words) in [
        ("BEGIN*) echo UNKNOWN not today;;", "side = 'white'", "not today"),
        ("BEGIN*) echo ERROR no weights;;", "side = 'white'", "no weights"),
    ] {
        let (mut table, _folder) = against(answers, settings);
        table.wait_for(words);
        assert!(!table.text().contains("board or rule"));
        table.click("ok");
        table.skip(Duration::from_secs(60));
        assert!(!table.is_game_over() && table.rect("resume").is_some());
        assert_eq!(table.status(), "Paused");
    }
}
