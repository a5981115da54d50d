//! Proves wins by continuous threats, against every defence.
//!
//! The attacker is held to one kind of [`Attack`]. The defender is not held to anything:
//! a move is left untried only if it ignores a threat that then wins.

mod deepening;
mod moves;
mod proof_number;
mod table;
#[cfg(test)]
mod tests;
mod vcf;
mod verify;
mod walk;

use deepening::LengthTable;
use proof_number::ProofNumberSearch;
use serde::{Deserialize, Serialize};
use table::ProofTable;
use wuzi_rules::{Color, Game, Point, Rules};

use crate::budget::{Limits, NodeCounter};
use crate::stop::Stop;

/// The moves that the attacker may make. Each kind includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Attack {
    /// The attacker makes only fours. Players call such a win a VCF.
    Fours,
    /// The attacker may also make a three: any move that threatens an open four or a double four.
    ThreesAndFours,
    /// The attacker may make any move that threatens a win by fours, which may end in a renju trap.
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

    /// Returns this goal for a win in at most so many of the winner's moves.
    pub fn within(self, max_moves: u8) -> Self {
        Self { max_moves, ..self }
    }
}

/// What the solver found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Solution {
    /// The win is proved. `line` has the moves of both sides, from the side to move, up to the
    /// winner's five, and no defence holds out longer. The win is the shortest of its kind, except
    /// that one by [`Attack::Threats`] is only the shortest that was found.
    Proved { line: Vec<Point> },
    /// There is no win of this kind.
    None,
    /// A limit was met, or a stop was asked for.
    OutOfTime,
}

/// A limit on a win's moves that rules none out.
const ANY_LENGTH: u8 = u8::MAX;
/// The nodes that a win by threats may be shortened for, however soon it was found.
const PATIENCE: u64 = 100_000;

/// Proves forced wins. It keeps what it has proved, so that related positions are solved sooner.
#[derive(Default)]
pub struct Solver {
    lengths: LengthTable,
    table: ProofTable,
    /// The rules that the tables were filled under.
    rules: Option<Rules>,
    /// The least nodes for shortening a win by threats, or `None` for [`PATIENCE`].
    patience: Option<u64>,
    /// The nodes that the last call visited.
    nodes: u64,
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    /// Returns a solver that spends at least so many nodes on shortening a win by threats, within
    /// its limits.
    pub fn with_patience(nodes: u64) -> Self {
        Self { patience: Some(nodes), ..Self::default() }
    }

    /// Looks for a forced win for the side to move.
    pub fn solve(&mut self, game: &Game, goal: Goal, limits: Limits, stop: &Stop) -> Solution {
        let (solution, _) = self.solve_shortest(game, goal, limits, stop);
        solution
    }

    /// Solves as [`Solver::solve`] does, and also says whether it showed that this kind has no
    /// shorter win.
    pub fn solve_shortest(
        &mut self,
        game: &Game,
        goal: Goal,
        limits: Limits,
        stop: &Stop,
    ) -> (Solution, bool) {
        self.run(game, game.to_move(), goal, limits, stop)
    }

    /// Looks for a forced win against the side to move, whatever that side plays.
    pub fn solve_loss(&mut self, game: &Game, goal: Goal, limits: Limits, stop: &Stop) -> Solution {
        let (solution, _) = self.run(game, !game.to_move(), goal, limits, stop);
        solution
    }

    /// Looks for a win by any threats for `attacker`, whichever side is to move. It gives the first
    /// win that it finds, and so answers sooner than [`Solver::solve`].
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
        let counter = NodeCounter::new(limits, stop, stop.stopwatch());
        self.get_ready(game);
        self.table.make_room(limits);
        let mut search = ProofNumberSearch::new(game, attacker, &mut self.table, counter);
        let line = search.prove_any();
        self.nodes = search.counter.nodes();
        match line {
            Some(line) => Solution::Proved { line },
            None if search.counter.has_run_out() => Solution::OutOfTime,
            None => Solution::None,
        }
    }

    /// Returns the number of positions that the last call visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Has the referee play every defence against a win in so many moves, for the side to move.
    ///
    /// Returns the count of positions, or else the moves that lead to one which is not won. A move
    /// of `None` is a pass.
    pub fn verify(&mut self, game: &Game, moves: u8) -> Result<u64, Vec<Option<Point>>> {
        let stop = Stop::default();
        self.get_ready(game);
        self.table.make_room(Limits::default());
        let counter = NodeCounter::new(Limits::default(), &stop, stop.stopwatch());
        let mut search = ProofNumberSearch::new(game, game.to_move(), &mut self.table, counter);
        verify::verify(game, moves, &mut |path, left| search.advise(path, left))
    }

    /// Empties the tables if the rules have changed.
    fn get_ready(&mut self, game: &Game) {
        if self.rules.replace(game.rules()) != Some(game.rules()) {
            self.lengths = LengthTable::default();
            self.table = ProofTable::default();
        }
    }

    /// Returns the solution, and whether it is a win that is known to be the shortest.
    fn run(
        &mut self,
        game: &Game,
        attacker: Color,
        goal: Goal,
        limits: Limits,
        stop: &Stop,
    ) -> (Solution, bool) {
        let counter = NodeCounter::new(limits, stop, stop.stopwatch());
        self.nodes = 0;
        if game.outcome().is_some() {
            return (Solution::None, false);
        }
        self.get_ready(game);
        let (line, counter) = if goal.attack == Attack::Threats {
            self.table.make_room(limits);
            let mut search = ProofNumberSearch::new(game, attacker, &mut self.table, counter);
            let line = search.prove(goal.max_moves, self.patience.unwrap_or(PATIENCE));
            (line, search.counter)
        } else {
            deepening::prove(game, attacker, goal, &mut self.lengths, counter)
        };
        self.nodes = counter.nodes();
        match line {
            Some(line) => (Solution::Proved { line }, !counter.has_run_out()),
            None if counter.has_run_out() => (Solution::OutOfTime, false),
            None => (Solution::None, false),
        }
    }
}
