//! Times on the command line.

use std::time::Duration;

/// Parses a number of seconds above 0.
pub fn positive(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim().parse().ok();
    let time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("it must be a number of seconds above 0")
}

/// Parses a number of seconds above 0 and up to 3600.
pub fn up_to_an_hour(text: &str) -> Result<Duration, &'static str> {
    let time = positive(text).ok().filter(|&time| time <= Duration::from_hours(1));
    time.ok_or("it must be a number of seconds above 0 and up to 3600")
}
