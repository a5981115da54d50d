//! Opening a file: recognising its format, and what all the readers share.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::charset::with_line_feeds;
use super::limits::Budget;
use super::{Format, Limit, Place, ReadError, Record, Warning, decode};
use super::{movetext, native, psq, referee, renlib, sgf};
use crate::rules::{Rule, Rules, Size};

const MAX_WARNINGS: usize = 10;

/// What to assume of a file that does not say. Without these it is freestyle on 15×15.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Defaults {
    pub rule: Option<Rule>,
    pub size: Option<Size>,
}

#[derive(Clone, Debug)]
pub struct Opened {
    /// Never empty. Every node of every game is legal.
    pub games: Vec<Record>,
    pub warnings: Vec<Warning>,
}

pub fn read_file(path: &Path, defaults: Defaults) -> Result<Opened, ReadError> {
    read_stream(File::open(path)?, Format::from_path(path), defaults)
}

/// Like [`read_bytes`]. It takes no more from the stream than a file may hold.
pub fn read_stream(
    stream: impl Read,
    format: Option<Format>,
    defaults: Defaults,
) -> Result<Opened, ReadError> {
    let mut bytes = Vec::with_capacity(8 << 10);
    stream.take(Limit::Bytes.max() as u64 + 1).read_to_end(&mut bytes)?;
    read_bytes(&bytes, format, defaults)
}

/// Reads every game. Content that plainly is in some format is read as that, whatever `format` says.
pub fn read_bytes(
    bytes: &[u8],
    format: Option<Format>,
    defaults: Defaults,
) -> Result<Opened, ReadError> {
    Limit::Bytes.check(bytes.len()).map_err(|limit| limit.passed_at(Place::Byte(limit.max())))?;
    let mut state = ReadState { defaults, ..ReadState::default() };
    if renlib::recognises(bytes, format) {
        renlib::read(bytes, &mut state)?;
    } else {
        read_text(&with_line_feeds(decode(bytes)), format, &mut state)?;
    }
    let ReadState { games, mut warnings, unlisted, .. } = state;
    warnings.extend((unlisted > 0).then_some(Warning::More(unlisted)));
    Ok(Opened { games, warnings })
}

fn read_text(text: &str, named: Option<Format>, state: &mut ReadState) -> Result<(), ReadError> {
    // DOS ended a file with Ctrl-Z, and some programs pad theirs with zeros.
    let text = text.trim_end_matches(['\x1a', '\0']).trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    if native::recognises(text) {
        native::read(text, state)?;
    } else if psq::recognises(text) {
        psq::read(text, state)?;
    } else if sgf::recognises(text) {
        sgf::read(text, state)?;
    } else if let Some(zero) = text.find('\0') {
        return Err(ReadError::NotText(Place::of(&text[zero..], text)));
    } else if matches!(named, None | Some(Format::Text)) {
        movetext::read(text, state)?;
    }
    if state.games.is_empty() {
        return Err(ReadError::foreign(named.filter(|&format| format != Format::Text), text));
    }
    Ok(())
}

/// What the readers share while a file is read: its limits, games and warnings.
#[derive(Default)]
pub(super) struct ReadState {
    pub defaults: Defaults,
    pub budget: Budget,
    games: Vec<Record>,
    warnings: Vec<Warning>,
    unlisted: usize,
}

impl ReadState {
    /// The rules of a game, from what its file says and then from the defaults.
    pub fn rules(&self, size: Option<Size>, rule: Option<Rule>) -> Result<Rules, ReadError> {
        let size = size.or(self.defaults.size).unwrap_or(Size::STANDARD);
        Ok(Rules::with_default_line(size, rule.or(self.defaults.rule).unwrap_or_default())?)
    }

    /// The number of the game being read, from 1.
    pub fn game_number(&self) -> usize {
        self.games.len() + 1
    }

    /// Finding a place costs a pass over the file, so only the warnings that are listed are made.
    pub fn warn(&mut self, warning: impl FnOnce() -> Warning) {
        if self.warnings.len() < MAX_WARNINGS {
            self.warnings.push(warning());
        } else {
            self.unlisted += 1;
        }
    }

    /// Takes a game as its file has it, and keeps what is legal.
    pub fn keep(&mut self, mut record: Record) -> Result<(), ReadError> {
        let place = Place::Move { game: self.game_number(), number: 1 };
        self.budget.spend(Limit::Games, 1).map_err(|limit| limit.passed_at(place))?;
        referee::cut_illegal_lines(&mut record, self)?;
        self.games.push(record);
        Ok(())
    }

    /// Like [`ReadState::keep`], for formats that also state the results that the board shows.
    pub fn keep_with_result(&mut self, record: Record) -> Result<(), ReadError> {
        self.keep(record)?;
        if let Some(record) = self.games.last_mut()
            && record.info.ending.is_some()
            && record.final_position().outcome().is_some()
        {
            record.info.ending = None;
        }
        Ok(())
    }
}
