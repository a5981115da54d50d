//! The `wuzi` executable: the window, or a subcommand.

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ContextKind;
use clap::{Parser, Subcommand};
use wuzi_cli as cli;
use wuzi_cli::{Command, OpeningRuleArg, WithinFile};
use wuzi_play::Who;
use wuzi_rules::{Rule, Size};

// Clap turns the doc comments of these two structs into the help.
#[derive(Parser)]
#[command(version, about, args_conflicts_with_subcommands = true)]
#[command(after_help = "With a file or any game option the window opens straight on the board.\n\
    Settings and games are kept in the platform's data folder, or in WUZI_HOME if that is set.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    window: WindowArgs,
}

#[derive(clap::Args)]
struct WindowArgs {
    /// A game to open: .wuzi, .sgf, .psq, .lib, .rif, .pos, .sav, .bdt, .rec or move text; - for standard input; or the link to a game with a friend
    #[arg(conflicts_with = "opening_rule")]
    file: Option<PathBuf>,
    #[command(flatten)]
    within: WithinFile,
    /// The board, from 3 to 100 each way [default: 15]
    #[arg(long, value_name = "N|WxH")]
    size: Option<Size>,
    /// How many in a row win, from 3 to 9 [default: 5, or the shorter side if that is less]
    #[arg(long, value_name = "K", conflicts_with = "file")]
    line: Option<u8>,
    /// freestyle, standard, renju or caro [default: freestyle]
    #[arg(long)]
    rule: Option<Rule>,
    #[command(flatten)]
    opening: OpeningRuleArg,
    /// human, a level (random gentle novice casual keen club expert veteran champion master) or a Gomocup engine's path [default: human]
    #[arg(long, value_name = "WHO")]
    black: Option<Who>,
    /// Like --black [default: casual]
    #[arg(long, value_name = "WHO")]
    white: Option<Who>,
    /// The window's language, for this run [default: as in the settings, or the system's]
    #[arg(long, value_parser = ["en", "zh"], ignore_case = true)]
    lang: Option<String>,
    /// Makes the computer's choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

fn main() -> ExitCode {
    let Cli { command, window } = Cli::try_parse().unwrap_or_else(|error| exit_with(&error));
    if let Some(command) = command {
        return command.run();
    }
    match window::open(window) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => cli::report(&*error),
    }
}

/// Exits with an error in the arguments.
///
/// Clap takes a misspelt subcommand for FILE, and blames the word after it. A parser that knows
/// only the subcommands names the right word, so its error is preferred.
fn exit_with(error: &clap::Error) -> ! {
    let is_no_file = |word: &str| !word.starts_with('-') && !Path::new(word).exists();
    let first = std::env::args_os().nth(1).unwrap_or_default();
    if error.use_stderr()
        && first.to_str().is_some_and(is_no_file)
        && let Err(misspelt) =
            Command::augment_subcommands(clap::Command::new("wuzi")).try_get_matches()
        && misspelt.get(ContextKind::SuggestedSubcommand).is_some()
    {
        misspelt.exit();
    }
    error.exit()
}

#[cfg(not(feature = "gui"))]
mod window {
    use super::*;

    pub fn open(_: WindowArgs) -> Result<(), Box<dyn Error>> {
        Err("this build has no window: it was made without the gui feature".into())
    }
}

#[cfg(feature = "gui")]
mod window {
    use clap::CommandFactory;
    use clap::error::ErrorKind;
    use wuzi::app::{self, Language, Launch, StartWith};
    use wuzi_engine::Level;
    use wuzi_record::{Defaults, ParsedFile, Record};
    use wuzi_rules::{ByColor, Rules};

    use super::*;

    /// Opens the window on what the arguments ask for, and returns when it is closed.
    pub fn open(args: WindowArgs) -> Result<(), Box<dyn Error>> {
        let seed = args.seed;
        let language_code = args.lang.clone();
        let start_with = start_with(args)?;
        let language = language_code.map(|code| code.parse::<Language>()).transpose()?;
        app::run(Launch { home: None, language, seed, start_with })?;
        Ok(())
    }

    /// Chooses what the window shows first: a link's game, a file, a new game or the start screen.
    fn start_with(args: WindowArgs) -> Result<StartWith, Box<dyn Error>> {
        if let Some(address) = web_address(&args) {
            if wuzi_net::AnyLink::find_in(address).is_none() {
                return Err("this is not the link to a game or a club: copy all of it".into());
            }
            Ok(StartWith::Link(address.into()))
        } else if let Some(path) = &args.file {
            let file = args.within.open(path, Defaults { rule: args.rule, size: args.size })?;
            let seats = ByColor { black: args.black, white: args.white };
            Ok(StartWith::File { file, seats })
        } else if has_game_option(&args) {
            Ok(new_game(args)?)
        } else {
            Ok(StartWith::StartScreen)
        }
    }

    /// Returns FILE if it is a web address.
    fn web_address(args: &WindowArgs) -> Option<&str> {
        let text = args.file.as_deref()?.to_str()?;
        let is_address = text.starts_with("http://") || text.starts_with("https://");
        is_address.then_some(text)
    }

    fn has_game_option(args: &WindowArgs) -> bool {
        args.size.is_some()
            || args.line.is_some()
            || args.rule.is_some()
            || args.black.is_some()
            || args.white.is_some()
            || args.opening.is_given()
    }

    /// Returns the new game that the options describe.
    fn new_game(args: WindowArgs) -> Result<StartWith, clap::Error> {
        let record = empty_record(&args)
            .map_err(|error| Cli::command().error(ErrorKind::ValueValidation, error))?;
        let black = args.black.unwrap_or(Who::Human);
        let white = args.white.unwrap_or(Who::Level(Level::Casual));
        if args.opening.is_given() {
            // Only a record can carry an opening rule, so the game is opened as a file.
            let opened = ParsedFile { games: vec![record], ..ParsedFile::default() };
            let seats = ByColor { black: Some(black), white: Some(white) };
            Ok(StartWith::File { file: opened.into(), seats })
        } else {
            Ok(StartWith::Game { rules: record.rules(), seats: ByColor { black, white } })
        }
    }

    /// Returns a record with the options' rules and no moves, or why those rules do not fit together.
    fn empty_record(args: &WindowArgs) -> Result<Record, String> {
        let size = args.size.unwrap_or(Size::STANDARD);
        let rule = args.rule.unwrap_or(args.opening.default_rule());
        let rules = match args.line {
            Some(line) => Rules::new(size, line, rule),
            None => Rules::with_default_line(size, rule),
        };
        args.opening.empty_game(rules.map_err(|error| error.to_string())?)
    }
}
