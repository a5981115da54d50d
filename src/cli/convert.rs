//! `wuzi convert`: writes a file's games in another format.

use std::io::Write;
use std::path::PathBuf;

use super::source::{Source, about, commit, prepare};
use crate::record::Format;
use crate::text::t;
use crate::text::terminal::ENGLISH;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The file to write: .wuzi, .sgf, .lib, .psq or .txt
    out: PathBuf,
}

pub fn run(Args { source, out }: Args, _out: &mut dyn Write) -> super::Outcome {
    let file = source.read_all(&ENGLISH)?;
    let games = file.chosen.map_or(&file.games[..], |index| &file.games[index..=index]);
    let keeps_all = games.len() == file.games.len() && Format::from_path(&out) == Some(Format::Sgf);
    if file.games.len() > 1 && !keeps_all && source.is_at(&out) {
        return Err(about(&out, t!(ENGLISH, "would-lose-games")).into());
    }
    Ok(commit(&ENGLISH, &prepare(&ENGLISH, &out, games, source.encoding_at(&out))?)?)
}
