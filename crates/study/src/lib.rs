//! Looking into games: opening, replaying and editing them, and the collection of games.

mod change;
#[cfg(not(target_family = "wasm"))]
pub mod collection;
mod diagram;
mod draft;
mod editor;
mod files;
mod history;
mod outline;
mod practice;
mod replay;
mod reread;
mod search;
mod source;
#[cfg(test)]
mod tests;
pub mod text;
mod twins;
mod win;

pub use change::Change;
pub use diagram::figure;
pub use draft::{DraftWriter, restore};
pub use editor::{Edit, Editor};
pub use files::{AsRead, GameFile, Origin, arranged_for, read_pasted};
pub use outline::{Cell, Outline};
pub use practice::{Miss, Practice, Stage, choices, objection};
pub use replay::{FirstGame, Replay, Seek, first_game};
pub use search::games_named;
pub use source::{Receipt, holds_a_study};
pub use twins::{Known, PositionIndex};
pub use win::{Win, find_win};
