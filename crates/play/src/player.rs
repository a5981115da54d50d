//! One way to ask a built-in level or an outside engine what to do.

use wuzi_engine::{Budget, Computer, Level, Situation, Stop};
use wuzi_rules::{Game, OpeningAction, OpeningRule, Point};

use crate::gomocup::{EngineError, OutsideEngine};
use crate::{Action, Who};

/// The level that takes the steps of an opening for an outside engine that cannot take them.
const STAND_IN: Level = Level::Master;

/// A built-in level or an outside engine. Dropping it ends the engine's process.
pub struct Player {
    kind: Kind,
    /// A level that takes the steps of openings in this player's place.
    opener: Option<Box<Computer>>,
    seed: Option<u64>,
}

enum Kind {
    BuiltIn(Box<Computer>),
    Outside(Box<OutsideEngine>),
}

impl Player {
    /// Returns the player for a seat, or `None` for a person. An outside engine's process starts
    /// when it is first needed.
    pub fn new(who: &Who, seed: Option<u64>) -> Option<Self> {
        let kind = match who {
            Who::Human => return None,
            Who::Level(level) => Kind::BuiltIn(Box::new(Computer::new(*level, seed))),
            Who::Engine(path) => Kind::Outside(Box::new(OutsideEngine::new(path.clone()))),
        };
        Some(Self { kind, opener: None, seed })
    }

    pub fn set_threads(&mut self, threads: usize) {
        match &mut self.kind {
            Kind::BuiltIn(computer) => computer.set_threads(threads),
            Kind::Outside(engine) => engine.threads = threads.max(1),
        }
    }

    /// Does beforehand whatever should not count as thinking time. It is cheap to repeat.
    pub fn get_ready(&mut self, game: &Game, stop: &Stop) -> Result<(), EngineError> {
        match &mut self.kind {
            Kind::BuiltIn(computer) => {
                computer.get_ready(game, stop);
                Ok(())
            }
            Kind::Outside(engine) => engine.get_ready(game, stop),
        }
    }

    /// Chooses what a live game expects of this player's seat: a step of the opening, or else a
    /// move. Returns `None` in the same cases as [`Player::choose_move`].
    pub fn act(
        &mut self,
        situation: &Situation,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Option<Action>, EngineError> {
        if situation.step().is_some() {
            Ok(self.opening_act(situation, budget, stop)?.map(Action::from))
        } else {
            Ok(self.choose_move(&situation.game, budget, stop)?.map(Action::Place))
        }
    }

    /// Chooses a legal move. Returns `None` if there is none, or if an outside engine was stopped
    /// before it had one.
    ///
    /// Any position may be asked about at any time, even after an error or a stop.
    pub fn choose_move(
        &mut self,
        game: &Game,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Option<Point>, EngineError> {
        match &mut self.kind {
            Kind::BuiltIn(computer) => Ok(computer.choose_move(game, budget, stop)),
            Kind::Outside(engine) => engine.choose_move(game, budget, stop),
        }
    }

    /// Returns whether this is an outside engine that lacks the opening rule, so that Master has
    /// taken its steps.
    pub fn has_stand_in(&self) -> bool {
        matches!(self.kind, Kind::Outside(_))
            && self.opener.as_ref().is_some_and(|opener| opener.level() == STAND_IN)
    }

    /// Has a level take the steps of openings for this player from now on.
    pub(crate) fn open_as(&mut self, level: Level) -> &mut Computer {
        self.opener.insert(Box::new(Computer::new(level, self.seed)))
    }

    fn opening_act(
        &mut self,
        situation: &Situation,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Option<OpeningAction>, EngineError> {
        if let Some(opener) = &mut self.opener {
            return Ok(opener.opening_act(situation, budget, stop));
        }
        let engine = match &mut self.kind {
            Kind::BuiltIn(computer) => return Ok(computer.opening_act(situation, budget, stop)),
            Kind::Outside(engine) => engine,
        };
        // Swap2 is the protocol's only opening rule.
        if situation.opening.rule == Some(OpeningRule::Swap2) {
            match engine.swap2_act(situation, budget, stop) {
                Ok(Some(act)) => return Ok(Some(act)),
                // The engine was stopped or cannot be asked now, so it misses only this step.
                Ok(None) => {
                    let mut stand_in = Computer::new(STAND_IN, self.seed);
                    return Ok(stand_in.opening_act(situation, budget, stop));
                }
                Err(EngineError::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.open_as(STAND_IN).opening_act(situation, budget, stop))
    }
}
