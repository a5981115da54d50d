//! The data folder is in the page's storage. Any other file is read once the player has handed it
//! to the page, and is written as a download.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::UNIX_EPOCH;

use wasm_bindgen::prelude::*;

use super::Facts;

const HOME: &str = "/wuzi";

static HANDED_IN: Mutex<BTreeMap<PathBuf, Arc<[u8]>>> = Mutex::new(BTreeMap::new());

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

pub fn usual_home() -> PathBuf {
    HOME.into()
}

/// Makes a player's file readable, and returns its path.
pub fn hand_in(name: &str, bytes: Vec<u8>) -> PathBuf {
    HANDED_IN.lock().unwrap_or_else(PoisonError::into_inner).insert(name.into(), bytes.into());
    name.into()
}

fn key(path: &Path) -> String {
    path.components().collect::<PathBuf>().to_string_lossy().into()
}

fn contents(path: &Path) -> io::Result<Arc<[u8]>> {
    let handed_in = HANDED_IN.lock().unwrap_or_else(PoisonError::into_inner).get(path).cloned();
    handed_in.or_else(|| load(&key(path)).map(Arc::from)).ok_or(ErrorKind::NotFound.into())
}

pub fn read(path: impl AsRef<Path>) -> io::Result<Vec<u8>> {
    contents(path.as_ref()).map(|bytes| bytes.to_vec())
}

pub fn open(path: &Path) -> io::Result<impl Read + use<>> {
    contents(path).map(Cursor::new)
}

pub fn facts(path: &Path) -> io::Result<Facts> {
    contents(path).map(|bytes| Facts { length: bytes.len() as u64, written: Some(UNIX_EPOCH) })
}

pub fn exists(path: &Path) -> bool {
    is_file(path) || !paths_under(&key(path)).is_empty()
}

/// A download replaces nothing, so a file that was handed in does not count.
pub fn is_file(path: &Path) -> bool {
    load(&key(path)).is_some()
}

pub fn is_same_file(one: &Path, other: &Path) -> bool {
    one == other
}

pub fn list(folder: &Path) -> Vec<PathBuf> {
    let child = |path: &String| {
        Path::new(path).ancestors().find(|it| it.parent() == Some(folder)).map(PathBuf::from)
    };
    BTreeSet::from_iter(paths_under(&key(folder)).iter().filter_map(child)).into_iter().collect()
}

pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if !path.starts_with(HOME) {
        download(&path.file_name().unwrap_or_default().to_string_lossy(), bytes);
        return Ok(());
    }
    result_of(store(&key(path), bytes))
}

/// Writes a file of the data folder. Nothing gives way to it, and if it is refused it is not kept.
pub fn write_if_room(path: &Path, bytes: &[u8]) -> io::Result<()> {
    result_of(store_if_room(&key(path), bytes))
}

fn result_of(refusal: Option<String>) -> io::Result<()> {
    match refusal.as_deref() {
        None => Ok(()),
        Some("full") => Err(ErrorKind::StorageFull.into()),
        Some(_) => Err(ErrorKind::PermissionDenied.into()),
    }
}

/// A folder is there for as long as it holds a file.
pub fn create_dir_all(_: impl AsRef<Path>) -> io::Result<()> {
    Ok(())
}

/// The old name is given up first, so that a full storage has room for the new one.
pub fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    if !exists(from.as_ref()) {
        return Err(ErrorKind::NotFound.into());
    }
    let (from, to) = (key(from.as_ref()), key(to.as_ref()));
    for old in paths_under(&from).into_iter().chain([from.clone()]) {
        let (Some(bytes), new) = (load(&old), old.replacen(&from, &to, 1)) else { continue };
        erase(&old);
        write_atomically(new.as_ref(), &bytes).inspect_err(|_| {
            erase(&new);
            store(&old, &bytes);
        })?;
    }
    Ok(())
}

pub fn remove_file(path: impl AsRef<Path>) -> io::Result<()> {
    erase(&key(path.as_ref()));
    Ok(())
}

pub fn remove_dir_all(folder: impl AsRef<Path>) -> io::Result<()> {
    paths_under(&key(folder.as_ref())).iter().try_for_each(remove_file)
}
