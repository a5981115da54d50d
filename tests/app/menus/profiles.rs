//! Profiles, a child's way in, and what a win looks like.

use std::fs;
use std::time::Duration;

use wuzi_rules::{Color, Rule};

use crate::support::TestApp;

fn add_player(app: &mut TestApp, name: &str) {
    for id in ["settings", "change-profiles", "add-profile"] {
        app.click(id);
    }
    app.enter(name);
}

#[test]
fn each_player_has_their_own_set_up_help_game_and_results() {
    let mut app = TestApp::with_files(&[
        ("settings.toml", include_bytes!("../../stored/settings-1.toml")),
        ("progress.toml", include_bytes!("../../stored/progress-1.toml")),
    ]);
    assert!(app.screen() == "Start" && app.rect("profiles").is_none());
    let parents = app.text_of("start");
    add_player(&mut app, "小美 \"Mei\"");
    assert_eq!(app.text_of("start").unwrap(), TestApp::start().text_of("start").unwrap());
    app.open_progress();
    assert!(app.rect("no-results").is_some());
    app.keys("Escape Escape y");
    app.play("h8");
    app.assert_shows("小美 \"Mei\"");
    let own = fs::read_to_string(app.path("profiles/2/settings.toml")).unwrap();
    assert!(!own.contains("threat-marks = true"), "{own}");

    let mut app = app.reopened();
    assert_eq!(app.screen(), "Profiles");
    app.click("profile/0");
    assert_eq!((app.text_of("start"), app.rect("continue")), (parents, None));
    app.open_progress();
    assert_eq!(app.text_of("won/club").unwrap(), "1");
    app.keys("Escape Escape");
    for id in ["profiles", "profile/1", "continue"] {
        app.click(id);
    }
    assert_eq!(app.game().stone(app.point("h8")), Some(Color::Black));
}

#[test]
fn a_removed_players_files_stay_and_go_to_nobody_else() {
    let mut app = TestApp::start();
    add_player(&mut app, "Ann");
    app.keys("y");
    app.resign();
    app.keys("n");
    add_player(&mut app, "ann");
    app.assert_shows("Another player has that name.");
    app.keys("Escape");
    for id in ["profile/0", "profiles", "remove/1", "remove"] {
        app.click(id);
    }
    let mut app = app.reopened();
    assert_eq!(app.screen(), "Start");
    add_player(&mut app, "Bo");
    app.open_progress();
    assert!(app.rect("no-results").is_some() && app.path("profiles/2/progress.toml").exists());
}

#[test]
fn the_second_versions_files_open_whole() {
    let files: [(&str, &[u8]); 3] = [
        ("profiles.toml", include_bytes!("../../stored/profiles-1.toml")),
        ("profiles/2/settings.toml", include_bytes!("../../stored/settings-2.toml")),
        ("profiles/2/progress.toml", include_bytes!("../../stored/progress-2.toml")),
    ];
    let mut app = TestApp::with_files(&files);
    app.assert_shows("Zoë");
    app.click("profile/1");
    app.assert_shows("Start: you against Gentle, 9 × 9 +2");
    app.open_progress();
    app.assert_shows("1 position from your own games, 1 puzzle to try again, 5 new puzzles.");
    app.assert_shows("You often leave an open three unblocked: 2 of your last 2 games.");
    app.assert_shows("Gomoku 9 × 9");
    assert_eq!(app.text_of("won/gentle").unwrap(), "1");
    for (name, bytes) in files {
        assert_eq!(fs::read(app.path(name)).unwrap(), bytes);
    }
}

#[test]
fn a_picture_starts_its_game_and_results_are_kept_apart() {
    let mut app = TestApp::start();
    for (picture, side) in [("tic-tac-toe", 3), ("small-board", 9), ("small-board", 9)] {
        app.click(picture);
        assert_eq!(app.game().size().width(), side);
        app.assert_shows("Gentle");
        app.resign();
        app.keys("n");
    }
    app.assert_shows("Start: you against Casual, 15 × 15");
    app.open_progress();
    for (kind, lost) in [("kind/0", "2"), ("kind/1", "1")] {
        app.click(kind);
        assert_eq!(app.text_of("lost/gentle").unwrap(), lost);
    }
}

#[test]
fn handicap_stones_stay_with_their_player_and_the_game_is_not_rated() {
    let mut app = TestApp::with_setup("handicap = 3\nside = 'alternate'");
    for color in Color::BOTH {
        let stones = app.game().setup().iter().map(|stone| stone.1).collect::<Vec<_>>();
        assert_eq!(stones, [color; 3]);
        app.resign();
        app.keys("y");
    }
    let mut app = app.reopened();
    app.open_progress();
    assert_eq!(
        (app.text_of("helped/casual").unwrap(), app.rect("play-rating")),
        ("2".into(), None)
    );
}

#[test]
fn a_beginners_threat_marks_stay_out_of_other_games() {
    for (opponent, has_marks) in
        [("level = 'novice'", true), ("level = 'club'", false), ("opponent = 'human'", false)]
    {
        let settings = format!("[game]\nthreat-marks = true\nside = 'white'\n{opponent}");
        let mut app = TestApp::with_files(&[
            ("settings.toml", settings.as_bytes()),
            ("three.txt", b"h8 a1 i8 a3 j8"),
        ]);
        let file = app.path("three.txt");
        app.drop_file(&file);
        app.wait_for_stones(5);
        app.click("play-on");
        app.keys("Enter");
        assert_eq!(app.text_of("advice").is_some(), has_marks, "{opponent}");
    }
}

#[test]
fn a_key_out_of_turn_says_whose_turn_it_is() {
    let mut app = TestApp::two_players();
    app.keys("Space");
    app.assert_shows("It is Black's turn: W A S D to move, Z to place.");
    let mut app = TestApp::game("15", "club", "human");
    app.keys("Space");
    app.assert_shows("Wait: it is Club's turn.");
    app.wait_for_stones(1);
    assert_eq!(app.text_of("note"), None);
}

#[test]
fn a_beginners_win_is_celebrated_briefly_with_no_numbers_and_its_review_a_click_away() {
    let mut app =
        TestApp::from_moves("h8 a1 i8 a3 j8 a5 k8 a7", Rule::Freestyle, "human", "gentle");
    let plain = app.entity_count();
    let labels = app.board_texts().len();
    app.play("l8");
    app.work();
    app.frames(2);
    let celebrating = app.entity_count();
    assert!(app.rect("graph").is_none() && app.board_texts().len() == labels);
    app.skip(Duration::from_secs(2));
    assert!(app.falls_asleep() && celebrating >= app.entity_count().max(plain) + 40);
    app.open_review();
    app.wait_for_element("graph");
}

#[test]
fn a_name_that_does_not_fit_ends_in_an_ellipsis() {
    let mut app = TestApp::with_setup("first-name = 'WWWWWWWWWWWWWWWWWWWW'");
    app.frames(2);
    assert!(app.text_of("name/black").unwrap().ends_with("WW…"));
    assert_eq!(app.clipped_texts(), [""; 0]);
}
