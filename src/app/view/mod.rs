//! The board on the screen: a sprite for each cell and each stone, and marks over them.

mod camera;
mod cells;
mod coach_marks;
mod decals;
mod marks;
mod slab;
mod stamps;
mod stones;

use bevy::prelude::*;

pub use camera::Viewport;
pub use cells::Cell;
pub use slab::slab_edge;
pub use stones::Stone;

use self::stamps::Stamps;
use super::{FrameSystems, Step, StepSystems};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Viewport>()
        .add_systems(Startup, camera::spawn_camera)
        // The mouse needs the view that the step before it left.
        .add_systems(Step, camera::frame_board.before(StepSystems::Input))
        .add_systems(Update, camera::frame_board.in_set(FrameSystems::Camera))
        .add_systems(
            Update,
            (cells::show_cells, stones::show_stones, stones::land_stones, decals::show_decals)
                .chain()
                .in_set(FrameSystems::View),
        );
}

/// What lies over what, from the back.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Layer {
    Wood,
    Cells,
    UnderStones,
    BlackStones,
    /// Above the black ones, on which their shadows do not show.
    WhiteStones,
    Marks,
    Numbers,
    /// Hides what a zoomed board spills beyond its frame.
    Gutter,
    Labels,
}

impl Layer {
    /// `order` is from 0 up to 1, within the layer.
    fn depth(self, order: f32) -> f32 {
        f32::from(self as u8) + order
    }
}
