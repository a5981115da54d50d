//! Opening the server's SQLite file: its tables, their migration, and a disk that takes no write.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags};
use url::Url;
use wuzi_disk::make_private;
use wuzi_store::move_aside;

const VERSION: i64 = 3;

/// The tables that every version has. `entries` is the log of each room's present game.
const FIRST_TABLES: &str = "
    CREATE TABLE entries (game INTEGER, place INTEGER, entry TEXT NOT NULL, PRIMARY KEY (game, place))
        WITHOUT ROWID;
    CREATE TABLE clock (time INTEGER NOT NULL);
    INSERT INTO clock VALUES (0);";

/// Returns the SQL that adds the tables of version 2 to a schema.
fn room_tables(schema: &str) -> String {
    format!(
        "CREATE TABLE {schema}.rooms (id INTEGER PRIMARY KEY, is_open INTEGER NOT NULL, head TEXT NOT NULL);
        CREATE INDEX {schema}.open_rooms ON rooms (id) WHERE is_open;
        CREATE TABLE {schema}.links (token BLOB PRIMARY KEY, room INTEGER NOT NULL) WITHOUT ROWID;
        CREATE TABLE {schema}.earlier_games
            (room INTEGER, number INTEGER, game TEXT NOT NULL, PRIMARY KEY (room, number));
        CREATE TABLE {schema}.probe (id INTEGER PRIMARY KEY, filler BLOB);"
    )
}

/// Returns the SQL that adds the tables of version 3 to a schema.
fn club_tables(schema: &str) -> String {
    format!(
        "CREATE TABLE {schema}.clubs (id INTEGER PRIMARY KEY, head TEXT NOT NULL);
        CREATE TABLE {schema}.club_keys (key TEXT PRIMARY KEY, club INTEGER NOT NULL) WITHOUT ROWID;
        CREATE INDEX {schema}.keys_of_club ON club_keys (club);
        CREATE TABLE {schema}.club_games
            (club INTEGER, place INTEGER, game TEXT NOT NULL, PRIMARY KEY (club, place)) WITHOUT ROWID;"
    )
}

/// This fills the tables of version 2 from version 1, where a room was a row of `games`. A head
/// that is damaged is copied as it is.
const FROM_VERSION_1: &str = "
    INSERT INTO rooms SELECT id, TRUE, head FROM games;
    INSERT OR IGNORE INTO links SELECT unhex(keys.atom), games.id
        FROM games, json_tree(iif(json_valid(head), head, '{}'), '$.keys') AS keys
        WHERE keys.type = 'text';";

/// Opens the file for this server alone, and brings it to the present version. Returns `None` for a
/// file from a newer version. With no path, the database is in memory.
pub fn open_for_writing(path: Option<&Path>) -> rusqlite::Result<Option<Connection>> {
    let connection = match path {
        Some(path) => {
            // Whatever keeps the file from being made, SQLite reports it next.
            let _ = create_private(path);
            make_private(path);
            Connection::open(path)?
        }
        None => Connection::open_in_memory()?,
    };
    // A server that was killed a moment ago may not have let go yet.
    connection.busy_timeout(Duration::from_secs(1))?;
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    let version = version_of(&connection)?;
    if version > VERSION {
        return Ok(None);
    }
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    // An erased club must leave no name behind in the file.
    connection.pragma_update(None, "secure_delete", true)?;
    let rooms = room_tables("main");
    let clubs = format!("{} PRAGMA user_version = {VERSION};", club_tables("main"));
    let changes = match version {
        0 => format!("{FIRST_TABLES} {rooms} {clubs}"),
        1 => format!("{rooms} {FROM_VERSION_1} DROP TABLE games; {clubs}"),
        2 => clubs,
        _ => String::new(),
    };
    connection.execute_batch(&format!("BEGIN EXCLUSIVE; {changes} COMMIT;"))?;
    Ok(Some(connection))
}

/// Opens the file without writing or locking anything. An older version is migrated in memory.
/// Returns `None` for a file of an unknown version.
pub fn open_for_reading(path: &Path) -> rusqlite::Result<Option<Connection>> {
    let connection = if wal_path(path).exists() {
        // A connection that believes itself alone keeps the log's index in memory.
        let without_locks = if cfg!(windows) { "win32-none" } else { "unix-none" };
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY;
        let connection = Connection::open_with_flags_and_vfs(path, flags, without_locks)?;
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
        connection
    } else {
        let url = std::path::absolute(path).ok().and_then(|path| Url::from_file_path(path).ok());
        let url = url.ok_or_else(|| rusqlite::Error::InvalidPath(path.into()))?;
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_URI;
        Connection::open_with_flags(format!("{url}?immutable=1"), flags)?
    };
    let clubs = club_tables("temp");
    let changes = match version_of(&connection)? {
        1 => format!("{} {FROM_VERSION_1} {clubs}", room_tables("temp")),
        2 => clubs,
        VERSION => String::new(),
        _ => return Ok(None),
    };
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    connection.execute_batch(&changes)?;
    Ok(Some(connection))
}

/// Renames a file that cannot be used, together with its log, and returns its new path.
pub fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let aside = move_aside(path)?;
    if wal_path(path).exists() {
        fs::rename(wal_path(path), wal_path(&aside))?;
    }
    Ok(aside)
}

fn version_of(connection: &Connection) -> rusqlite::Result<i64> {
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}

/// Returns the path of SQLite's write-ahead log.
fn wal_path(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push("-wal");
    name.into()
}

/// Makes an empty file that only its owner may read. SQLite gives its log the same mode.
fn create_private(path: &Path) -> io::Result<()> {
    let mut options = fs::OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path).map(drop)
}
