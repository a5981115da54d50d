//! Against the computer, and watching it.

use std::time::Duration;

use wuzi_rules::{Color, Rule};

use crate::support::TestApp;

#[test]
fn one_click_starts_a_game_that_the_computer_wins() {
    let mut app = TestApp::start();
    app.click("start");
    for name in "a1 a15 o1 o15 c1 c15 m1 m15 a3 a13 o3 o13".split(' ') {
        app.play(name);
        app.wait_until(|app| app.is_game_over() || app.game().to_move() == Color::Black);
    }
    assert_eq!((app.status(), app.score()), ("Casual wins".into(), ["0", "1"].map(String::from)));
    assert_eq!(app.sounds().last().unwrap(), "Lose");
    let before = app.moves().split(' ').count();
    app.keys("u");
    assert_eq!((app.game().stone_count(), app.score()), (before - 2, ["0", "0"].map(String::from)));
    assert_eq!(app.status(), "Your move");
}

#[test]
fn either_set_of_keys_plays_white_and_a_lone_computer_stone_stays() {
    let mut app = TestApp::game("15", "novice", "human");
    app.wait_for_stones(1);
    let first = app.moves();
    app.keys("u");
    assert_eq!(app.moves(), first);
    app.keys("w w w w w w ArrowUp z");
    app.wait_for_stones(3);
    app.keys("a Space");
    assert_eq!(
        [app.point("h15"), app.point("g15")].map(|p| app.game().stone(p)),
        [Some(Color::White); 2]
    );
}

#[test]
fn an_old_answer_never_lands() {
    let mut app = TestApp::game("15", "human", "master");
    let file = app.path("other.txt");
    std::fs::write(&file, "a1 b2").unwrap();
    let linger = |app: &mut TestApp| {
        app.skip(Duration::from_secs(1));
        while app.sleep(Duration::from_millis(300)) {}
    };
    for key in ["u", "q"] {
        app.play("h8");
        app.assert_shows("Thinking");
        app.keys(key);
        linger(&mut app);
        assert_eq!(app.moves(), "");
    }
    app.play("h8");
    app.drop_file(&file);
    app.wait_for_text("Move 2 of 2");
    linger(&mut app);
    assert_eq!(app.game().stone_count(), 2);

    // The block at L8 is ready when the four is taken back, and another is made in its place.
    let mut app =
        TestApp::from_moves("h8 g8 i8 h7 j8 a1 h9 a3 h10 a5", Rule::Freestyle, "human", "club");
    app.play("k8");
    app.work();
    app.keys("u");
    app.play("h11");
    app.wait_for_stones(12);
    assert!(app.moves().ends_with("h11 h12"), "{}", app.moves());
}

#[test]
fn a_job_that_fails_is_reported_and_the_game_is_kept() {
    let mut app = TestApp::game("15", "human", "club");
    app.play("h8");
    app.fail_jobs();
    app.wait_for_text("Your game is kept");
    app.click("ok");
    assert_eq!((app.moves(), app.status()), ("h8".into(), "Paused".into()));
    app.click("resume");
    app.wait_for_stones(2);

    app.keys("h");
    app.fail_jobs();
    app.wait_for_text("Your game is kept");
    assert_eq!(app.text_of("advice"), None);
}

#[test]
fn the_pauses_that_let_a_person_follow_are_off_the_computers_clock() {
    let mut app = TestApp::with_setup(
        "level = 'master'\nside = 'white'\nswap2 = true\nclock = { per-move = { seconds = 1 } }",
    );
    for stones in 1..=3 {
        app.work();
        app.skip(Duration::from_millis(200));
        assert_eq!(app.game().stone_count(), stones - 1, "it pauses");
        assert_eq!(app.info().clock.unwrap().left.black, Duration::from_secs(1));
        // This holds however late the frame comes that takes the move.
        app.skip(Duration::from_millis(900));
        assert_eq!(app.game().stone_count(), stones);
    }
    app.assert_shows("Choose your colour");
}

#[test]
fn the_menu_opens_while_the_computer_thinks_and_move_now_is_offered() {
    let mut app =
        TestApp::with_setup("level = 'master'\nclock = { per-move = { seconds = 3600 } }");
    app.play("h8");
    app.keys("Escape");
    app.assert_shows("Quit");
    app.keys("Escape");
    app.skip(Duration::from_millis(600));
    app.click("move-now");
    app.wait_for_stones(2);
    app.keys("Escape");
    app.click("quit");
    assert!(app.has_quit());
}

#[test]
fn two_computers_play_to_a_draw_and_can_be_paused() {
    let mut app = TestApp::game("3", "expert", "master");
    app.wait_for_stones(2);
    app.keys("u");
    app.skip(Duration::from_secs(2));
    assert_eq!((app.status(), app.game().stone_count()), ("Paused".into(), 1));
    app.click("resume");
    app.wait_until(|app| app.is_game_over());
    assert_eq!((app.status(), app.game().stone_count()), ("Draw".into(), 9));
}

#[test]
fn colours_alternate_and_the_score_follows_the_player() {
    let mut app = TestApp::with_setup("side = 'alternate'");
    app.resign();
    assert_eq!(app.score(), ["0", "1"]);
    app.keys("y");
    app.wait_for_stones(1);
    assert_eq!((app.status(), app.score()), ("Your move".into(), ["1", "0"].map(String::from)));
}

#[test]
fn an_engine_that_fails_is_reported_and_the_game_is_kept() {
    let mut app = TestApp::game("15", "human", "./no such engine");
    app.play("h8");
    app.wait_for_text("cannot be started");
    app.click("ok");
    assert_eq!((app.moves(), app.status()), ("h8".into(), "Paused".into()));
}

#[test]
fn an_outside_engine_is_chosen_and_plays_but_a_file_never_starts_it() {
    let mut app = TestApp::start();
    app.click_each("play-computer change options/opponent opponent/2");
    app.enter(env!("CARGO_BIN_EXE_pbrain-wuzi"));
    app.click_each("options/clock clock/1");
    app.click("clock-seconds");
    app.enter("2");
    app.click("start");
    app.play("h8");
    app.wait_for_stones(2);
    let saved = std::fs::read(app.path("current.wuzi")).unwrap();
    assert!(!String::from_utf8_lossy(&saved).contains("pbrain"));

    let mut other = TestApp::with_files(&[("theirs.wuzi", &saved)]);
    let file = other.path("theirs.wuzi");
    other.drop_file(&file);
    other.wait_for_text("Black to move");
    other.play("a1");
    assert_eq!(other.status(), "White to move");
}
