//! `wuzi train fit`: the fitted evaluation's weights, from self-play games.

use std::io::Write;
use std::path::PathBuf;

use wuzi_disk::write_atomically;
use wuzi_engine::train::{Fit, Losses};

use super::files;
use crate::CommandResult;
use crate::messages::about;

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

pub fn run(args: &Args, out: &mut dyn Write) -> CommandResult {
    let games = files::read(&args.files, &args.out)?;
    let mut fit = Fit::new(games, args.epochs, args.seed);
    for epoch in 1..=args.epochs {
        let [training, held_out] = fit.epoch();
        let positions = training.positions();
        let training = describe(training);
        let held_out = describe(held_out);
        writeln!(out, "epoch {epoch}, {positions} positions: {training}; held out: {held_out}")?;
    }
    let bytes = fit.weights().to_bytes();
    write_atomically(&args.out, &bytes).map_err(|error| about(&args.out, error))?;
    Ok(())
}

fn describe(losses: Losses) -> String {
    let value = losses.value();
    let policy = losses.policy();
    let first_choice = 100.0 * losses.first_choice();
    format!("value {value:.4}, policy {policy:.4}, first choice {first_choice:.1}%")
}
