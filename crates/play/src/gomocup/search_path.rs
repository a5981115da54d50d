//! Finding a program by its bare name, as a shell does.

use std::env;
use std::path::{Path, PathBuf};

/// The first program of this name on `PATH`. None for a name with a folder in it, or that of a
/// file in the current folder.
pub fn find_program(name: &Path) -> Option<PathBuf> {
    if name.parent() != Some(Path::new("")) || name.is_file() {
        return None;
    }
    let mut with_suffix = name.as_os_str().to_owned();
    with_suffix.push(env::consts::EXE_SUFFIX);
    let folders = env::var_os("PATH")?;
    let files = |folder: PathBuf| [folder.join(&with_suffix), folder.join(name)];
    env::split_paths(&folders).flat_map(files).find(|file| is_program(file))
}

#[cfg(unix)]
fn is_program(file: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    file.metadata().is_ok_and(|about| about.is_file() && about.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_program(file: &Path) -> bool {
    file.is_file()
}
