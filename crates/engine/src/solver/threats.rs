//! The hunt for a win by any threats: a depth-first proof-number search, guided by the evaluation.
//!
//! It always works on the move that seems the cheapest to settle, and leaves it once another does.

use wuzi_rules::{Color, Game, Point};

use super::fours::Zone;
use super::memory::{Cost, Entry, Line, Memory};
use super::moves::{Danger, Listing};
use super::walk::Walk;
use crate::board::{Board, Cell};
use crate::budget::Meter;
use crate::evaluator::Evaluator;
use crate::search::SearchConfig;
use crate::threat::Threat;

/// A move is left once it costs this many times as much as the next best.
const SLACK: f32 = 1.4;
/// A win is shortened for so many times the nodes that it took to find.
const SHORTENING: u64 = 2;

/// What is known of a position, or of a move for the side that makes it.
#[derive(Clone, Copy)]
pub(super) struct Verdict {
    pub cost: Cost,
    /// The attacker's win. That of a move begins after it.
    pub line: Option<Line>,
}

impl Verdict {
    pub fn for_opponent(self) -> Self {
        Self { cost: self.cost.for_opponent(), ..self }
    }
}

/// One visit to a position.
#[derive(Clone, Copy)]
pub(super) struct Task {
    /// Where its moves begin in [`Hunt::choices`].
    pub start: usize,
    /// The moves that the attacker has left.
    pub left: u8,
    limit: Cost,
    pub danger: Option<Danger>,
    /// The defender is to move at the root, and may lose without being under a threat.
    pub is_free: bool,
    is_new: bool,
}

pub(super) struct Hunt<'a> {
    pub board: Board,
    pub evaluator: Evaluator,
    pub memory: &'a mut Memory,
    pub meter: Meter,
    pub attacker: Color,
    /// The moves of every position on the path. [`Cell::NONE`] stands for all the unlikely ones.
    pub choices: Vec<(Cell, Verdict)>,
    /// A stack for other lists of moves.
    pub cells: Vec<Cell>,
    pub ratings: Vec<i32>,
    /// That of the last win by fours.
    pub zone: Zone,
    /// By cell, the count of nodes when a four there last won.
    pub has_won: Vec<u64>,
    /// The moves from the root that [`Hunt::advise`] was last asked about.
    advised: Vec<Option<Point>>,
}

impl Walk for Hunt<'_> {
    fn board_and_meter(&mut self) -> (&mut Board, &mut Meter) {
        (&mut self.board, &mut self.meter)
    }
}

impl<'a> Hunt<'a> {
    pub fn new(game: &Game, attacker: Color, memory: &'a mut Memory, meter: Meter) -> Self {
        let mut board = Board::new(game);
        let evaluator = SearchConfig::default().evaluator(&mut board, &mut memory.values);
        Self {
            has_won: vec![0; board.cell_count()],
            board,
            evaluator,
            memory,
            meter,
            attacker,
            choices: Vec::new(),
            cells: Vec::new(),
            ratings: Vec::new(),
            zone: Zone::default(),
            advised: Vec::new(),
        }
    }

    /// Finds a win, and then shorter ones. The meter is left unspent only if none shorter is left.
    pub fn prove(&mut self, max_moves: u8, patience: u64) -> Option<Vec<Point>> {
        let mut best = self.explore(max_moves, Cost::UNLIMITED).line?;
        self.meter.allow_only(patience.max(SHORTENING * self.meter.nodes()));
        while let Some(shorter) = self.explore(best.moves - 1, Cost::UNLIMITED).line {
            best = shorter;
        }
        self.points(best)
    }

    /// Finds a win of any length, and looks for no shorter one.
    pub fn prove_any(&mut self) -> Option<Vec<Point>> {
        let line = self.explore(super::ANY_LENGTH, Cost::UNLIMITED).line?;
        self.points(line)
    }

    /// The attacker's move after these moves from the root, if it wins in `left`.
    pub fn advise(&mut self, path: &[Option<Point>], left: u8) -> Option<Point> {
        let shared = self.advised.iter().zip(path).take_while(|(old, new)| old == new).count();
        for point in self.advised.drain(shared..).rev() {
            if point.is_some() { self.board.undo() } else { self.board.pass() }
        }
        for &point in &path[shared..] {
            match point {
                Some(point) => self.board.play(self.board.cell(point)),
                None => self.board.pass(),
            }
            self.advised.push(point);
        }
        let line = self.explore(left, Cost::UNLIMITED).line?;
        Some(self.board.point(self.memory.cells(line).next()?))
    }

    /// A line from the root, with its last defence and its five.
    fn points(&mut self, line: Line) -> Option<Vec<Point>> {
        let mut cells: Vec<Cell> = self.memory.cells(line).collect();
        cells.iter().for_each(|&cell| self.board.play(cell));
        if self.board.to_move() != self.attacker {
            let defence = *self.evaluator.ranked_moves(&mut self.board).first()?;
            self.board.play(*cells.push_mut(defence));
        }
        cells.push(self.board.find(self.attacker, Threat::Five)?);
        Some(cells.into_iter().map(|cell| self.board.point(cell)).collect())
    }

    pub fn is_attacking(&self) -> bool {
        self.board.to_move() == self.attacker
    }

    /// A position that the attacker wins by this line, or else does not win.
    fn settled(&self, line: Option<Line>) -> Verdict {
        let cost =
            if line.is_some() == self.is_attacking() { Cost::SUCCESS } else { Cost::FAILURE };
        Verdict { cost, line }
    }

    /// The same stones are another problem with the other attacker.
    fn key(&self, hash: u64) -> u64 {
        hash.rotate_left(self.attacker as u32)
    }

    /// What an entry says of a win in `left`, for the side that is to move there.
    fn recalled(entry: Entry, left: u8, is_attacking: bool) -> Option<Verdict> {
        let won = if is_attacking { Cost::SUCCESS } else { Cost::FAILURE };
        let line = entry.line.filter(|line| line.moves <= left);
        let holds = entry.left == left || (entry.left > left && entry.cost == won.for_opponent());
        let cost = if line.is_some() { Some(won) } else { holds.then_some(entry.cost) };
        Some(Verdict { cost: cost?, line })
    }

    /// Works on the position until either cost reaches its limit. The attacker has `left` moves.
    fn explore(&mut self, left: u8, limit: Cost) -> Verdict {
        if left == 0 {
            return self.settled(None);
        }
        let is_free = self.board.ply() == 0 && !self.is_attacking();
        let key = self.key(self.board.hash()) ^ u64::from(is_free);
        let old = self.memory.get(key).unwrap_or_default();
        let recalled = Self::recalled(old, left, self.is_attacking());
        if let Some(verdict) = recalled.filter(|it| it.cost.is_settled()) {
            return verdict;
        }

        let (start, nodes) = (self.choices.len(), self.meter.nodes());
        let mut is_wide = recalled.is_some() && old.is_wide;
        let verdict = match self.list_moves(left, recalled.is_none()) {
            Listing::Settled(line) => self.settled(line),
            Listing::Open(danger) => {
                let task = Task { start, left, limit, danger, is_free, is_new: recalled.is_none() };
                let narrow = if is_wide { None } else { self.weigh(task) };
                is_wide = narrow.is_none();
                let wide = || self.widen(task).then(|| self.weigh(task)).flatten();
                narrow.or_else(wide).unwrap_or_else(|| self.settled(None))
            }
        };
        self.choices.truncate(start);
        if self.meter.is_spent() && verdict.line.is_none() {
            return Verdict { cost: Cost { success: 1, failure: 1 }, line: None };
        }
        let work = u32::try_from(self.meter.nodes() - nodes + 1).unwrap_or(u32::MAX);
        let (line, work) = (verdict.line.or(old.line), old.work.saturating_add(work));
        self.memory.put(Entry { key, line, left, cost: verdict.cost, is_wide, work });
        verdict
    }

    fn recall_choices(&mut self, start: usize, left: u8) {
        let is_attacking = self.is_attacking();
        for index in start..self.choices.len() {
            let (cell, verdict) = self.choices[index];
            let entry = self.memory.get(self.key(self.board.hash_after(cell)));
            let recalled = entry
                .and_then(|it| Self::recalled(it, left - u8::from(is_attacking), !is_attacking));
            // In another order, stones can be legal that this move would reach by a foul.
            if let Some(recalled) =
                recalled.filter(|_| !verdict.cost.is_settled() && self.board.is_legal(cell))
            {
                self.choices[index].1 = recalled.for_opponent();
            }
        }
    }

    /// Explores the listed moves until a cost reaches its limit. None once the unlikely ones are
    /// called for.
    fn weigh(&mut self, Task { start, left, limit, is_new, .. }: Task) -> Option<Verdict> {
        if !is_new {
            self.recall_choices(start, left);
        }
        loop {
            let (mut best, mut success, mut second, mut sum) = (start, Cost::NEVER, Cost::NEVER, 0);
            for (index, (_, Verdict { cost, .. })) in self.choices.iter().enumerate().skip(start) {
                second = second.min(cost.success.max(success));
                if cost.success < success {
                    (best, success) = (index, cost.success);
                }
                sum += u64::from(cost.failure);
            }
            let failure = sum.min((Cost::NEVER - 1).into()) as u32;
            if success == 0 || success == Cost::NEVER {
                return Some(self.conclude(start));
            } else if success >= limit.success || failure >= limit.failure || self.meter.is_spent()
            {
                return Some(Verdict { cost: Cost { success, failure }, line: None });
            }
            let (cell, Verdict { cost, .. }) = self.choices[best];
            if cell == Cell::NONE {
                return None;
            }
            let limit = Cost {
                success: limit
                    .success
                    .min(((second as f32 * SLACK) as u32).max(second.saturating_add(1))),
                failure: (limit.failure - failure).saturating_add(cost.failure),
            };
            let left = left - u8::from(self.is_attacking());
            let verdict = self.after(cell, |hunt| hunt.explore(left, limit.for_opponent()));
            let foul = Verdict { cost: Cost::FAILURE, line: None };
            self.choices[best].1 = verdict.map_or(foul, Verdict::for_opponent);
        }
    }

    /// For a position whose moves have settled it.
    fn conclude(&mut self, start: usize) -> Verdict {
        let (choices, is_attacking) = (&self.choices[start..], self.is_attacking());
        let lines = choices.iter().filter_map(|&(cell, verdict)| Some((cell, verdict.line?)));
        let chosen = if is_attacking {
            lines.min_by_key(|(_, line)| line.moves)
        } else if choices.iter().any(|(_, verdict)| verdict.cost == Cost::SUCCESS) {
            None
        } else {
            let longest = lines.min_by_key(|(_, line)| std::cmp::Reverse(line.moves));
            if longest.is_none() && self.board.threats(self.attacker).has(Threat::Five) {
                return self.settled(Some(Line::FIVE));
            }
            longest
        };
        let line = chosen.map(|(cell, rest)| self.memory.begin_with(cell, is_attacking, rest));
        self.settled(line)
    }
}

#[cfg(test)]
mod tests {
    use wuzi_rules::Rule;

    use super::*;
    use crate::solver::tests::game;
    use crate::{Limits, Stop};

    #[test]
    fn a_foul_takes_no_win_from_the_same_stones_in_another_order() {
        for (rule, is_won) in [(Rule::Standard, true), (Rule::Renju, false)] {
            let (game, stop) = (game(rule, "f8 a1 g8 o1 h6 a15 h7 o15"), Stop::default());
            let (mut memory, meter) =
                (Memory::default(), Meter::new(Limits::default(), &stop, stop.stopwatch()));
            memory.make_room(Limits::nodes(1));
            let mut hunt = Hunt::new(&game, Color::Black, &mut memory, meter);
            let fork = hunt.board.cell(game.size().center());
            let key = hunt.key(hunt.board.hash_after(fork));
            hunt.memory.put(Entry { key, line: Some(Line::FIVE), left: 8, ..Entry::default() });
            hunt.choices
                .push((fork, Verdict { cost: Cost { success: 1, failure: 1 }, line: None }));
            hunt.recall_choices(0, 9);
            assert_eq!(hunt.choices[0].1.line.is_some(), is_won);
        }
    }
}
