//! The board on the screen: a sprite for each cell and each stone, and marks over them.

mod camera;
mod cells;
mod decals;
mod marker;
mod marks;
mod opening_marks;
mod shared_images;
mod stones;
mod surround;
mod warnings;

use bevy::prelude::*;

use crate::platform::job::Portable;
use crate::ui::{AddViews, Slot};

pub use decals::{Decal, Ink};
pub use marker::Marker;
pub use marks::{AddMarks, HideImaginedStones, MarkPass};
pub use warnings::Warnings;
#[cfg(feature = "testing")]
pub use {cells::Cell, stones::Stone};

use crate::schedule::{FrameSystems, Step, StepSystems};
use crate::ui::viewport::{ForFingers, Viewport};

pub(super) fn plugin(app: &mut App) {
    let decals = decals::list_decals.pipe(decals::show_decals);
    let sprites = (cells::show_cells, stones::show_stones, stones::land_stones, decals);
    let camera = (camera::frame_board, camera::aim_at_board);
    app.init_resource::<Viewport>()
        .init_resource::<ForFingers>()
        .init_resource::<Warnings>()
        .init_resource::<marks::FeatureMarks>()
        .fill_slot(Slot::BoardEdge, surround::board_edge)
        .add_systems(Step, warnings::find_warnings.in_set(StepSystems::React))
        .add_observer(camera::follow_move)
        .add_systems(Startup, camera::spawn_camera)
        // In each step, as the mouse needs the view that the step before it left.
        .add_systems(Step, camera.chain().in_set(StepSystems::React))
        .add_systems(Update, sprites.chain().in_set(FrameSystems::Board));
}

pub(super) fn engine_jobs() -> Vec<Portable> {
    vec![Portable::of::<warnings::FindMarks>()]
}

/// What lies over what, from the back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layer {
    Wood,
    Cells,
    UnderStones,
    BlackStones,
    /// Above the black ones, on which their shadows do not show.
    WhiteStones,
    Marks,
    /// The ground of a label that lies over another mark.
    Patches,
    Numbers,
    /// Hides what a zoomed board spills beyond its frame.
    Gutter,
    Labels,
    Stars,
}

impl Layer {
    /// `order` is from 0 up to 1, within the layer.
    fn depth(self, order: f32) -> f32 {
        f32::from(self as u8) + order
    }
}
