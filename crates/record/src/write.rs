//! Records as the bytes of a file.

use std::io;

use thiserror::Error;
use wuzi_rules::{ByColor, Color, Game, Move, Point, Size};

use crate::formats::{movetext, native, psq, renlib, sgf};
use crate::{Encoding, Format, Limit, Loss, Record, RuleSource, loss};

/// The bytes of a file, and what its format could not hold.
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
    /// SGF has no letters for a board of this size.
    BoardTooLarge(Size),
    /// The format holds only alternating moves, and the record cannot be put as such.
    NotAlternating(Format),
    /// Wuzi would not open the file again.
    TooLarge,
    /// A `.lib` holds only 15×15, and the board has this size.
    NotFifteen(Size),
}

/// Encodes records in a format. Only SGF holds more than one game; the others get the first.
pub fn write(records: &[Record], format: Format) -> Result<Written, WriteError> {
    let (written, _) = write_with_encoding(records, format)?;
    Ok(written)
}

/// Encodes records as [`write()`] does, and also returns the encoding that was chosen for a
/// library. Every other format is in UTF-8.
pub(crate) fn write_with_encoding(
    records: &[Record],
    format: Format,
) -> Result<(Written, Option<Encoding>), WriteError> {
    let records: Vec<Record> = records.iter().map(Record::tidy).collect();
    let first = records.first().ok_or(WriteError::NoGames)?;
    let line = || alternating_line(first).ok_or(WriteError::NotAlternating(format));
    let mut encoding = None;
    let bytes = match format {
        Format::Wuzi => native::write(first)?,
        Format::Sgf => sgf::write(&records)?.into_bytes(),
        Format::Psq => psq::write(first, &line()?)?.into_bytes(),
        Format::Text => movetext::write(first.rules().size(), &line()?).into_bytes(),
        Format::Lib => {
            let chosen = renlib::encoding_for(first);
            encoding = Some(chosen);
            renlib::write(first, chosen)?
        }
        Format::Rif | Format::Pos | Format::Sav | Format::Bdt | Format::Rec => {
            return Err(WriteError::UnknownFormat);
        }
    };
    Limit::Bytes.check(bytes.len()).map_err(|_| WriteError::TooLarge)?;
    let losses = loss::losses(&records, format);
    Ok((Written { bytes, losses }, encoding))
}

/// Returns moves from an empty board, Black's first, that reach the main line's final position. A
/// side that is out of turn passes. Returns `None` if the game would end on the way.
fn alternating_line(record: &Record) -> Option<Vec<Option<Point>>> {
    let end = record.final_position();
    let mut setup =
        ByColor::from_fn(|side| end.setup().iter().filter(move |&&(_, color)| color == side));
    let mut moves = Vec::new();
    while moves.len() < end.setup().len() {
        let pair = Color::BOTH.into_iter().filter_map(|color| setup[color].next());
        moves.extend(pair.map(|&(point, color)| Move { color, point: Some(point) }));
    }
    let mut game = Game::new(record.rules());
    for played in moves.iter().chain(end.moves()) {
        if played.color != game.to_move() {
            play(&mut game, None, record.rule_source())?;
        }
        play(&mut game, played.point, record.rule_source())?;
    }
    let result = |game: &Game| game.outcome().map(|outcome| outcome.winner());
    if result(&game) != result(&end) {
        return None;
    }
    Some(game.moves().iter().map(|played| played.point).collect())
}

/// Plays a stone or a pass. Returns `None` if it is illegal, or if a stated rule has ended the
/// game.
fn play(game: &mut Game, point: Option<Point>, source: RuleSource) -> Option<()> {
    if game.outcome().is_some() && source == RuleSource::Stated {
        return None;
    }
    game.play_past_end(point).ok()
}
