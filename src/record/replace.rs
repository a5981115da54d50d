//! Replacing a file in one step, or not at all.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// A file that takes this one's place and mode when it is committed. A link stays, and its target
/// is replaced. A read-only file is refused, though its folder would let it be replaced.
pub(crate) fn replacing(path: &Path) -> io::Result<AtomicWriteFile> {
    let target = target_of(path);
    match fs::metadata(&target) {
        Ok(old) if old.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        Err(error) if error.kind() != ErrorKind::NotFound => Err(error),
        _ => AtomicWriteFile::open(target),
    }
}

pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = replacing(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Where a chain of links ends. The file there need not exist yet.
fn target_of(path: &Path) -> PathBuf {
    const MOST_LINKS: usize = 64;
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.into()), follow).take(MOST_LINKS).last().unwrap_or_default()
}
