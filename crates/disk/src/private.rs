//! Files that only their owner may read, because they hold the keys to seats in online games.
//!
//! Only Unix needs modes for that. On Windows the data folder is already private to its user.

use std::io;
use std::path::Path;

/// Replaces a file in one step, with one that only its owner may read.
#[cfg(unix)]
pub fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    use std::io::Write;
    use std::os::unix::fs::PermissionsExt;

    let mut file = crate::begin_atomic_write(path)?;
    file.set_permissions(std::fs::Permissions::from_mode(0o600))?;
    file.write_all(bytes)?;
    file.commit()
}

/// Replaces a file in one step.
#[cfg(not(unix))]
pub fn write_privately(path: &Path, bytes: &[u8]) -> io::Result<()> {
    crate::write_atomically(path, bytes)
}

/// Takes away everyone else's access to a file, to its log if it is a database, and to copies of
/// these that were set aside. Only the file itself is followed if it is a symbolic link.
#[cfg(unix)]
pub fn make_private(path: &Path) {
    use std::os::unix::fs::PermissionsExt;

    let name_of = |file: &Path| file.file_name().unwrap_or_default().display().to_string();
    let name = name_of(path);
    let mut files = crate::list(path.parent().unwrap_or(path));
    files.retain(|file| is_log_or_copy(&name_of(file), &name) && !file.is_symlink());
    files.push(path.into());
    for file in files {
        if let Ok(metadata) = file.metadata() {
            let owner_only = metadata.permissions().mode() & 0o700;
            // A disk that is read-only, or that has no modes, is no reason not to read the file.
            let _ = std::fs::set_permissions(&file, std::fs::Permissions::from_mode(owner_only));
        }
    }
}

/// Returns whether a name is `ORIGINAL-wal`, `unread-N-ORIGINAL` or `unread-N-ORIGINAL-wal`.
#[cfg(unix)]
fn is_log_or_copy(name: &str, original: &str) -> bool {
    let is_log = |name: &str| name.strip_suffix("-wal") == Some(original);
    match name.strip_prefix("unread-").and_then(|rest| rest.split_once('-')) {
        Some((number, copied)) => {
            number.parse::<u64>().is_ok() && (copied == original || is_log(copied))
        }
        None => is_log(name),
    }
}

/// Does nothing, because only Unix has modes.
#[cfg(not(unix))]
pub fn make_private(_path: &Path) {}

#[cfg(all(test, unix))]
mod tests {
    use std::fs::{self, Permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    #[test]
    fn only_the_file_its_log_and_copies_set_aside_become_private() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        let own = ["a.db", "a.db-wal", "unread-1-a.db", "unread-12-a.db-wal"];
        let others = ["backup-a.db.sh", "a.db.sh", "old-a.db", "unread-x-a.db", "linked"];
        for name in own.iter().chain(&others) {
            fs::write(at(name), "").unwrap();
            fs::set_permissions(at(name), Permissions::from_mode(0o644)).unwrap();
        }
        symlink(at("linked"), at("unread-2-a.db")).unwrap();
        super::make_private(&at("a.db"));
        let mode = |name| fs::metadata(at(name)).unwrap().permissions().mode() & 0o777;
        assert_eq!(own.map(mode), [0o600; 4]);
        assert_eq!(others.map(mode), [0o644; 5]);
    }
}
