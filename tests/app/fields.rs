//! Text fields: selection, the clipboard, undo, the mouse, input methods and several lines.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::table::Table;

/// With the first player's name open, and all of it selected.
fn naming(name: &str) -> Table {
    let settings = format!("[game]\nfirst-name = '{name}'");
    let mut table = Table::with_files(&[("settings.toml", settings.as_bytes())]);
    for id in ["two-players", "more", "first-name"] {
        table.click(id);
    }
    table
}

fn value(table: &mut Table, id: &str) -> String {
    table.spoken(id).value().unwrap().into()
}

#[test]
fn a_field_selects_copies_cuts_pastes_undoes_and_redoes() {
    let mut table = naming("ann lee");
    for (keys, text) in [
        ("ControlLeft+c ControlLeft+s ControlLeft+z", "ann lee"),
        ("End ControlLeft+v", "ann leeann lee"),
        ("ControlLeft+z", "ann lee"),
        ("ShiftLeft+ControlLeft+ArrowLeft ControlLeft+x", "ann "),
        ("Home ControlLeft+v x y", "leexyann "),
        ("ControlLeft+z", "leeann "),
        ("ControlLeft+z ControlLeft+z", "ann lee"),
        ("ControlLeft+y ShiftLeft+ControlLeft+z", "leeann "),
        ("Home ShiftLeft+ArrowRight ShiftLeft+ArrowRight b Delete", "bann "),
        ("End Backspace ControlLeft+Backspace", ""),
    ] {
        table.keys(keys);
        assert_eq!(value(&mut table, "first-name"), text, "after {keys}");
    }
}

#[test]
fn caps_lock_is_whatever_it_is_mapped_to() {
    let mut table = naming("ann");
    let caps_lock = |table: &mut Table, logical_key: Key, state| {
        let (key_code, window) = (KeyCode::CapsLock, Entity::PLACEHOLDER);
        table.queue(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    };
    caps_lock(&mut table, Key::Control, Pressed);
    table.keys("c End v");
    caps_lock(&mut table, Key::Control, Released);
    table.keys("v");
    assert_eq!(value(&mut table, "first-name"), "annannv");
    caps_lock(&mut table, Key::Escape, Pressed);
    table.frames(2);
    assert_eq!(value(&mut table, "first-name"), "ann");
}

#[test]
fn the_mouse_places_the_caret_and_selects() {
    // Each of these is 17 pixels wide.
    let mut table = naming("一二三四五");
    let text = table.rect("first-name-text").unwrap();
    let after = |n: f32| Vec2::new(text.min.x + 17.0 * n, text.center().y);
    table.drag(after(2.0), after(2.0));
    table.keys("Backspace");
    assert_eq!(value(&mut table, "first-name"), "一三四五");
    table.drag(after(1.0), after(3.0));
    table.keys("x");
    assert_eq!(value(&mut table, "first-name"), "一x五");

    let mut table = naming("ann lee");
    table.drag(after(0.5), after(0.5));
    [Pressed, Released].into_iter().for_each(|state| table.queue_button(state));
    table.keys("b o");
    assert_eq!(value(&mut table, "first-name"), "bo lee", "a double click takes a word");
}

#[test]
fn an_input_method_composes_in_place_and_only_where_any_script_is_wanted() {
    let (mut table, window) = (naming("ann"), Entity::PLACEHOLDER);
    assert!(table.window().ime_enabled);
    table.keys("End");
    table.queue(Ime::Preedit { window, value: "li".into(), cursor: Some((2, 2)) });
    table.frames(2);
    table.shows("annli");
    assert_eq!(value(&mut table, "first-name"), "ann");
    table.queue(Ime::Preedit { window, value: String::new(), cursor: None });
    table.queue(Ime::Commit { window, value: "李".into() });
    table.keys("Enter Enter");
    assert_eq!(table.info().players.black.name, "ann李");
    assert!(!table.window().ime_enabled);
}

#[test]
fn a_long_path_takes_several_lines_and_a_name_only_one() {
    let mut table = Table::start();
    table.keys("ControlLeft+o");
    let one_line = table.rect("path").unwrap().height();
    table.keys("a b ShiftLeft+Enter c d ArrowUp Home x ArrowDown End y");
    assert_eq!(value(&mut table, "path"), "xab\ncdy");
    table.keys("ControlLeft+a ControlLeft+c");
    table.keys(&"w ".repeat(100));
    table.frames(2);
    assert!(table.rect("path").unwrap().height() > one_line + 20.0);
    assert_eq!(table.clipped_texts(), [""; 0]);

    table.keys("Escape");
    for id in ["two-players", "more", "first-name"] {
        table.click(id);
    }
    table.keys("ControlLeft+v");
    assert_eq!(value(&mut table, "first-name"), "xab cdy");
}

#[test]
fn a_closed_field_takes_a_drag_or_a_double_click_and_tab_goes_on_to_the_next() {
    let mut table = naming("ann lee");
    let text = table.rect("first-name-text").unwrap();
    let at = |x: f32| Vec2::new(text.min.x + x, text.center().y);
    table.keys("Escape");
    table.drag(at(8.0), at(8.0));
    [Pressed, Released].into_iter().for_each(|state| table.queue_button(state));
    table.keys("b o Enter");
    table.drag(at(1.0), at(20.0));
    table.keys("j o Tab x Enter");
    assert_eq!(["first-name", "second-name"].map(|id| value(&mut table, id)), ["jo lee", "x"]);
}
