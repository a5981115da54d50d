//! The system's files. One is replaced in one step, or not at all.

pub use std::fs::{create_dir_all, read, remove_dir_all, remove_file, rename};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

use super::Facts;

/// `WUZI_HOME`, or else the platform's data folder.
pub fn usual_home() -> PathBuf {
    let named = env::var_os("WUZI_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    named
        .or(ProjectDirs::from("", "", "Wuzi").map(|dirs| dirs.data_dir().into()))
        .unwrap_or(".wuzi".into())
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    fs::File::open(path)
}

pub fn facts(path: &Path) -> io::Result<Facts> {
    path.metadata().map(|it| Facts { length: it.len(), written: it.modified().ok() })
}

pub fn exists(path: &Path) -> bool {
    path.exists()
}

/// Whether writing there would replace a file.
pub fn is_file(path: &Path) -> bool {
    path.is_file()
}

/// Whether two paths lead to one file that is there.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    matches!((one.canonicalize(), other.canonicalize()), (Ok(one), Ok(other)) if one == other)
}

/// The files and folders in a folder, if it can be read.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
}

/// A file that takes this one's place and mode when it is committed. A link stays, and its target
/// is replaced. A read-only file is refused, though its folder would let it be replaced.
pub fn replacing(path: &Path) -> io::Result<AtomicWriteFile> {
    let target = target_of(path);
    match fs::metadata(&target) {
        Ok(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => AtomicWriteFile::open(target),
    }
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = replacing(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Writes a file. Only a browser's storage has anything else to do when there is no room.
pub fn write_if_room(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_atomically(path, bytes)
}

/// Where a chain of links ends. The file there need not exist yet.
fn target_of(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 64;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.into()), follow).take(MOST_LINKS).last().unwrap_or_default()
}
