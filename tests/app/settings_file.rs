//! Files that people have edited: `settings.toml`, and the two that are read like it.

use std::fs;

use bevy::math::Vec2;

use crate::table::Table;

fn with_settings(text: &str) -> Table {
    Table::with_files(&[("settings.toml", text.as_bytes())])
}

fn file(table: &Table, name: &str) -> String {
    fs::read_to_string(table.path(name)).unwrap()
}

#[test]
fn a_file_written_by_hand_is_read_and_keeps_its_look() {
    let text = "# Ours\r\nLanguage = \"zh-CN\"\r\nSound = True # For now\r\n\
        game.size = 9\r\ngame.opponent = 'Human'\r\nGame.First-Name = \"McAnn\"\r\n";
    let mut table = with_settings(text);
    table.keys("y m");
    assert_eq!(table.game().size().to_string(), "9x9");
    table.shows("McAnn");
    assert_eq!(file(&table, "settings.toml"), text.replace("True", "false"));
}

#[test]
fn slips_are_named_and_stay_until_their_setting_is_changed() {
    let text = "theme = 'plaid'\nsound = perhaps # Why\n[game]\nsize = 9\nsize = 11\nlevle = 'club'\n\
        [keys]\nundo = 'W'\nredo = 'Tab'\n";
    let mut table = with_settings(text);
    for said in [
        "line 1: theme = 'plaid' (it can be wood, lake, light, high-contrast)",
        "line 2: sound = perhaps (this is not TOML",
        "line 5: size = 11 (it is already set on line 4)",
        "line 6: levle = 'club' (there is no setting called game.levle)",
        "line 8: undo = 'W' (it clashes with keys.black-up)",
        "Other lines to check: 9",
    ] {
        table.shows(said);
    }
    table.keys("Enter y m");
    assert_eq!(table.game().size().to_string(), "9x9");
    assert_eq!(file(&table, "settings.toml"), text.replace("perhaps", "false"));
}

#[test]
fn edits_made_while_wuzi_runs_stay() {
    let mut table = with_settings("sound = true\n");
    table.keys("y m");
    let edited = "# Later\nsound = true\nnot TOML\ngame.engine = '/opt/Best/Brain'\n";
    fs::write(table.path("settings.toml"), edited).unwrap();
    table.keys("Escape");
    table.click("settings");
    table.click("theme/1");
    assert_eq!(file(&table, "settings.toml"), format!("{edited}theme = \"lake\"\n"));
}

#[test]
fn a_newer_file_that_appears_while_wuzi_runs_is_set_aside() {
    let mut table = with_settings("theme = 'lake'");
    fs::write(table.path("settings.toml"), "version = 99").unwrap();
    table.keys("y m");
    assert_eq!(file(&table, "unread-1-settings.toml"), "version = 99");
    table.wait_for("unread-1-settings.toml");
    let settings = file(&table, "settings.toml");
    assert!(settings.contains("lake") && settings.contains("sound = false"), "{settings}");
}

#[test]
fn a_slip_in_the_progress_costs_at_most_one_game() {
    let text = include_str!("../stored/progress-1.toml")
        .replace("\"casual\"", "\"casaul\"")
        .replace("helped = false", "helped = fasle")
        .replace("\"]", "\", oops]");
    let mut table = Table::with_files(&[("progress.toml", text.as_bytes())]);
    table.shows("line 6: level = \"casaul\"");
    table.keys("Enter y");
    table.resign();
    assert!(file(&table, "progress.toml").starts_with(&text.replace("version = 1", "version = 3")));
    let mut table = table.reopened();
    table.keys("Enter");
    table.see_results();
    table.click("kind/1");
    assert_eq!(["won/club", "lost/casual"].map(|id| table.text_of(id).unwrap()), ["1", "0"]);
    table.click("kind/0");
    assert_eq!(table.text_of("lost/casual").unwrap(), "1");
    table.keys("Escape");
    table.shows("Lessons · 1 of 39");
}

#[test]
fn a_slip_in_the_windows_width_leaves_its_height() {
    let mut table = Table::with_files(&[("window.toml", b"width = wide\nheight = 700")]);
    table.shows("line 1: width = wide");
    assert_eq!(table.window().size(), Vec2::new(Table::start().window().size().x, 700.0));
}
