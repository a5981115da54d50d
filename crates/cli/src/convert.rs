//! `wuzi convert`: writes a file's games in another format.

use std::io::Write;
use std::path::PathBuf;

use wuzi_words::ENGLISH;

use super::source::{Source, commit, prepare};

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
    source.check_games_stay(&ENGLISH, &out, file.games.len(), games.len())?;
    Ok(commit(&ENGLISH, &prepare(&ENGLISH, &out, games, source.encoding_at(&out))?)?)
}
