//! Wuzi's engine alone, speaking the Gomocup protocol on standard input and output.

use std::io::{self, Write};

fn main() {
    // Some hosts pass arguments of their own, so only `--help` and `--version` count.
    clap::Command::new("pbrain-wuzi")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Wuzi's engine, speaking the Gomocup protocol on standard input and output")
        .after_help(
            "Add it as an engine in a host such as Piskvork, or try: wuzi match PATH expert",
        )
        .ignore_errors(true)
        .get_matches();
    // Piskvork reads standard error as protocol text, so even a panic must be a protocol line.
    std::panic::set_hook(Box::new(|panic| {
        let _ = writeln!(io::stdout(), "DEBUG {}", panic.to_string().replace('\n', " "));
    }));
    // The only failure is a closed output, and then nobody is left to tell.
    let _ = wuzi::gomocup::serve(io::stdin(), &mut io::stdout());
}
