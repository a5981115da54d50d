//! Wuzi: tic-tac-toe, gomoku and renju, as a Bevy game.
//!
//! Start reading in `game`, which holds the five parts of a board game: the board, its sprites,
//! the input, the turn and the win. Everything that needs no Bevy is in the libraries in `crates`.
//!
//! | Folder | Holds |
//! | --- | --- |
//! | `game` | The five parts, and the panel beside the board |
//! | `menus`, `learn`, `study`, `online` | The features. None imports another, and `game` imports none |
//! | `saving` | The data folder, and opening and saving files |
//! | `ui`, `settings`, `platform` | What all of them use |
//! | `app` | The list of plugins, and the ways to run them: in a window, in a page, or in a test |

#[cfg(feature = "gui")]
pub mod app;
#[cfg(feature = "gui")]
mod feature;
#[cfg(feature = "gui")]
mod game;
#[cfg(feature = "gui")]
mod launch;
#[cfg(feature = "gui")]
mod learn;
#[cfg(feature = "gui")]
mod menus;
#[cfg(all(feature = "gui", not(target_family = "wasm")))]
mod online;
#[cfg(feature = "gui")]
mod platform;
#[cfg(feature = "gui")]
mod saving;
#[cfg(feature = "gui")]
mod schedule;
#[cfg(feature = "gui")]
mod settings;
#[cfg(feature = "gui")]
mod study;
#[cfg(feature = "gui")]
mod text;
#[cfg(feature = "gui")]
mod ui;

// The coach's entry points, and the crates whose types they take.
pub use wuzi_coach as coach;
pub use wuzi_engine as engine;
pub use wuzi_record as record;
pub use wuzi_rules as rules;
