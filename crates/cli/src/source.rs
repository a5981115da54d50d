//! The files that subcommands read, and the arguments that name a game in one.

use std::error::Error;
use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use wuzi_disk::is_same_file;
use wuzi_play::gomocup::read_openings;
use wuzi_record as record;
use wuzi_record::{
    Defaults, Encoding, Format, Loss, Opened, ReadError, Reader, Record, Save, Warning,
};
use wuzi_rules::{Game, IllegalMove, Rule, Rules, Size};
use wuzi_study::{GameFile, Origin};
use wuzi_words::{Words, printable, t};

use crate::text::{self, terminal};

pub const STANDARD_INPUT: &str = "-";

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

/// The arguments that the window shares with the subcommands.
#[derive(Clone, Copy, Debug, Default, clap::Args)]
#[command(about = None, long_about = None)]
pub struct WithinFile {
    /// Which of the file's games, from 1
    #[arg(long, value_name = "N", requires = "file")]
    game: Option<NonZeroUsize>,
    /// The encoding of the file's text, such as gbk, big5, shift_jis or utf-8 [default: detected]
    #[arg(long, value_name = "NAME", value_parser = encoding, requires = "file")]
    encoding: Option<Encoding>,
}

pub fn encoding(name: &str) -> Result<Encoding, &'static str> {
    encoding_rs::Encoding::for_label_no_replacement(name.as_bytes())
        .ok_or("no encoding has this name. Some that do: gbk, big5, shift_jis, windows-1251, utf-8")
}

impl WithinFile {
    /// Reads a file or, for `-`, standard input. An error names the file; nothing is printed.
    pub fn open(self, file: &Path, defaults: Defaults) -> Result<GameFile, String> {
        self.open_in(&wuzi_words::ENGLISH, file, defaults, |origin| origin.read(None))
    }

    fn open_in(
        self,
        words: &Words,
        file: &Path,
        defaults: Defaults,
        read: fn(Origin) -> Result<GameFile, ReadError>,
    ) -> Result<GameFile, String> {
        let reader = Reader { encoding: self.encoding, ..Reader::new(defaults) };
        let read = if file == STANDARD_INPUT {
            reader.stream(io::stdin().lock(), None).map(|loaded| loaded.opened.into())
        } else {
            read(Origin { path: file.into(), defaults, encoding: self.encoding })
        };
        let mut read: GameFile =
            read.map_err(|error| about(file, terminal::read_error(words, &error)))?;
        read.chosen = self.game.map(|number| number.get() - 1);
        match (self.game, read.games.len()) {
            (Some(n), total) if n.get() > total => {
                Err(about(file, t!(words, "no-such-game", n = n.to_string(), total = total)))
            }
            _ => Ok(read),
        }
    }
}

impl Source {
    /// Every game, and at least one. Warnings go to standard error.
    pub fn read_all(&self, words: &Words) -> Result<GameFile, Box<dyn Error>> {
        let defaults = Defaults { rule: self.rule, size: self.size };
        let read = self.within.open_in(words, &self.file, defaults, Origin::read_only)?;
        for warning in &read.warnings {
            let text = terminal::warning(words, warning);
            match warning {
                Warning::IllegalMove { cause: IllegalMove::OffBoard, .. }
                    if self.size.is_none() =>
                {
                    warn(&self.file, t!(words, "detail-give-size", text = text));
                }
                _ => warn(&self.file, text),
            }
        }
        Ok(read)
    }

    /// The same for a subcommand that works on one game, which says so if none was chosen of many.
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

    /// The encoding to expect of a file that is about to be written over.
    pub fn encoding_at(&self, path: &Path) -> Option<Encoding> {
        self.within.encoding.filter(|_| is_same_file(&self.file, path))
    }
}

/// Reads a file or, for `-`, standard input. An error names the file; nothing is printed.
pub fn open(file: &Path, defaults: Defaults) -> Result<Opened, String> {
    let GameFile { games, warnings, .. } = WithinFile::default().open(file, defaults)?;
    Ok(Opened { games, warnings })
}

pub fn prepare(
    words: &Words,
    path: &Path,
    games: &[Record],
    encoding: Option<Encoding>,
) -> Result<Save, String> {
    Save::prepare(path, games, encoding)
        .map_err(|error| about(path, terminal::write_error(words, &error)))
}

/// Writes the file, and names each loss. A subcommand cannot ask first, so an old file that Wuzi
/// could not read in full, or for certain, is kept beside the new one.
pub fn commit(words: &Words, save: &Save) -> Result<(), String> {
    let failed = |error| about(&save.path, terminal::write_error(words, &error));
    let is_in_doubt = save.losses.iter().any(|it| matches!(it, Loss::Unread | Loss::Encoding(_)));
    let copy = is_in_doubt.then(|| unused_backup_path(&save.path));
    if let Some(copy) = &copy {
        fs::copy(&save.path, copy).map_err(|error| failed(error.into()))?;
    }
    if let Err(error) = save.commit() {
        // The old file is as it was, so a copy of it would only be in the way.
        copy.iter().for_each(|copy| drop(fs::remove_file(copy)));
        return Err(failed(error));
    }
    save.losses.iter().for_each(|&loss| warn(&save.path, terminal::lost(words, loss)));
    if let Some(copy) = &copy {
        warn(&save.path, t!(words, "old-file-kept", file = text::file_name(copy)));
    }
    Ok(())
}

/// Returns `game.sgf.bak`, or `game.sgf.2.bak` and so on if that is taken.
fn unused_backup_path(path: &Path) -> PathBuf {
    let mut backup = path.with_added_extension("bak");
    let mut number = 1;
    while backup.symlink_metadata().is_ok() {
        number += 1;
        backup = path.with_added_extension(format!("{number}.bak"));
    }
    backup
}

/// The openings of a list that count under these rules. There is at least one.
pub fn listed_openings(file: &Path, rules: Rules) -> Result<Vec<Game>, String> {
    let bytes = fs::read(file).map_err(|error| about(file, error))?;
    read_openings(&record::decode(&bytes), rules).map_err(|error| about(file, error))
}

/// A message with the name of the file that it is about.
pub fn about(file: &Path, message: impl Display) -> String {
    let name = if file == STANDARD_INPUT { Path::new("standard input") } else { file };
    printable(&format!("{}: {message}", name.display()))
}

pub fn warn(file: &Path, message: impl Display) {
    // A closed standard error is no reason to stop.
    let _ = writeln!(io::stderr(), "wuzi: warning: {}", about(file, message));
}
