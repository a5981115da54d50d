//! Files that only their owner may read, because they hold the keys to seats.
//!
//! Only Unix needs modes for that. On Windows the data folder is already its user's own.

use std::io;
use std::path::Path;

/// Replaces a file in one step, with one that only its owner may read.
#[cfg(unix)]
pub fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    use std::io::Write;
    use std::os::unix::fs::PermissionsExt;

    let mut file = super::replacing(path)?;
    file.set_permissions(std::fs::Permissions::from_mode(0o600))?;
    file.write_all(bytes)?;
    file.commit()
}

#[cfg(not(unix))]
pub fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    super::write_atomically(path, bytes)
}

/// Takes away everyone else's access to a file, and to the files that are named after it: a
/// database's log, and copies that were set aside.
#[cfg(unix)]
pub fn make_private(path: &Path) {
    use std::os::unix::fs::PermissionsExt;

    let name_of = |file: &Path| file.file_name().unwrap_or_default().display().to_string();
    let name = name_of(path);
    for file in super::list(path.parent().unwrap_or(path)) {
        if name_of(&file).contains(&name)
            && let Ok(metadata) = file.metadata()
        {
            let owners_part = metadata.permissions().mode() & 0o700;
            // A disk that is read-only, or that has no modes, is no reason not to read the file.
            let _ = std::fs::set_permissions(&file, std::fs::Permissions::from_mode(owners_part));
        }
    }
}

#[cfg(not(unix))]
pub fn make_private(_path: &Path) {}
