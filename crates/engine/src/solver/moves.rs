//! Which moves the proof-number search tries in a position, and their first proof numbers.

use super::proof_number::{Child, ProofNumberSearch, Status, Visit};
use super::table::{ProofNumbers, Win};
use super::vcf::Fours;
use super::walk::Walk;
use crate::board::Cell;
use crate::pattern::Pattern;
use crate::score::SCALE;
use crate::threat::Threat;
use crate::weights::POLICY_SCALE;

// First proof numbers are powers of two, and the constants below are exponents.

/// Both exponents of the best move in an even position.
const EVEN: f32 = 10.0;
/// One unit of log odds takes this off the proof exponent, and adds it to the disproof exponent.
const PER_ODDS: f32 = 1.2;
/// The evaluation changes an exponent by no more than this.
const MAX_ADVANTAGE: f32 = 7.0;
/// The attacker's log odds in a position that is as likely to be proved as not.
const ODDS_OF_PROOF: f32 = 3.0;
/// One unit of a move's surprise adds this to the proof exponent.
const PROOF_PER_SURPRISE: f32 = 1.6;
/// One unit of a move's surprise takes this off the disproof exponent.
const DISPROOF_PER_SURPRISE: f32 = 1.0;
/// The moves that are left for last have this added to their proof exponent.
const UNLIKELY: f32 = 8.0;

/// The win by fours that the defender is threatened with.
#[derive(Clone, Copy)]
pub(super) struct VcfThreat {
    /// The number of moves that the win takes.
    moves: u8,
    fours: Fours,
    /// Whether a move outside the win's zone might stop it.
    is_fragile: bool,
}

/// What listing a position's moves has shown.
pub(super) enum Listing {
    /// The position is settled. If it is won, this is the attacker's win.
    Settled(Option<Win>),
    /// The position has children to search. A defender may be threatened with a win by fours.
    Open(Option<VcfThreat>),
}

/// Returns roughly 2 to this power, and the same on every machine.
fn power(exponent: f32) -> u32 {
    let float_bits = (exponent.clamp(0.0, 24.0) + 127.0) * (1 << 23) as f32;
    f32::from_bits(float_bits as u32) as u32
}

impl ProofNumberSearch<'_> {
    /// Settles the position, or else appends its likely moves to `children`.
    pub(super) fn list_moves(&mut self, left: u8, is_new: bool) -> Listing {
        let mover = self.board.to_move();
        let is_attacking = self.is_attacking();
        if is_attacking && left <= 2 {
            Listing::Settled(self.shortest_vcf(left, Fours::All))
        } else if self.board.threats(mover).has(Threat::Five) {
            Listing::Settled(is_attacking.then_some(Win::FIVE))
        } else if is_attacking
            && is_new
            && let Some(win) = self.shortest_vcf(left, Fours::Linked)
        {
            Listing::Settled(Some(win))
        } else if self.board.threats(!mover).has(Threat::Five) {
            let first = self.cells.len();
            self.board.push_answers(Threat::Five, &mut self.cells);
            // A forced move has the least proof number, so that it is searched first.
            let blocks = self.cells.drain(first..);
            self.children.extend(blocks.map(|cell| Child::unsettled(cell, ProofNumbers::UNKNOWN)));
            Listing::Open(None)
        } else if is_attacking {
            self.list_attacks();
            Listing::Open(None)
        } else {
            self.list_answers(left, is_new)
        }
    }

    /// Lists the moves of a defender who is not answering a four.
    fn list_answers(&mut self, left: u8, is_new: bool) -> Listing {
        let mark = self.table.mark();
        let wins_first = is_new && self.any_vcf(u8::MAX, Fours::Linked).is_some();
        let vcf_threat = if wins_first { None } else { self.vcf_threat(left, Fours::Linked) };
        self.table.drop_wins_since(mark);
        if wins_first {
            return Listing::Settled(None);
        }
        let unlisted = if vcf_threat.is_some() {
            let advantage = self.list_defences();
            ProofNumbers { proof: power(EVEN + UNLIKELY - advantage), disproof: 1 }
        } else {
            // It is all but sure that there is no threat.
            ProofNumbers { proof: 1, disproof: power(EVEN + UNLIKELY) }
        };
        self.children.push(Child::unsettled(Cell::NONE, unlisted));
        Listing::Open(vcf_threat)
    }

    /// Appends the moves that [`ProofNumberSearch::list_moves`] left out. Returns false if the
    /// defender is under no threat.
    pub(super) fn widen(&mut self, visit: Visit) -> bool {
        self.children.extract_if(visit.start.., |child| child.cell == Cell::NONE).for_each(drop);
        if self.is_attacking() {
            let first = self.cells.len();
            self.push_unlisted(visit.start);
            self.keep_attacks(first);
            self.add_children(first, UNLIKELY);
            return true;
        }
        let vcf_threat = if let Some(vcf_threat) = visit.vcf_threat {
            vcf_threat
        } else if let Some(vcf_threat) = self.vcf_threat(visit.left, Fours::All) {
            self.list_defences();
            vcf_threat
        } else if visit.is_root_defence {
            // With no threat to go by, every point is tried.
            VcfThreat { moves: 0, fours: Fours::Linked, is_fragile: true }
        } else {
            return false;
        };
        self.try_other_points(visit, vcf_threat);
        true
    }

    /// Returns the win by fours that the attacker would have if the defender passed.
    fn vcf_threat(&mut self, left: u8, fours: Fours) -> Option<VcfThreat> {
        self.board.pass();
        let win = self.shortest_vcf(left, fours);
        self.board.pass();
        let is_fragile =
            self.zone.is_fragile && !self.board.threats(self.attacker).has(Threat::Win);
        Some(VcfThreat { moves: win?.moves, fours, is_fragile })
    }

    /// Lists the attacker's likely moves, and one child that stands for all the others.
    fn list_attacks(&mut self) {
        let first = self.cells.len();
        self.board.push_moves(&mut self.cells);
        self.keep_attacks(first);
        let advantage = self.add_children(first, 0.0);
        // Against an open three, any other move loses.
        if !self.board.is_threatened() {
            let unlisted = ProofNumbers { proof: power(EVEN - advantage + UNLIKELY), disproof: 1 };
            self.children.push(Child::unsettled(Cell::NONE, unlisted));
        }
    }

    /// Keeps those of `cells`, from `first` on, after which the attacker may have a four to make.
    fn keep_attacks(&mut self, first: usize) {
        let own = self.board.threats(self.attacker);
        if !own.has_at_least(Threat::Four) && !own.has(Threat::Foul) {
            let is_quiet = |cell: &mut Cell| {
                self.board.patterns(*cell, self.attacker).best() < Pattern::LooseThree
            };
            self.cells.extract_if(first.., is_quiet).for_each(drop);
        }
    }

    /// Lists the points of the zone, and the defender's fours. Returns the advantage, as
    /// [`ProofNumberSearch::add_children`] does.
    fn list_defences(&mut self) -> f32 {
        let first = self.cells.len();
        if self.board.threats(self.attacker).has(Threat::Win) {
            self.board.push_moves(&mut self.cells);
        } else {
            let fours = self.board.forcing(!self.attacker).map(|(cell, _)| cell);
            self.zone.cells.extend(fours);
            self.zone.cells.sort_unstable();
            self.zone.cells.dedup();
            self.cells.extend(&self.zone.cells);
        }
        self.add_children(first, 0.0)
    }

    /// Appends to `cells` the empty points that are not among the children from `start` on.
    fn push_unlisted(&mut self, start: usize) {
        let listed = &self.children[start..];
        let is_unlisted = |&cell: &Cell| listed.iter().all(|child| child.cell != cell);
        self.cells.extend(self.board.empty_cells().filter(is_unlisted));
    }

    /// Tries the defender's other points for a win by fours. Those that stop it become children, as
    /// does the one that holds out longest. Outside a zone that is not fragile, all are alike.
    fn try_other_points(&mut self, visit: Visit, vcf_threat: VcfThreat) {
        let Visit { start, left, .. } = visit;
        let wins = self.children[start..].iter().filter_map(|child| child.status.win);
        let mut longest = wins.map(|win| win.moves).max().unwrap_or(0);
        let is_enough = |longest| !vcf_threat.is_fragile && longest >= vcf_threat.moves;
        if is_enough(longest) {
            return;
        }
        let first = self.cells.len();
        self.push_unlisted(start);
        // A line reads better if its defence at least blocks something.
        let mut points = self.cells.split_off(first);
        points.sort_by_key(|&cell| std::cmp::Reverse(self.board.threat(cell, self.attacker)));
        for cell in points {
            let mark = self.table.mark();
            let win = self.after(cell, |search| {
                let no_longer = search.any_vcf(longest, vcf_threat.fours);
                no_longer.or_else(|| search.shortest_vcf(left, vcf_threat.fours))
            });
            match win {
                Some(Some(win)) if win.moves > longest => {
                    longest = win.moves;
                    let status = Status { numbers: ProofNumbers::DISPROVED, win: Some(win) };
                    self.children.push(Child { cell, status });
                }
                // The move is legal, and stops every win by fours.
                Some(None) => self.cells.push(cell),
                _ => self.table.drop_wins_since(mark),
            }
            if is_enough(longest) {
                break;
            }
        }
        self.add_children(first, 0.0);
    }

    /// Turns `cells`, from `first` on, into children. `doubt` is added to each one's proof
    /// exponent.
    ///
    /// Returns the advantage of the side to move: what the evaluation takes off the proof
    /// exponents.
    fn add_children(&mut self, first: usize, doubt: f32) -> f32 {
        let cells = &self.cells[first..];
        if cells.is_empty() {
            return 0.0;
        }
        self.ratings.resize(cells.len(), 0);
        self.evaluator.rate(&mut self.board, cells, &mut self.ratings);
        let log_odds = self.evaluator.value(&mut self.board) as f32 / SCALE as f32;
        let sign = if self.is_attacking() { 1.0 } else { -1.0 };
        let advantage =
            (PER_ODDS * (log_odds - sign * ODDS_OF_PROOF)).clamp(-MAX_ADVANTAGE, MAX_ADVANTAGE);
        let top = self.ratings.iter().copied().max().unwrap_or(0);
        let children = self.cells.drain(first..).zip(&self.ratings).map(|(cell, rating)| {
            let surprise = (top - rating) as f32 / POLICY_SCALE as f32;
            let numbers = ProofNumbers {
                proof: power(EVEN - advantage + doubt + PROOF_PER_SURPRISE * surprise),
                disproof: power(EVEN + advantage - doubt - DISPROOF_PER_SURPRISE * surprise),
            };
            Child::unsettled(cell, numbers)
        });
        self.children.extend(children);
        advantage
    }
}
