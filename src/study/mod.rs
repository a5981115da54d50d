//! The study: My games, replays, editing a record, analysis, practice, diagrams and the collection.
//!
//! A *replay* steps through a game and leaves its record as it is. A *study* is a replay whose
//! record can be edited. Each is a mode of the board, as is the `editor`, which sets up a position.
//!
//! | Modules | Job |
//! | --- | --- |
//! | `my_games`, `collection`, `recent`, `file_games` | The lists from which a game is opened |
//! | `replay`, `panel`, `parts` | The replay's panel, the study's panel, and what the two share |
//! | `open`, `tools`, `changes`, `positions`, `details` | Opening a study, and editing its record |
//! | `analysis`, `solver`, `practice`, `diagram` | What can be done with the position shown |
//! | `marks` | What a replay and a study draw on the board |

mod analysis;
mod changes;
#[cfg(not(target_family = "wasm"))]
mod collection;
mod details;
mod diagram;
mod editor;
mod file_games;
mod lists;
mod marks;
mod my_games;
mod open;
mod panel;
mod parts;
mod positions;
mod practice;
mod recent;
mod replay;
mod solver;
mod tools;

use bevy::prelude::*;

use crate::feature::Feature;
use crate::platform::job::WorkerJob;

pub const FEATURE: Feature = Feature { plugin, engine_jobs };

fn plugin(app: &mut App) {
    app.add_plugins((my_games::plugin, recent::plugin, file_games::plugin))
        .add_plugins((replay::plugin, panel::plugin, editor::plugin, marks::plugin))
        .add_plugins((open::plugin, tools::plugin, changes::plugin))
        .add_plugins((positions::plugin, details::plugin))
        .add_plugins((analysis::plugin, solver::plugin, practice::plugin, diagram::plugin));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(collection::plugin);
}

fn engine_jobs() -> Vec<WorkerJob> {
    vec![WorkerJob::of::<analysis::AnalysePosition>(), WorkerJob::of::<solver::SolvePosition>()]
}
