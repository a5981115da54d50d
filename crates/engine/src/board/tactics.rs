//! Which moves are legal, and which answer a threat.

use wuzi_rules::{Color, Foul};

use super::{Board, Cell};
use crate::pattern::{Pattern, stone_bits};
use crate::threat::Threat;

/// The steps of foul tests that one list of moves may take: about a millisecond.
const MAX_TOTAL_STEPS: usize = 16 * Foul::MAX_STEPS;

impl Board {
    /// Returns whether the side to move may play on this empty point.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell) -> bool {
        !(self.rules.has_fouls(self.to_move) && self.is_foul(cell, &mut 0))
    }

    /// Returns whether a black stone here would be a foul, and adds the work to `steps`.
    ///
    /// It tests points in the referee's order, so the two agree even at the limit of steps.
    fn is_foul(&mut self, cell: Cell, steps: &mut usize) -> bool {
        match self.threat(cell, Color::Black) {
            Threat::Foul => true,
            Threat::DoubleThree | Threat::SuspectFour => self.has_two_real_threes(cell, steps),
            _ => false,
        }
    }

    fn has_two_real_threes(&mut self, cell: Cell, steps: &mut usize) -> bool {
        let patterns = self.patterns(cell, Color::Black);
        self.place(cell, Color::Black);
        let threes = (0..4).filter(|&direction| patterns.along(direction).is_open_three());
        let mut real_threes =
            threes.filter(|&direction| self.is_real_three(cell, direction, steps));
        let is_double = real_threes.nth(1).is_some();
        self.undo();
        is_double
    }

    /// Returns whether a legal move that is no five turns the stone's three into a straight four.
    fn is_real_three(&mut self, stone: Cell, direction: usize, steps: &mut usize) -> bool {
        let window = self.states[stone.index()].windows[direction];
        let mut ends = [Cell::NONE; 2];
        let extensions =
            self.layout.empty_neighbours_along(window, direction).filter(|neighbour| {
                let extended = window | neighbour.seen_from_here(stone_bits(Color::Black));
                self.tables.pattern_table.pattern(extended, Color::Black) == Pattern::OpenFour
            });
        for (end, neighbour) in ends.iter_mut().zip(extensions) {
            *end = neighbour.of(stone);
        }
        ends.into_iter().filter(|&end| end != Cell::NONE).any(|end| {
            if *steps == Foul::MAX_STEPS {
                return true;
            }
            *steps += 1;
            self.threat(end, Color::Black) != Threat::Five && !self.is_foul(end, steps)
        })
    }

    /// Returns whether the opponent threatens to make an open four or a double four.
    #[inline]
    pub fn is_threatened(&self) -> bool {
        self.threats(!self.to_move).has(Threat::Win)
    }

    /// Returns whether a five can be stopped by shutting it in at both ends, as in caro.
    pub fn can_shut_in(&self) -> bool {
        !self.rules.run_wins(self.to_move, self.rules.line(), true)
    }

    /// Appends the points at which the side to move takes away every one of the opponent's threats
    /// of one kind, which is [`Threat::Five`] or [`Threat::Win`]. Some may be fouls.
    pub fn push_answers(&self, threat: Threat, moves: &mut Vec<Cell>) {
        let start = moves.len();
        let mut points = self.forcing(!self.to_move).filter(|&(_, found)| found == threat);
        let Some((first, _)) = points.next() else { return };
        self.push_spoilers(first, moves);
        for (point, _) in points {
            // Keep the answers so far that also spoil this point.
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

    /// Returns the blocks of the opponent's fours, or else of its open threes. A point is listed
    /// once for each winning point that it spoils, so the best blocks are listed most often.
    pub fn partial_blocks(&self) -> Vec<Cell> {
        let attacker = !self.to_move;
        let has_five = self.threats(attacker).has(Threat::Five);
        let most_urgent = if has_five { Threat::Five } else { Threat::Win };
        let mut blocks = Vec::new();
        for (point, threat) in self.forcing(attacker) {
            if threat == most_urgent {
                self.push_spoilers(point, &mut blocks);
            }
        }
        blocks
    }

    /// Appends the points at which the side to move lessens the opponent's five or win at `point`.
    fn push_spoilers(&self, point: Cell, moves: &mut Vec<Cell>) {
        let attacker = !self.to_move;
        let patterns = self.patterns(point, attacker);
        let threat = self.threat(point, attacker);
        moves.push(point);
        for direction in (0..4).filter(|&direction| patterns.along(direction) >= Pattern::SplitFour)
        {
            let window = self.states[point.index()].windows[direction];
            for neighbour in self.layout.empty_neighbours_along(window, direction) {
                let blocked = window | neighbour.seen_from_here(stone_bits(self.to_move));
                let weakened =
                    patterns.with(direction, self.tables.pattern_table.pattern(blocked, attacker));
                let packed = u32::from(weakened.0) << (16 * attacker as u32);
                if weakened != patterns && self.tables.move_info(packed).threat(attacker) != threat
                {
                    moves.push(neighbour.of(point));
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

    /// Returns the empty points that share a line with a stone, near enough to form a five with it.
    pub fn in_line_with(&self, stone: Cell) -> impl Iterator<Item = Cell> {
        let neighbours = self.layout.empty_neighbours(self.states[stone.index()].windows);
        neighbours.map(move |neighbour| neighbour.of(stone)).filter(|&cell| self.is_empty(cell))
    }

    /// Returns how many of a colour's stones stand in an unbroken row behind an empty point, and
    /// how many ahead of it.
    pub fn adjacent_stones(&self, cell: Cell, direction: usize, color: Color) -> [usize; 2] {
        let window = self.windows(cell)[direction];
        let is_own = |place: &usize| window >> (2 * place) & 3 == stone_bits(color);
        [0, self.reach()].map(|first| (first..first + self.reach()).take_while(is_own).count())
    }

    /// Appends the points that could be moves: the answers to a four or an open three, or else all
    /// candidates. Some may be fouls.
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

    /// Returns the legal moves worth searching, in the order of the ratings that `rate` gives them.
    /// Those that make or answer a five or an open four come ahead of all others.
    ///
    /// The list is empty only if no point is legal.
    pub fn ranked_moves(&mut self, rate: impl FnOnce(&mut Self, &[Cell]) -> Vec<i32>) -> Vec<Cell> {
        let mover = self.to_move;
        let must_block = self.threats(!mover).has(Threat::Five);
        let to_answer = if must_block { Threat::Five } else { Threat::Win };
        let mut answers = Vec::new();
        self.push_answers(to_answer, &mut answers);

        let mut moves = Vec::new();
        self.push_candidates(&mut moves);
        moves.extend(self.forcing(mover).map(|(cell, _)| cell));
        moves.extend(&answers);
        moves.sort_unstable();
        moves.dedup();

        let mut rated: Vec<(i32, Cell)> = rate(self, &moves).into_iter().zip(moves).collect();
        rated.sort_by_cached_key(|&(rating, cell)| {
            let made = self.threat(cell, mover);
            let prevented = self.threat(cell, !mover);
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

    /// Removes the fouls from a list of moves.
    ///
    /// On a lattice of black stones each foul test is long. So once one move is known to be legal
    /// and the steps have added up, the points that would need a test are dropped untested.
    fn drop_fouls(&mut self, moves: &mut Vec<Cell>) {
        if !self.rules.has_fouls(self.to_move) {
            return;
        }
        let mut total_steps = 0;
        let mut has_legal_move = false;
        moves.retain(|&cell| {
            let skips_test = has_legal_move && total_steps > MAX_TOTAL_STEPS;
            let mut steps = if skips_test { Foul::MAX_STEPS } else { 0 };
            let is_legal = !self.is_foul(cell, &mut steps);
            total_steps += steps;
            has_legal_move |= is_legal;
            is_legal
        });
    }
}
