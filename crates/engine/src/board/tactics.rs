//! Which moves are legal, and which answer a threat.

use wuzi_rules::{Color, Foul};

use super::{Board, Cell};
use crate::shape::{Shape, stone_bits};
use crate::threat::Threat;

/// The steps of foul tests that one list of moves may take: about a millisecond.
const MAX_TOTAL_STEPS: usize = 16 * Foul::MAX_STEPS;

impl Board {
    /// Whether the side to move may play on this empty point.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell) -> bool {
        !(self.rules.has_fouls(self.to_move) && self.is_foul(cell, &mut 0))
    }

    /// It tests points in the referee's order, so the two agree even at the limit of steps.
    fn is_foul(&mut self, cell: Cell, steps: &mut usize) -> bool {
        match self.threat(cell, Color::Black) {
            Threat::Foul => true,
            Threat::DoubleThree | Threat::SuspectFour => self.has_two_real_threes(cell, steps),
            _ => false,
        }
    }

    fn has_two_real_threes(&mut self, cell: Cell, steps: &mut usize) -> bool {
        let cross = self.cross(cell, Color::Black);
        self.place(cell, Color::Black);
        let threes = (0..4).filter(|&d| cross.shape(d).is_open_three());
        let is_double = threes.filter(|&d| self.is_real_three(cell, d, steps)).nth(1).is_some();
        self.undo();
        is_double
    }

    /// Whether a legal move that is no five turns the stone's three into a straight four.
    fn is_real_three(&mut self, stone: Cell, direction: usize, steps: &mut usize) -> bool {
        let window = self.spots[stone.index()].windows[direction];
        let mut ends = [Cell::NONE; 2];
        let extensions = self.layout.steps_along(window, direction).filter(|step| {
            let extended = window | step.seen_from_here(stone_bits(Color::Black));
            self.model.shapes.shape(extended, Color::Black) == Shape::OpenFour
        });
        for (end, step) in ends.iter_mut().zip(extensions) {
            *end = step.from(stone);
        }
        ends.into_iter().filter(|&end| end != Cell::NONE).any(|end| {
            if *steps == Foul::MAX_STEPS {
                return true;
            }
            *steps += 1;
            self.threat(end, Color::Black) != Threat::Five && !self.is_foul(end, steps)
        })
    }

    /// Whether the side to move must answer an open three, or the like.
    #[inline]
    pub fn is_threatened(&self) -> bool {
        self.threats(!self.to_move).has(Threat::Win)
    }

    /// Whether a five can be stopped other than on its point, by shutting it in.
    pub fn can_shut_in(&self) -> bool {
        !self.rules.run_wins(self.to_move, self.rules.line(), true)
    }

    /// Appends the points at which the side to move takes away every one of the opponent's
    /// threats of this kind, which is a five or a win. Some may be fouls.
    pub fn push_answers(&self, threat: Threat, moves: &mut Vec<Cell>) {
        let start = moves.len();
        let mut points = self.forcing(!self.to_move).filter(|&(_, found)| found == threat);
        let Some((first, _)) = points.next() else { return };
        self.push_spoilers(first, moves);
        for (point, _) in points {
            let end = moves.len();
            self.push_spoilers(point, moves);
            let mut kept = start;
            for index in start..end {
                moves[kept] = moves[index];
                kept += usize::from(moves[end..].contains(&moves[index]));
            }
            moves.truncate(kept);
        }
    }

    /// Appends the points at which the side to move lessens the opponent's five or win at `point`.
    fn push_spoilers(&self, point: Cell, moves: &mut Vec<Cell>) {
        let attacker = !self.to_move;
        let (cross, threat) = (self.cross(point, attacker), self.threat(point, attacker));
        moves.push(point);
        for direction in (0..4).filter(|&d| cross.shape(d) >= Shape::SplitFour) {
            let window = self.spots[point.index()].windows[direction];
            for step in self.layout.steps_along(window, direction) {
                let blocked = window | step.seen_from_here(stone_bits(self.to_move));
                let left = cross.with(direction, self.model.shapes.shape(blocked, attacker));
                let crosses = u32::from(left.0) << (16 * attacker as u32);
                if left != cross && self.model.traits(crosses).threat(attacker) != threat {
                    moves.push(step.from(point));
                }
            }
        }
    }

    /// Appends every move that does not lose at once to the opponent's open three or the like:
    /// the answers to it, and the fours of the side to move. Some may be fouls.
    fn push_defences(&self, moves: &mut Vec<Cell>) {
        let start = moves.len();
        self.push_answers(Threat::Win, moves);
        let end = moves.len();
        for (cell, _) in self.forcing(self.to_move) {
            if !moves[start..end].contains(&cell) {
                moves.push(cell);
            }
        }
    }

    /// The empty points that share a line with a stone, near enough to form a five with it.
    pub fn in_line_with(&self, stone: Cell) -> impl Iterator<Item = Cell> {
        let steps = self.layout.steps(self.spots[stone.index()].windows);
        steps.map(move |step| step.from(stone)).filter(|&cell| self.is_empty(cell))
    }

    /// The points that could be moves: the answers to a five or an open three, or all candidates.
    /// Some may be fouls.
    pub fn push_moves(&mut self, moves: &mut Vec<Cell>) {
        let opposing = self.threats(!self.to_move);
        if opposing.has(Threat::Five) {
            self.push_answers(Threat::Five, moves);
        } else if opposing.has(Threat::Win) {
            self.push_defences(moves);
        } else {
            self.push_candidates(moves);
        }
    }

    /// The legal moves worth searching, the most appealing first, with those that make or answer
    /// a five or an open four ahead of all. Empty only if no point is legal.
    pub fn ranked_moves(&mut self, rate: impl FnOnce(&mut Self, &[Cell]) -> Vec<i32>) -> Vec<Cell> {
        let mover = self.to_move;
        let (mut moves, mut answers) = (Vec::new(), Vec::new());
        self.push_candidates(&mut moves);
        moves.extend(self.forcing(mover).map(|(cell, _)| cell));
        let must_block = self.threats(!mover).has(Threat::Five);
        self.push_answers(if must_block { Threat::Five } else { Threat::Win }, &mut answers);
        moves.extend(&answers);
        moves.sort_unstable();
        moves.dedup();
        let mut rated: Vec<(i32, Cell)> = rate(self, &moves).into_iter().zip(moves).collect();
        rated.sort_by_cached_key(|&(rating, cell)| {
            let (made, prevented) = (self.threat(cell, mover), self.threat(cell, !mover));
            let urgency = [
                made == Threat::Five,
                made == Threat::Win && !must_block,
                answers.contains(&cell),
                prevented == Threat::Five,
            ];
            std::cmp::Reverse((urgency, rating))
        });
        let mut moves = rated.into_iter().map(|(_, cell)| cell).collect();
        self.drop_fouls(&mut moves);
        if moves.is_empty() {
            moves = self.empty_cells().collect();
            self.drop_fouls(&mut moves);
        }
        moves
    }

    /// On a lattice of black stones each foul test is long. So once one move is known to be legal
    /// and the steps have added up, the points that would need a test are dropped untested.
    fn drop_fouls(&mut self, moves: &mut Vec<Cell>) {
        if !self.rules.has_fouls(self.to_move) {
            return;
        }
        let (mut total, mut has_move) = (0, false);
        moves.retain(|&cell| {
            let mut steps = if has_move && total > MAX_TOTAL_STEPS { Foul::MAX_STEPS } else { 0 };
            let is_legal = !self.is_foul(cell, &mut steps);
            (total, has_move) = (total + steps, has_move || is_legal);
            is_legal
        });
    }
}
