//! Exports a player's games and progress as one zip file, which is how they leave a browser.

use bevy::prelude::*;
use wuzi_disk as disk;
use wuzi_words::t;

use super::{LastGame, Profiles, archive};
use crate::platform::storage::Storage;
use crate::text;
use crate::ui::language::Wording;
use crate::ui::notice::Notices;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(export);
}

/// Writes the present player's files to a zip file that is named after the player.
#[derive(Event, Clone)]
pub struct Export;

fn export(
    _: On<Export>,
    mut last_game: ResMut<LastGame>,
    mut notices: ResMut<Notices>,
    storage: Res<Storage>,
    profiles: Res<Profiles>,
    words: Res<Wording>,
) {
    last_game.file();
    storage.flush();
    let name = profiles.name(profiles.current()).replace(['/', '\\'], " ");
    let file = format!("{}.zip", if name.is_empty() { "Wuzi" } else { &name });
    let zip = archive::pack(&storage.own_path(""), last_game.record());
    match zip.and_then(|zip| disk::write_atomically(file.as_ref(), &zip)) {
        Ok(()) => notices.alert(t!(words, "exported", file = file)),
        Err(error) => {
            let cause = text::io_error(&words, &error);
            notices.alert(t!(words, "cannot-save", file = file, cause = cause));
        }
    }
}
