//! Saving records, in the format that a file's name asks for.

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;
use thiserror::Error;

use super::{Format, Limit, Loss, Record, loss, movetext, native, psq, sgf};
use crate::rules::{ByColor, Color, Game, Move, Point, Size};

#[derive(Clone, Debug)]
pub struct Written {
    pub bytes: Vec<u8>,
    pub losses: Vec<Loss>,
}

/// Why nothing was written. A file that was there is as it was.
#[derive(Debug, Error)]
pub enum WriteError {
    Io(#[from] io::Error),
    /// The extension is unknown, or is one that Wuzi only reads.
    UnknownFormat,
    NoGames,
    BoardTooLarge(Size),
    NotAlternating(Format),
    /// Wuzi would not open the file again.
    TooLarge,
}

/// Only SGF holds more than one game.
pub fn write(records: &[Record], format: Format) -> Result<Written, WriteError> {
    let first = records.first().ok_or(WriteError::NoGames)?;
    let line = || alternating_line(first).ok_or(WriteError::NotAlternating(format));
    let bytes = match format {
        Format::Wuzi => native::write(first)?,
        Format::Sgf => sgf::write(records)?.into_bytes(),
        Format::Psq => psq::write(first, &line()?)?.into_bytes(),
        Format::Text => movetext::write(first.rules().size(), &line()?).into_bytes(),
        Format::Lib => return Err(WriteError::UnknownFormat),
    };
    Limit::Bytes.check(bytes.len()).map_err(|_| WriteError::TooLarge)?;
    Ok(Written { bytes, losses: loss::losses(records, format) })
}

/// Replaces the file in one step, or not at all.
pub fn write_file(path: &Path, records: &[Record]) -> Result<Vec<Loss>, WriteError> {
    let written = write(records, Format::from_path(path).ok_or(WriteError::UnknownFormat)?)?;
    write_atomically(path, &written.bytes)?;
    Ok(written.losses)
}

/// The same for any bytes.
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Moves from an empty board, Black's first, that reach the main line's final position. A side
/// that is out of turn passes. None if the game would end on the way.
fn alternating_line(record: &Record) -> Option<Vec<Option<Point>>> {
    let end = record.final_position();
    let mut setup =
        ByColor::from_fn(|side| end.setup().iter().filter(move |stone| stone.1 == side));
    let mut moves = Vec::new();
    while moves.len() < end.setup().len() {
        let pair = Color::BOTH.into_iter().filter_map(|color| setup[color].next());
        moves.extend(pair.map(|&(point, color)| Move { color, point: Some(point) }));
    }
    let mut game = Game::new(record.rules());
    for played in moves.iter().chain(end.moves()) {
        if played.color != game.to_move() {
            game.pass().ok()?;
        }
        match played.point {
            Some(point) => game.play_strictly(point).ok()?,
            None => game.pass().ok()?,
        }
    }
    let verdict = |game: &Game| game.outcome().map(|outcome| outcome.winner());
    (verdict(&game) == verdict(&end)).then(|| game.moves().iter().map(|m| m.point).collect())
}
