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
    /// human, a level (random gentle novice casual club expert veteran champion master) or a Gomocup engine's path [default: human]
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
    let Cli { command, window } = Cli::try_parse().unwrap_or_else(|error| refuse(&error));
    match command {
        Some(command) => command.run(),
        None => {
            open_window(window).map_or_else(|error| cli::report(&*error), |()| ExitCode::SUCCESS)
        }
    }
}

/// Exits with the error. A misspelt subcommand passes for FILE, and the word after it gets the
/// blame; a parser that knows only the subcommands names the right word.
fn refuse(error: &clap::Error) -> ! {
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
fn open_window(_: WindowArgs) -> Result<(), Box<dyn Error>> {
    Err("this build has no window: it was made without the gui feature".into())
}

#[cfg(feature = "gui")]
fn open_window(args: WindowArgs) -> Result<(), Box<dyn Error>> {
    use clap::CommandFactory;
    use clap::error::ErrorKind;
    use wuzi::app::{self, Language, Launch, StartWith};
    use wuzi_engine::Level;
    use wuzi_record::{Defaults, ParsedFile};
    use wuzi_rules::{ByColor, Rules};

    let is_address = |text: &&str| ["http://", "https://"].iter().any(|it| text.starts_with(it));
    let address = args.file.as_deref().and_then(Path::to_str).filter(is_address);
    let link = address.map(|text| match wuzi_net::Link::find_in(text) {
        Some(_) => Ok(StartWith::Link(text.into())),
        None => Err("this is not the link to a game: copy all of it"),
    });
    let opening = match args {
        _ if let Some(link) = link => link?,
        WindowArgs { file: Some(file), within, size, rule, black, white, .. } => {
            StartWith::NamedFile {
                file: within.open(&file, Defaults { rule, size })?,
                seats: ByColor { black, white },
            }
        }
        WindowArgs {
            size: None,
            line: None,
            rule: None,
            black: None,
            white: None,
            opening,
            ..
        } if !opening.is_given() => StartWith::StartScreen,
        WindowArgs { size, line, rule, black, white, opening, .. } => {
            let (size, rule) =
                (size.unwrap_or(Size::STANDARD), rule.unwrap_or(opening.default_rule()));
            let rules =
                line.map_or(Rules::with_default_line(size, rule), |n| Rules::new(size, n, rule));
            let game =
                rules.map_err(|error| error.to_string()).and_then(|it| opening.empty_game(it));
            let game =
                game.map_err(|error| Cli::command().error(ErrorKind::ValueValidation, error))?;
            let seats = ByColor {
                black: black.unwrap_or(Who::Human),
                white: white.unwrap_or(Who::Level(Level::Casual)),
            };
            if opening.is_given() {
                let opened = ParsedFile { games: vec![game], ..ParsedFile::default() };
                StartWith::File {
                    opened,
                    seats: ByColor::from_fn(|color| Some(seats[color].clone())),
                }
            } else {
                StartWith::Game { rules: game.rules(), seats }
            }
        }
    };
    let language = args.lang.map(|code| code.parse::<Language>()).transpose()?;
    Ok(app::run(Launch { home: None, language, seed: args.seed, opening })?)
}
