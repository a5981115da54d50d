//! Shrinks a new window that is too large for its monitor, as on many laptops.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;

/// The room that is left for the title bar and the desktop's panels, in logical pixels.
const DESKTOP_MARGIN: Vec2 = Vec2::new(16.0, 96.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(First, fit_monitor);
}

/// Shrinks each new window if need be. `NonSendMarker` keeps the system on the thread that has the windows.
fn fit_monitor(
    mut created: MessageReader<WindowCreated>,
    mut windows: Query<&mut Window>,
    _: NonSendMarker,
) {
    for &WindowCreated { window: entity } in created.read() {
        let monitor = WINIT_WINDOWS.with_borrow(|all| all.get_window(entity)?.current_monitor());
        let Some(monitor) = monitor else { continue };
        let Ok(mut window) = windows.get_mut(entity) else { continue };
        let room = monitor.size().to_logical(monitor.scale_factor());
        if let Some(size) = shrunk(&window, Vec2::new(room.width, room.height)) {
            window.resolution.set(size.x, size.y);
            window.position.center(MonitorSelection::Current);
        }
    }
}

/// Returns the size at which the window fits the monitor, or `None` if it fits already.
fn shrunk(window: &Window, monitor: Vec2) -> Option<Vec2> {
    let WindowResizeConstraints { min_width, min_height, .. } = window.resize_constraints;
    let size = window.size().min(monitor - DESKTOP_MARGIN).max(Vec2::new(min_width, min_height));
    (size != window.size()).then_some(size)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_shrinks_to_a_small_monitor_but_not_below_its_least_size() {
        let shrunk =
            |width, height| shrunk(&crate::platform::window::window(), vec2(width, height));
        assert_eq!(shrunk(1920.0, 1080.0), None);
        assert_eq!(shrunk(1280.0, 720.0), Some(vec2(1200.0, 624.0)));
        assert_eq!(shrunk(640.0, 400.0), Some(vec2(624.0, 360.0)));
    }
}
