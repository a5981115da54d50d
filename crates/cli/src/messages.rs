//! Errors and warnings, as they are printed on standard error.

use std::error::Error;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;
use std::process::ExitCode;

use wuzi_words::printable;

use crate::source::STANDARD_INPUT;

/// Prints an error, and returns the exit status. A reader that has gone away is no error, and wrong
/// usage ends the process at once.
pub fn report(error: &(dyn Error + 'static)) -> ExitCode {
    if let Some(usage) = error.downcast_ref::<clap::Error>() {
        usage.exit();
    }
    if let Some(error) = error.downcast_ref::<io::Error>()
        && error.kind() == io::ErrorKind::BrokenPipe
    {
        return ExitCode::SUCCESS;
    }
    // With standard error closed too, the status is all that is left to tell.
    let _ = writeln!(io::stderr(), "wuzi: {error}");
    ExitCode::FAILURE
}

/// Puts the name of the file that a message is about in front of it.
pub fn about(file: &Path, message: impl Display) -> String {
    let name = if file == STANDARD_INPUT { Path::new("standard input") } else { file };
    printable(&format!("{}: {message}", name.display()))
}

/// Prints a warning about a file.
pub fn warn(file: &Path, message: impl Display) {
    // A closed standard error is no reason to stop.
    let _ = writeln!(io::stderr(), "wuzi: warning: {}", about(file, message));
}
