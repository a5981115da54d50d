//! Wuzi's engine alone, speaking the Gomocup protocol on standard input and output.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

fn main() -> ExitCode {
    // Some hosts pass arguments of their own, so those before and after ours are passed over.
    let is_ours = |arg: &str| ["--network", "--help", "--version", "-h", "-V"].contains(&arg);
    let ours = std::env::args_os()
        .skip_while(|arg| !arg.to_string_lossy().split('=').next().is_some_and(is_ours));
    let args = clap::Command::new("pbrain-wuzi")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Wuzi's engine, speaking the Gomocup protocol on standard input and output")
        .after_help(
            "Add it as an engine in a host such as Piskvork, or try: wuzi match PATH expert",
        )
        .arg(
            clap::arg!(--network <FILE> "Judge by this network, in place of the built-in one [or set WUZI_NETWORK]")
                .num_args(0..=1)
                .default_missing_value("")
                .value_parser(clap::value_parser!(OsString)),
        )
        .ignore_errors(true)
        .no_binary_name(true)
        .get_matches_from(ours);
    // Piskvork reads standard error as protocol text, so even a panic must be a protocol line.
    std::panic::set_hook(Box::new(|panic| {
        let _ = writeln!(io::stdout(), "DEBUG {}", panic.to_string().replace('\n', " "));
    }));
    let (input, mut output) = (io::stdin(), io::stdout());
    let named = args.get_one("network").cloned();
    let set = std::env::var_os("WUZI_NETWORK").filter(|path| !path.is_empty());
    let Some(path) = named.or(set).map(PathBuf::from) else {
        // The only failure is a closed output, and then nobody is left to tell.
        let _ = wuzi_play::gomocup::serve(input, &mut output);
        return ExitCode::SUCCESS;
    };
    if path.as_os_str().is_empty() {
        let _ = writeln!(output, "ERROR --network needs the path of a file");
        return ExitCode::FAILURE;
    }
    wuzi_play::gomocup::serve_with_network(&path, input, &mut output).map_or_else(
        |cause| {
            let _ = writeln!(io::stdout(), "ERROR {}: {cause}", path.display());
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
