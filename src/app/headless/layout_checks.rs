//! Finding faults in a screen's layout: clipped text, and controls that are hard to touch.

use std::iter::successors;

use accesskit::Action;
use bevy::a11y::AccessibilityNode;
use bevy::prelude::*;
use bevy::text::TextLayoutInfo;
use bevy::ui::CalculatedClip;

use super::Headless;
use crate::ui::viewport::Viewport;

/// A finger needs a target of 44 logical pixels, of which rounding may take a half.
const SMALLEST_TARGET: f32 = 43.5;
/// A text's lines may be higher than its box by this many layout pixels.
const HEIGHT_TOLERANCE: f32 = 2.0;
/// Rounding may put a text this many physical pixels beyond an edge.
const EDGE_TOLERANCE: f32 = 1.5;

impl Headless {
    /// Returns the ids of the controls that are too small for a finger, or cross the window's side.
    pub fn hard_targets(&mut self) -> Vec<String> {
        let smallest = SMALLEST_TARGET * self.window().scale_factor();
        let right_edge = self.window().physical_width() as f32;
        let is_hard = |rect: Rect| rect.size().min_element() < smallest || rect.max.x > right_edge;

        let mut nodes = self.app.world_mut().query::<(&Name, &AccessibilityNode)>();
        let mut hard = Vec::new();
        for (id, node) in nodes.iter(self.app.world()) {
            if node.supports_action(Action::Focus) && self.rect(id).is_some_and(is_hard) {
                hard.push(id.to_string());
            }
        }
        hard
    }

    /// Returns the texts that lack room for their lines, or reach beyond their boxes or the window.
    pub fn clipped_texts(&mut self) -> Vec<String> {
        let mut texts = self.app.world_mut().query::<(Entity, &Text, &TextLayoutInfo)>();
        let mut clipped = Vec::new();
        for (entity, text, lines) in texts.iter(self.app.world()) {
            if !text.is_empty() && self.is_clipped(entity, lines) {
                clipped.push(text.as_str().to_owned());
            }
        }
        clipped
    }

    fn is_clipped(&self, text: Entity, lines: &TextLayoutInfo) -> bool {
        let world = self.app.world();
        let viewport = self.resource::<Viewport>();
        let size = lines.size * viewport.unit;

        let Some(text_box) = node_rect(world, text) else { return true };
        if text_box.is_empty() || size.y >= text_box.height() + HEIGHT_TOLERANCE * viewport.unit {
            return true;
        }

        // The width of wrapped text is no guide, as it counts the space at the end of a line.
        let layout = world.get::<TextLayout>(text);
        let is_one_line = layout.is_some_and(|layout| layout.linebreak == LineBreak::NoWrap);
        let width = if is_one_line { size.x } else { 0.0 };
        let covered = text_box.union_point(text_box.min + Vec2::X * width).inflate(-EDGE_TOLERANCE);

        if overflows_sideways(world, text, covered) {
            return true;
        }
        if viewport.is_narrow() && overflows_vertically(world, text, covered) {
            return true;
        }
        let can_scroll = viewport.is_narrow() && world.get::<CalculatedClip>(text).is_some();
        let window = Rect::from_corners(Vec2::ZERO, self.window().physical_size().as_vec2());
        !can_scroll && window.union(covered) != window
    }
}

/// Returns whether a text crosses a side of any box that holds it.
fn overflows_sideways(world: &World, text: Entity, covered: Rect) -> bool {
    self_and_ancestors(world, text)
        .filter_map(|entity| node_rect(world, entity))
        .any(|outer| covered.min.x < outer.min.x || covered.max.x > outer.max.x)
}

/// Returns whether a text crosses the top or the bottom of a box that holds it. The search ends at
/// the first box that is placed absolutely, since what scrolls may lie above or below its window.
fn overflows_vertically(world: &World, text: Entity, covered: Rect) -> bool {
    let is_absolute = |entity: Entity| {
        world.get::<Node>(entity).is_some_and(|node| node.position_type == PositionType::Absolute)
    };
    self_and_ancestors(world, text)
        .take_while(|&entity| !is_absolute(entity))
        .filter_map(|entity| node_rect(world, entity))
        .any(|outer| covered.min.y < outer.min.y || covered.max.y > outer.max.y)
}

fn self_and_ancestors(world: &World, entity: Entity) -> impl Iterator<Item = Entity> {
    successors(Some(entity), |&child| world.get::<ChildOf>(child).map(ChildOf::parent))
}

/// Returns where a UI node was laid out, in physical pixels.
fn node_rect(world: &World, entity: Entity) -> Option<Rect> {
    let size = world.get::<ComputedNode>(entity)?.size;
    let center = world.get::<UiGlobalTransform>(entity)?.translation;
    Some(Rect::from_center_size(center, size))
}
