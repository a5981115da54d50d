//! Profiles, a child's way in, and what a win looks like.

use std::fs;
use std::time::Duration;

use accesskit::Toggled;
use wuzi_rules::{Color, Rule};

use crate::support::TestApp;

/// Returns what the start screen's large button says.
fn offer(app: &mut TestApp) -> String {
    app.spoken("start").label().unwrap().into()
}

#[test]
fn each_player_has_their_own_set_up_help_game_and_results() {
    let mut app = TestApp::with_files(&[
        ("settings.toml", include_bytes!("../../stored/settings-1.toml")),
        ("progress.toml", include_bytes!("../../stored/progress-1.toml")),
    ]);
    assert!(app.screen() == "Start" && app.rect("profiles").is_none());
    let parents = offer(&mut app);
    app.add_player("小美 \"Mei\"");
    assert_eq!(offer(&mut app), offer(&mut TestApp::start()));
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
    assert_eq!((offer(&mut app), app.rect("continue")), (parents, None));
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
    app.add_player("Ann");
    app.keys("y");
    app.resign();
    app.keys("n");
    app.add_player("ann");
    app.assert_shows("Another player has that name.");
    app.keys("Escape");
    for id in ["profile/0", "profiles", "remove/1", "remove"] {
        app.click(id);
    }
    let mut app = app.reopened();
    assert_eq!(app.screen(), "Start");
    app.add_player("Bo");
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
    assert_eq!(offer(&mut app), "Play Gentle, Gomoku · 9 × 9 · head start +2");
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
fn version_2_of_the_list_has_pictures_and_may_lack_the_first_player() {
    let stored = include_bytes!("../../stored/profiles-2.toml");
    let mut app = TestApp::with_files(&[("profiles.toml", stored)]);
    assert!(app.rect("alert").is_none() && app.rect("profile/2").is_none());
    assert_eq!(app.spoken("profile/0").label(), Some("Zoë Li"));
    assert_eq!(fs::read(app.path("profiles.toml")).unwrap(), stored);
    app.click_each("profile/0 profiles");
    assert_eq!(app.spoken("avatar-frog").toggled(), Some(Toggled::True));
}

#[test]
fn a_chosen_picture_is_kept_and_raises_the_lists_version() {
    let stored = include_bytes!("../../stored/profiles-1.toml");
    let mut app = TestApp::with_files(&[("profiles.toml", stored)]);
    app.click("avatar-boat");
    assert!(app.read("profiles.toml").contains("version = 2"));
    let mut app = app.reopened();
    assert_eq!(app.spoken("avatar-boat").toggled(), Some(Toggled::True));
    app.click_each("profile/0 profiles");
    assert_eq!(app.spoken("avatar-cat").toggled(), Some(Toggled::True));
}

#[test]
fn there_is_room_for_forty_and_the_limit_is_explained() {
    let mut app = TestApp::start();
    app.add_players_up_to(40);
    let mut app = app.reopened();
    assert!(app.rect("profile/39").is_some() && app.rect("add-profile").is_none());
    app.assert_shows("There is room for 40 players. Remove one to add another.");
    app.click_each("remove/5 remove");
    assert!(app.rect("add-profile").is_some());
    app.click_each("ok two-players choose-second-player second-player/2 start");
    assert_eq!(app.info().players.white.name, "Pupil 3");
}

#[test]
fn the_second_player_can_be_a_profile_and_both_pictures_show_in_the_game() {
    let mut app = TestApp::start();
    app.add_player("Zoë Li");
    app.add_player("小美");
    app.click_each("two-players second-player/1 start");
    let players = &app.info().players;
    assert_eq!([&players.black.name, &players.white.name], ["小美", "Zoë Li"]);
    assert!(app.rect("avatar/black").is_some() && app.rect("avatar/white").is_some());

    app.click_each("menu new-game second-name");
    app.enter("Grandpa");
    app.click("start");
    assert!(app.rect("avatar/black").is_some() && app.rect("avatar/white").is_none());
}

#[test]
fn the_start_screen_cuts_no_name_that_has_room() {
    for name in ["Zoë Li", "欧阳小美同学", "Anne-Sophie"] {
        let mut app = TestApp::start();
        app.add_player(name);
        for (width, height) in [(1280.0, 800.0), (360.0, 560.0)] {
            app.resize(width, height, 1.0);
            assert_eq!(app.text_of("player-name").unwrap(), name);
        }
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
    assert_eq!(offer(&mut app), "Play Casual, Gomoku · 15 × 15");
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
    app.skip(Duration::from_secs(1));
    app.frames(2);
    let celebrating = app.entity_count();
    assert!(app.rect("graph").is_none() && app.board_texts().len() == labels);
    app.skip(Duration::from_secs(2));
    app.watch_line();
    assert!(app.falls_asleep());
    assert!(celebrating >= plain + 40, "{celebrating} against {plain}");
    assert!(app.entity_count() < celebrating);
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
