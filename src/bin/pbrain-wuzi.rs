//! Wuzi's engine alone, speaking the Gomocup protocol on standard input and output.

use std::env;
use std::ffi::{OsStr, OsString};
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use wuzi_engine::train::Network;
use wuzi_play::gomocup;

fn main() -> ExitCode {
    let args = parse_arguments();
    // Piskvork reads standard error as protocol text, so even a panic must be a protocol line.
    std::panic::set_hook(Box::new(|panic| {
        let _ = writeln!(io::stdout(), "DEBUG {}", panic.to_string().replace('\n', " "));
    }));
    // A write fails only if the output has closed, and then nobody is left to tell.
    match chosen_network(&args) {
        Ok(network) => {
            let _ = gomocup::serve(network, io::stdin(), &mut io::stdout());
            ExitCode::SUCCESS
        }
        Err(message) => {
            let _ = writeln!(io::stdout(), "ERROR {message}");
            ExitCode::FAILURE
        }
    }
}

/// Reads the command line. Some hosts pass arguments of their own, so any that come before or
/// after ours are skipped.
fn parse_arguments() -> clap::ArgMatches {
    let network = clap::arg!(--network <FILE> "Judge by this network, in place of the built-in one [or set WUZI_NETWORK]")
        .num_args(0..=1)
        .default_missing_value("")
        .value_parser(clap::value_parser!(OsString));
    clap::Command::new("pbrain-wuzi")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Wuzi's engine, speaking the Gomocup protocol on standard input and output")
        .after_help(
            "Add it as an engine in a host such as Piskvork, or try: wuzi match PATH expert",
        )
        .arg(network)
        .ignore_errors(true)
        .no_binary_name(true)
        .get_matches_from(env::args_os().skip_while(|arg| !is_our_flag(arg)))
}

fn is_our_flag(arg: &OsStr) -> bool {
    let arg = arg.to_string_lossy();
    let flag = arg.split('=').next().unwrap_or_default();
    ["--network", "--help", "--version", "-h", "-V"].contains(&flag)
}

/// Opens the network that `--network` or `WUZI_NETWORK` names. Returns `None` if neither names one.
fn chosen_network(args: &clap::ArgMatches) -> Result<Option<Network>, String> {
    let from_flag = args.get_one::<OsString>("network").cloned();
    let from_variable = env::var_os("WUZI_NETWORK").filter(|path| !path.is_empty());
    let Some(path) = from_flag.or(from_variable) else { return Ok(None) };
    if path.is_empty() {
        return Err("--network needs the path of a file".to_owned());
    }
    let path = PathBuf::from(path);
    let network = Network::open(&path).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok(Some(network))
}
