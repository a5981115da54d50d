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

/// Gives the browser's Back so many steps. If it has been pressed, this key is.
pub fn offer_back(steps: usize, code: KeyCode) {
    if catch_back(steps) {
        send_input(key(code, default()));
    }
}
