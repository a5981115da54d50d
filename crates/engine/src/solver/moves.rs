//! Which moves the hunt tries in a position, and what it expects each to cost.

use super::fours::Fours;
use super::memory::{Cost, Line};
use super::threats::{Hunt, Task, Verdict};
use super::walk::Walk;
use crate::board::Cell;
use crate::score::SCALE;
use crate::shape::Shape;
use crate::threat::Threat;
use crate::weights::POLICY_SCALE;

// Costs are worked out as powers of two, and these are exponents.
/// The best move in an even position.
const EVEN: f32 = 10.0;
/// What one unit of log odds takes off the cost of success, and adds to that of failure.
const PER_ODDS: f32 = 1.2;
const MOST_WORTH: f32 = 7.0;
/// The attacker's log odds in a position that is as likely to be proved as not.
const ODDS_OF_PROOF: f32 = 3.0;
/// What a move's surprise adds to the cost of success, and takes off that of failure.
const PER_SURPRISE: [f32; 2] = [1.6, 1.0];
/// What the moves that are left for last add to the cost of success.
const UNLIKELY: f32 = 8.0;
/// A forced move is looked at before anything is weighed.
const FORCED: Verdict = Verdict { cost: Cost { success: 1, failure: 1 }, line: None };

/// The win by fours that the defender is threatened with.
#[derive(Clone, Copy)]
pub(super) struct Danger {
    moves: u8,
    fours: Fours,
    /// A move outside its zone might stop it.
    is_delicate: bool,
}

pub(super) enum Listing {
    /// With the attacker's win, if it is won.
    Settled(Option<Line>),
    Open(Option<Danger>),
}

/// Roughly 2 to this power, and the same on every machine.
fn power(exponent: f32) -> u32 {
    f32::from_bits(((exponent.clamp(0.0, 24.0) + 127.0) * (1 << 23) as f32) as u32) as u32
}

impl Hunt<'_> {
    /// Settles the position, or else appends its likely moves to `choices`.
    pub(super) fn list_moves(&mut self, left: u8, is_new: bool) -> Listing {
        let (mover, is_attacking) = (self.board.to_move(), self.is_attacking());
        if is_attacking && left <= 2 {
            Listing::Settled(self.win_by_fours(left, Fours::All))
        } else if self.board.threats(mover).has(Threat::Five) {
            Listing::Settled(is_attacking.then_some(Line::FIVE))
        } else if is_attacking
            && is_new
            && let Some(line) = self.win_by_fours(left, Fours::Linked)
        {
            Listing::Settled(Some(line))
        } else if self.board.threats(!mover).has(Threat::Five) {
            let first = self.cells.len();
            self.board.push_answers(Threat::Five, &mut self.cells);
            self.choices.extend(self.cells.drain(first..).map(|cell| (cell, FORCED)));
            Listing::Open(None)
        } else if is_attacking {
            self.list_attacks();
            Listing::Open(None)
        } else {
            self.list_answers(left, is_new)
        }
    }

    /// For a defender who is not answering a four.
    fn list_answers(&mut self, left: u8, is_new: bool) -> Listing {
        let mark = self.memory.mark();
        let wins_first = is_new && self.any_win_by_fours(u8::MAX, Fours::Linked).is_some();
        let danger = if wins_first { None } else { self.danger(left, Fours::Linked) };
        self.memory.drop_lines_since(mark);
        let cost = match danger {
            _ if wins_first => return Listing::Settled(None),
            Some(_) => Cost { success: power(EVEN + UNLIKELY - self.list_defences()), failure: 1 },
            // It is all but sure that there is no threat.
            None => Cost { success: 1, failure: power(EVEN + UNLIKELY) },
        };
        self.choices.push((Cell::NONE, Verdict { cost, line: None }));
        Listing::Open(danger)
    }

    /// Appends the moves that [`Hunt::list_moves`] left out. False if the defender is under no threat.
    pub(super) fn widen(&mut self, task: Task) -> bool {
        self.choices.extract_if(task.start.., |it| it.0 == Cell::NONE).for_each(drop);
        if self.is_attacking() {
            let first = self.cells.len();
            self.push_unlisted(task.start);
            self.keep_attacks(first);
            self.choose_among(first, UNLIKELY);
            return true;
        }
        let danger = task.danger.or_else(|| {
            let danger = self.danger(task.left, Fours::All)?;
            self.list_defences();
            Some(danger)
        });
        let anything = Danger { moves: 0, fours: Fours::Linked, is_delicate: true };
        let danger = danger.or(task.is_free.then_some(anything));
        danger.map(|danger| self.try_other_points(task, danger)).is_some()
    }

    fn danger(&mut self, left: u8, fours: Fours) -> Option<Danger> {
        self.board.pass();
        let line = self.win_by_fours(left, fours);
        self.board.pass();
        let is_delicate =
            self.zone.is_delicate && !self.board.threats(self.attacker).has(Threat::Win);
        Some(Danger { moves: line?.moves, fours, is_delicate })
    }

    fn list_attacks(&mut self) {
        let first = self.cells.len();
        self.board.push_moves(&mut self.cells);
        // Against an open three, those are all that do not lose.
        let is_all = self.board.threats(!self.attacker).has(Threat::Win);
        self.keep_attacks(first);
        let worth = self.choose_among(first, 0.0);
        let cost = Cost { success: power(EVEN - worth + UNLIKELY), failure: 1 };
        self.choices.extend((!is_all).then_some((Cell::NONE, Verdict { cost, line: None })));
    }

    /// Keeps those of `cells`, from `first` on, after which the attacker may have a four to make.
    fn keep_attacks(&mut self, first: usize) {
        let own = self.board.threats(self.attacker);
        if !own.has_at_least(Threat::Four) && !own.has(Threat::Foul) {
            let is_quiet =
                |cell: &mut Cell| self.board.cross(*cell, self.attacker).best() < Shape::LooseThree;
            self.cells.extract_if(first.., is_quiet).for_each(drop);
        }
    }

    /// The points of the zone, and the defender's fours. Returns as [`Hunt::choose_among`] does.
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
        self.choose_among(first, 0.0)
    }

    /// Appends to `cells` the empty points that are not among the choices from `start` on.
    fn push_unlisted(&mut self, start: usize) {
        let listed = &self.choices[start..];
        self.cells
            .extend(self.board.empty_cells().filter(|&cell| listed.iter().all(|it| it.0 != cell)));
    }

    /// Tries the defender's other points for a win by fours. Those that stop it become choices, as
    /// does the one that holds out longest. Outside a zone that is not delicate, all are alike.
    fn try_other_points(&mut self, Task { start, left, .. }: Task, danger: Danger) {
        let lines = self.choices[start..].iter().filter_map(|it| it.1.line);
        let mut longest = lines.map(|line| line.moves).max().unwrap_or(0);
        let is_enough = |longest| !danger.is_delicate && longest >= danger.moves;
        if is_enough(longest) {
            return;
        }
        let first = self.cells.len();
        self.push_unlisted(start);
        // A line reads better if its defence at least blocks something.
        let mut points = self.cells.split_off(first);
        points.sort_by_key(|&cell| std::cmp::Reverse(self.board.threat(cell, self.attacker)));
        for cell in points {
            let mark = self.memory.mark();
            let line = self.after(cell, |hunt| {
                let no_longer = hunt.any_win_by_fours(longest, danger.fours);
                no_longer.or_else(|| hunt.win_by_fours(left, danger.fours))
            });
            match line {
                Some(Some(line)) if line.moves > longest => {
                    longest = line.moves;
                    self.choices.push((cell, Verdict { cost: Cost::FAILURE, line: Some(line) }));
                }
                Some(None) => self.cells.push(cell),
                _ => self.memory.drop_lines_since(mark),
            }
            if is_enough(longest) {
                break;
            }
        }
        self.choose_among(first, 0.0);
    }

    /// Turns `cells`, from `first` on, into choices. Returns by how many powers of two the position
    /// makes success cheaper. `doubt` is as many more for each of these moves.
    fn choose_among(&mut self, first: usize, doubt: f32) -> f32 {
        let cells = &self.cells[first..];
        if cells.is_empty() {
            return 0.0;
        }
        self.ratings.resize(cells.len(), 0);
        self.evaluator.rate(&mut self.board, cells, &mut self.ratings);
        let log_odds = self.evaluator.value(&mut self.board) as f32 / SCALE as f32;
        let sign = if self.is_attacking() { 1.0 } else { -1.0 };
        let worth = (PER_ODDS * (log_odds - sign * ODDS_OF_PROOF)).clamp(-MOST_WORTH, MOST_WORTH);
        let top = self.ratings.iter().copied().max().unwrap_or(0);
        let choices = self.cells.drain(first..).zip(&self.ratings).map(|(cell, rating)| {
            let surprise = (top - rating) as f32 / POLICY_SCALE as f32;
            let cost = Cost {
                success: power(EVEN - worth + doubt + PER_SURPRISE[0] * surprise),
                failure: power(EVEN + worth - doubt - PER_SURPRISE[1] * surprise),
            };
            (cell, Verdict { cost, line: None })
        });
        self.choices.extend(choices);
        worth
    }
}
