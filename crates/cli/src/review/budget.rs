//! The time and the threads that a review may use.

use std::num::NonZeroUsize;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use wuzi_coach as coach;
use wuzi_engine::Stop;
use wuzi_record::Record;

use crate::{CommandResult, seconds};

const MAX_THREADS: usize = 4;
/// The searches that follow a review end by this multiple of the time that was given.
const LAST_SEARCH: f32 = 1.08;

/// The options that say how long a review takes.
#[derive(Debug, clap::Args)]
pub struct ReviewBudget {
    /// The time for each move, on average [default: 0.16]
    #[arg(long, value_name = "S", value_parser = seconds::up_to_an_hour)]
    seconds: Option<Duration>,
    /// How many threads search [default: one for each core, up to 4]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..))]
    threads: Option<u8>,
}

impl ReviewBudget {
    pub fn per_move(&self) -> Duration {
        self.seconds.unwrap_or(coach::REVIEW_TIME)
    }

    /// Returns a stop for the searches that follow the review. It leaves time for the output.
    pub fn deadline(&self, record: &Record) -> Stop {
        let total = self.per_move().saturating_mul(record.main_moves().count() as u32);
        Stop::default().within(total.mul_f32(LAST_SEARCH))
    }

    /// Reviews the record in this share of the time.
    pub fn review(&self, record: &mut Record, share: f32) -> CommandResult {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = self.threads.map_or(cores.min(MAX_THREADS), usize::from);
        let style = ProgressStyle::with_template("{bar:30} {pos}%")?;
        let bar = ProgressBar::new(100).with_style(style);
        let per_move = self.per_move().mul_f32(share);
        let progress = |done: f32| bar.set_position((100.0 * done) as u64);
        let findings = coach::review(record, per_move, threads, &Stop::default(), progress);
        bar.finish_and_clear();
        findings.write_into(record);
        Ok(())
    }
}

/// Returns a stop for the first of `tasks` that share the time until `deadline` equally.
pub fn share_of(deadline: &Stop, tasks: usize) -> Stop {
    let time_left = deadline.time_left().unwrap_or_default();
    deadline.within(time_left / tasks.max(1) as u32)
}
