//! Text fields: selection, the clipboard, undo, the mouse, input methods and several lines.

use bevy::input::ButtonState::{Pressed, Released};
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;

use crate::support::TestApp;

/// Starts an app with the field for the first player's name open, and all of it selected.
fn editing_name(name: &str) -> TestApp {
    let settings = format!("[game]\nfirst-name = '{name}'");
    let mut app = TestApp::with_files(&[("settings.toml", settings.as_bytes())]);
    app.click_each("two-players first-name");
    app
}

fn value(app: &mut TestApp, id: &str) -> String {
    app.spoken(id).value().unwrap().into()
}

#[test]
fn a_field_selects_copies_cuts_pastes_undoes_and_redoes() {
    let mut app = editing_name("ann lee");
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
        app.keys(keys);
        assert_eq!(value(&mut app, "first-name"), text, "after {keys}");
    }
}

#[test]
fn caps_lock_is_whatever_it_is_mapped_to() {
    let mut app = editing_name("ann");
    let caps_lock = |app: &mut TestApp, logical_key: Key, state| {
        let key_code = KeyCode::CapsLock;
        let window = Entity::PLACEHOLDER;
        app.queue(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    };
    caps_lock(&mut app, Key::Control, Pressed);
    app.keys("c End v");
    caps_lock(&mut app, Key::Control, Released);
    app.keys("v");
    assert_eq!(value(&mut app, "first-name"), "annannv");
    caps_lock(&mut app, Key::Escape, Pressed);
    app.frames(2);
    assert_eq!(value(&mut app, "first-name"), "ann");
}

#[test]
fn the_mouse_places_the_caret_and_selects() {
    // Each of these is 17 pixels wide.
    let mut app = editing_name("一二三四五");
    let text = app.rect("first-name-text").unwrap();
    let after = |n: f32| Vec2::new(text.min.x + 17.0 * n, text.center().y);
    app.drag(after(2.0), after(2.0));
    app.keys("Backspace");
    assert_eq!(value(&mut app, "first-name"), "一三四五");
    app.drag(after(1.0), after(3.0));
    app.keys("x");
    assert_eq!(value(&mut app, "first-name"), "一x五");

    let mut app = editing_name("ann lee");
    app.drag(after(0.5), after(0.5));
    app.queue_button(Pressed);
    app.queue_button(Released);
    app.keys("b o");
    assert_eq!(value(&mut app, "first-name"), "bo lee", "a double click takes a word");
}

#[test]
fn an_input_method_composes_in_place_and_only_where_any_script_is_wanted() {
    let mut app = editing_name("ann");
    let window = Entity::PLACEHOLDER;
    assert!(app.window().ime_enabled);
    app.keys("End");
    app.queue(Ime::Preedit { window, value: "li".into(), cursor: Some((2, 2)) });
    app.frames(2);
    app.assert_shows("annli");
    assert_eq!(value(&mut app, "first-name"), "ann");
    app.queue(Ime::Preedit { window, value: String::new(), cursor: None });
    app.queue(Ime::Commit { window, value: "李".into() });
    app.keys("Enter Enter");
    assert_eq!(app.info().players.black.name, "ann李");
    assert!(!app.window().ime_enabled);
}

#[test]
fn a_long_path_takes_several_lines_and_a_name_only_one() {
    let mut app = TestApp::start();
    app.keys("ControlLeft+o");
    let one_line = app.rect("path").unwrap().height();
    app.keys("a b ShiftLeft+Enter c d ArrowUp Home x ArrowDown End y");
    assert_eq!(value(&mut app, "path"), "xab\ncdy");
    app.keys("ControlLeft+a ControlLeft+c");
    app.keys(&"w ".repeat(100));
    app.frames(2);
    assert!(app.rect("path").unwrap().height() > one_line + 20.0);
    assert_eq!(app.clipped_texts(), [""; 0]);

    app.keys("Escape");
    app.click_each("two-players first-name");
    app.keys("ControlLeft+v");
    assert_eq!(value(&mut app, "first-name"), "xab cdy");
}

#[test]
fn a_closed_field_takes_a_drag_or_a_double_click_and_tab_goes_on_to_the_next() {
    let mut app = editing_name("ann lee");
    let text = app.rect("first-name-text").unwrap();
    let at = |x: f32| Vec2::new(text.min.x + x, text.center().y);
    app.keys("Escape");
    app.drag(at(8.0), at(8.0));
    app.queue_button(Pressed);
    app.queue_button(Released);
    app.keys("b o Enter");
    app.drag(at(1.0), at(20.0));
    app.keys("j o Tab x Enter");
    assert_eq!(["first-name", "second-name"].map(|id| value(&mut app, id)), ["jo lee", "x"]);
}
