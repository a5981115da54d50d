//! What a screen reader finds, and what it can do.

use accesskit::{Action, ActionData, Role, Toggled};

use crate::support::TestApp;

#[test]
fn its_click_presses_a_button_and_its_focus_is_the_keyboards() {
    let mut app = TestApp::start();
    assert!(app.spoken("two-players").supports_action(Action::Click));
    app.ask("two-players", Action::Click, None);
    assert_eq!(app.screen(), "TwoPlayers");
    app.ask("back", Action::Focus, None);
    assert_eq!(app.focused_name(), Some("Back"));
    app.keys("Space");
    assert_eq!(app.screen(), "Start");
}

#[test]
fn toggles_choices_sliders_and_fields_have_their_roles_and_states() {
    let mut app = TestApp::start();
    app.click_each("play-computer change options/opponent");
    let state = |app: &mut TestApp, id| (app.spoken(id).role(), app.spoken(id).toggled());
    assert_eq!(state(&mut app, "threat-marks"), (Role::Switch, Some(Toggled::False)));
    assert_eq!(state(&mut app, "level/novice"), (Role::RadioButton, Some(Toggled::False)));
    for id in ["threat-marks", "level/novice"] {
        app.ask(id, Action::Click, None);
        assert_eq!(state(&mut app, id).1, Some(Toggled::True));
    }

    app.click("options/board");
    app.ask("size-slider", Action::SetValue, Some(ActionData::NumericValue(19.0)));
    app.ask("size-slider", Action::Increment, None);
    let slider = app.spoken("size-slider");
    assert_eq!(
        (slider.role(), slider.numeric_value(), slider.max_numeric_value()),
        (Role::Slider, Some(20.0), Some(100.0))
    );

    app.ask("size", Action::SetValue, Some(ActionData::Value("9x7".into())));
    let field = app.spoken("size");
    assert_eq!(
        (field.role(), field.label(), field.value()),
        (Role::TextInput, Some("Board"), Some("9 × 7"))
    );
}
