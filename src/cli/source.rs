//! The files that subcommands read, and the FILE, `--rule` and `--size` arguments that name a game.

use std::error::Error;
use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::gomocup::read_openings;
use crate::record::{self, Defaults, Opened, ReadError, Record, Warning, printable};
use crate::rules::{Game, IllegalMove, Rule, Rules, Size};
use crate::text::{Words, t, terminal};

const STANDARD_INPUT: &str = "-";

#[derive(Debug, clap::Args)]
pub struct Source {
    /// A .wuzi, .sgf, .psq or .lib file, or a file of moves such as "h8 i9"; - for standard input
    pub file: PathBuf,
    /// For a file that names no rule: freestyle, standard, renju or caro [default: freestyle]
    #[arg(long)]
    pub rule: Option<Rule>,
    /// For a file that gives no board size [default: 15]
    #[arg(long, value_name = "N|WxH")]
    pub size: Option<Size>,
}

impl Source {
    /// The first game. Warnings go to standard error.
    pub fn read(&self) -> Result<Record, Box<dyn Error>> {
        self.read_in(&terminal::ENGLISH)
    }

    /// The same, with errors and warnings in these words.
    pub(super) fn read_in(&self, words: &Words) -> Result<Record, Box<dyn Error>> {
        Ok(self.read_all_in(words)?.swap_remove(0))
    }

    /// Every game, and at least one.
    pub fn read_all(&self) -> Result<Vec<Record>, Box<dyn Error>> {
        self.read_all_in(&terminal::ENGLISH)
    }

    fn read_all_in(&self, words: &Words) -> Result<Vec<Record>, Box<dyn Error>> {
        let opened = read(&self.file, Defaults { rule: self.rule, size: self.size })
            .map_err(|error| about(&self.file, terminal::read_error(words, &error)))?;
        for warning in &opened.warnings {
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
        Ok(opened.games)
    }
}

/// Reads a file or, for `-`, standard input. An error names the file; nothing is printed.
pub fn open(file: &Path, defaults: Defaults) -> Result<Opened, String> {
    read(file, defaults).map_err(|error| about(file, error))
}

fn read(file: &Path, defaults: Defaults) -> Result<Opened, ReadError> {
    if file == STANDARD_INPUT {
        record::read_stream(io::stdin().lock(), None, defaults)
    } else {
        record::read_file(file, defaults)
    }
}

/// The openings of a list that count under these rules. There is at least one.
pub fn listed_openings(file: &Path, rules: Rules) -> Result<Vec<Game>, String> {
    let bytes = fs::read(file).map_err(|error| about(file, error))?;
    read_openings(&String::from_utf8_lossy(&bytes), rules).map_err(|error| about(file, error))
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
