//! One way to ask a built-in level or an outside engine for a move.

use wuzi_engine::{Budget, Computer, Level, Situation, Stop, Swap2Action};
use wuzi_rules::{Decision, Game, Point, Swap2Stage};

use super::outside::{Fault, Outside};
use crate::{Action, Who};

/// A built-in level or an outside engine. Dropping it ends the engine's process.
pub struct Player {
    kind: Kind,
    /// It takes the steps of openings in this player's place.
    opener: Option<Box<Computer>>,
    seed: Option<u64>,
}

enum Kind {
    BuiltIn(Box<Computer>),
    Outside(Box<Outside>),
}

impl Player {
    /// None for a human. An outside engine starts when it is first asked for a move.
    pub fn new(who: &Who, seed: Option<u64>) -> Option<Self> {
        let kind = match who {
            Who::Human => return None,
            Who::Level(level) => Kind::BuiltIn(Box::new(Computer::new(*level, seed))),
            Who::Engine(path) => Kind::Outside(Box::new(Outside::new(path.clone()))),
        };
        Some(Self { kind, opener: None, seed })
    }

    pub fn set_threads(&mut self, threads: usize) {
        match &mut self.kind {
            Kind::BuiltIn(computer) => computer.set_threads(threads),
            Kind::Outside(outside) => outside.threads = threads.max(1),
        }
    }

    /// A legal move. None if there is none, or if an outside engine was stopped before it had one.
    ///
    /// Any position may be asked about at any time, after a fault or a stop too.
    pub fn choose_move(
        &mut self,
        game: &Game,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Option<Point>, Fault> {
        match &mut self.kind {
            Kind::BuiltIn(computer) => Ok(computer.choose_move(game, budget, stop)),
            Kind::Outside(outside) => outside.choose_move(game, budget, stop),
        }
    }

    /// Whatever a live game expects of its seat: a step of the opening, or else a move.
    pub fn act(
        &mut self,
        situation: &Situation,
        budget: Budget,
        stop: &Stop,
    ) -> Result<Option<Action>, Fault> {
        let Situation { game, opening } = situation;
        if situation.step().is_none() {
            return Ok(self.choose_move(game, budget, stop)?.map(Action::Place));
        }
        if let Some(opener) = &mut self.opener {
            return Ok(opener.opening_act(situation, budget, stop).map(Action::from));
        }
        let outside = match &mut self.kind {
            Kind::BuiltIn(computer) => {
                return Ok(computer.opening_act(situation, budget, stop).map(Action::from));
            }
            Kind::Outside(outside) => outside,
        };
        // The protocol has one opening rule.
        if let Some(stage) = Swap2Stage::of(opening, game.stone_count()) {
            match outside.swap2(game, stage, budget, stop) {
                Ok(Some(Swap2Action::Place(point))) => return Ok(Some(Action::Place(point))),
                Ok(Some(Swap2Action::Choose(choice))) => {
                    return Ok(Some(Action::Decide(Decision::Choose(stage.meaning(choice)))));
                }
                Ok(None) => {
                    let mut stand_in = Computer::new(Level::Master, self.seed);
                    return Ok(stand_in.opening_act(situation, budget, stop).map(Action::from));
                }
                Err(Fault::Refused(_)) => {}
                Err(fault) => return Err(fault),
            }
        }
        self.open_as(Level::Master);
        self.act(situation, budget, stop)
    }

    /// Has a level take the steps of openings for this player.
    pub fn open_as(&mut self, level: Level) {
        self.opener = Some(Computer::new(level, self.seed).into());
    }

    /// Whether it is an outside engine that lacks the opening rule, so that Master has stood in.
    pub fn has_stand_in(&self) -> bool {
        self.opener.as_ref().is_some_and(|it| it.level() == Level::Master)
            && matches!(self.kind, Kind::Outside(_))
    }

    /// Does beforehand whatever should not count as thinking time. It is cheap to repeat.
    pub fn get_ready(&mut self, game: &Game, stop: &Stop) -> Result<(), Fault> {
        match &mut self.kind {
            Kind::BuiltIn(computer) => {
                computer.get_ready(game, stop);
                Ok(())
            }
            Kind::Outside(outside) => outside.get_ready(game, stop),
        }
    }
}
