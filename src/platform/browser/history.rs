//! The page's history.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::{key, send_input};

#[wasm_bindgen(raw_module = "./history.js")]
extern "C" {
    /// Says whether Back has been pressed since the last call.
    #[wasm_bindgen(js_name = catchBack)]
    fn catch_back(steps: usize) -> bool;
}

/// Lets the browser's Back button lead back through so many steps of the game. A press of the
/// button reaches the game as a press of the key `code`.
pub fn offer_back(steps: usize, code: KeyCode) {
    if catch_back(steps) {
        send_input(key(code, default()));
    }
}
