//! The desktop's file dialog.

use std::time::{Duration, Instant};

use bevy::tasks::block_on;

use crate::platform::dialog::{PickFile, Picked};

/// No person dismisses a dialog this quickly: the system has none to show.
const INSTANT_DISMISSAL: Duration = Duration::from_millis(500);

/// Shows the dialog, and blocks until it is closed.
pub fn show(request: PickFile) -> Picked {
    let mut dialog = rfd::AsyncFileDialog::new().set_title(request.title);
    for filter in &request.filters {
        dialog = dialog.add_filter(&filter.name, &filter.extensions);
    }
    let shown = Instant::now();
    let file = match request.new_name {
        Some(path) => {
            if let Some(folder) = path.parent().filter(|folder| folder.is_dir()) {
                dialog = dialog.set_directory(folder);
            }
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            block_on(dialog.set_file_name(name).save_file())
        }
        None if request.wants_folder => block_on(dialog.pick_folder()),
        None => block_on(dialog.pick_file()),
    };
    match file {
        None if shown.elapsed() < INSTANT_DISMISSAL => Picked::NoDialog,
        None => Picked::Cancelled,
        Some(file) => Picked::Path(file.into()),
    }
}
