//! Files of self-play games, a line of JSON for each.

use std::fs::{self, File, TryLockError};
use std::io::{BufRead, BufReader, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use wuzi_engine::train::TrainingGame;

use crate::messages::about;

/// Every game's line starts with these bytes.
const LINE_START: &[u8] = b"{\"rule\":";

/// Reads the games of these files, for a step that writes to `out`. There is at least one.
pub fn read(files: &[PathBuf], out: &Path) -> Result<Vec<TrainingGame>, String> {
    let mut games = Vec::new();
    let target = fs::canonicalize(out).ok();
    for path in files {
        let file = File::open(path).map_err(|error| about(path, error))?;
        if target.is_some() && fs::canonicalize(path).ok() == target {
            return Err(about(out, "writing here would replace the games"));
        }
        for (line, number) in BufReader::new(file).split(b'\n').zip(1..) {
            let line = line.map_err(|error| about(path, error))?;
            if !line.trim_ascii().is_empty() {
                games.push(parse(&line).ok_or_else(|| not_a_game(path, number))?);
            }
        }
    }
    if games.is_empty() { Err("the files hold no games".into()) } else { Ok(games) }
}

/// A file that a run goes on writing, and what it holds so far.
pub struct Resumed {
    /// The file, locked, with its cursor after the last whole game.
    pub file: File,
    pub games: u64,
    pub last: Option<TrainingGame>,
}

/// Opens or makes a file of games, to go on writing it. A last game that is only half there is cut
/// off.
pub fn resume(path: &Path) -> Result<Resumed, String> {
    let named = |error| about(path, error);
    let opened = File::options().read(true).write(true).create(true).truncate(false).open(path);
    let mut file = opened.map_err(named)?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(about(path, "another run is writing this file"));
    }
    let mut reader = BufReader::new(&file);
    let mut line = Vec::new();
    let mut games = 0;
    let mut last = None;
    let mut end = 0;
    while reader.read_until(b'\n', &mut line).map_err(named)? > 0 {
        if line.ends_with(b"\n") {
            last = Some(parse(&line).ok_or_else(|| not_a_game(path, games + 1))?);
            games += 1;
            end += line.len() as u64;
        } else if line.iter().zip(LINE_START).any(|(byte, expected)| byte != expected) {
            return Err(not_a_game(path, games + 1));
        }
        line.clear();
    }
    file.set_len(end).map_err(named)?;
    file.seek(SeekFrom::Start(end)).map_err(named)?;
    Ok(Resumed { file, games, last })
}

fn parse(line: &[u8]) -> Option<TrainingGame> {
    serde_json::from_slice(line).ok().filter(TrainingGame::is_valid)
}

fn not_a_game(path: &Path, line: u64) -> String {
    about(path, format_args!("line {line} is not a training game"))
}
