//! Importing a player who was exported from a browser.

use crate::support::TestApp;

const EXPORT: &[u8] = include_bytes!("../../stored/export-1.zip");

#[test]
fn an_export_becomes_a_new_player_with_its_games_and_progress() {
    let mut app = TestApp::with_files(&[("李明.zip", EXPORT)]);
    for (name, number) in [("李明", 2), ("李明 2", 3)] {
        let path = app.path("李明.zip");
        app.drop_file(&path);
        app.frames(2);
        app.assert_shows(&format!("Add {name} as a new player"));
        app.click("add-player");
        app.work();
        app.frames(2);
        assert!(app.path(&format!("profiles/{number}/progress.toml")).is_file());
    }
    assert!(app.rect("continue").is_some() && app.rect("alert").is_none());
    app.click("my-games");
    app.wait_for_element("game/0");
    assert!(!app.path("games").exists(), "the first player has got nothing");
}

#[test]
fn the_empty_first_player_can_be_removed_after_an_import() {
    let mut app = TestApp::with_files(&[("李明.zip", EXPORT)]);
    let path = app.path("李明.zip");
    app.drop_file(&path);
    app.frames(2);
    app.click("add-player");
    app.wait_for_element("continue");
    app.click_each("profiles remove/0 remove");
    assert!(!app.text().contains("Player 1"));
    let app = app.reopened();
    assert!(app.screen() == "Start" && app.rect("continue").is_some());
}

#[test]
fn another_zip_or_a_damaged_one_is_refused_and_adds_nobody() {
    let empty = [&b"PK\x05\x06"[..], &[0; 18]].concat();
    let mut changed = EXPORT.to_vec();
    changed[80] ^= 0xff;
    let damaged =
        [&EXPORT[..EXPORT.len() / 2], &changed, b""].map(|bytes| (bytes, "cut short or damaged"));
    for (bytes, cause) in damaged.into_iter().chain([(&empty[..], "holds no games")]) {
        let mut app = TestApp::with_files(&[("x.ZIP", bytes)]);
        let path = app.path("x.ZIP");
        app.drop_file(&path);
        app.frames(2);
        app.assert_shows("x.ZIP does not open");
        app.assert_shows(cause);
        assert!(app.rect("add-player").is_none());
    }
}

#[test]
fn an_export_that_cannot_be_stored_whole_adds_nobody() {
    let mut app = TestApp::with_files(&[("x.zip", EXPORT), ("profiles", b"in the way")]);
    let path = app.path("x.zip");
    app.drop_file(&path);
    app.frames(2);
    app.click("add-player");
    app.wait_for_text("Nothing from x.zip has been added");
    assert!(!app.path("profiles.toml").exists());
}
