//! Watches the data folder: takes it over from a window that has closed, and reports its errors.

use bevy::prelude::*;

use super::LastGame;
use crate::platform::IS_BROWSER;
use crate::platform::storage::Storage;
use crate::schedule::FrameSystems;
use crate::text;
use crate::ui::language::Wording;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (take_over, report_errors).chain().in_set(FrameSystems::Time));
}

/// The window that owned the data folder has closed, and this one owns it now.
#[derive(Event)]
pub(super) struct TookOver;

/// Makes this window the folder's owner, if it was a guest and the owner has closed.
fn take_over(storage: Res<Storage>, mut last_game: ResMut<LastGame>, mut commands: Commands) {
    if storage.take_over() {
        last_game.take_over();
        commands.trigger(TookOver);
    }
}

/// Tells the player of each file that could not be read or written.
fn report_errors(
    storage: Res<Storage>,
    words: Res<Wording>,
    mut notices: ResMut<Notices>,
    mut reported: Local<Vec<String>>,
) {
    for error in storage.take_errors() {
        let message = text::store_error(&words, error);
        // A browser's storage refuses every file for the same reason, which is given once.
        if IS_BROWSER {
            if reported.contains(&message) {
                continue;
            }
            reported.push(message.clone());
        }
        notices.alert(message);
    }
}
