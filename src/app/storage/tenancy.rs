//! Which of several running copies has the data folder: the first. The others only add games to it.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use jiff::Timestamp;

use crate::record::Record;

const LOCK: &str = "lock";

pub(super) enum Tenancy {
    /// With the lock, which the system frees however the process ends. A folder that cannot be
    /// locked at all is used without one.
    Owner(Option<File>),
    Guest {
        /// A game's id is the moment that it began, so a lower one is not this copy's own.
        since: u64,
        /// The ids under which such games are filed here.
        copies: Mutex<HashMap<u64, u64>>,
    },
}

impl Tenancy {
    pub fn claim(home: &Path) -> Self {
        let open = || File::options().append(true).read(true).create(true).open(home.join(LOCK));
        let Ok(file) = fs::create_dir_all(home).and_then(|()| open()) else {
            return Self::Owner(None);
        };
        match file.try_lock() {
            Ok(()) => Self::Owner(Some(file)),
            Err(TryLockError::WouldBlock) => Self::Guest { since: now(), copies: Mutex::default() },
            Err(TryLockError::Error(_)) => Self::Owner(None),
        }
    }

    pub fn is_guest(&self) -> bool {
        matches!(self, Self::Guest { .. })
    }

    /// A game as this copy may file it: a guest never writes over one that the owner may be playing.
    pub fn own(&self, mut record: Arc<Record>) -> Arc<Record> {
        if let Self::Guest { since, copies } = self
            && let Some(id) = record.info.id.filter(|id| id < since)
        {
            let mut copies = copies.lock().unwrap_or_else(PoisonError::into_inner);
            Arc::make_mut(&mut record).info.id = Some(*copies.entry(id).or_insert_with(now));
        }
        record
    }
}

impl Drop for Tenancy {
    /// Closing is not enough while a child process that is being started shares the file.
    fn drop(&mut self) {
        if let Self::Owner(Some(file)) = self {
            file.unlock().unwrap_or_default();
        }
    }
}

fn now() -> u64 {
    Timestamp::now().as_microsecond().unsigned_abs()
}
