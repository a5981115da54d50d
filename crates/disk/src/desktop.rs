//! Files on the desktop. A file is replaced in one step, or not at all.

pub use std::fs::{create_dir_all, read, remove_dir_all, remove_file, rename};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

use crate::Metadata;

/// Returns the data folder: `WUZI_HOME` if it is set, or else the platform's usual place.
pub fn default_home() -> PathBuf {
    if let Some(home) = env::var_os("WUZI_HOME")
        && !home.is_empty()
    {
        return home.into();
    }
    match ProjectDirs::from("", "", "Wuzi") {
        Some(folders) => folders.data_dir().into(),
        None => ".wuzi".into(),
    }
}

/// Opens a file for reading.
pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    fs::File::open(path)
}

/// Returns a file's length and the time of its last write.
pub fn metadata(path: &Path) -> io::Result<Metadata> {
    let metadata = path.metadata()?;
    Ok(Metadata { length: metadata.len(), modified: metadata.modified().ok() })
}

/// Returns whether there is a file or a folder at this path.
pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Returns whether writing to this path would replace a file.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// Returns whether two paths lead to the same existing file.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    // The comparison opens both paths, and opening a named pipe would wait for a writer.
    one.is_file() && other.is_file() && same_file::is_same_file(one, other).unwrap_or(false)
}

/// Returns the files and folders in a folder, or nothing if it cannot be read.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(folder) else { return Vec::new() };
    entries.flatten().map(|entry| entry.path()).collect()
}

/// Opens a temporary file that takes the place and the mode of `path` when it is committed.
///
/// A symbolic link stays, and its target is replaced. A read-only file is refused, even though its
/// folder would let it be replaced.
pub fn begin_atomic_write(path: &Path) -> io::Result<AtomicWriteFile> {
    let target = follow_links(path);
    match fs::metadata(&target) {
        Ok(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => AtomicWriteFile::open(target),
    }
}

/// Creates or replaces a file in one step.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = begin_atomic_write(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Writes a file without removing others to make room. On the desktop no write ever removes any,
/// so this is [`write_atomically`].
pub fn write_if_room(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_atomically(path, bytes)
}

/// Returns the path at the end of a chain of symbolic links. No file need exist there yet.
fn follow_links(path: &Path) -> PathBuf {
    // Links may form a loop.
    const MAX_LINKS: usize = 63;
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        let Some(folder) = path.parent() else { break };
        let Ok(target) = fs::read_link(&path) else { break };
        path = folder.join(target);
    }
    path
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::symlink;

    use super::*;

    #[test]
    fn a_file_is_the_same_through_a_link_but_not_as_a_copy() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        fs::write(at("game"), "h8").unwrap();
        fs::write(at("copy"), "h8").unwrap();
        symlink("game", at("link")).unwrap();
        assert!(is_same_file(&at("game"), &at("link")));
        assert!(!is_same_file(&at("game"), &at("copy")));
        assert!(!is_same_file(&at("missing"), &at("missing")));
    }

    #[test]
    fn writing_to_a_link_replaces_its_target() {
        let folder = tempfile::tempdir().unwrap();
        let at = |name: &str| folder.path().join(name);
        symlink("game", at("inner")).unwrap();
        symlink("inner", at("outer")).unwrap();
        write_atomically(&at("outer"), b"h8").unwrap();
        assert!(at("outer").is_symlink() && at("inner").is_symlink());
        assert_eq!(read(at("game")).unwrap(), b"h8");

        symlink("loop", at("loop")).unwrap();
        assert!(write_atomically(&at("loop"), b"h8").is_err());
    }
}
