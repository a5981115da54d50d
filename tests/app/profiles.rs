//! Profiles, a child's way in, and what a win looks like.

use std::fs;
use std::time::Duration;

use wuzi_rules::{Color, Rule};

use crate::table::Table;

fn add_player(table: &mut Table, name: &str) {
    for id in ["settings", "change-profiles", "add-profile"] {
        table.click(id);
    }
    table.enter(name);
}

#[test]
fn each_player_has_their_own_set_up_help_game_and_results() {
    let mut table = Table::with_files(&[
        ("settings.toml", include_bytes!("../stored/settings-1.toml")),
        ("progress.toml", include_bytes!("../stored/progress-1.toml")),
    ]);
    assert!(table.screen() == "Start" && table.rect("profiles").is_none());
    let parents = table.text_of("start");
    add_player(&mut table, "小美 \"Mei\"");
    assert_eq!(table.text_of("start").unwrap(), Table::start().text_of("start").unwrap());
    table.see_results();
    assert!(table.rect("no-results").is_some());
    table.keys("Escape Escape y");
    table.play("h8");
    table.shows("小美 \"Mei\"");
    let own = fs::read_to_string(table.path("profiles/2/settings.toml")).unwrap();
    assert!(!own.contains("threat-marks = true"), "{own}");

    let mut table = table.reopened();
    assert_eq!(table.screen(), "Profiles");
    table.click("profile/0");
    assert_eq!((table.text_of("start"), table.rect("continue")), (parents, None));
    table.see_results();
    assert_eq!(table.text_of("won/club").unwrap(), "1");
    table.keys("Escape Escape");
    for id in ["profiles", "profile/1", "continue"] {
        table.click(id);
    }
    assert_eq!(table.game().stone(table.point("h8")), Some(Color::Black));
}

#[test]
fn a_removed_players_files_stay_and_go_to_nobody_else() {
    let mut table = Table::start();
    add_player(&mut table, "Ann");
    table.keys("y");
    table.resign();
    table.keys("n");
    add_player(&mut table, "ann");
    table.shows("Another player has that name.");
    table.keys("Escape");
    for id in ["profile/0", "profiles", "remove/1", "remove"] {
        table.click(id);
    }
    let mut table = table.reopened();
    assert_eq!(table.screen(), "Start");
    add_player(&mut table, "Bo");
    table.see_results();
    assert!(table.rect("no-results").is_some() && table.path("profiles/2/progress.toml").exists());
}

#[test]
fn the_second_versions_files_open_whole() {
    let files: [(&str, &[u8]); 3] = [
        ("profiles.toml", include_bytes!("../stored/profiles-1.toml")),
        ("profiles/2/settings.toml", include_bytes!("../stored/settings-2.toml")),
        ("profiles/2/progress.toml", include_bytes!("../stored/progress-2.toml")),
    ];
    let mut table = Table::with_files(&files);
    table.shows("Zoë");
    table.click("profile/1");
    table.shows("Start: you against Gentle, 9 × 9 +2");
    table.click("train");
    table.shows("1 position from your own games, 1 puzzle to try again, 5 new puzzles.");
    table.shows("You often leave an open three unblocked: 2 of your last 2 games.");
    table.click("progress");
    table.shows("Gomoku 9 × 9");
    assert_eq!(table.text_of("won/gentle").unwrap(), "1");
    for (name, bytes) in files {
        assert_eq!(fs::read(table.path(name)).unwrap(), bytes);
    }
}

#[test]
fn a_picture_starts_its_game_and_results_are_kept_apart() {
    let mut table = Table::start();
    for (picture, side) in [("tic-tac-toe", 3), ("small-board", 9), ("small-board", 9)] {
        table.click(picture);
        assert_eq!(table.game().size().width(), side);
        table.shows("Gentle");
        table.resign();
        table.keys("n");
    }
    table.shows("Start: you against Casual, 15 × 15");
    table.see_results();
    for (kind, lost) in [("kind/0", "2"), ("kind/1", "1")] {
        table.click(kind);
        assert_eq!(table.text_of("lost/gentle").unwrap(), lost);
    }
}

#[test]
fn handicap_stones_stay_with_their_player_and_the_game_is_not_rated() {
    let mut table = Table::set_up("handicap = 3\nside = 'alternate'");
    for color in Color::BOTH {
        let stones = table.game().setup().iter().map(|stone| stone.1).collect::<Vec<_>>();
        assert_eq!(stones, [color; 3]);
        table.resign();
        table.keys("y");
    }
    let mut table = table.reopened();
    table.see_results();
    assert_eq!((table.text_of("helped/casual").unwrap(), table.rect("rating")), ("2".into(), None));
}

#[test]
fn a_beginners_threat_marks_stay_out_of_other_games() {
    for (opponent, has_marks) in
        [("level = 'novice'", true), ("level = 'club'", false), ("opponent = 'human'", false)]
    {
        let settings = format!("[game]\nthreat-marks = true\nside = 'white'\n{opponent}");
        let mut table = Table::with_files(&[
            ("settings.toml", settings.as_bytes()),
            ("three.txt", b"h8 a1 i8 a3 j8"),
        ]);
        let file = table.path("three.txt");
        table.drop_file(&file);
        table.wait_for_stones(5);
        table.click("play-on");
        table.keys("Enter");
        assert_eq!(table.text_of("advice").is_some(), has_marks, "{opponent}");
    }
}

#[test]
fn a_key_out_of_turn_says_whose_turn_it_is() {
    let mut table = Table::two_players();
    table.keys("Space");
    table.shows("It is Black's turn: W A S D to move, Z to place.");
    let mut table = Table::game("15", "club", "human");
    table.keys("Space");
    table.shows("Wait: it is Club's turn.");
    table.wait_for_stones(1);
    assert_eq!(table.text_of("note"), None);
}

#[test]
fn a_beginners_win_is_celebrated_briefly_with_no_numbers_and_its_review_a_click_away() {
    let mut table =
        Table::from_moves("h8 a1 i8 a3 j8 a5 k8 a7", Rule::Freestyle, "human", "gentle");
    let (plain, labels) = (table.entity_count(), table.board_texts().len());
    table.play("l8");
    table.work();
    table.frames(2);
    let celebrating = table.entity_count();
    assert!(table.rect("graph").is_none() && table.board_texts().len() == labels);
    table.skip(Duration::from_secs(2));
    assert!(table.falls_asleep() && celebrating >= table.entity_count().max(plain) + 40);
    table.click("see-review");
    table.wait_until(|app| app.rect("graph").is_some());
}

#[test]
fn a_name_that_does_not_fit_ends_in_an_ellipsis() {
    let mut table = Table::set_up("first-name = 'WWWWWWWWWWWWWWWWWWWW'");
    table.frames(2);
    assert!(table.text_of("name/black").unwrap().ends_with("WW…"));
    assert_eq!(table.clipped_texts(), [""; 0]);
}
