//! An outside engine as an analyst. The protocol can ask only for a move, so the engine is asked
//! again and again, each time with twice as long to think.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use wuzi_engine::{Budget, Stop};
use wuzi_rules::{Game, Point};

use super::session::Session;
use super::{EngineError, OutsideEngine};
use crate::gomocup::LONGEST_TURN;

/// The time for the first answer, when no time is given.
const FIRST_TIME: Duration = Duration::from_millis(500);

/// The move that an outside engine would play, and what it said about it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Opinion {
    pub point: Point,
    /// The engine's last few messages, which have its depth, score and line if it gives them.
    pub messages: Vec<String>,
    /// The time that the engine took.
    pub time: Duration,
}

/// Asks the engine at a path what it would play, and reports each answer.
///
/// With a `time` it asks once. With none, it goes on until it is stopped or the engine is sure.
pub fn consult(
    path: PathBuf,
    game: &Game,
    time: Option<Duration>,
    threads: usize,
    stop: &Stop,
    mut report: impl FnMut(Opinion),
) -> Result<(), EngineError> {
    let mut engine = OutsideEngine::new(path);
    engine.threads = threads;
    let mut allowed = time.unwrap_or(FIRST_TIME);
    while game.outcome().is_none() && !stop.is_stopped() {
        let Some(opinion) = ask(&mut engine, game, allowed, stop)? else { break };
        // An engine that leaves nearly all of its time unused has nothing more to find.
        let is_sure = opinion.time < allowed / 32;
        report(opinion);
        allowed = allowed.saturating_mul(2);
        if time.is_some() || is_sure || allowed > LONGEST_TURN {
            break;
        }
    }
    Ok(())
}

/// Asks for one opinion. Returns `None` if the engine was stopped before it answered.
fn ask(
    engine: &mut OutsideEngine,
    game: &Game,
    allowed: Duration,
    stop: &Stop,
) -> Result<Option<Opinion>, EngineError> {
    engine.get_ready(game, stop)?;
    let asked = Instant::now();
    engine.exchange(game, stop, |session: &mut Session| {
        let point = session.ask_for_move(game, Budget::per_move(allowed), stop)?;
        Ok(Opinion { point, messages: session.take_messages(), time: asked.elapsed() })
    })
}
