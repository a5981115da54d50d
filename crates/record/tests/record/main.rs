//! The file formats: what is read, what is written, and what is refused.

mod bad_input;
mod guessed_rules;
mod lib_files;
mod movetext;
mod native;
mod other_formats;
mod outside;
mod psq;
mod results;
mod round_trip;
mod saved_forms;
mod sgf;
mod sites;
mod writing_over;

use std::path::Path;

use wuzi_record::{
    Defaults, Format, Location, Loss, NodeId, ParsedFile, ReadError, Reader, Record, Save, Warning,
    WriteError, write,
};
use wuzi_rules::{Color, IllegalMoveError, Point};

fn read(bytes: impl AsRef<[u8]>) -> Result<ParsedFile, ReadError> {
    Reader::default().read_bytes(bytes.as_ref(), None)
}

/// Returns the one game of a file that reads with no warning.
#[track_caller]
fn game_with(bytes: impl AsRef<[u8]>, defaults: Defaults) -> Record {
    let ParsedFile { mut games, warnings, .. } =
        Reader::new(defaults).read_bytes(bytes.as_ref(), None).unwrap();
    assert_eq!((games.len(), warnings), (1, vec![]));
    games.remove(0)
}

#[track_caller]
fn game(bytes: impl AsRef<[u8]>) -> Record {
    game_with(bytes, Defaults::default())
}

/// Returns the main line, such as `H8 I9 pass`.
fn moves(record: &Record) -> String {
    let name = |point| record.rules().size().point_name(point);
    let names: Vec<_> =
        record.main_moves().map(|played| played.point.map_or("pass".into(), name)).collect();
    names.join(" ")
}

fn names(record: &Record) -> [&str; 2] {
    Color::BOTH.map(|color| record.info.players[color].name.as_str())
}

/// Returns the winner of a game that has a result, or `None` for a draw.
#[track_caller]
fn winner(record: &Record) -> Option<Color> {
    record.result().unwrap().winner
}

fn point(name: &str) -> Point {
    wuzi_rules::Size::STANDARD.parse_point(name).unwrap()
}

/// Returns the node this many steps down the main line.
fn nth(record: &Record, n: usize) -> NodeId {
    record.line_from(NodeId::ROOT).nth(n).unwrap()
}

/// Returns a record as the text of a file, and what that loses.
fn written(record: &Record, format: Format) -> (String, Vec<Loss>) {
    let written = write(std::slice::from_ref(record), format).unwrap();
    (String::from_utf8(written.bytes).unwrap(), written.losses)
}

/// Saves games as every subcommand does, and returns what that loses.
fn save(path: &Path, records: &[Record]) -> Result<Vec<Loss>, WriteError> {
    let save = Save::prepare(path, records, None)?;
    save.commit()?;
    Ok(save.losses)
}

fn place(line: usize, column: usize) -> Location {
    Location::Text { line, column }
}

/// Returns the warning for an illegal move on the first game's main line.
fn illegal(number: usize, point: &str, cause: IllegalMoveError) -> Warning {
    Warning::IllegalMove { game: 1, number, point: Some(point.into()), in_variation: false, cause }
}
