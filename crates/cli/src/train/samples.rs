//! `wuzi train samples`: self-play games as the network's trainer reads them.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use indicatif::ProgressIterator;
use wuzi_engine::train::{Samples, TrainingGame};

use super::files;
use crate::CommandResult;
use crate::messages::about;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Files that `wuzi train play` wrote
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write the samples
    #[arg(long)]
    out: PathBuf,
}

pub fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let games = files::read(&args.files, &args.out)?;
    let positions = write(&games, &args.out).map_err(|error| about(&args.out, error))?;
    writeln!(out, "{positions} positions from {} games", games.len())?;
    Ok(())
}

/// Writes the games' samples to a file, and returns how many positions they hold.
fn write(games: &[TrainingGame], path: &Path) -> io::Result<u64> {
    let mut file = wuzi_disk::begin_atomic_write(path)?;
    let mut samples = Samples::new(BufWriter::new(&mut file))?;
    for game in games.iter().progress() {
        samples.add(game)?;
    }
    let positions = samples.finish()?;
    file.commit()?;
    Ok(positions)
}
