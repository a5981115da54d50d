//! `wuzi train fit`: the fitted evaluation's weights, from self-play games.

use std::io::Write;
use std::path::PathBuf;

use wuzi_disk::write_atomically;
use wuzi_engine::train::{Fit, Losses};

use super::files;
use crate::Outcome;
use crate::source::about;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// Files that `wuzi train play` wrote
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// Where to write the weights
    #[arg(long)]
    out: PathBuf,
    /// How many times to go through the games
    #[arg(long, default_value_t = 8)]
    epochs: usize,
    /// Decides the order of the positions
    #[arg(long, default_value_t = 0)]
    seed: u64,
}

pub fn run(args: &Args, out: &mut dyn Write) -> Outcome {
    let mut fit = Fit::new(files::read(&args.files, &args.out)?, args.epochs, args.seed);
    let describe = |losses: Losses| {
        let (value, policy, first) = (losses.value(), losses.policy(), losses.first_choice());
        format!("value {value:.4}, policy {policy:.4}, first choice {:.1}%", 100.0 * first)
    };
    for epoch in 1..=args.epochs {
        let [training, held_out] = fit.epoch();
        let (positions, training, held_out) =
            (training.positions(), describe(training), describe(held_out));
        writeln!(out, "epoch {epoch}, {positions} positions: {training}; held out: {held_out}")?;
    }
    let written = write_atomically(&args.out, &fit.weights().to_bytes());
    Ok(written.map_err(|error| about(&args.out, error))?)
}
