//! Not built yet.

use std::io::Write;

#[derive(Debug, clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _out: &mut dyn Write) -> super::Outcome {
    Err("this subcommand is not built yet".into())
}
