//! The board on the screen: a sprite for each cell and each stone, and marks over them.
//!
//! The view only reads the board. `cells` and `stones` keep an entity for each cell and stone, and
//! touch them only when the board or the zoom changes. Everything else is a [`Decal`], listed afresh
//! each frame: the wood and its coordinates (`surface.rs`), and the marks that a [`Marker`] draws.

mod camera;
mod cells;
mod cursor_marks;
mod decals;
mod foul_marks;
mod landing;
mod marker;
mod marks;
mod move_marks;
mod opening_marks;
mod rewind;
mod shared_images;
mod stones;
mod surface;
mod warnings;
mod winning_line;

use bevy::prelude::*;

pub(super) use self::decals::{Decal, DecalKind};
pub use self::marker::Marker;
pub use self::marks::{AddMarks, HideImaginedStones, MarkPass};
pub use self::rewind::Rewind;
pub use self::warnings::Warnings;
#[cfg(feature = "testing")]
pub use self::{cells::Cell, stones::Stone};
use crate::platform::job::WorkerJob;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rewind>();
    app.add_plugins((
        camera::plugin,
        surface::plugin,
        cells::plugin,
        stones::plugin,
        decals::plugin,
        marks::plugin,
        foul_marks::plugin,
        warnings::plugin,
    ));
}

/// The layers of the board's picture, from the back to the front.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    Wood,
    Cells,
    UnderStones,
    BlackStones,
    /// White stones lie above black ones, on which their shadows do not show.
    WhiteStones,
    Marks,
    /// A patch is the background of a label that lies over another mark.
    Patches,
    Numbers,
    /// The gutter hides what a zoomed board spills beyond its frame.
    Gutter,
    Labels,
    Stars,
}

impl Layer {
    /// Returns a sprite's z, given its `order` within the layer, from 0 up to 1.
    fn depth(self, order: f32) -> f32 {
        f32::from(self as u8) + order
    }
}

pub(super) fn engine_jobs() -> Vec<WorkerJob> {
    vec![WorkerJob::of::<warnings::FindMarks>()]
}

/// Returns the shape of each mark that is on the board now.
#[cfg(feature = "testing")]
pub fn mark_shapes(world: &World) -> Vec<wuzi_picture::Shape> {
    let decals = marks::decals(&crate::ui::Ui::new(world), &mut default());
    let shape_of = |decal: Decal| match decal.kind {
        DecalKind::Shape(shape) => Some(shape),
        _ => None,
    };
    decals.into_iter().filter_map(shape_of).collect()
}
