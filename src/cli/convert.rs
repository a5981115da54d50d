//! `wuzi convert`: writes a file's games in another format.

use std::io::Write;
use std::path::PathBuf;

use super::source::{Source, about, warn};
use crate::record;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(flatten)]
    source: Source,
    /// The file to write: .wuzi, .sgf, .psq or .txt
    out: PathBuf,
}

pub fn run(args: Args, _out: &mut dyn Write) -> super::Outcome {
    let games = args.source.read_all()?;
    let losses = record::write_file(&args.out, &games).map_err(|error| about(&args.out, error))?;
    for loss in losses {
        warn(&args.out, format_args!("the format cannot hold {loss}"));
    }
    Ok(())
}
