//! The collection's tables.

/// The version of the tables, which the file has as its `user_version`.
pub const VERSION: i64 = 3;

/// The statements that make the tables.
///
/// An import is a file or a folder. Each file of My games is an import of its own, and has a stamp.
/// A game stays while any file owns it.
pub const TABLES: &str = "
    CREATE TABLE IF NOT EXISTS imports (
        id INTEGER PRIMARY KEY, path TEXT NOT NULL, stamp INTEGER, games INTEGER NOT NULL DEFAULT 0);
    CREATE INDEX IF NOT EXISTS imports_by_path ON imports (path);
    CREATE TABLE files (
        id INTEGER PRIMARY KEY, import INTEGER NOT NULL, path TEXT NOT NULL, UNIQUE (import, path));
    CREATE INDEX files_by_path ON files (path);
    CREATE TABLE IF NOT EXISTS owners (file INTEGER, game INTEGER, PRIMARY KEY (file, game)) WITHOUT ROWID;
    CREATE INDEX IF NOT EXISTS owners_by_game ON owners (game);
    CREATE TABLE names (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL, words TEXT NOT NULL, UNIQUE (name, words));
    CREATE TABLE IF NOT EXISTS games (
        id INTEGER PRIMARY KEY, fingerprint INTEGER NOT NULL UNIQUE, is_mine INTEGER NOT NULL,
        black INTEGER NOT NULL, white INTEGER NOT NULL, event INTEGER NOT NULL, day INTEGER NOT NULL,
        opening TEXT, result INTEGER NOT NULL, moves INTEGER NOT NULL,
        rule TEXT NOT NULL, renjunet_id INTEGER);
    CREATE INDEX IF NOT EXISTS games_by_black ON games (black);
    CREATE INDEX IF NOT EXISTS games_by_white ON games (white);
    CREATE INDEX IF NOT EXISTS games_by_event ON games (event);
    CREATE INDEX IF NOT EXISTS games_by_day ON games (day);
    CREATE INDEX games_by_rule ON games (rule, day);
    CREATE INDEX games_of_mine ON games (day) WHERE is_mine = 1;
    CREATE INDEX games_by_renjunet_id ON games (renjunet_id) WHERE renjunet_id NOT NULL;
    CREATE TABLE IF NOT EXISTS records (game INTEGER PRIMARY KEY, bytes BLOB NOT NULL);
    CREATE TABLE IF NOT EXISTS positions (
        key INTEGER, game INTEGER, next INTEGER NOT NULL, result INTEGER NOT NULL,
        PRIMARY KEY (key, game)) WITHOUT ROWID;
    CREATE TABLE tallies (
        key INTEGER, rule TEXT, is_mine INTEGER, next INTEGER, result INTEGER, games INTEGER NOT NULL,
        PRIMARY KEY (key, rule, is_mine, next, result)) WITHOUT ROWID;";
