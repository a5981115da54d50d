//! What went wrong in the data folder.

use std::path::Path;

use wuzi_record::text::read_error;
use wuzi_words::{Words, file_name, io_error, shortened, t};

use crate::{Cause, DRAFTS, Fault, Profile, Profiles, Slip, Trouble};

pub fn profile_name(words: &Words, profiles: &Profiles, profile: Profile) -> String {
    match profiles.name(profile).trim() {
        "" => t!(words, "player-number", n = profile.to_string()),
        name => shortened(name, 40),
    }
}

/// So many slips are explained, which is what an alert has room for.
const SLIPS_SHOWN: usize = 5;

pub fn store_trouble(words: &Words, trouble: Trouble) -> String {
    let shown = |path: &Path| path.display().to_string();
    let (file, cause, set_aside) = match trouble {
        Trouble::Occupied => return t!(words, "store-occupied"),
        Trouble::Slips(path, slips) => {
            let heading = t!(words, "store-slips", file = shown(&path));
            return [vec![heading], slip_lines(words, &slips)].concat().join("\n");
        }
        Trouble::Unwritable(path, error) if cfg!(target_family = "wasm") => {
            return match error.kind() == std::io::ErrorKind::StorageFull {
                true if path.iter().any(|it| it == DRAFTS) => t!(words, "browser-no-draft"),
                true => t!(words, "browser-full"),
                false => t!(words, "browser-blocked"),
            };
        }
        Trouble::Unwritable(path, error) => {
            let cause = io_error(words, &error);
            return t!(words, "store-unwritable", file = shown(&path), cause = cause);
        }
        Trouble::Unreadable { path, cause, set_aside } => (shown(&path), cause, set_aside),
    };
    let cause = match cause {
        Cause::Record(error) => read_error(words, &error),
        Cause::Newer => t!(words, "read-newer"),
        Cause::Foreign => t!(words, "store-foreign"),
        Cause::Other(cause) => cause,
    };
    match set_aside.as_deref().map(file_name) {
        Some(aside) => t!(words, "store-set-aside", file = file, cause = cause, aside = aside),
        None => t!(words, "store-left-alone", file = file, cause = cause),
    }
}

fn slip_lines(words: &Words, slips: &[Slip]) -> Vec<String> {
    let (first, rest) = slips.split_at(slips.len().min(SLIPS_SHOWN));
    let mut lines: Vec<String> = first.iter().map(|slip| slip_line(words, slip)).collect();
    if !rest.is_empty() {
        let numbers: Vec<String> = rest.iter().map(|slip| slip.line.to_string()).collect();
        lines.push(t!(words, "slip-more", lines = shortened(&numbers.join(", "), 120)));
    }
    lines
}

fn slip_line(words: &Words, slip: &Slip) -> String {
    let cause = match &slip.fault {
        Fault::NotToml => t!(words, "slip-not-toml"),
        Fault::UnknownKey(key) => t!(words, "slip-unknown", key = shortened(key, 40)),
        Fault::BadValue(choices) if choices.is_empty() => t!(words, "slip-value"),
        Fault::BadValue(choices) => t!(words, "slip-choices", choices = choices.join(", ")),
        Fault::Incomplete(key) => t!(words, "slip-incomplete", key = key.as_str()),
        Fault::Repeated(line) => t!(words, "slip-repeated", line = line.to_string()),
        Fault::Clash(keys) => t!(words, "slip-clash", keys = keys.join(", ")),
    };
    let cause = t!(words, "slip", text = shortened(&slip.text, 50), cause = cause);
    t!(words, "at-line", line = slip.line, cause = cause)
}
