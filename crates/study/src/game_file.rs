//! Reads the games that a player brings to the board, and readies them to be written again.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use wuzi_disk as disk;
use wuzi_record::{
    Defaults, Encoding, Format, ParsedFile, ReadError, Reader, Record, Warning, is_in_doubt,
    unparsed_bytes,
};
use wuzi_rules::Rules;
use wuzi_store::Stamp;

/// Where a file is, and how it is read.
#[derive(Clone, Debug, Default)]
pub struct FileSource {
    pub path: PathBuf,
    pub defaults: Defaults,
    /// The encoding to read it in, or `None` to detect it. Reading sets it to a guess that is in doubt.
    pub encoding: Option<Encoding>,
}

impl FileSource {
    /// Reads the file, and keeps a snapshot of it. `progress` hears how much is done, and returns
    /// whether to go on.
    pub fn read(self, progress: Option<&dyn Fn(f32) -> bool>) -> Result<GameFile, ReadError> {
        let stamp = Stamp::of(&self.path);
        let bytes = Arc::new(unparsed_bytes(&self.path)?);
        FileSnapshot { source: self, stamp, bytes }.games(progress)
    }

    /// Reads games that will not be edited. It keeps no snapshot, and so takes less memory.
    pub fn read_only(self) -> Result<GameFile, ReadError> {
        Ok(self.reader().read_file(&self.path)?.into())
    }

    fn reader<'a>(&self) -> Reader<'a> {
        Reader { encoding: self.encoding, ..Reader::new(self.defaults) }
    }
}

/// A file's bytes as they were read. Edits can be made again on them, whatever becomes of the file.
#[derive(Clone, Debug)]
pub struct FileSnapshot {
    pub source: FileSource,
    pub(crate) stamp: Option<Stamp>,
    pub bytes: Arc<Vec<u8>>,
}

impl FileSnapshot {
    /// Returns the encoding that was guessed or chosen, if `path` is this file and the file still has
    /// that encoding. A save turns every format but a library into UTF-8.
    pub fn encoding_of(&self, path: &Path) -> Option<Encoding> {
        let is_this_file = disk::is_same_file(&self.source.path, path);
        let is_library = Format::from_path(path) == Some(Format::Lib);
        let has_encoding = is_library || self.stamp == Stamp::of(path);
        self.source.encoding.filter(|_| is_this_file && has_encoding)
    }

    /// Reads the games in the bytes, in the way that the source says.
    pub fn games(mut self, progress: Option<&dyn Fn(f32) -> bool>) -> Result<GameFile, ReadError> {
        let reader = Reader { progress, ..self.source.reader() };
        let format = Format::from_path(&self.source.path);
        let loaded = reader.read_bytes(self.bytes[..].into(), format)?;
        let guess = loaded.encoding.filter(|&found| is_in_doubt(found));
        self.source.encoding = self.source.encoding.or(guess);
        Ok(GameFile { snapshot: Some(self), ..loaded.into() })
    }
}

/// The games of a file, or of the clipboard.
#[derive(Clone, Debug)]
pub struct GameFile {
    pub games: Vec<Record>,
    pub warnings: Vec<Warning>,
    /// The file that the games came from, if they may be edited and saved to it.
    pub snapshot: Option<FileSnapshot>,
    /// The index of the game that was asked for.
    pub chosen: Option<usize>,
}

impl From<ParsedFile> for GameFile {
    fn from(ParsedFile { games, warnings, .. }: ParsedFile) -> Self {
        Self { games, warnings, snapshot: None, chosen: None }
    }
}

impl GameFile {
    /// Returns the game that was asked for, or else the first.
    pub fn game(&self) -> &Record {
        &self.games[self.chosen.unwrap_or(0)]
    }
}

/// Reads pasted text. Bare moves go on a board with the rules in use, if they fit it.
pub fn read_pasted(text: &str, in_use: Rules) -> Result<GameFile, ReadError> {
    let read = |reader: Reader| {
        let reader = Reader { encoding: Some(encoding_rs::UTF_8), ..reader };
        reader.read_bytes(text.as_bytes(), None).map(GameFile::from)
    };
    let defaults = Defaults { rule: None, size: Some(in_use.size()) };
    match read(Reader { likely_rule: Some(in_use.rule()), ..Reader::new(defaults) }) {
        Ok(file) if file.warnings.is_empty() => Ok(file),
        _ => read(Reader::default()),
    }
}

/// Readies a file's games for the format of a path. The game at `shown` is the one on the board.
///
/// SGF has no place for a review, so `put_in_comments` words it in each game's comments.
pub fn games_to_write(
    path: &Path,
    (mut games, shown): (Vec<Record>, usize),
    put_in_comments: impl FnMut(&mut Record),
) -> Vec<Record> {
    match Format::from_path(path) {
        Some(Format::Sgf) => games.iter_mut().for_each(put_in_comments),
        // The other formats hold only the first game.
        _ => games.swap(0, shown),
    }
    games
}
