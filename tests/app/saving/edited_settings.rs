//! Files that people have edited: `settings.toml`, and the two that are read like it.

use std::fs;

use bevy::math::Vec2;

use crate::support::TestApp;

#[test]
fn a_file_written_by_hand_is_read_and_keeps_its_look() {
    let text = "# Ours\r\nLanguage = \"zh-CN\"\r\nSound = True # For now\r\n\
        game.size = 9\r\ngame.opponent = 'Human'\r\nGame.First-Name = \"McAnn\"\r\n";
    let mut app = TestApp::with_settings(text);
    app.keys("y m");
    assert_eq!(app.game().size().to_string(), "9x9");
    app.assert_shows("McAnn");
    assert_eq!(app.read("settings.toml"), text.replace("True", "false"));
}

#[test]
fn mistakes_are_named_and_stay_until_their_setting_is_changed() {
    let text = "theme = 'plaid'\nsound = perhaps # Why\n[game]\nsize = 9\nsize = 11\nlevle = 'club'\n\
        [keys]\nundo = 'W'\nredo = 'Tab'\n";
    let mut app = TestApp::with_settings(text);
    for said in [
        "line 1: theme = 'plaid' (it can be wood, lake, light, high-contrast)",
        "line 2: sound = perhaps (this is not TOML",
        "line 5: size = 11 (it is already set on line 4)",
        "line 6: levle = 'club' (there is no setting called game.levle)",
        "line 8: undo = 'W' (it clashes with keys.black-up)",
        "Other lines to check: 9",
    ] {
        app.assert_shows(said);
    }
    app.keys("Enter y m");
    assert_eq!(app.game().size().to_string(), "9x9");
    assert_eq!(app.read("settings.toml"), text.replace("perhaps", "false"));
}

#[test]
fn edits_made_while_wuzi_runs_stay() {
    let mut app = TestApp::with_settings("sound = true\n");
    app.keys("y m");
    let edited = "# Later\nsound = true\nnot TOML\ngame.engine = '/opt/Best/Brain'\n";
    fs::write(app.path("settings.toml"), edited).unwrap();
    app.keys("Escape");
    app.click("settings");
    app.click("theme/1");
    assert_eq!(app.read("settings.toml"), format!("{edited}theme = \"lake\"\n"));
}

#[test]
fn a_newer_file_that_appears_while_wuzi_runs_is_set_aside() {
    let mut app = TestApp::with_settings("theme = 'lake'");
    fs::write(app.path("settings.toml"), "version = 99").unwrap();
    app.keys("y m");
    assert_eq!(app.read("unread-1-settings.toml"), "version = 99");
    app.wait_for_text("unread-1-settings.toml");
    let settings = app.read("settings.toml");
    assert!(settings.contains("lake") && settings.contains("sound = false"), "{settings}");
}

#[test]
fn a_mistake_in_the_progress_costs_at_most_one_game() {
    let first_lesson = wuzi_coach::lesson(wuzi_coach::Topic::Five).exercises().iter();
    let ids: Vec<&str> = first_lesson.map(|exercise| exercise.puzzle().unwrap().id()).collect();
    let text = include_str!("../../stored/progress-1.toml")
        .replace("a1192492", &ids.join("\", \""))
        .replace("\"casual\"", "\"casaul\"")
        .replace("helped = false", "helped = fasle")
        .replace("\"]", "\", oops]");
    let mut app = TestApp::with_files(&[("progress.toml", text.as_bytes())]);
    app.assert_shows("line 6: level = \"casaul\"");
    app.keys("Enter y");
    app.resign();
    assert!(app.read("progress.toml").starts_with(&text.replace("version = 1", "version = 4")));
    let mut app = app.reopened();
    app.keys("Enter");
    app.open_progress();
    app.click("kind/1");
    assert_eq!(["won/club", "lost/casual"].map(|id| app.text_of(id).unwrap()), ["1", "0"]);
    app.click("kind/0");
    assert_eq!(app.text_of("lost/casual").unwrap(), "1");
    app.keys("Escape");
    assert_eq!(app.text_of("steps-done").unwrap(), "1 of 6");
}

#[test]
fn a_mistake_in_the_windows_width_leaves_its_height() {
    let mut app = TestApp::with_files(&[("window.toml", b"width = wide\nheight = 700")]);
    app.assert_shows("line 1: width = wide");
    assert_eq!(app.window().size(), Vec2::new(TestApp::start().window().size().x, 700.0));
}
