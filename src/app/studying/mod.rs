//! The study: editing a record, finding its positions, solving, practising, the collection and diagrams.

#[cfg(not(target_family = "wasm"))]
mod collection;
mod desk;
#[cfg(not(target_family = "wasm"))]
mod imports;
mod picture;
mod practice;
mod solving;

use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
pub use collection::{CountAnyRule, Games, OpenGame, SetFilter, filter_fields};
pub use desk::{Desk, Revise, Study, Tab, Tool, UseDesk};
#[cfg(not(target_family = "wasm"))]
pub use imports::{ChangeImports, Imports};
pub use picture::{Picture, SetLook};
pub use practice::Practise;
pub use solving::{Finding, Solve, Solving};

#[cfg(target_family = "wasm")]
pub(super) fn portable() -> Vec<super::job::portable::Portable> {
    use super::job::portable::Portable;
    vec![Portable::of::<solving::Search>()]
}

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((desk::plugin, picture::plugin, practice::plugin, solving::plugin));
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins((collection::plugin, imports::plugin));
}
