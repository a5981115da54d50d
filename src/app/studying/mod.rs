//! The study: editing a record, finding its positions, solving, practising, the collection and diagrams.

mod collection;
mod desk;
mod imports;
mod picture;
mod practice;
mod solving;

use bevy::prelude::*;

pub use collection::{Games, OpenGame, SetFilter, filter_fields};
pub use desk::{Desk, Revise, Study, Tab, Tool, UseDesk};
pub use imports::{ChangeImports, Imports};
pub use picture::{Picture, SetLook};
pub use practice::Practise;
pub use solving::{Finding, Solve, Solving};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        collection::plugin,
        desk::plugin,
        imports::plugin,
        picture::plugin,
        practice::plugin,
        solving::plugin,
    ));
}
