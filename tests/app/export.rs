//! Bringing in a player who was exported from a browser.

use crate::table::Table;

const EXPORT: &[u8] = include_bytes!("../stored/export-1.zip");

#[test]
fn an_export_becomes_a_new_player_with_its_games_and_progress() {
    let mut table = Table::with_files(&[("李明.zip", EXPORT)]);
    for (name, number) in [("李明", 2), ("李明 2", 3)] {
        let path = table.path("李明.zip");
        table.drop_file(&path);
        table.frames(2);
        table.shows(&format!("Add {name} as a new player"));
        table.click("add-player");
        table.work();
        table.frames(2);
        assert!(table.path(&format!("profiles/{number}/progress.toml")).is_file());
    }
    assert!(table.rect("continue").is_some() && table.rect("alert").is_none());
    table.click("my-games");
    table.wait_until(|app| app.rect("game/0").is_some());
    assert!(!table.path("games").exists(), "the first player has got nothing");
}

#[test]
fn another_zip_or_a_damaged_one_is_refused_and_adds_nobody() {
    let empty = [&b"PK\x05\x06"[..], &[0; 18]].concat();
    let mut changed = EXPORT.to_vec();
    changed[80] ^= 0xff;
    let damaged =
        [&EXPORT[..EXPORT.len() / 2], &changed, b""].map(|it| (it, "cut short or damaged"));
    for (bytes, cause) in damaged.into_iter().chain([(&empty[..], "holds no games")]) {
        let mut table = Table::with_files(&[("x.ZIP", bytes)]);
        let path = table.path("x.ZIP");
        table.drop_file(&path);
        table.frames(2);
        table.shows("x.ZIP does not open");
        table.shows(cause);
        assert!(table.rect("add-player").is_none());
    }
}

#[test]
fn an_export_that_cannot_be_stored_whole_adds_nobody() {
    let mut table = Table::with_files(&[("x.zip", EXPORT), ("profiles", b"in the way")]);
    let path = table.path("x.zip");
    table.drop_file(&path);
    table.frames(2);
    table.click("add-player");
    table.wait_for("Nothing from x.zip has been added");
    assert!(!table.path("profiles.toml").exists());
}
