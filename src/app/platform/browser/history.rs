//! The browser's Back button, which phones use for every step back.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{key, tell};
use crate::app::navigation::{Go, InView, Navigation};
use crate::app::notice::Notices;

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    /// Says whether Back has been pressed since the last call.
    #[wasm_bindgen(js_name = catchBack)]
    fn catch_back(steps: usize) -> bool;
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, go_back);
}

/// It does what Esc does, except that it leaves the board, where Esc opens the menu.
fn go_back(
    (navigation, notices, in_view): (Res<Navigation>, Res<Notices>, InView),
    mut commands: Commands,
) {
    if !catch_back(navigation.steps_back() + usize::from(!notices.alerts.is_empty())) {
        return;
    }
    if in_view.shows_board() {
        commands.trigger(Go::Back);
        super::wake_after(0.0);
    } else {
        tell(key(KeyCode::Escape, default()));
    }
}
