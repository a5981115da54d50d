//! The screen that lists each action with its key, and lets the player choose another.

mod rebinding;

use bevy::prelude::*;
use wuzi_rules::Color as Side;
use wuzi_words::t;

use self::rebinding::{Rebind, Rebinding};
use crate::settings::ChangeSetting;
use crate::ui::keys::{ACTIONS, BindError, KeyAction, Keymap};
use crate::ui::navigation::Screen;
use crate::ui::sizes::{font, height, space};
use crate::ui::{AddViews, El, Ui, back_button, grid};

const MAX_COLUMNS: usize = 3;
const MIN_COLUMN_WIDTH: f32 = 290.0;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(rebinding::plugin).add_screen(Screen::Keys, view);
}

fn view(ui: &Ui) -> El {
    El::column(space::ROOMY)
        .child(ui.title("keys"))
        .child(prompt(ui).pinned())
        .child(action_columns(ui))
        .child(El::spacer())
        .child(El::row(space::NORMAL).pinned().child(back_button(ui)).child(reset_button(ui)))
}

/// Returns the line that says what to press, or why the last key was refused.
fn prompt(ui: &Ui) -> El {
    let rebinding = ui.get::<Rebinding>();
    let text = match (rebinding.refusal, rebinding.action) {
        (Some(BindError::Taken(other)), _) => t!(ui, "key-taken", action = action_name(ui, other)),
        (Some(BindError::Reserved), _) => t!(ui, "key-reserved"),
        (None, Some(action)) => t!(ui, "key-wanted", action = action_name(ui, action)),
        (None, None) => t!(ui, "key-help"),
    };
    let color = if rebinding.action.is_some() { ui.colors.warning } else { ui.colors.muted };
    ui.text(text, font::BODY).color(color)
}

/// Returns a column for the two players' actions, and two columns for the shared ones.
fn action_columns(ui: &Ui) -> El {
    let players = Side::BOTH.map(|side| action_list(ui, &actions_of(Some(side))));
    let shared = actions_of(None);
    let (first_half, second_half) = shared.split_at(shared.len().div_ceil(2));
    let columns = [
        El::column(space::SECTION).children(players),
        action_list(ui, first_half),
        action_list(ui, second_half),
    ];
    grid(ui.columns(MAX_COLUMNS, MIN_COLUMN_WIDTH), columns).style(|node| {
        node.align_items = AlignItems::Start;
        node.column_gap = px(space::SECTION);
    })
}

/// Returns one player's actions or, for `None`, those that belong to neither.
fn actions_of(player: Option<Side>) -> Vec<KeyAction> {
    let owner = |action: KeyAction| match action {
        KeyAction::Player(side, _) => Some(side),
        _ => None,
    };
    let actions = ACTIONS.into_iter().map(|(action, ..)| action);
    actions.filter(|&action| owner(action) == player).collect()
}

fn action_list(ui: &Ui, actions: &[KeyAction]) -> El {
    El::column(space::CLOSE).children(actions.iter().map(|&action| action_button(ui, action)))
}

fn action_button(ui: &Ui, action: KeyAction) -> El {
    let is_waiting = ui.get::<Rebinding>().action == Some(action);
    let key = if is_waiting { "…".into() } else { ui.key_label(action) };
    ui.labelled(format!("bind/{}", action.name()), action_name(ui, action))
        .aside(key)
        .toggle(is_waiting)
        .on(Rebind(action))
}

fn action_name(ui: &Ui, action: KeyAction) -> String {
    t!(ui, &format!("action-{}", action.name()))
}

fn reset_button(ui: &Ui) -> El {
    ui.button("reset-keys")
        .enabled(ui.settings().keys != Keymap::default())
        .on(ChangeSetting::ResetKeys)
        .height(ui.wide_or(height::LARGE, height::TOUCH))
        .padding(space::SECTION, 0.0)
}
