//! The game itself, in five parts.
//!
//! | Part | Job |
//! | --- | --- |
//! | [`board`] | The `Board` resource, and the only way to change it |
//! | [`view`] | A sprite for each cell and each stone, and the marks over them |
//! | [`input`] | Turns a click, a touch, a key or a typed point into a `Place` event |
//! | [`turn`] | Plays that stone for the player whose turn it is, and asks the computer for its own |
//! | [`win`] | Notices the end, enters `Phase::GameOver`, shows the result, and restarts |
//!
//! A move travels one way: input → turn → board → win → view. To follow one in ten minutes, read:
//!
//! 1. `Board`, at the top of `board/mod.rs`, and `BoardWriter::act` in `board/writer.rs`.
//! 2. `show_cells` in `view/cells.rs`, and `spawn_stones` in `view/stones.rs`.
//! 3. `point_at_board` in `input/pointing.rs`.
//! 4. `place_stone` in `turn/mod.rs`.
//! 5. `detect_end` in `win/mod.rs`, and `play_again` in `win/restart.rs`.
//!
//! Beside the five parts are the [`panel`] next to the board, and the [`feedback`] that the player
//! hears and reads.

pub mod board;
pub mod feedback;
pub mod input;
pub mod panel;
pub mod turn;
pub mod view;
pub mod win;

use bevy::prelude::*;

use crate::feature::Feature;
use crate::platform::job::WorkerJob;

/// What the game hands to the app.
pub const FEATURE: Feature = Feature { plugin, engine_jobs };

fn plugin(app: &mut App) {
    app.add_plugins((
        board::plugin,
        view::plugin,
        input::plugin,
        turn::plugin,
        win::plugin,
        panel::plugin,
        feedback::plugin,
    ));
}

/// Lists the jobs that run the engine, which a browser sends to its workers.
fn engine_jobs() -> Vec<WorkerJob> {
    [turn::engine_jobs(), view::engine_jobs()].concat()
}
