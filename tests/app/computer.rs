//! Against the computer, and watching it.

use std::time::Duration;

use wuzi_rules::{Color, Rule};

use crate::table::Table;

#[test]
fn one_click_starts_a_game_that_the_computer_wins() {
    let mut table = Table::start();
    table.click("start");
    for name in "a1 a15 o1 o15 c1 c15 m1 m15 a3 a13 o3 o13".split(' ') {
        table.play(name);
        table.wait_until(|app| app.is_game_over() || app.game().to_move() == Color::Black);
    }
    assert_eq!(
        (table.status(), table.score()),
        ("The computer wins".into(), ["0", "1"].map(String::from))
    );
    assert_eq!(table.sounds().last().unwrap(), "Lose");
    let before = table.moves().split(' ').count();
    table.keys("u");
    assert_eq!(
        (table.game().stone_count(), table.score()),
        (before - 2, ["0", "0"].map(String::from))
    );
    assert_eq!(table.status(), "Your move");
}

#[test]
fn either_set_of_keys_plays_white_and_a_lone_computer_stone_stays() {
    let mut table = Table::game("15", "novice", "human");
    table.wait_for_stones(1);
    let first = table.moves();
    table.keys("u");
    assert_eq!(table.moves(), first);
    table.keys("w w w w w w ArrowUp z");
    table.wait_for_stones(3);
    table.keys("a Space");
    assert_eq!(
        [table.point("h15"), table.point("g15")].map(|p| table.game().stone(p)),
        [Some(Color::White); 2]
    );
}

#[test]
fn an_old_answer_never_lands() {
    let mut table = Table::game("15", "human", "master");
    let file = table.path("other.txt");
    std::fs::write(&file, "a1 b2").unwrap();
    let linger = |table: &mut Table| {
        table.skip(Duration::from_secs(1));
        while table.sleep(Duration::from_millis(300)) {}
    };
    for key in ["u", "q"] {
        table.play("h8");
        table.shows("Thinking");
        table.keys(key);
        linger(&mut table);
        assert_eq!(table.moves(), "");
    }
    table.play("h8");
    table.drop_file(&file);
    table.wait_for("Move 2 of 2");
    linger(&mut table);
    assert_eq!(table.game().stone_count(), 2);

    // The block at L8 is ready when the four is taken back, and another is made in its place.
    let mut table =
        Table::from_moves("h8 g8 i8 h7 j8 a1 h9 a3 h10 a5", Rule::Freestyle, "human", "club");
    table.play("k8");
    table.work();
    table.keys("u");
    table.play("h11");
    table.wait_for_stones(12);
    assert!(table.moves().ends_with("h11 h12"), "{}", table.moves());
}

#[test]
fn a_job_that_fails_is_reported_and_the_game_is_kept() {
    let mut table = Table::game("15", "human", "club");
    table.play("h8");
    table.fail_jobs();
    table.wait_for("Your game is kept");
    table.click("ok");
    assert_eq!((table.moves(), table.status()), ("h8".into(), "Paused".into()));
    table.click("resume");
    table.wait_for_stones(2);

    table.keys("h");
    table.fail_jobs();
    table.wait_for("Your game is kept");
    assert_eq!(table.text_of("advice"), None);
}

#[test]
fn the_pauses_that_let_a_person_follow_are_off_the_computers_clock() {
    let mut table = Table::set_up(
        "level = 'master'\nside = 'white'\nswap2 = true\nclock = { per-move = { seconds = 1 } }",
    );
    for stones in 1..=3 {
        table.work();
        table.skip(Duration::from_millis(200));
        assert_eq!(table.game().stone_count(), stones - 1, "it pauses");
        assert_eq!(table.info().clock.unwrap().left.black, Duration::from_secs(1));
        // However late the frame is that takes the move.
        table.skip(Duration::from_millis(900));
        assert_eq!(table.game().stone_count(), stones);
    }
    table.shows("Choose your colour");
}

#[test]
fn the_menu_opens_while_the_computer_thinks_and_move_now_is_offered() {
    let mut table = Table::set_up("level = 'master'\nclock = { per-move = { seconds = 3600 } }");
    table.play("h8");
    table.keys("Escape");
    table.shows("Quit");
    table.keys("Escape");
    table.skip(Duration::from_millis(600));
    table.click("move-now");
    table.wait_for_stones(2);
    table.keys("Escape");
    table.click("quit");
    assert!(table.has_quit());
}

#[test]
fn two_computers_play_to_a_draw_and_can_be_paused() {
    let mut table = Table::game("3", "expert", "master");
    table.wait_for_stones(2);
    table.keys("u");
    table.skip(Duration::from_secs(2));
    assert_eq!((table.status(), table.game().stone_count()), ("Paused".into(), 1));
    table.click("resume");
    table.wait_until(|app| app.is_game_over());
    assert_eq!((table.status(), table.game().stone_count()), ("Draw".into(), 9));
}

#[test]
fn colours_alternate_and_the_score_follows_the_player() {
    let mut table = Table::set_up("side = 'alternate'");
    table.resign();
    assert_eq!(table.score(), ["0", "1"]);
    table.keys("y");
    table.wait_for_stones(1);
    assert_eq!((table.status(), table.score()), ("Your move".into(), ["1", "0"].map(String::from)));
}

#[test]
fn an_engine_that_fails_is_reported_and_the_game_is_kept() {
    let mut table = Table::game("15", "human", "./no such engine");
    table.play("h8");
    table.wait_for("cannot be started");
    table.click("ok");
    assert_eq!((table.moves(), table.status()), ("h8".into(), "Paused".into()));
}

#[test]
fn an_outside_engine_is_chosen_and_plays_but_a_file_never_starts_it() {
    let mut table = Table::start();
    table.click("play-computer");
    table.click("more");
    table.click("choose-engine");
    table.enter(env!("CARGO_BIN_EXE_pbrain-wuzi"));
    table.click("clock/1");
    table.click("clock-seconds");
    table.enter("2");
    table.click("start");
    table.play("h8");
    table.wait_for_stones(2);
    let saved = std::fs::read(table.path("current.wuzi")).unwrap();
    assert!(!String::from_utf8_lossy(&saved).contains("pbrain"));

    let mut other = Table::with_files(&[("theirs.wuzi", &saved)]);
    let file = other.path("theirs.wuzi");
    other.drop_file(&file);
    other.wait_for("Black to move");
    other.play("a1");
    assert_eq!(other.status(), "White to move");
}
