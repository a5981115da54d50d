//! What a screen reader finds, and what it can do.

use accesskit::{Action, ActionData, Role, Toggled};

use crate::table::Table;

#[test]
fn its_click_presses_a_button_and_its_focus_is_the_keyboards() {
    let mut table = Table::start();
    assert!(table.spoken("two-players").supports_action(Action::Click));
    table.ask("two-players", Action::Click, None);
    assert_eq!(table.screen(), "Setup");
    table.ask("back", Action::Focus, None);
    assert_eq!(table.focused_name(), Some("Back"));
    table.keys("Space");
    assert_eq!(table.screen(), "Start");
}

#[test]
fn toggles_choices_sliders_and_fields_have_their_roles_and_states() {
    let mut table = Table::start();
    table.click("play-computer");
    let state = |table: &mut Table, id| (table.spoken(id).role(), table.spoken(id).toggled());
    assert_eq!(state(&mut table, "threat-marks"), (Role::Switch, Some(Toggled::False)));
    assert_eq!(state(&mut table, "level/novice"), (Role::RadioButton, Some(Toggled::False)));
    for id in ["threat-marks", "level/novice"] {
        table.ask(id, Action::Click, None);
        assert_eq!(state(&mut table, id).1, Some(Toggled::True));
    }

    table.ask("size-slider", Action::SetValue, Some(ActionData::NumericValue(19.0)));
    table.ask("size-slider", Action::Increment, None);
    let slider = table.spoken("size-slider");
    assert_eq!(
        (slider.role(), slider.numeric_value(), slider.max_numeric_value()),
        (Role::Slider, Some(20.0), Some(100.0))
    );

    table.ask("size", Action::SetValue, Some(ActionData::Value("9x7".into())));
    let field = table.spoken("size");
    assert_eq!(
        (field.role(), field.label(), field.value()),
        (Role::TextInput, Some("Board"), Some("9 × 7"))
    );
}
