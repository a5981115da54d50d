//! What the page and its workers call. Both run this one module.

use wasm_bindgen::prelude::*;

use super::job::portable::Portable;
use super::launch::Launch;
use super::platform::browser;
use super::{coaching, plugins, studying, training, turn};

/// Every request that runs the engine. Any other is served on the page's own thread.
fn portable() -> Vec<Portable> {
    [coaching::portable(), studying::portable(), training::portable(), turn::portable()].concat()
}

#[wasm_bindgen]
pub fn play(is_for_fingers: bool) {
    let mut app = browser::open(portable(), is_for_fingers);
    plugins::assemble(&mut app, Launch::default(), plugins::ALL);
    app.run();
}

#[wasm_bindgen]
pub fn serve(kind: usize, request: &[u8]) {
    browser::serve(portable()[kind], request);
}
