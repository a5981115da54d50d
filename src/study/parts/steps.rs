//! The four buttons that step through a game: first, previous, next and last.

use bevy::prelude::*;
use wuzi_study::{Replay, Seek};

use crate::game::board::Browse;
use crate::game::panel;
use crate::study::replay::PlayStone;
use crate::ui::intent::Intent;
use crate::ui::keys::KeyAction;
use crate::ui::sizes::height;
use crate::ui::{El, Shortcut, Ui};

const FIRST_KEYS: &[Shortcut] = &[Shortcut::Key(KeyCode::Home)];
const PREVIOUS_KEYS: &[Shortcut] =
    &[Shortcut::Key(KeyCode::ArrowLeft), Shortcut::Bound(KeyAction::Undo)];
const NEXT_KEYS: &[Shortcut] =
    &[Shortcut::Key(KeyCode::ArrowRight), Shortcut::Bound(KeyAction::Redo)];
const LAST_KEYS: &[Shortcut] = &[Shortcut::Key(KeyCode::End)];

/// Returns the row of steps. In a narrow form only this row stays in view, so it also has Menu.
pub fn steps(ui: &Ui, replay: &Replay) -> El {
    let depth = replay.depth();
    let last_depth = replay.last_depth();
    let seek = |to: usize| (to != depth).then(|| Intent::from(Browse(Seek::Depth(to))));
    let next = if depth < last_depth {
        seek(depth + 1)
    } else {
        // Where the line ends, the record may go on from the same position elsewhere.
        replay.position_info().main_move.map(|point| PlayStone(point).into())
    };

    let mut buttons = vec![
        step_button(ui, "first", "|←", seek(0), FIRST_KEYS),
        step_button(ui, "previous", "←", seek(depth.saturating_sub(1)), PREVIOUS_KEYS),
        step_button(ui, "next", "→", next, NEXT_KEYS),
        step_button(ui, "last", "→|", seek(last_depth), LAST_KEYS),
    ];
    if ui.is_narrow() {
        buttons.push(panel::menu_button(ui));
    }
    ui.buttons(buttons).pinned()
}

/// Returns one step's button, which is disabled if it has no intent.
fn step_button(ui: &Ui, id: &str, sign: &str, intent: Option<Intent>, keys: &[Shortcut]) -> El {
    let mut button = ui.labelled(id, sign.into()).spoken(&format!("step-{id}"));
    for &key in keys {
        button = button.quiet_key(key);
    }
    button.on_step(intent).height(height::PANEL)
}
