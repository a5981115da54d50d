//! The search for a win by any threats (VCT): a depth-first proof-number search, guided by the
//! evaluation.
//!
//! It always works on the move with the least proof number, and leaves it once another has less.

use wuzi_rules::{Color, Game, Point};

use super::moves::{Listing, VcfThreat};
use super::table::{Entry, ProofNumbers, ProofTable, Win};
use super::vcf::Zone;
use super::walk::Walk;
use crate::board::{Board, Cell};
use crate::budget::NodeCounter;
use crate::evaluator::Evaluator;
use crate::search::SearchConfig;
use crate::threat::Threat;

/// A move is left once its proof number is this many times that of the next best.
const SLACK: f32 = 1.4;
/// A win is shortened for so many times the nodes that it took to find.
const SHORTENING: u64 = 2;

/// What is known of a position, or of a move for the side that makes it.
#[derive(Clone, Copy)]
pub(super) struct Status {
    pub numbers: ProofNumbers,
    /// The attacker's win, if there is one. A move's win begins after the move.
    pub win: Option<Win>,
}

impl Status {
    pub fn for_opponent(self) -> Self {
        Self { numbers: self.numbers.for_opponent(), ..self }
    }
}

/// A move of a position that is being searched.
#[derive(Clone, Copy)]
pub(super) struct Child {
    /// The move, or [`Cell::NONE`] for one child that stands for all the unlikely moves.
    pub cell: Cell,
    pub status: Status,
}

impl Child {
    pub fn unsettled(cell: Cell, numbers: ProofNumbers) -> Self {
        Self { cell, status: Status { numbers, win: None } }
    }
}

/// What the children of a position add up to.
struct Selection {
    /// The index of the child with the least proof number.
    best: usize,
    /// The position's numbers: the least proof number, and the sum of the disproof numbers.
    numbers: ProofNumbers,
    /// The second least proof number.
    runner_up: u32,
}

/// One visit to a position.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    /// Where the position's moves begin in [`ProofNumberSearch::children`].
    pub start: usize,
    /// The moves that the attacker has left.
    pub left: u8,
    /// The visit ends when either number reaches its threshold.
    thresholds: ProofNumbers,
    /// The win by fours that the defender, who is to move, is threatened with.
    pub vcf_threat: Option<VcfThreat>,
    /// Whether the defender is to move at the root, and so may lose without being under a threat.
    pub is_root_defence: bool,
    /// Whether the table knew nothing of the position.
    is_new: bool,
}

/// A proof-number search for one attacker's win in one position.
pub(super) struct ProofNumberSearch<'a> {
    pub board: Board,
    pub evaluator: Evaluator,
    pub table: &'a mut ProofTable,
    pub counter: NodeCounter,
    pub attacker: Color,
    /// A stack of the moves of every position on the path from the root.
    pub children: Vec<Child>,
    /// A stack for other lists of moves.
    pub cells: Vec<Cell>,
    /// Room for the ratings of one position's moves.
    pub ratings: Vec<i32>,
    /// The zone of the last win by fours that was found.
    pub zone: Zone,
    /// For each cell, the count of nodes when a four there last won.
    pub last_won: Vec<u64>,
    /// The moves from the root that [`ProofNumberSearch::advise`] was last asked about.
    advised: Vec<Option<Point>>,
}

impl Walk for ProofNumberSearch<'_> {
    fn board_and_counter(&mut self) -> (&mut Board, &mut NodeCounter) {
        (&mut self.board, &mut self.counter)
    }
}

impl<'a> ProofNumberSearch<'a> {
    pub fn new(
        game: &Game,
        attacker: Color,
        table: &'a mut ProofTable,
        counter: NodeCounter,
    ) -> Self {
        let mut board = Board::new(game);
        let evaluator = SearchConfig::default().evaluator(&mut board, &mut table.values);
        Self {
            last_won: vec![0; board.cell_count()],
            board,
            evaluator,
            table,
            counter,
            attacker,
            children: Vec::new(),
            cells: Vec::new(),
            ratings: Vec::new(),
            zone: Zone::default(),
            advised: Vec::new(),
        }
    }

    /// Finds a win, and then shorter ones. The last is the shortest, unless the counter runs out.
    pub fn prove(&mut self, max_moves: u8, patience: u64) -> Option<Vec<Point>> {
        let mut best = self.explore(max_moves, ProofNumbers::UNLIMITED).win?;
        self.counter.allow_only(patience.max(SHORTENING * self.counter.nodes()));
        while let Some(shorter) = self.explore(best.moves - 1, ProofNumbers::UNLIMITED).win {
            best = shorter;
        }
        self.points(best)
    }

    /// Finds a win of any length, and looks for no shorter one.
    pub fn prove_any(&mut self) -> Option<Vec<Point>> {
        let win = self.explore(super::ANY_LENGTH, ProofNumbers::UNLIMITED).win?;
        self.points(win)
    }

    /// Returns the attacker's move after these moves from the root, if it wins in `left`.
    pub fn advise(&mut self, path: &[Option<Point>], left: u8) -> Option<Point> {
        let shared = self.advised.iter().zip(path).take_while(|(old, new)| old == new).count();
        for point in self.advised.drain(shared..).rev() {
            match point {
                Some(_) => self.board.undo(),
                None => self.board.pass(),
            }
        }
        for &point in &path[shared..] {
            match point {
                Some(point) => self.board.play(self.board.cell(point)),
                None => self.board.pass(),
            }
            self.advised.push(point);
        }
        let win = self.explore(left, ProofNumbers::UNLIMITED).win?;
        Some(self.board.point(self.table.cells(win).next()?))
    }

    /// Returns the moves of a win from the root, with its last defence and its five.
    fn points(&mut self, win: Win) -> Option<Vec<Point>> {
        let mut cells: Vec<Cell> = self.table.cells(win).collect();
        for &cell in &cells {
            self.board.play(cell);
        }
        if self.board.to_move() != self.attacker {
            let defence = *self.evaluator.ranked_moves(&mut self.board).first()?;
            self.board.play(defence);
            cells.push(defence);
        }
        cells.push(self.board.find(self.attacker, Threat::Five)?);
        Some(cells.into_iter().map(|cell| self.board.point(cell)).collect())
    }

    /// Returns whether the attacker is to move.
    pub fn is_attacking(&self) -> bool {
        self.board.to_move() == self.attacker
    }

    /// Returns the status of the present position if the attacker has this win, or else has none.
    fn settled(&self, win: Option<Win>) -> Status {
        let numbers = if win.is_some() == self.is_attacking() {
            ProofNumbers::PROVED
        } else {
            ProofNumbers::DISPROVED
        };
        Status { numbers, win }
    }

    /// Returns a position's key in the table. The same stones are another problem with the other
    /// attacker.
    fn key(&self, hash: u64) -> u64 {
        hash.rotate_left(self.attacker as u32)
    }

    /// Returns what an entry says of a win in `left` moves, for the side that is to move there.
    fn recalled(entry: Entry, left: u8, is_attacking: bool) -> Option<Status> {
        let won = if is_attacking { ProofNumbers::PROVED } else { ProofNumbers::DISPROVED };
        if let Some(win) = entry.win
            && win.moves <= left
        {
            return Some(Status { numbers: won, win: Some(win) });
        }
        // A position that is not won in more moves is not won in fewer.
        let fails_with_more = entry.left > left && entry.numbers == won.for_opponent();
        if entry.left == left || fails_with_more {
            Some(Status { numbers: entry.numbers, win: None })
        } else {
            None
        }
    }

    /// Works on the position until either number reaches its threshold. The attacker has `left`
    /// moves.
    fn explore(&mut self, left: u8, thresholds: ProofNumbers) -> Status {
        if left == 0 {
            return self.settled(None);
        }
        let is_root_defence = self.board.ply() == 0 && !self.is_attacking();
        let key = self.key(self.board.hash()) ^ u64::from(is_root_defence);
        let old = self.table.get(key).unwrap_or_default();
        let recalled = Self::recalled(old, left, self.is_attacking());
        if let Some(status) = recalled
            && status.numbers.is_settled()
        {
            return status;
        }

        let start = self.children.len();
        let nodes_before = self.counter.nodes();
        let is_new = recalled.is_none();
        let mut is_wide = !is_new && old.is_wide;
        let status = match self.list_moves(left, is_new) {
            Listing::Settled(win) => self.settled(win),
            Listing::Open(vcf_threat) => {
                let visit = Visit { start, left, thresholds, vcf_threat, is_root_defence, is_new };
                // The likely moves come first, unless an earlier visit has gone beyond them.
                let mut status = if is_wide { None } else { self.search_children(visit) };
                is_wide = status.is_none();
                if is_wide && self.widen(visit) {
                    status = self.search_children(visit);
                }
                status.unwrap_or_else(|| self.settled(None))
            }
        };
        self.children.truncate(start);
        if self.counter.has_run_out() && status.win.is_none() {
            return Status { numbers: ProofNumbers::UNKNOWN, win: None };
        }

        let new_work = u32::try_from(self.counter.nodes() - nodes_before + 1).unwrap_or(u32::MAX);
        let work = old.work.saturating_add(new_work);
        let win = status.win.or(old.win);
        self.table.put(Entry { key, win, left, numbers: status.numbers, is_wide, work });
        status
    }

    /// Gives the children from `start` on what the table knows of them.
    fn recall_children(&mut self, start: usize, left: u8) {
        let is_attacking = self.is_attacking();
        let left_after = left - u8::from(is_attacking);
        for index in start..self.children.len() {
            let Child { cell, status } = self.children[index];
            // In another order, stones can be legal that this move would reach by a foul.
            if let Some(entry) = self.table.get(self.key(self.board.hash_after(cell)))
                && let Some(recalled) = Self::recalled(entry, left_after, !is_attacking)
                && !status.numbers.is_settled()
                && self.board.is_legal(cell)
            {
                self.children[index].status = recalled.for_opponent();
            }
        }
    }

    /// Explores the listed moves until one of the position's numbers reaches its threshold. Returns
    /// `None` once the unlikely moves are needed.
    fn search_children(&mut self, visit: Visit) -> Option<Status> {
        let Visit { start, left, thresholds, .. } = visit;
        if !visit.is_new {
            self.recall_children(start, left);
        }
        loop {
            let Selection { best, numbers, runner_up } = self.select(start);
            if numbers.proof == 0 || numbers.proof == ProofNumbers::INFINITE {
                return Some(self.conclude(start));
            }
            let is_over_threshold =
                numbers.proof >= thresholds.proof || numbers.disproof >= thresholds.disproof;
            if is_over_threshold || self.counter.has_run_out() {
                return Some(Status { numbers, win: None });
            }
            let child = self.children[best];
            if child.cell == Cell::NONE {
                return None;
            }

            let past_runner_up =
                ((runner_up as f32 * SLACK) as u32).max(runner_up.saturating_add(1));
            let child_thresholds = ProofNumbers {
                proof: thresholds.proof.min(past_runner_up),
                disproof: (thresholds.disproof - numbers.disproof)
                    .saturating_add(child.status.numbers.disproof),
            };
            let left_after = left - u8::from(self.is_attacking());
            let reply = self.after(child.cell, |search| {
                search.explore(left_after, child_thresholds.for_opponent())
            });
            let foul = Status { numbers: ProofNumbers::DISPROVED, win: None };
            self.children[best].status = reply.map_or(foul, Status::for_opponent);
        }
    }

    /// Adds up the children from `start` on, and picks the one to work on.
    fn select(&self, start: usize) -> Selection {
        let mut best = start;
        let mut least = ProofNumbers::INFINITE;
        let mut runner_up = ProofNumbers::INFINITE;
        let mut sum = 0;
        for (index, child) in self.children.iter().enumerate().skip(start) {
            let numbers = child.status.numbers;
            runner_up = runner_up.min(numbers.proof.max(least));
            if numbers.proof < least {
                best = index;
                least = numbers.proof;
            }
            sum += u64::from(numbers.disproof);
        }
        let sum = sum.min((ProofNumbers::INFINITE - 1).into()) as u32;
        Selection { best, numbers: ProofNumbers { proof: least, disproof: sum }, runner_up }
    }

    /// Returns the status of a position that its children have settled. A win follows the
    /// attacker's quickest move and the defender's slowest.
    fn conclude(&mut self, start: usize) -> Status {
        let children = &self.children[start..];
        let is_attacking = self.is_attacking();
        let wins = children.iter().filter_map(|child| Some((child.cell, child.status.win?)));
        let chosen = if is_attacking {
            wins.min_by_key(|(_, win)| win.moves)
        } else if children.iter().any(|child| child.status.numbers == ProofNumbers::PROVED) {
            None
        } else {
            let longest = wins.min_by_key(|(_, win)| std::cmp::Reverse(win.moves));
            if longest.is_none() && self.board.threats(self.attacker).has(Threat::Five) {
                return self.settled(Some(Win::FIVE));
            }
            longest
        };
        let win = chosen.map(|(cell, rest)| self.table.begin_with(cell, is_attacking, rest));
        self.settled(win)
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
            let game = game(rule, "f8 a1 g8 o1 h6 a15 h7 o15");
            let stop = Stop::default();
            let counter = NodeCounter::new(Limits::default(), &stop, stop.stopwatch());
            let mut table = ProofTable::default();
            table.make_room(Limits::nodes(1));
            let mut search = ProofNumberSearch::new(&game, Color::Black, &mut table, counter);
            let fork = search.board.cell(game.size().center());
            let key = search.key(search.board.hash_after(fork));
            search.table.put(Entry { key, win: Some(Win::FIVE), left: 8, ..Entry::default() });
            search.children.push(Child::unsettled(fork, ProofNumbers::UNKNOWN));
            search.recall_children(0, 9);
            assert_eq!(search.children[0].status.win.is_some(), is_won);
        }
    }
}
