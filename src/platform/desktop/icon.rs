//! The window's icon. Wayland and macOS have no use for it: they take an installed program's.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::WindowCreated;
use bevy::winit::WINIT_WINDOWS;
use tiny_skia::Pixmap;
use winit::window::Icon;

const PNG: &[u8] = include_bytes!("../../../assets/icon.png");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, set_icon);
}

/// Gives each new window the icon. `NonSendMarker` keeps the system on the thread that has the windows.
fn set_icon(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    for created in created.read() {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(created.window) {
                window.set_window_icon(icon());
            }
        });
    }
}

fn icon() -> Option<Icon> {
    let picture = Pixmap::decode_png(PNG).ok()?;
    let colors = picture.pixels().iter().map(|pixel| pixel.demultiply());
    let bytes = colors.flat_map(|color| [color.red(), color.green(), color.blue(), color.alpha()]);
    Icon::from_rgba(bytes.collect(), picture.width(), picture.height()).ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_decodes() {
        assert!(super::icon().is_some());
    }
}
