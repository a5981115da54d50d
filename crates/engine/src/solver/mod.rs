//! Proves wins by continuous threats, against every defence.
//!
//! The attacker is held to one kind of [`Attack`]. The defender is not held to anything:
//! a move is left untried only if it ignores a threat that then wins.

mod deepening;
mod fours;
mod memory;
mod moves;
#[cfg(test)]
mod tests;
mod threats;
mod verify;
mod walk;

use deepening::Depths;
use memory::Memory;
use serde::{Deserialize, Serialize};
use threats::Hunt;
use wuzi_rules::{Color, Game, Point, Rules};

use super::budget::{Limits, Meter};
use super::stop::Stop;

/// The moves that the attacker may make. Each kind includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Attack {
    Fours,
    /// A three is any move that threatens an open four or a double four.
    ThreesAndFours,
    /// Any move that threatens a win by fours, which may end in a renju trap.
    Threats,
}

/// The kind of win to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Goal {
    pub attack: Attack,
    /// The most moves that the winner may take, the five included.
    pub max_moves: u8,
}

impl Goal {
    /// A win by fours, of any length.
    pub const FOURS: Self = Self { attack: Attack::Fours, max_moves: ANY_LENGTH };
    /// A win by threes and fours, of any length.
    pub const THREES_AND_FOURS: Self =
        Self { attack: Attack::ThreesAndFours, max_moves: ANY_LENGTH };

    /// A win by any threats, of any length: what players call a VCT.
    pub const THREATS: Self = Self { attack: Attack::Threats, max_moves: ANY_LENGTH };

    pub fn within(self, max_moves: u8) -> Self {
        Self { max_moves, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solution {
    /// The moves of both sides, from the side to move, up to the winner's five. No defence holds
    /// out longer. The win is the shortest of its kind, except that one by [`Attack::Threats`] is
    /// only the shortest that was found.
    Proved { line: Vec<Point> },
    /// There is no win of this kind.
    None,
    /// A limit was met, or a stop was asked for.
    OutOfTime,
}

const ANY_LENGTH: u8 = u8::MAX;
/// The nodes that a win by threats may be shortened for, however soon it was found.
const PATIENCE: u64 = 100_000;

/// Keeps what it has proved, so that related positions are solved sooner.
#[derive(Default)]
pub struct Solver {
    depths: Depths,
    memory: Memory,
    rules: Option<Rules>,
    patience: Option<u64>,
    nodes: u64,
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    /// One that spends at least so many nodes on shortening a win by threats, within its limits.
    pub fn with_patience(nodes: u64) -> Self {
        Self { patience: Some(nodes), ..Self::default() }
    }

    /// Whether the side to move wins by force.
    pub fn solve(&mut self, game: &Game, goal: Goal, limits: Limits, stop: &Stop) -> Solution {
        self.run(game, game.to_move(), goal, limits, stop).0
    }

    /// Like [`Solver::solve`], and says whether it also showed that this kind has no shorter win.
    pub fn solve_shortest(
        &mut self,
        game: &Game,
        goal: Goal,
        limits: Limits,
        stop: &Stop,
    ) -> (Solution, bool) {
        self.run(game, game.to_move(), goal, limits, stop)
    }

    /// Whether the side to move loses by force, whatever it plays.
    pub fn solve_loss(&mut self, game: &Game, goal: Goal, limits: Limits, stop: &Stop) -> Solution {
        self.run(game, !game.to_move(), goal, limits, stop).0
    }

    /// Whether `attacker` wins by any threats, whichever side is to move. It gives the first win
    /// that it finds, and so answers sooner than [`Solver::solve`].
    pub fn decide(
        &mut self,
        game: &Game,
        attacker: Color,
        limits: Limits,
        stop: &Stop,
    ) -> Solution {
        if game.outcome().is_some() {
            return Solution::None;
        }
        if stop.is_stopped() {
            return Solution::OutOfTime;
        }
        let meter = Meter::new(limits, stop, stop.stopwatch());
        self.get_ready(game);
        self.memory.make_room(limits);
        let mut hunt = Hunt::new(game, attacker, &mut self.memory, meter);
        let line = hunt.prove_any();
        self.nodes = hunt.meter.nodes();
        match line {
            Some(line) => Solution::Proved { line },
            None if hunt.meter.is_spent() => Solution::OutOfTime,
            None => Solution::None,
        }
    }

    /// The positions that the last call visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Has the referee play every defence against a win in so many moves, for the side to move.
    /// Gives the count of positions, or the moves that lead to one which is not won.
    pub fn verify(&mut self, game: &Game, moves: u8) -> Result<u64, Vec<Option<Point>>> {
        let stop = Stop::default();
        self.get_ready(game);
        self.memory.make_room(Limits::default());
        let meter = Meter::new(Limits::default(), &stop, stop.stopwatch());
        let mut hunt = Hunt::new(game, game.to_move(), &mut self.memory, meter);
        verify::verify(game, moves, &mut |path, left| hunt.advise(path, left))
    }

    fn get_ready(&mut self, game: &Game) {
        if self.rules.replace(game.rules()) != Some(game.rules()) {
            (self.depths, self.memory) = Default::default();
        }
    }

    fn run(
        &mut self,
        game: &Game,
        attacker: Color,
        goal: Goal,
        limits: Limits,
        stop: &Stop,
    ) -> (Solution, bool) {
        let meter = Meter::new(limits, stop, stop.stopwatch());
        self.nodes = 0;
        if game.outcome().is_some() {
            return (Solution::None, false);
        }
        self.get_ready(game);
        let (line, meter) = if goal.attack == Attack::Threats {
            self.memory.make_room(limits);
            let mut hunt = Hunt::new(game, attacker, &mut self.memory, meter);
            let line = hunt.prove(goal.max_moves, self.patience.unwrap_or(PATIENCE));
            (line, hunt.meter)
        } else {
            deepening::prove(game, attacker, goal, &mut self.depths, meter)
        };
        self.nodes = meter.nodes();
        match line {
            Some(line) => (Solution::Proved { line }, !meter.is_spent()),
            None if meter.is_spent() => (Solution::OutOfTime, false),
            None => (Solution::None, false),
        }
    }
}
