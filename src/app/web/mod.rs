//! What the page and its workers call. Both run this one module.

mod back;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::plugins;
use crate::game::board::Board;
use crate::launch::{Launch, StartWith};
use crate::platform::browser;
use crate::ui::navigation::{BoardInView, Navigation, Screen};

#[wasm_bindgen(raw_module = "./serving.js")]
extern "C" {
    /// The engine's network. A page fetches it once the game is on show, and only its workers have it.
    #[wasm_bindgen(js_name = fetchedNetwork)]
    fn fetched_network() -> Vec<u8>;
}

/// Starts the game. With `has_game`, it goes back to the game that [`note_place`] last told of.
#[wasm_bindgen]
pub fn play(is_for_fingers: bool, has_game: bool, is_paused: bool) {
    let start_with =
        if has_game { StartWith::LastGame { is_paused } } else { StartWith::StartScreen };
    let mut app = browser::open(plugins::engine_jobs(), is_for_fingers);
    plugins::assemble(&mut app, Launch { start_with, ..default() }, plugins::all());
    app.add_systems(Last, (note_place, back::go_back));
    app.run();
}

/// Tells the page whether the player is at a game, in case it is loaded again.
fn note_place(board: Res<Board>, navigation: Res<Navigation>, in_view: BoardInView) {
    let game = board.source().live().filter(|_| navigation.is_within(Screen::Board));
    let is_running = in_view.shows_board() && board.live().is_some_and(|game| !game.is_paused());
    browser::note_place(game.is_some(), !is_running);
}

/// Serves a request in a worker. `kind` is its index among the engine's jobs.
#[wasm_bindgen]
pub fn serve(kind: usize, request: &[u8]) {
    wuzi_engine::supply_network(fetched_network);
    browser::serve(plugins::engine_jobs()[kind], request);
}
