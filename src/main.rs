//! The `wuzi` executable.

use std::process::ExitCode;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: wuzi::cli::Command,
}

fn main() -> ExitCode {
    Cli::parse().command.run()
}
