//! The command line: one file per subcommand.

mod analyse;
mod bench;
mod coach;
mod convert;
mod diagram;
mod drills;
mod find;
mod import;
mod matches;
mod opening_rule;
mod problems;
mod review;
mod review_json;
mod seconds;
mod serve;
mod show;
mod solve;
mod source;
mod table;
mod tactics;
mod text;
mod train;

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use clap::Subcommand;

#[doc(hidden)]
pub use opening_rule::OpeningRuleArg;
#[doc(hidden)]
pub use source::WithinFile;
pub use source::open;

/// How a subcommand ends. A `clap::Error` means wrong usage.
type Outcome = Result<(), Box<dyn Error>>;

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
        let outcome = match self {
            Self::Show(args) => show::run(args, out),
            Self::Convert(args) => convert::run(args, out),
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
        outcome.map_or_else(|error| report(&*error), |()| ExitCode::SUCCESS)
    }
}

/// Says what went wrong, and gives the exit status. A reader that has gone away is no error.
pub fn report(error: &(dyn Error + 'static)) -> ExitCode {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    // With standard error closed too, the status is all that is left to tell.
    let _ = writeln!(io::stderr(), "wuzi: {error}");
    ExitCode::FAILURE
}
