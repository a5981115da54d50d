//! An outside engine as the analyst. The protocol can ask only for a move, so it is asked again
//! and again, with twice the time.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use wuzi_engine::{Budget, Stop};
use wuzi_rules::{Game, Point};

use super::outside::Outside;
use super::{Fault, LONGEST_TURN};

const FIRST_LOOK: Duration = Duration::from_millis(500);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opinion {
    pub point: Point,
    /// The engine's own words, which have its depth, score and line if it gives them.
    pub messages: Vec<String>,
    /// What it took.
    pub time: Duration,
}

/// With a time it asks once. Without, it goes on until it is stopped or the engine is sure.
pub fn consult(
    engine: PathBuf,
    game: &Game,
    (time, threads): (Option<Duration>, usize),
    stop: &Stop,
    mut report: impl FnMut(Opinion),
) -> Result<(), Fault> {
    let (mut outside, mut allowed) = (Outside::new(engine), time.unwrap_or(FIRST_LOOK));
    outside.threads = threads;
    while game.outcome().is_none() && !stop.is_stopped() {
        outside.get_ready(game, stop)?;
        let asked = Instant::now();
        let Some((point, messages)) =
            outside.explained_move(game, Budget::per_move(allowed), stop)?
        else {
            break;
        };
        let taken = asked.elapsed();
        report(Opinion { point, messages, time: taken });
        // An engine that leaves nearly all of a long time unused has nothing more to find.
        let is_sure = taken < allowed / 32;
        allowed = allowed.saturating_mul(2);
        if time.is_some() || is_sure || allowed > LONGEST_TURN {
            break;
        }
    }
    Ok(())
}
