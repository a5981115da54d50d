//! The subcommands of the `wuzi` executable.
//!
//! Each subcommand is a module with its `Args` and a `run` function. The doc comments on the
//! fields of `Args` are the text of `--help`.
//!
//! | Name | Is |
//! | --- | --- |
//! | [`Command`] | A subcommand with its arguments, which [`Command::run`] carries out |
//! | [`WithinFile`], [`OpeningRuleArg`] | The options that the window shares with the subcommands |
//! | [`report`] | The way that every error reaches the user |
//!
//! # Example
//!
//! ```
//! use std::process::ExitCode;
//!
//! use clap::Parser;
//! use wuzi_cli::Command;
//!
//! #[derive(Parser)]
//! struct Cli {
//!     #[command(subcommand)]
//!     command: Command,
//! }
//!
//! let cli = Cli::parse_from(["wuzi", "match", "random", "random", "--size=3", "--games=2"]);
//! assert_eq!(cli.command.run(), ExitCode::SUCCESS);
//! ```

mod analyse;
mod bench;
mod coach;
mod convert;
mod diagram;
mod drills;
mod find;
mod import;
mod language;
mod matches;
mod messages;
mod opening_rule;
mod review;
mod save;
mod seconds;
mod serve;
mod show;
mod solve;
mod source;
mod train;

use std::error::Error;
use std::io;
use std::process::ExitCode;

use clap::Subcommand;

pub use messages::report;
pub use opening_rule::OpeningRuleArg;
pub use source::WithinFile;

/// How a subcommand ends. A `clap::Error` means wrong usage.
type CommandResult = Result<(), Box<dyn Error>>;

/// A subcommand of `wuzi`, with its arguments.
#[derive(Debug, Subcommand)]
pub enum Command {
    /// Print a game's final position
    Show(show::Args),
    /// Write a game in another format, chosen by extension
    Convert(convert::Args),
    /// Look for a forced win for the side to move
    Solve(solve::Args),
    /// Judge every move of a game, and name the one that lost it
    Review(review::Args),
    /// Turn a game's missed wins and defences into puzzles
    Drills(drills::Args),
    /// Rank the best moves in a game's last position
    #[command(alias = "analyze")]
    Analyse(analyse::Args),
    /// Draw a position as an SVG or a PNG file
    Diagram(diagram::Args),
    /// Add games to the collection
    Import(import::Args),
    /// Find the collection's games that reach a game's last position
    Find(find::Args),
    /// Play two levels or Gomocup engines against each other
    Match(matches::Args),
    /// Serve games between friends, in a browser or in Wuzi
    Serve(serve::Args),
    /// Measure the speed of the rules and the engine
    Bench(bench::Args),
    /// Produce self-play games, make evaluations from them, and compare those
    #[command(hide = true)]
    Train(train::Args),
    /// Mine puzzles from self-play, and check the coach's chances
    #[command(hide = true)]
    Coach(coach::Args),
}

impl Command {
    /// Runs the subcommand, and reports its error on standard error.
    pub fn run(self) -> ExitCode {
        let out = &mut io::stdout();
        let result = match self {
            Self::Show(args) => show::run(args, out),
            Self::Convert(args) => convert::run(args),
            Self::Solve(args) => solve::run(args, out),
            Self::Review(args) => review::run(args, out),
            Self::Drills(args) => drills::run(args, out),
            Self::Analyse(args) => analyse::run(args, out),
            Self::Diagram(args) => diagram::run(args),
            Self::Import(args) => import::run(args, out),
            Self::Find(args) => find::run(args, out),
            Self::Match(args) => matches::run(args, out),
            Self::Serve(args) => serve::run(args, out),
            Self::Bench(args) => bench::run(args, out),
            Self::Train(args) => train::run(args, out),
            Self::Coach(args) => coach::run(args, out),
        };
        match result {
            Ok(()) => ExitCode::SUCCESS,
            Err(error) => report(&*error),
        }
    }
}
