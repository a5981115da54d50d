//! Opens the collection: to change it, or to read it even where nothing can be written.

use std::fs;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use url::Url;
use wuzi_store::{GAMES, LoadError, StoreError, move_aside};

use super::schema::{TABLES, VERSION};
use super::writer::enlarge_cache;
use super::{Collection, CollectionError, FILE, Result, upgrade};

/// The name of SQLite's file system layer that takes no locks.
const WITHOUT_LOCKS: &str = if cfg!(windows) { "win32-none" } else { "unix-none" };

impl Collection {
    /// Opens the collection in a player's folder. A file that is damaged, or from a newer version, is
    /// set aside, and a new one is begun; the [`StoreError`] then says so.
    pub fn open(folder: &Path) -> Result<(Self, Option<StoreError>)> {
        fs::create_dir_all(folder).map_err(CollectionError::Io)?;
        let path = folder.join(FILE);
        let cause = match connect(&path) {
            Ok(Some(db)) => return Ok((Self { db, my_games: folder.join(GAMES) }, None)),
            Ok(None) => LoadError::Newer,
            Err(CollectionError::Damaged) => LoadError::Foreign,
            Err(error) => return Err(error),
        };
        let set_aside = Some(move_aside(&path).map_err(CollectionError::Io)?);
        let (fresh, _) = Self::open(folder)?;
        Ok((fresh, Some(StoreError::Unreadable { path, cause, set_aside })))
    }

    /// Opens the collection even on a disk that is full or read-only. Changes may then fail, or last
    /// only as long as the value, so import nothing into it.
    pub fn open_to_read(folder: &Path) -> Result<(Self, Option<StoreError>)> {
        match Self::open(folder) {
            Err(error @ (CollectionError::Io(_) | CollectionError::Database(_))) => {
                let collection = Self::open_without_writing(folder).ok().flatten().ok_or(error)?;
                Ok((collection, None))
            }
            opened => opened,
        }
    }

    /// Opens the collection without touching the disk, or returns `None` for a file from a newer
    /// version. A file from an earlier version is upgraded in memory.
    pub(super) fn open_without_writing(folder: &Path) -> Result<Option<Self>> {
        let path = folder.join(FILE);
        let my_games = folder.join(GAMES);
        let mut in_memory = Connection::open_in_memory()?;
        if path.try_exists().map_err(CollectionError::Io)? {
            let db = connect_read_only(&path)?;
            match version(&db)? {
                VERSION => return Ok(Some(Self { db, my_games })),
                ..VERSION => copy(&db, &mut in_memory)?,
                _ => return Ok(None),
            }
        }
        in_memory.pragma_update(None, "temp_store", "MEMORY")?;
        bring_up_to_date(&mut in_memory)?;
        let mut collection = Self { db: in_memory, my_games };
        collection.sync_my_games()?;
        Ok(Some(collection))
    }
}

fn version(db: &Connection) -> rusqlite::Result<i64> {
    db.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Connects to an up-to-date database, or returns `None` for a file from a newer version.
fn connect(path: &Path) -> Result<Option<Connection>> {
    let mut db = Connection::open(path)?;
    db.busy_timeout(Duration::from_secs(2))?;
    if version(&db)? == 0 {
        db.pragma_update(None, "auto_vacuum", "INCREMENTAL")?;
        // With a log, a search goes on while games are imported.
        db.pragma_update(None, "journal_mode", "WAL")?;
    }
    db.pragma_update(None, "journal_size_limit", 1 << 22)?;
    bring_up_to_date(&mut db)?;
    Ok((version(&db)? == VERSION).then_some(db))
}

/// Makes the tables of a new collection, or upgrades those of an earlier version.
fn bring_up_to_date(db: &mut Connection) -> Result<()> {
    if version(db)? >= VERSION {
        return Ok(());
    }
    enlarge_cache(db)?;
    let db = db.transaction_with_behavior(TransactionBehavior::Immediate)?;
    // Another Wuzi may have done it meanwhile.
    match version(&db)? {
        0 => db.execute_batch(TABLES)?,
        earlier @ ..VERSION => upgrade::upgrade(&db, earlier)?,
        _ => return Ok(()),
    }
    db.pragma_update(None, "user_version", VERSION)?;
    Ok(db.commit()?)
}

/// Connects without making the log or its index, which SQLite usually needs even to read.
fn connect_read_only(path: &Path) -> Result<Connection> {
    let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
    let has_log = fs::metadata(path.with_extension("sqlite-wal")).is_ok_and(|log| log.len() > 0);
    let path = std::path::absolute(path).map_err(CollectionError::Io)?;
    let db = match Url::from_file_path(&path) {
        Ok(url) if !has_log => Connection::open_with_flags(format!("{url}?immutable=1"), flags)?,
        _ => Connection::open_with_flags_and_vfs(&path, flags, WITHOUT_LOCKS)?,
    };
    // In this mode the index of a log is kept in memory.
    db.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    db.pragma_update(None, "temp_store", "MEMORY")?;
    Ok(db)
}

/// Copies every table, and the version.
fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    let to = to.transaction()?;
    let mut tables = from.prepare("SELECT name, sql FROM sqlite_schema WHERE type = 'table'")?;
    for table in tables.query_map([], |row| <(String, String)>::try_from(row))? {
        let (name, definition) = table?;
        to.execute_batch(&definition)?;
        let mut all = from.prepare(&format!("SELECT * FROM {name}"))?;
        let columns = all.column_count();
        let places = vec!["?"; columns].join(",");
        let mut insert = to.prepare(&format!("INSERT INTO {name} VALUES ({places})"))?;
        let mut rows = all.query([])?;
        while let Some(row) = rows.next()? {
            for column in 0..columns {
                insert.raw_bind_parameter(column + 1, row.get_ref(column)?)?;
            }
            insert.raw_execute()?;
        }
    }
    to.pragma_update(None, "user_version", version(from)?)?;
    Ok(to.commit()?)
}
