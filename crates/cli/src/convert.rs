//! `wuzi convert`: writes a file's games in another format.

use std::path::PathBuf;

use wuzi_words::ENGLISH;

use crate::source::Source;
use crate::{CommandResult, save};

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The file to write: .wuzi, .sgf, .lib, .psq or .txt
    out: PathBuf,
}

pub fn run(Args { source, out }: Args) -> CommandResult {
    let file = source.read_all(&ENGLISH)?;
    let games = match file.chosen {
        Some(index) => &file.games[index..=index],
        None => &file.games[..],
    };
    source.check_games_stay(&ENGLISH, &out, file.games.len(), games.len())?;
    let prepared = save::prepare(&ENGLISH, &out, games, source.encoding_at(&out))?;
    save::commit(&ENGLISH, &prepared)?;
    Ok(())
}
