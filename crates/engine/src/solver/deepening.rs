//! The shortest win by fours, or by threes and fours, found one attacking move deeper at a time.

use wuzi_rules::{Color, Game, Point};

use super::walk::Walk;
use super::{ANY_LENGTH, Attack, Goal};
use crate::board::{Board, Cell};
use crate::budget::NodeCounter;
use crate::evaluator::Evaluator;
use crate::pattern::Pattern;
use crate::threat::Threat;

const TABLE_ENTRIES: usize = 1 << 18;
/// The fewest moves of a win that begins with a three.
const MOVES_OF_THREE: u8 = 3;

/// How an attack of limited length ends, from worst to best for the attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    /// The attack fails at any length.
    Refuted,
    /// The attack fails, but might win with more moves.
    TooFewMoves,
    Won,
}

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Entry {
    hash: u64,
    /// The position is not won in this many moves.
    fails_in: u8,
    /// The position is won in this many moves. It is 0 if no win is known.
    wins_in: u8,
}

/// The transposition table of this solver: the lengths that have been proved and ruled out, under
/// one set of rules.
#[derive(Default)]
pub(super) struct LengthTable(Vec<Entry>);

/// Returns the moves of the shortest win, and hands the counter back. There are no moves if there
/// is no such win, or if the counter has run out.
pub(super) fn prove(
    game: &Game,
    attacker: Color,
    goal: Goal,
    LengthTable(table): &mut LengthTable,
    counter: NodeCounter,
) -> (Option<Vec<Point>>, NodeCounter) {
    table.resize(TABLE_ENTRIES, Entry::default());
    let mut search = Deepening {
        board: Board::new(game),
        table,
        attacker,
        goal,
        counter,
        moves: Vec::new(),
        near: Vec::new(),
    };
    let line = if attacker == game.to_move() { search.win() } else { search.loss() };
    if search.counter.has_run_out() { (None, search.counter) } else { (line, search.counter) }
}

/// An iterative-deepening search for one goal in one position.
struct Deepening<'a> {
    board: Board,
    table: &'a mut [Entry],
    attacker: Color,
    goal: Goal,
    counter: NodeCounter,
    /// The moves of every position on the path.
    moves: Vec<Cell>,
    /// Room for the candidates of one position.
    near: Vec<Cell>,
}

impl Walk for Deepening<'_> {
    fn board_and_counter(&mut self) -> (&mut Board, &mut NodeCounter) {
        (&mut self.board, &mut self.counter)
    }
}

impl Deepening<'_> {
    /// Returns the moves of the shortest win, with the attacker to move.
    fn win(&mut self) -> Option<Vec<Point>> {
        let mut left = self.shortest(self.goal.max_moves)?;
        let mut line = Vec::new();
        loop {
            if let Some(five) = self.board.find(self.attacker, Threat::Five) {
                line.push(self.board.point(five));
                return Some(line);
            }
            self.moves.clear();
            self.push_attacks(left);
            let attack = std::mem::take(&mut self.moves).into_iter().find(|&cell| {
                self.after(cell, |search| search.defend(left - 1)) == Some(Ending::Won)
            })?;
            self.board.play(attack);
            let defences = self.forced_defences();
            let (defence, length) = self.longest(defences, left - 1)?;
            self.board.play(defence);
            line.extend([attack, defence].map(|cell| self.board.point(cell)));
            left = length;
        }
    }

    /// Returns the moves of the longest defence, with the defender to move.
    fn loss(&mut self) -> Option<Vec<Point>> {
        if self.board.threats(!self.attacker).has(Threat::Five) {
            return None;
        }
        let threats = self.board.threats(self.attacker);
        let defences = if threats.has(Threat::Five) || threats.has(Threat::Win) {
            self.forced_defences()
        } else {
            let mut near = Evaluator::Fitted.ranked_moves(&mut self.board);
            near.extend(self.board.empty_cells());
            near
        };
        let (defence, _) = self.longest(defences, self.goal.max_moves)?;
        self.board.play(defence);
        let mut line = vec![self.board.point(defence)];
        line.extend(self.win()?);
        Some(line)
    }

    /// Returns the answers to the attacker's threat, and one other move in case none of them is
    /// legal.
    fn forced_defences(&mut self) -> Vec<Cell> {
        let mut defences = Vec::new();
        self.board.push_moves(&mut defences);
        let ranked = Evaluator::Fitted.ranked_moves(&mut self.board);
        defences.sort_by_key(|cell| ranked.iter().position(|other| other == cell));
        defences.extend(ranked.first());
        defences
    }

    /// Returns the first of the defences that holds out longest, and the attacker's moves after it.
    /// Returns `None` if one of them holds.
    fn longest(&mut self, defences: Vec<Cell>, max_moves: u8) -> Option<(Cell, u8)> {
        let mut longest = None;
        for cell in defences {
            if self.counter.has_run_out() {
                return None;
            }
            let Some(win) = self.after(cell, |search| search.shortest(max_moves)) else { continue };
            let length = win?;
            if longest.is_none_or(|(_, most)| length > most) {
                longest = Some((cell, length));
            }
        }
        longest
    }

    /// Returns the fewest moves in which the attacker, who is to move, wins.
    fn shortest(&mut self, max_moves: u8) -> Option<u8> {
        for moves in 1..=max_moves {
            match self.attack(moves) {
                _ if self.counter.has_run_out() => break,
                Ending::Won => return Some(moves),
                Ending::Refuted => break,
                Ending::TooFewMoves => {}
            }
        }
        None
    }

    /// Searches a position in which the attacker is to move, with `left` moves to win in.
    fn attack(&mut self, left: u8) -> Ending {
        let own = self.board.threats(self.attacker);
        let opposing = self.board.threats(!self.attacker);
        if own.has(Threat::Five) && left >= 1 {
            return Ending::Won;
        }
        if left < 2 || self.counter.has_run_out() {
            return Ending::TooFewMoves;
        }
        if own.has(Threat::Win) && !opposing.has(Threat::Five) {
            return Ending::Won;
        }

        // The same stones are another problem under another kind of attack.
        let hash = self.board.hash().rotate_left(self.goal.attack as u32);
        let slot = (hash >> 32) as usize % TABLE_ENTRIES;
        let mut entry =
            if self.table[slot].hash == hash { self.table[slot] } else { Entry::default() };
        if (1..=left).contains(&entry.wins_in) {
            return Ending::Won;
        }
        if entry.fails_in == ANY_LENGTH {
            return Ending::Refuted;
        }
        if entry.fails_in >= left {
            return Ending::TooFewMoves;
        }

        let start = self.moves.len();
        let has_all_attacks = self.push_attacks(left);
        let mut result = if has_all_attacks { Ending::Refuted } else { Ending::TooFewMoves };
        for index in start..self.moves.len() {
            let tried = self.after(self.moves[index], |search| search.defend(left - 1));
            result = result.max(tried.unwrap_or(Ending::Refuted));
            if result == Ending::Won || self.counter.has_run_out() {
                break;
            }
        }
        self.moves.truncate(start);

        match result {
            Ending::Won => entry.wins_in = left,
            _ if self.counter.has_run_out() => return Ending::TooFewMoves,
            Ending::TooFewMoves => entry.fails_in = left,
            Ending::Refuted => entry.fails_in = ANY_LENGTH,
        }
        self.table[slot] = Entry { hash, ..entry };
        result
    }

    /// Appends the attacker's moves. Returns false if it left out threes for which too few moves
    /// remain.
    fn push_attacks(&mut self, left: u8) -> bool {
        let board = &mut self.board;
        let attacker = self.attacker;
        let start = self.moves.len();
        if board.threats(!attacker).has(Threat::Five) {
            board.push_answers(Threat::Five, &mut self.moves);
            return true;
        }
        self.moves.extend(board.forcing(attacker).map(|(cell, _)| cell));
        let may_make_three = self.goal.attack > Attack::Fours;
        if may_make_three && left >= MOVES_OF_THREE {
            self.near.clear();
            board.push_candidates(&mut self.near);
            self.moves.extend(self.near.iter().filter(|&&cell| {
                !board.threat(cell, attacker).is_forcing()
                    && board.patterns(cell, attacker).best() >= Pattern::LooseThree
            }));
        }
        self.sort_from(start);
        !may_make_three || left >= MOVES_OF_THREE
    }

    /// Sorts the moves from `start` on, the best-rated first.
    fn sort_from(&mut self, start: usize) {
        let policy = self.board.policy();
        self.moves[start..].sort_unstable_by_key(|&cell| (-policy.rate(cell), cell));
    }

    /// Searches a position in which the defender is to move, and the attacker then has `left` moves
    /// to win in.
    fn defend(&mut self, left: u8) -> Ending {
        let threats = self.board.threats(self.attacker);
        let is_three = threats.has(Threat::Win) && self.goal.attack > Attack::Fours;
        if self.board.threats(!self.attacker).has(Threat::Five) {
            return Ending::Refuted;
        }
        if !threats.has(Threat::Five) && (!is_three || left + 1 < MOVES_OF_THREE) {
            return if is_three { Ending::TooFewMoves } else { Ending::Refuted };
        }
        let start = self.moves.len();
        self.board.push_moves(&mut self.moves);
        self.sort_from(start);
        let holding = (start..self.moves.len()).find_map(|index| {
            let ending = self.after(self.moves[index], |search| search.attack(left))?;
            (ending != Ending::Won).then_some(ending)
        });
        self.moves.truncate(start);
        holding.unwrap_or(Ending::Won)
    }
}
