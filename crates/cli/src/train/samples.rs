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
    /// Add this many short lines of likely moves from each position, for a teacher to label
    #[arg(long, default_value_t = 0)]
    branches: u8,
}

pub fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let games = files::read(&args.files, &args.out)?;
    let positions =
        write(&games, args.branches, &args.out).map_err(|error| about(&args.out, error))?;
    writeln!(out, "{positions} positions from {} games", games.len())?;
    Ok(())
}

/// Writes the games' samples to a file, and returns how many positions they hold.
fn write(games: &[TrainingGame], branches: u8, path: &Path) -> io::Result<u64> {
    let mut file = wuzi_disk::begin_atomic_write(path)?;
    let mut samples = Samples::new(BufWriter::new(&mut file))?;
    for game in games.iter().progress() {
        samples.add(game, branches)?;
    }
    let positions = samples.finish()?;
    file.commit()?;
    Ok(positions)
}
