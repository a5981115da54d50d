//! What went wrong in the data folder.

use std::path::Path;

use super::{Words, file_name, io_error, read_error, t};
use crate::store::{Cause, Trouble};

pub fn store_trouble(words: &Words, trouble: Trouble) -> String {
    let shown = |path: &Path| path.display().to_string();
    let (file, cause, set_aside) = match trouble {
        Trouble::Occupied => return t!(words, "store-occupied"),
        Trouble::Unwritable(path, error) => {
            let cause = io_error(words, &error);
            return t!(words, "store-unwritable", file = shown(&path), cause = cause);
        }
        Trouble::Unreadable { path, cause, set_aside } => (shown(&path), cause, set_aside),
    };
    let cause = match cause {
        Cause::Record(error) => read_error(words, &error),
        Cause::Newer => t!(words, "read-newer"),
        Cause::AtLine(line, cause) => t!(words, "at-line", line = line, cause = cause),
        Cause::Other(cause) => cause,
    };
    match set_aside.as_deref().map(file_name) {
        Some(aside) => t!(words, "store-set-aside", file = file, cause = cause, aside = aside),
        None => t!(words, "store-left-alone", file = file, cause = cause),
    }
}
