//! Tells whether a file has changed, without reading it.

use std::path::Path;
use std::time::UNIX_EPOCH;

use serde::{Deserialize, Serialize};
use wuzi_disk as disk;
use wuzi_rules::splitmix64;

/// A hash of a file's length and of the time when it was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stamp(pub i64);

impl Stamp {
    /// Returns a file's stamp, or `None` if there is no such file.
    pub fn of(path: &Path) -> Option<Self> {
        let facts = disk::metadata(path).ok()?;
        let written = facts.modified?.duration_since(UNIX_EPOCH).ok()?;
        Some(Self((splitmix64(facts.length) ^ written.as_nanos() as u64) as i64))
    }
}
