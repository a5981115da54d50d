//! Files in a browser. The data folder is in the page's storage. Any other file can be read once
//! the player has uploaded it to the page, and is written as a download.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::UNIX_EPOCH;

use wasm_bindgen::prelude::*;

use crate::Metadata;

const HOME: &str = "/wuzi";

/// The files that the player has picked or dropped, by name.
static UPLOADS: Mutex<BTreeMap<PathBuf, Arc<[u8]>>> = Mutex::new(BTreeMap::new());

// The two functions that store return nothing, or else the reason why they could not.
#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    fn load(path: &str) -> Option<Vec<u8>>;
    fn store(path: &str, bytes: &[u8]) -> Option<String>;
    #[wasm_bindgen(js_name = storeIfRoom)]
    fn store_if_room(path: &str, bytes: &[u8]) -> Option<String>;
    fn erase(path: &str);
    #[wasm_bindgen(js_name = pathsUnder)]
    fn paths_under(folder: &str) -> Vec<String>;
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn download(name: &str, bytes: &[u8]);
}

/// Returns the path of the data folder.
pub fn default_home() -> PathBuf {
    HOME.into()
}

/// Makes a file that the player has picked or dropped readable, and returns its path.
pub fn add_upload(name: &str, bytes: Vec<u8>) -> PathBuf {
    let mut uploads = UPLOADS.lock().unwrap_or_else(PoisonError::into_inner);
    uploads.insert(name.into(), bytes.into());
    name.into()
}

/// Returns the key under which the page's storage keeps a path.
fn storage_key(path: &Path) -> String {
    let normalized: PathBuf = path.components().collect();
    normalized.to_string_lossy().into()
}

/// Returns the bytes of an upload, or else of a stored file.
fn contents(path: &Path) -> io::Result<Arc<[u8]>> {
    let upload = UPLOADS.lock().unwrap_or_else(PoisonError::into_inner).get(path).cloned();
    let bytes = upload.or_else(|| load(&storage_key(path)).map(Arc::from));
    bytes.ok_or(ErrorKind::NotFound.into())
}

/// Reads a whole file.
pub fn read(path: impl AsRef<Path>) -> io::Result<Vec<u8>> {
    contents(path.as_ref()).map(|bytes| bytes.to_vec())
}

/// Opens a file for reading.
pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    contents(path).map(Cursor::new)
}

/// Returns a file's length. The storage keeps no times, so every file has the same one.
pub fn metadata(path: &Path) -> io::Result<Metadata> {
    let bytes = contents(path)?;
    Ok(Metadata { length: bytes.len() as u64, modified: Some(UNIX_EPOCH) })
}

/// Returns whether the storage has a file or a folder at this path.
pub fn exists(path: &Path) -> bool {
    is_file(path) || !paths_under(&storage_key(path)).is_empty()
}

/// Returns whether writing to this path would replace a file. A download replaces nothing, so an
/// upload does not count.
pub fn is_file(path: &Path) -> bool {
    load(&storage_key(path)).is_some()
}

/// Returns whether two paths are equal, since a browser has no links.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other
}

/// Returns the files and folders in a folder of the storage.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let mut children = BTreeSet::new();
    for path in paths_under(&storage_key(folder)) {
        let mut ancestors = Path::new(&path).ancestors();
        if let Some(child) = ancestors.find(|ancestor| ancestor.parent() == Some(folder)) {
            children.insert(child.to_owned());
        }
    }
    children.into_iter().collect()
}

/// Stores a file of the data folder, or downloads any other file.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if !path.starts_with(HOME) {
        download(&path.file_name().unwrap_or_default().to_string_lossy(), bytes);
        return Ok(());
    }
    to_result(store(&storage_key(path), bytes))
}

/// Stores a file of the data folder without removing others to make room. A file that does not fit
/// is not kept.
pub fn write_if_room(path: &Path, bytes: &[u8]) -> io::Result<()> {
    to_result(store_if_room(&storage_key(path), bytes))
}

/// Converts the storage's reason for refusing a write into an I/O error.
fn to_result(refusal: Option<String>) -> io::Result<()> {
    match refusal.as_deref() {
        None => Ok(()),
        Some("full") => Err(ErrorKind::StorageFull.into()),
        Some(_) => Err(ErrorKind::PermissionDenied.into()),
    }
}

/// Does nothing, because a folder in the storage exists for just as long as it holds a file.
pub fn create_dir_all(_: impl AsRef<Path>) -> io::Result<()> {
    Ok(())
}

/// Renames a file, or a folder with all that it holds.
pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    if !exists(from.as_ref()) {
        return Err(ErrorKind::NotFound.into());
    }
    let from = storage_key(from.as_ref());
    let to = storage_key(to.as_ref());
    for old in paths_under(&from).into_iter().chain([from.clone()]) {
        let Some(bytes) = load(&old) else { continue };
        let new = old.replacen(&from, &to, 1);
        // The old copy goes first, so that a full storage has room for the new one.
        erase(&old);
        if let Err(error) = write_atomically(new.as_ref(), &bytes) {
            erase(&new);
            store(&old, &bytes);
            return Err(error);
        }
    }
    Ok(())
}

/// Removes a file from the storage, if it is there.
pub fn remove_file(path: impl AsRef<Path>) -> io::Result<()> {
    erase(&storage_key(path.as_ref()));
    Ok(())
}

/// Removes every file under a folder of the storage.
pub fn remove_dir_all(folder: impl AsRef<Path>) -> io::Result<()> {
    for path in paths_under(&storage_key(folder.as_ref())) {
        remove_file(path)?;
    }
    Ok(())
}
