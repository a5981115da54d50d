//! `wuzi train`: self-play, making evaluations from it, and trying them in a match.

mod duel;
mod files;
mod fit;
mod games;
mod play;
mod positions;
mod samples;

use std::io::Write;

use clap::Subcommand;

use crate::CommandResult;

#[derive(Debug, clap::Args)]
pub struct Args {
    #[command(subcommand)]
    step: Task,
}

#[derive(Debug, Subcommand)]
enum Task {
    /// Play games against itself, each written as a line of JSON
    Play(Box<play::Args>),
    /// Fit the evaluation and the move ordering to such games
    Fit(fit::Args),
    /// Turn such games into samples for training a network
    Samples(samples::Args),
    /// Play one network, or set of weights and search numbers, against another
    Duel(Box<duel::Args>),
    /// Print a table of openings, tactics or problems
    Positions(Box<positions::Args>),
}

pub fn run(args: Args, out: &mut dyn Write) -> CommandResult {
    match args.step {
        Task::Play(args) => play::run(&args, out),
        Task::Fit(args) => fit::run(&args, out),
        Task::Samples(args) => samples::run(&args, out),
        Task::Duel(args) => duel::run(&args, out),
        Task::Positions(args) => positions::run(&args, out),
    }
}
