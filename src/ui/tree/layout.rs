//! Where Bevy has put each named element.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy::ui::{CalculatedClip, UiSystems};

use crate::platform::time::Waker;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>()
        .configure_sets(PostUpdate, MeasureSystems.after(UiSystems::PostLayout))
        .add_systems(PostUpdate, measure_elements.in_set(MeasureSystems));
}

/// The systems that bring [`Layout`] up to date.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct MeasureSystems;

/// Where each named element was last drawn.
#[derive(Resource, Default)]
pub struct Layout(pub HashMap<String, Drawn>);

impl Layout {
    /// Returns a named element's rectangle, in physical pixels.
    pub fn rect(&self, name: &str) -> Option<Rect> {
        self.0.get(name).map(|drawn| drawn.rect)
    }

    /// Says whether a visible part of a named element lies at a position.
    pub(in crate::ui) fn is_at(&self, name: &str, position: Option<Vec2>) -> bool {
        self.0.get(name).zip(position).is_some_and(|(drawn, position)| drawn.contains(position))
    }
}

/// Where one element was drawn, in physical pixels.
#[derive(Clone, Copy, PartialEq)]
pub struct Drawn {
    pub rect: Rect,
    /// The area outside which the element is cut off, if it is in a box that clips.
    pub clip: Option<Rect>,
}

impl Drawn {
    pub(in crate::ui) fn contains(&self, position: Vec2) -> bool {
        self.rect.contains(position) && self.clip.is_none_or(|clip| clip.contains(position))
    }
}

/// Copies the results of Bevy's layout into [`Layout`].
fn measure_elements(
    nodes: Query<(&Name, &ComputedNode, &UiGlobalTransform, Option<&CalculatedClip>)>,
    mut layout: ResMut<Layout>,
    waker: Res<Waker>,
) {
    let mut places = HashMap::with_capacity(layout.0.len());
    for (name, node, transform, clip) in &nodes {
        let rect = Rect::from_center_size(transform.translation, node.size);
        places.insert(name.into(), Drawn { rect, clip: clip.map(|calculated| calculated.clip) });
    }
    // Lists and hovering depend on these places, and need one more frame to catch up.
    if layout.0 != places {
        layout.0 = places;
        waker.now();
    }
}
