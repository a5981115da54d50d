//! The system's file dialog.

use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_engine::Stop;

use super::job::Request;

/// This resource is present where the system's file dialogs may be tried. Without them the path is typed.
#[derive(Resource)]
pub struct NativeDialogs;

/// The request to show the system's file dialog.
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, reason = "a page's dialog has no title and no filters")
)]
pub struct PickFile {
    pub title: String,
    pub filters: Vec<FileFilter>,
    /// The name suggested for a new file, perhaps with its folder; none asks for a file that exists.
    pub new_name: Option<PathBuf>,
    pub wants_folder: bool,
}

/// A kind of file that the dialog can list.
#[cfg_attr(
    target_family = "wasm",
    expect(dead_code, reason = "a page's dialog has no title and no filters")
)]
pub struct FileFilter {
    pub name: String,
    pub extensions: Vec<&'static str>,
}

/// The answer to [`PickFile`].
pub enum Picked {
    Path(PathBuf),
    Cancelled,
    NoDialog,
}

impl Request for PickFile {
    type Answer = Picked;

    fn serve(self, _: &Stop, answer: &dyn Fn(Picked)) {
        answer(super::native::dialog::show(self));
    }
}
