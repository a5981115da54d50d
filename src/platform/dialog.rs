//! The system's file dialog.

use std::path::PathBuf;

use bevy::prelude::*;
use wuzi_engine::Stop;

use super::job::Request;

/// Present where the system's file dialogs may be tried. Without them the path is typed.
#[derive(Resource)]
pub struct NativeDialogs;

pub struct PickFile {
    pub title: String,
    /// Each with its name and its extensions.
    pub filters: Vec<(String, Vec<&'static str>)>,
    /// The name suggested for a new file, perhaps with its folder; none asks for a file that exists.
    pub new_name: Option<PathBuf>,
    pub wants_folder: bool,
}

pub enum Picked {
    Path(PathBuf),
    Cancelled,
    NoDialog,
}

impl Request for PickFile {
    type Answer = Picked;

    /// The request is sent to the page, which has the dialog.
    #[cfg(target_family = "wasm")]
    fn serve(self, _: &Stop, answer: &dyn Fn(Picked)) {
        answer(Picked::NoDialog);
    }

    #[cfg(not(target_family = "wasm"))]
    fn serve(self, _: &Stop, answer: &dyn Fn(Picked)) {
        use std::time::{Duration, Instant};

        use bevy::tasks::block_on;

        /// No person dismisses a dialog this quickly: the system has none to show.
        const INSTANT_DISMISSAL: Duration = Duration::from_millis(500);

        let dialog = rfd::AsyncFileDialog::new().set_title(self.title);
        let dialog = self.filters.iter().fold(dialog, |d, (name, ends)| d.add_filter(name, ends));
        let shown = Instant::now();
        let file = match self.new_name {
            Some(path) => {
                let folder = path.parent().filter(|folder| folder.is_dir());
                let dialog = folder.into_iter().fold(dialog, |dialog, it| dialog.set_directory(it));
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                block_on(dialog.set_file_name(name).save_file())
            }
            None if self.wants_folder => block_on(dialog.pick_folder()),
            None => block_on(dialog.pick_file()),
        };
        answer(match file {
            None if shown.elapsed() < INSTANT_DISMISSAL => Picked::NoDialog,
            None => Picked::Cancelled,
            Some(file) => Picked::Path(file.into()),
        });
    }
}
