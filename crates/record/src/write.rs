//! Records as the bytes of a file.

use std::io;

use thiserror::Error;
use wuzi_rules::{ByColor, Color, Game, Move, Point, Size};

use super::{Format, Limit, Loss, Record, RuleSource, loss, movetext, native, psq, renlib, sgf};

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
    /// A `.lib` holds no other board.
    NotFifteen(Size),
}

/// Only SGF holds more than one game.
pub fn write(records: &[Record], format: Format) -> Result<Written, WriteError> {
    let records = &records.iter().map(Record::tidy).collect::<Vec<_>>()[..];
    let first = records.first().ok_or(WriteError::NoGames)?;
    let line = || alternating_line(first).ok_or(WriteError::NotAlternating(format));
    let bytes = match format {
        Format::Wuzi => native::write(first)?,
        Format::Sgf => sgf::write(records)?.into_bytes(),
        Format::Psq => psq::write(first, &line()?)?.into_bytes(),
        Format::Text => movetext::write(first.rules().size(), &line()?).into_bytes(),
        Format::Lib => renlib::write(first)?,
        Format::Rif | Format::Pos | Format::Sav | Format::Bdt | Format::Rec => {
            return Err(WriteError::UnknownFormat);
        }
    };
    Limit::Bytes.check(bytes.len()).map_err(|_| WriteError::TooLarge)?;
    Ok(Written { bytes, losses: loss::losses(records, format) })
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
        let passes = (played.color != game.to_move()).then_some(None);
        for point in passes.into_iter().chain([played.point]) {
            if game.outcome().is_some() && record.rule_source() == RuleSource::Stated {
                return None;
            }
            game.play_on(point).ok()?;
        }
    }
    let verdict = |game: &Game| game.outcome().map(|outcome| outcome.winner());
    (verdict(&game) == verdict(&end)).then(|| game.moves().iter().map(|m| m.point).collect())
}
