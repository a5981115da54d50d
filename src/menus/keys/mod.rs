//! Rebinding keys.

use bevy::prelude::*;
use wuzi_rules::Color as Side;
use wuzi_words::{Words, t};

use super::rebinding::{Rebind, Rebinding};
use crate::settings::ChangeSetting;
use crate::ui::keys::{ACTIONS, BindError, KeyAction, Keymap};
use crate::ui::sizes::{font, height, space};
use crate::ui::{El, Ui, back_button};

pub fn view(ui: &Ui) -> El {
    let rebinding = ui.get::<Rebinding>();
    let actions = ACTIONS.map(|(action, ..)| action);
    let of_player = |side| {
        actions.into_iter().filter(move |a| matches!(a, KeyAction::Player(s, _) if *s == side))
    };
    let shortcuts: Vec<KeyAction> =
        actions.into_iter().filter(|a| !matches!(a, KeyAction::Player(..))).collect();
    let column = |actions: &mut dyn Iterator<Item = KeyAction>| {
        El::column(space::CLOSE).children(actions.map(|a| row(ui, a)))
    };
    let halves =
        shortcuts.chunks(shortcuts.len().div_ceil(2)).map(|half| column(&mut half.iter().copied()));
    let players =
        El::column(space::SECTION).children(Side::BOTH.map(|side| column(&mut of_player(side))));
    let columns =
        crate::ui::grid(ui.columns(3, 290.0), [players].into_iter().chain(halves)).style(|node| {
            (node.align_items, node.column_gap) = (AlignItems::Start, px(space::SECTION));
        });
    let prompt = match (rebinding.refusal, rebinding.action) {
        (Some(BindError::Taken(other)), _) => t!(ui, "key-taken", action = name(ui, other)),
        (Some(BindError::Reserved), _) => t!(ui, "key-reserved"),
        (None, Some(action)) => t!(ui, "key-wanted", action = name(ui, action)),
        (None, None) => t!(ui, "key-help"),
    };
    let color = if rebinding.action.is_some() { ui.colors.warning } else { ui.colors.muted };
    let reset = ui.button("reset-keys").enabled(ui.settings().keys != Keymap::default());
    let reset = reset.on(ChangeSetting::UsualKeys);
    El::column(space::ROOMY)
        .child(ui.title("keys"))
        .child(ui.text(prompt, font::BODY).color(color).pinned())
        .child(columns)
        .child(El::spacer())
        .child(El::row(space::NORMAL).pinned().child(back_button(ui)).child(
            reset.height(ui.wide_or(height::LARGE, height::TOUCH)).padding(space::SECTION, 0.0),
        ))
}

fn name(words: &Words, action: KeyAction) -> String {
    t!(words, &format!("action-{}", action.name()))
}

fn row(ui: &Ui, action: KeyAction) -> El {
    let is_waiting = ui.get::<Rebinding>().action == Some(action);
    ui.labelled(format!("bind/{}", action.name()), name(ui, action))
        .aside(if is_waiting { "…".into() } else { ui.key_label(action) })
        .toggle(is_waiting)
        .on(Rebind(action))
}
