//! A match between two levels or engines. Each opening is played twice, with the colours swapped.
//!
//! [`Match::run`] plays the games, and a [`Tally`] turns their results into a score and an Elo
//! difference. [`read_openings`] reads a list of positions to start from.

mod openings;
mod tally;
mod worker;

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use thiserror::Error;
use wuzi_engine::{Budget, Level, Stop};
use wuzi_record::Record;
use wuzi_rules::{Game, OpeningRule};

pub use self::openings::{OpeningError, read_openings};
pub use self::tally::{Estimate, Tally};
use self::worker::Worker;
use crate::Who;
use crate::gomocup::EngineError;

/// One of the two entrants of a match, whichever colour it plays. As a number, it is an index into
/// [`Match::entrants`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    A,
    B,
}

impl Side {
    const BOTH: [Self; 2] = [Self::A, Self::B];
}

/// A player in a match, with what it may spend on each move.
#[derive(Clone, Debug)]
pub struct Entrant {
    pub who: Who,
    pub budget: Budget,
    pub threads: usize,
}

/// A match that is ready to be played.
#[derive(Clone, Debug)]
pub struct Match {
    /// The entrants are A and then B.
    pub entrants: [Entrant; 2],
    pub games: usize,
    /// The number of games that run at once.
    pub jobs: usize,
    pub seed: u64,
    /// A game with this many stones is a draw.
    pub draw_after: Option<usize>,
}

/// The opening rule of a match's games, and how its steps are taken.
#[derive(Clone, Copy, Debug, Default)]
pub struct OpeningTerms {
    pub rule: Option<OpeningRule>,
    /// The time for each step, or `None` for the same time as for a move.
    pub step_time: Option<Duration>,
    /// The level that takes B's steps, or `None` if B takes them itself.
    pub b_opens_as: Option<Level>,
}

/// The reason why a match cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum MatchError {
    #[error("a match is between levels or engines: a human plays in the window")]
    Human,
    #[error("{0}: {1}")]
    CannotPlay(Who, EngineError),
}

/// A finished game of a match.
#[derive(Clone, Debug)]
pub struct PlayedGame {
    /// Games are numbered from 0. Games `2n` and `2n + 1` share an opening, and A starts with
    /// Black in the first.
    pub number: usize,
    /// The side that won, or `None` for a draw.
    pub winner: Option<Side>,
    /// The side whose engine failed and so lost the game, with its error.
    pub forfeit: Option<(Side, EngineError)>,
    /// The time of each move by A, and of each move by B.
    pub times: [Vec<Duration>; 2],
    pub record: Record,
}

impl Match {
    /// Plays every game, and reports each as it ends. `opening(n)` is the position that the `n`th
    /// pair of games starts from.
    pub fn run(
        &self,
        terms: OpeningTerms,
        opening: impl Fn(usize) -> Game + Sync,
        mut report: impl FnMut(PlayedGame),
    ) -> Result<(), MatchError> {
        let next_number = &AtomicUsize::new(0);
        let stop = &Stop::default();
        let opening = &opening;
        let (sender, results) = channel();
        thread::scope(|scope| {
            for _ in 0..self.jobs.clamp(1, self.games.max(1)) {
                let sender = sender.clone();
                scope.spawn(move || {
                    let mut worker = Worker::new(self, terms, stop);
                    loop {
                        let number = next_number.fetch_add(1, Ordering::Relaxed);
                        if number >= self.games || stop.is_stopped() {
                            break;
                        }
                        let result = worker.play(number, &opening(number / 2));
                        if sender.send(result).is_err() {
                            break;
                        }
                    }
                });
            }
            // The results end when the last worker has dropped its sender.
            drop(sender);
            let outcome = results.iter().try_for_each(|result| result.map(&mut report));
            stop.stop();
            outcome
        })
    }

    fn entrant(&self, side: Side) -> &Entrant {
        &self.entrants[side as usize]
    }
}
