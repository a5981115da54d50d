//! Text to and from the system's clipboard.

use bevy::clipboard::Clipboard;
use bevy::prelude::*;

/// Stands in for the system's clipboard where there is no window, so that a test leaves it alone.
#[derive(Resource, Default)]
pub struct PrivateClipboard(String);

/// Empty if there is no text to be had.
pub fn read(world: &mut World) -> String {
    if let Some(private) = world.get_resource::<PrivateClipboard>() {
        return private.0.clone();
    }
    let fetched = world.resource_mut::<Clipboard>().fetch_text().poll_result();
    fetched.and_then(Result::ok).unwrap_or_default()
}

/// Says whether the text was taken.
pub fn write(world: &mut World, text: String) -> bool {
    let Some(mut private) = world.get_resource_mut::<PrivateClipboard>() else {
        return world.resource_mut::<Clipboard>().set_text(text).is_ok();
    };
    private.0 = text;
    true
}
