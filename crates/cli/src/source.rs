//! The files that subcommands read, and the arguments that name a game in one.

use std::error::Error;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::{fs, io};

use wuzi_disk::is_same_file;
use wuzi_play::matches::read_openings;
use wuzi_record as record;
use wuzi_record::text::terminal;
use wuzi_record::{Defaults, Encoding, Format, ReadError, Reader, Warning};
use wuzi_rules::{Game, IllegalMoveError, Rule, Rules, Size};
use wuzi_study::{FileSource, GameFile};
use wuzi_words::{ENGLISH, Words, t};

use crate::messages::{about, warn};

/// The file name that stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// The arguments that name the file which a subcommand reads.
#[derive(Debug, clap::Args)]
pub struct Source {
    /// A .wuzi, .sgf, .psq, .lib, .rif, .pos, .sav, .bdt, .rec or .xml file, or a file of moves such
    /// as "h8 i9", which may be gzipped; - for standard input
    pub file: PathBuf,
    /// For a file that names no rule: freestyle, standard, renju or caro [default: a guess]
    #[arg(long)]
    pub rule: Option<Rule>,
    /// For a file that gives no board size [default: 15]
    #[arg(long, value_name = "N|WxH")]
    pub size: Option<Size>,
    #[command(flatten)]
    pub within: WithinFile,
}

/// The options that say how to read a file, which the window shares with the subcommands.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct WithinFile {
    /// Which of the file's games, from 1
    #[arg(long, value_name = "N", requires = "file")]
    game: Option<NonZeroUsize>,
    /// The encoding of the file's text, such as gbk, big5, shift_jis or utf-8 [default: detected]
    #[arg(long, value_name = "NAME", value_parser = parse_encoding, requires = "file")]
    encoding: Option<Encoding>,
}

/// Parses the name of a text encoding.
pub fn parse_encoding(name: &str) -> Result<Encoding, &'static str> {
    encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("no encoding has this name. Some that do: gbk, big5, shift_jis, windows-1251, utf-8")
}

impl WithinFile {
    /// Reads a file or, for `-`, standard input. An error names the file; nothing is printed.
    pub fn open(self, file: &Path, defaults: Defaults) -> Result<GameFile, String> {
        self.open_in(&ENGLISH, file, defaults, |origin| origin.read(None))
    }

    /// Reads a file with `read`, or else standard input. An error is worded in `words`.
    fn open_in(
        self,
        words: &Words,
        file: &Path,
        defaults: Defaults,
        read: fn(FileSource) -> Result<GameFile, ReadError>,
    ) -> Result<GameFile, String> {
        let reader = Reader { encoding: self.encoding, ..Reader::new(defaults) };
        let result = if file == STANDARD_INPUT {
            reader.read_stream(io::stdin().lock(), None).map(|loaded| loaded.into())
        } else {
            read(FileSource { path: file.into(), defaults, encoding: self.encoding })
        };
        let mut opened: GameFile =
            result.map_err(|error| about(file, terminal::read_error(words, &error)))?;
        opened.chosen = self.game.map(|number| number.get() - 1);
        let total = opened.games.len();
        if let Some(number) = self.game
            && number.get() > total
        {
            return Err(about(
                file,
                t!(words, "no-such-game", n = number.to_string(), total = total),
            ));
        }
        Ok(opened)
    }
}

impl Source {
    /// Reads every game of the file, of which there is at least one. Warnings go to standard error.
    pub fn read_all(&self, words: &Words) -> Result<GameFile, Box<dyn Error>> {
        let defaults = Defaults { rule: self.rule, size: self.size };
        let read = self.within.open_in(words, &self.file, defaults, FileSource::read_only)?;
        for warning in &read.warnings {
            let text = terminal::warning(words, warning);
            match warning {
                Warning::IllegalMove { cause: IllegalMoveError::OffBoard, .. }
                    if self.size.is_none() =>
                {
                    warn(&self.file, t!(words, "detail-give-size", text = text));
                }
                _ => warn(&self.file, text),
            }
        }
        Ok(read)
    }

    /// Reads the file for a subcommand that works on one game, with a warning if the file has
    /// several and none was chosen.
    pub fn read_for_one(&self, words: &Words) -> Result<GameFile, Box<dyn Error>> {
        let read = self.read_all(words)?;
        if read.chosen.is_none() && read.games.len() > 1 {
            warn(&self.file, t!(words, "more-games", n = read.games.len()));
        }
        Ok(read)
    }

    /// Refuses to write `written` games over the file that is read, if it would not keep all `read`.
    pub fn check_games_stay(
        &self,
        words: &Words,
        path: &Path,
        read: usize,
        written: usize,
    ) -> Result<(), String> {
        let keeps_all = written == read && Format::from_path(path) == Some(Format::Sgf);
        if read > 1 && !keeps_all && is_same_file(&self.file, path) {
            return Err(about(path, t!(words, "would-lose-games")));
        }
        Ok(())
    }

    /// Returns the encoding to expect of a file that is about to be written over.
    pub fn encoding_at(&self, path: &Path) -> Option<Encoding> {
        self.within.encoding.filter(|_| is_same_file(&self.file, path))
    }
}

/// Reads the openings of a list that count under these rules. There is at least one.
pub fn listed_openings(file: &Path, rules: Rules) -> Result<Vec<Game>, String> {
    let bytes = fs::read(file).map_err(|error| about(file, error))?;
    read_openings(&record::decode(&bytes), rules).map_err(|error| about(file, error))
}
