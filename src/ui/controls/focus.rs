//! The keyboard's focus, and where Tab and the arrows move it.

use bevy::prelude::*;

use super::Control;
use crate::ui::Layout;
use crate::ui::keys::KeyPress;
use crate::ui::navigation::Navigated;

/// These weigh a sideways gap against the distance ahead. Left and right keep to their row, while up
/// and down take the next row, wherever it lies.
const OTHER_ROW_COST: f32 = 10.0;
const OTHER_COLUMN_COST: f32 = 0.1;
/// Of two controls that are equally near, this small cost picks the one that is better lined up.
const OFF_CENTER_COST: f32 = 0.02;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>().add_observer(clear_focus);
}

/// The id of the control that Enter presses. A click never gives the focus, and takes it away.
#[derive(Resource, Default)]
pub struct Focus(pub Option<String>);

fn clear_focus(_: On<Navigated>, mut focus: ResMut<Focus>) {
    focus.0 = None;
}

/// Returns the control that a key moves the focus to.
///
/// Tab goes in reading order, and an arrow goes to the nearest control in its direction.
pub(super) fn next_focus<'a>(
    controls: &'a [Control],
    focused: Option<&Control>,
    press: &KeyPress,
    layout: &Layout,
) -> Option<&'a Control> {
    let stops: Vec<&Control> = controls.iter().filter(|control| control.is_focusable).collect();
    let direction = match press.code {
        KeyCode::Tab if press.is_plain() && !stops.is_empty() => {
            return Some(next_in_order(&stops, focused, press.modifiers.shift));
        }
        KeyCode::ArrowUp => Vec2::NEG_Y,
        KeyCode::ArrowDown => Vec2::Y,
        KeyCode::ArrowLeft => Vec2::NEG_X,
        KeyCode::ArrowRight => Vec2::X,
        _ => return None,
    };
    let Some(from) = focused.and_then(|focused| layout.rect(&focused.id)) else {
        return stops.first().copied();
    };
    let candidates = stops.into_iter().filter_map(|stop| {
        let cost = cost_of_move(from, layout.rect(&stop.id)?, direction)?;
        Some((cost, stop))
    });
    candidates.min_by(|(a, _), (b, _)| a.total_cmp(b)).map(|(_, stop)| stop)
}

/// Returns the stop after the focused one, or before it, going round at either end.
fn next_in_order<'a>(
    stops: &[&'a Control],
    focused: Option<&Control>,
    is_backwards: bool,
) -> &'a Control {
    let current = focused.and_then(|focused| stops.iter().position(|stop| stop.id == focused.id));
    let next = if is_backwards {
        current.unwrap_or(0) + stops.len() - 1
    } else {
        current.map_or(0, |index| index + 1)
    };
    stops[next % stops.len()]
}

/// Returns a weighted distance between two controls, or `None` if `to` does not lie in that direction.
fn cost_of_move(from: Rect, to: Rect, direction: Vec2) -> Option<f32> {
    let offset = to.center() - from.center();
    let gap = offset.abs() - to.half_size() - from.half_size();
    let gap_ahead = gap.dot(direction.abs());
    let gap_aside = gap.dot(direction.perp().abs()).max(0.0);
    let off_center = offset.dot(direction.perp()).abs();
    let aside_cost = if direction.y == 0.0 { OTHER_ROW_COST } else { OTHER_COLUMN_COST };
    let is_ahead = offset.dot(direction) > 0.0 && gap_ahead > -1.0;
    is_ahead.then_some(gap_ahead + aside_cost * gap_aside + OFF_CENTER_COST * off_center)
}
