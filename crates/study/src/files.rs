//! Games as a player brings them to the board, and takes them away.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use wuzi_disk as disk;
use wuzi_record::{
    Defaults, Encoding, Format, Opened, ReadError, Reader, Record, Warning, file_bytes, is_in_doubt,
};
use wuzi_rules::Rules;
use wuzi_store::Stamp;

/// Where a file is and how it was read, so that it can be read again.
#[derive(Clone, Debug, Default)]
pub struct Origin {
    pub path: PathBuf,
    pub defaults: Defaults,
    /// None to detect it. Once the file is read, none if there is no doubt of it.
    pub encoding: Option<Encoding>,
}

impl Origin {
    /// `progress` hears how much is done, and says whether to go on.
    pub fn read(self, progress: Option<&dyn Fn(f32) -> bool>) -> Result<GameFile, ReadError> {
        let (stamp, bytes) = (Stamp::of(&self.path), Arc::new(file_bytes(&self.path)?));
        AsRead { origin: self, stamp, bytes }.games(progress)
    }

    /// The same for games that will not be edited, which takes less memory.
    pub fn read_only(self) -> Result<GameFile, ReadError> {
        Ok(self.reader().file(&self.path)?.opened.into())
    }

    fn reader<'a>(&self) -> Reader<'a> {
        Reader { encoding: self.encoding, ..Reader::new(self.defaults) }
    }
}

/// A file as it was read. Its edits can be made again on this, whatever has become of the file.
#[derive(Clone, Debug)]
pub struct AsRead {
    pub origin: Origin,
    pub stamp: Option<Stamp>,
    pub bytes: Arc<Vec<u8>>,
}

impl AsRead {
    /// The encoding that was guessed or chosen for the file at this path, if it is this file and
    /// still has that encoding. A save turns every format but a library into UTF-8.
    pub fn encoding_of(&self, path: &Path) -> Option<Encoding> {
        let is_this_file = disk::is_same_file(&self.origin.path, path);
        let is_library = Format::from_path(path) == Some(Format::Lib);
        let has_encoding = is_library || self.stamp == Stamp::of(path);
        self.origin.encoding.filter(|_| is_this_file && has_encoding)
    }

    pub fn games(mut self, progress: Option<&dyn Fn(f32) -> bool>) -> Result<GameFile, ReadError> {
        let (reader, format) = (self.origin.reader(), Format::from_path(&self.origin.path));
        let loaded = Reader { progress, ..reader }.bytes(self.bytes[..].into(), format)?;
        let found = loaded.encoding.filter(|&found| is_in_doubt(found));
        self.origin.encoding = self.origin.encoding.or(found);
        Ok(GameFile { read: Some(self), ..loaded.opened.into() })
    }
}

/// The games of a file, or of the clipboard.
#[derive(Clone, Debug)]
pub struct GameFile {
    pub games: Vec<Record>,
    pub warnings: Vec<Warning>,
    pub read: Option<AsRead>,
    /// The place of the game that was asked for.
    pub chosen: Option<usize>,
}

impl From<Opened> for GameFile {
    fn from(Opened { games, warnings }: Opened) -> Self {
        Self { games, warnings, read: None, chosen: None }
    }
}

impl GameFile {
    /// The one that was asked for, or else the first.
    pub fn game(&self) -> &Record {
        &self.games[self.chosen.unwrap_or(0)]
    }
}

/// Bare moves go on a board with the rules in use, if they fit it.
pub fn read_pasted(text: &str, in_use: Rules) -> Result<GameFile, ReadError> {
    let read = |reader: Reader| {
        let reader = Reader { encoding: Some(encoding_rs::UTF_8), ..reader };
        reader.bytes(text.as_bytes().into(), None).map(|loaded| GameFile::from(loaded.opened))
    };
    let defaults = Defaults { rule: None, size: Some(in_use.size()) };
    let fitting = read(Reader { likely_rule: Some(in_use.rule()), ..Reader::new(defaults) });
    fitting.ok().filter(|file| file.warnings.is_empty()).map_or_else(|| read(Reader::default()), Ok)
}

/// A file's games as they are to be written to a path. The one at `shown` is on the board.
///
/// SGF has no place for a review, so `put_in_comments` words it there.
pub fn arranged_for(
    path: &Path,
    (mut games, shown): (Vec<Record>, usize),
    put_in_comments: impl FnMut(&mut Record),
) -> Vec<Record> {
    match Format::from_path(path) {
        Some(Format::Sgf) => games.iter_mut().for_each(put_in_comments),
        // The other formats hold only the first.
        _ => games.swap(0, shown),
    }
    games
}
