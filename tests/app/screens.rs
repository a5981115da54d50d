//! The start and set-up screens, and how every screen fits.

use wuzi::app::{Headless, Language, Launch};
use wuzi_rules::Rule;

use crate::table::{BLACK_WINS, Table};
use crate::tour;

#[test]
fn the_start_screen_states_the_rules_and_ignores_stray_keys() {
    let mut table = Table::start();
    table.shows("Five in a row wins: across, down or diagonal.");
    table.keys("Space Enter Escape q u r z w m h 5 F1 Backspace");
    assert!(table.screen() == "Start" && !table.has_quit());
    table.keys("n");
    assert!(table.has_quit());
}

#[test]
fn the_set_up_refuses_what_cannot_be_and_remembers_the_rest() {
    let mut table = Table::start();
    table.click("play-computer");
    table.click("size");
    for (size, why) in [
        ("101", "from 3 to 100"),
        ("2x9", "out of range"),
        ("4", "does not fit"),
        ("big", "Type one number"),
    ] {
        table.enter(size);
        table.shows(why);
    }
    table.enter("7x6");
    table.click("line/5");
    table.shows("A line of 8 does not fit on 7 × 6");
    for id in ["line/1", "level/novice", "side/1"] {
        table.click(id);
    }
    let mut table = table.reopened();
    table.shows("Start: you against Novice, 7 × 6");
    table.keys("y");
    table.wait_for_stones(1);
    assert_eq!((table.game().rules().line(), table.status()), (4, "Your move".into()));
}

#[test]
fn menus_work_by_keyboard_alone() {
    let mut table = Table::start();
    table.keys("ArrowDown ArrowDown ArrowDown ArrowRight Enter");
    assert_eq!(table.screen(), "Setup");
    table.keys("Tab ArrowRight ArrowRight Space");
    table.keys("Tab Tab ArrowRight ArrowRight Enter");
    let rules = table.game().rules();
    assert_eq!(
        (table.screen(), rules.rule(), rules.size().width()),
        ("Board".into(), Rule::Renju, 17)
    );
    table.keys("Escape ShiftLeft+Tab Enter");
    assert!(table.has_quit());
}

#[test]
fn no_screen_is_clipped_or_lacks_a_message_or_a_spoken_name_in_either_language() {
    let mut clipped = Vec::new();
    for (language, theme, width, height) in [
        ("en", "wood", 800.0, 600.0),
        ("zh", "high-contrast", 800.0, 600.0),
        ("en", "wood", 960.0, 640.0),
        ("en", "lake", 3840.0, 2160.0),
    ] {
        let settings = format!("theme = '{theme}'");
        let mut table = Table::with_files(&[("settings.toml", settings.as_bytes())]);
        table.resize(width, height, 1.0);
        table.click(&format!("language/{language}"));
        tour::walk(&mut table, |app, state| {
            let texts = app.clipped_texts().into_iter().chain(app.unnamed_controls());
            clipped.extend(texts.map(|text| format!("{language} {width}, {state}: {text}")));
        });
    }
    assert!(clipped.is_empty(), "{clipped:#?}");
}

#[test]
fn a_screen_reader_hears_the_focus_each_move_a_refusal_and_the_result() {
    let mut table = Table::start();
    table.keys("ArrowDown ArrowDown ArrowDown ArrowRight");
    assert_eq!(table.focused_name(), Some("Two players"));
    table.keys("Enter Enter");
    table.play("h8");
    assert_eq!(table.announcement(), "Black played H8. White to move.");
    table.play("h8");
    assert_eq!(Some(table.announcement()), table.text_of("note"));
    table.play(&BLACK_WINS[3..]);
    assert_eq!(table.announcement(), "Black played L8. Black wins.");
}

#[test]
fn back_from_the_set_up_changes_nothing() {
    let mut table = Table::with_files(&[("settings.toml", b"[game]\nopponent = 'human'")]);
    for id in ["play-computer", "game/0", "threat-marks", "more", "clock/1", "back"] {
        table.click(id);
    }
    table.shows("30 s a move");
    table.click("back");
    table.shows("Start: two players, 15 × 15");
    let mut table = table.reopened();
    table.keys("y");
    table.play("h8 a1 i8 a3 j8");
    assert_eq!((table.info().clock, table.text_of("advice")), (None, None));
}

#[test]
fn menu_is_one_thing_in_play_and_at_the_end() {
    let mut table = Table::two_players();
    for moves in ["", BLACK_WINS] {
        table.play(moves);
        assert_eq!(table.text().matches("Menu").count(), 1);
        table.click("menu");
        table.shows("Back to the board");
        table.keys("Escape");
    }
    assert_eq!(table.spoken("leave").label(), Some("Start screen"));
}

#[test]
fn the_order_of_the_plugins_changes_no_screen() {
    let screens = |is_reversed: bool| {
        let home = tempfile::tempdir().unwrap();
        let (folder, language) = (Some(home.path().into()), Some(Language::En));
        let launch = Launch { home: folder, language, seed: Some(1), ..Launch::default() };
        let reorder = |plugins: &mut [_]| {
            if is_reversed {
                plugins.reverse();
            }
        };
        let mut seen = Vec::new();
        tour::walk(&mut Headless::with_plugin_order(launch, reorder), |app, state| {
            seen.push((state.to_owned(), app.ids(), app.stone_sprites(), app.sounds()));
        });
        seen
    };
    assert_eq!(screens(true), screens(false));
}
