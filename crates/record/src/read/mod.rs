//! Reading a file: unpacking it, decoding it, and finding which format it is in.

pub(crate) mod foreign;
pub(crate) mod guess;
pub(crate) mod limits;
pub(crate) mod line_builder;
pub(crate) mod referee;
pub(crate) mod result;
pub(crate) mod rule_name;
pub(crate) mod state;
pub(crate) mod vocabulary;

use std::borrow::Cow;
use std::io::{ErrorKind, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use wuzi_rules::{Rule, Size};

use crate::charset::with_line_feeds;
use crate::formats::{
    bdt, contest, movetext, native, positions, psq, renju_offline, renlib, rif, sgf,
};
use crate::read::state::ReadState;
use crate::{Encoding, Format, Limit, Location, ReadError, Record, Warning};

/// The first bytes of a gzip file.
pub(crate) const GZIP: &[u8] = b"\x1f\x8b\x08";

/// What to assume of a file that does not say. Without these the board is 15×15, and the rule is
/// guessed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Defaults {
    pub rule: Option<Rule>,
    pub size: Option<Size>,
}

/// What was read from a file.
#[derive(Clone, Debug, Default)]
pub struct ParsedFile {
    /// The games, in which every node is legal. There is at least one, unless they were given to
    /// [`Reader::on_event`].
    pub games: Vec<Record>,
    pub warnings: Vec<Warning>,
    /// The encoding that the file was read in, or `None` if it reads the same in any.
    pub encoding: Option<Encoding>,
    /// The file holds something that its records do not.
    pub is_incomplete: bool,
}

/// Reads files in any [`Format`]. Its fields are the options for doing so.
#[derive(Clone, Copy, Default)]
pub struct Reader<'a> {
    pub defaults: Defaults,
    /// The first guess at a rule that nothing in the file points to.
    pub likely_rule: Option<Rule>,
    /// The file's encoding, or `None` to detect it.
    pub encoding: Option<Encoding>,
    /// This is told how much is done, from 0 to 1, and returns whether to go on.
    pub progress: Option<&'a dyn Fn(f32) -> bool>,
    /// This is given each game and warning as it is read, and none is kept. A damaged game then
    /// does not end the reading.
    pub on_event: Option<&'a dyn Fn(ReadEvent)>,
}

/// What a reader gives to [`Reader::on_event`]. Games count from 1.
pub enum ReadEvent {
    /// The game with this number has been read.
    Game(usize, Box<Record>),
    /// The game with this number cannot be read, and is skipped.
    Damaged(usize, ReadError),
    Warning(Warning),
}

impl Reader<'_> {
    pub fn new(defaults: Defaults) -> Self {
        Self { defaults, ..Self::default() }
    }

    /// Reads every game of a file. Its extension is a hint at its format.
    pub fn read_file(self, path: &Path) -> Result<ParsedFile, ReadError> {
        self.parse(unparsed_bytes(path)?.into(), Format::from_path(path))
    }

    /// Reads every game in a stream, and takes no more from it than a file may hold.
    pub fn read_stream(
        self,
        stream: impl Read,
        format: Option<Format>,
    ) -> Result<ParsedFile, ReadError> {
        self.parse(stream_bytes(stream)?.into(), format)
    }

    /// Reads every game in some bytes. Content that plainly is in some format is read as that,
    /// whatever `format` says.
    pub fn read_bytes(self, bytes: &[u8], format: Option<Format>) -> Result<ParsedFile, ReadError> {
        self.parse(bytes.into(), format)
    }

    /// Parses a file's bytes. If they are owned, they are freed as soon as they have been decoded.
    fn parse(self, bytes: Cow<[u8]>, format: Option<Format>) -> Result<ParsedFile, ReadError> {
        check_length(bytes.len())?;
        let bytes = unpacked(bytes)?;
        foreign::check_bytes(&bytes)?;
        let mut state = ReadState::new(self, bytes.len());
        if renlib::recognises(&bytes, format) {
            renlib::read(&bytes, &mut state)?;
        } else if positions::is_pos(&bytes, format) {
            positions::read_pos(&bytes, &mut state)?;
        } else {
            let encoding = state.choose_encoding(&bytes, declared_encoding(&bytes))?;
            let text = state.decode(&bytes, encoding);
            drop(bytes);
            check_length(text.len())?;
            let text = with_line_feeds(text);
            read_text(&text, format, &mut state).map_err(|error| match error {
                ReadError::Foreign { .. } | ReadError::Unexpected { .. }
                    if foreign::is_problem_set(&text) =>
                {
                    ReadError::ProblemSet
                }
                error => error,
            })?;
        }
        Ok(state.finish())
    }
}

/// Returns a file's bytes, for a caller that keeps them. It fails if there are more than
/// [`Limit::Bytes`] allows.
pub fn unparsed_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = wuzi_disk::open(path)?;
    let length = wuzi_disk::metadata(path)?.length;
    check_length(usize::try_from(length).unwrap_or(usize::MAX))?;
    stream_bytes(file)
}

/// Unpacks gzip, to no more than a file may hold. Any other bytes are returned as they are.
fn unpacked(bytes: Cow<[u8]>) -> Result<Cow<[u8]>, ReadError> {
    if !bytes.starts_with(GZIP) {
        return Ok(bytes);
    }
    let inside = stream_bytes(MultiGzDecoder::new(&bytes[..])).map_err(|error| match error {
        ReadError::Io(error) if error.kind() == ErrorKind::UnexpectedEof => {
            ReadError::Truncated(Location::Byte(bytes.len()))
        }
        _ => ReadError::BadGzip,
    })?;
    check_length(inside.len())?;
    Ok(inside.into())
}

/// Reads a stream to its end, or to one byte past the limit.
fn stream_bytes(stream: impl Read) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::with_capacity(8 << 10);
    stream.take(Limit::Bytes.max() as u64 + 1).read_to_end(&mut bytes)?;
    bytes.shrink_to_fit();
    Ok(bytes)
}

fn check_length(length: usize) -> Result<(), ReadError> {
    Limit::Bytes.check(length).map_err(|limit| limit.passed_at(Location::Byte(limit.max())))
}

/// Returns the name of the encoding in SGF's `CA`, or in an XML declaration.
fn declared_encoding(bytes: &[u8]) -> Option<&[u8]> {
    let head = &bytes[..bytes.len().min(4 << 10)];
    [&b"CA["[..], b"encoding=\"", b"encoding='"].into_iter().find_map(|mark| {
        let at = head.windows(mark.len()).position(|window| window.eq_ignore_ascii_case(mark))?;
        head[at + mark.len()..].split(|byte| b"]\"'".contains(byte)).next()
    })
}

/// Reads a text in the first format that recognises it. `named` is the one that its file's name
/// gives.
fn read_text(text: &str, named: Option<Format>, state: &mut ReadState) -> Result<(), ReadError> {
    // DOS ended a file with Ctrl-Z, and some programs pad theirs with zeros.
    let text = text.trim_end_matches(['\x1a', '\0']).trim_start_matches('\u{feff}');
    if text.trim().is_empty() {
        return Err(ReadError::Empty);
    }
    state.begin_parsing(text.len());
    // A comment in SGF may quote any other format.
    if text.trim_start().starts_with("(;") {
        sgf::read(text, state)?;
    } else if native::recognises(text) {
        native::read(text, state)?;
    } else if renju_offline::recognises(text) {
        renju_offline::read(text, state)?;
    } else if rif::recognises(text) {
        rif::read(text, state)?;
    } else if text.trim_start().starts_with("<?xml") {
        return Err(ReadError::foreign(named, text));
    } else if contest::recognises(text) {
        contest::read(text, state)?;
    } else if psq::recognises(text) {
        psq::read(text, state)?;
    } else if bdt::recognises(text) {
        bdt::read(text, state)?;
    } else if sgf::recognises(text) {
        sgf::read(text, state)?;
    } else if positions::is_sav(text) {
        positions::read_sav(text, state)?;
    } else if psq::is_rec(text, named) {
        psq::read_rec(text, state)?;
    } else if matches!(named, None | Some(Format::Text | Format::Pos)) && !text.contains('\0') {
        movetext::read(text, state)?;
    }
    if state.game_number() > 1 {
        return Ok(());
    }
    Err(match text.find(is_binary) {
        Some(at) => ReadError::NotText(Location::of(&text[at..], text)),
        None => ReadError::foreign(named.filter(|&format| format != Format::Text), text),
    })
}

/// Returns whether a character is a sign of a binary file.
pub(crate) fn is_binary(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_stream_is_read_no_further_than_the_limit() {
        let result = Reader::default().read_stream(b"(;C[".chain(std::io::repeat(b'x')), None);
        assert!(matches!(result, Err(ReadError::OverLimit { limit: Limit::Bytes, .. })));
    }
}
