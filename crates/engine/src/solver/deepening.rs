//! The shortest win by fours, or by threes and fours, found one attacking move deeper at a time.

use wuzi_rules::{Color, Game, Point};

use super::walk::Walk;
use super::{ANY_LENGTH, Attack, Goal};
use crate::board::{Board, Cell};
use crate::budget::Meter;
use crate::evaluator::Evaluator;
use crate::shape::Shape;
use crate::threat::Threat;

const TABLE_ENTRIES: usize = 1 << 18;
/// The fewest moves of a win that begins with a three.
const MOVES_OF_THREE: u8 = 3;

/// How an attack of limited length ends, from worst to best for the attacker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Ending {
    /// No length would do.
    Refuted,
    /// More moves might.
    TooFewMoves,
    Won,
}

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Entry {
    hash: u64,
    /// It is not won in this many moves.
    fails_in: u8,
    /// It is won in this many; 0 if that is not known.
    wins_in: u8,
}

/// The lengths that have been proved and ruled out, under one set of rules.
#[derive(Default)]
pub(super) struct Depths(Vec<Entry>);

/// The line is none if there is no such win, or if the meter that is handed back is spent.
pub(super) fn prove(
    game: &Game,
    attacker: Color,
    goal: Goal,
    Depths(table): &mut Depths,
    meter: Meter,
) -> (Option<Vec<Point>>, Meter) {
    table.resize(TABLE_ENTRIES, Entry::default());
    let (board, moves, near) = (Board::new(game), Vec::new(), Vec::new());
    let mut proof = Proof { board, table, attacker, goal, meter, moves, near };
    let line = if attacker == game.to_move() { proof.win() } else { proof.loss() };
    (line.filter(|_| !proof.meter.is_spent()), proof.meter)
}

struct Proof<'a> {
    board: Board,
    table: &'a mut [Entry],
    attacker: Color,
    goal: Goal,
    meter: Meter,
    /// The moves of every position on the path.
    moves: Vec<Cell>,
    /// Room for the candidates of one position.
    near: Vec<Cell>,
}

impl Walk for Proof<'_> {
    fn board_and_meter(&mut self) -> (&mut Board, &mut Meter) {
        (&mut self.board, &mut self.meter)
    }
}

impl Proof<'_> {
    /// The line of the shortest win, with the attacker to move.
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
                self.after(cell, |proof| proof.defend(left - 1)) == Some(Ending::Won)
            })?;
            self.board.play(attack);
            let defences = self.forced_defences();
            let (defence, length) = self.longest(defences, left - 1)?;
            self.board.play(defence);
            line.extend([attack, defence].map(|cell| self.board.point(cell)));
            left = length;
        }
    }

    /// The line of the longest defence, with the defender to move.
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
        let first = self.board.point(defence);
        Some([first].into_iter().chain(self.win()?).collect())
    }

    /// The answers to the attacker's threat, and one other move in case none of them is legal.
    fn forced_defences(&mut self) -> Vec<Cell> {
        let mut defences = Vec::new();
        self.board.push_moves(&mut defences);
        let ranked = Evaluator::Fitted.ranked_moves(&mut self.board);
        defences.sort_by_key(|cell| ranked.iter().position(|other| other == cell));
        defences.extend(ranked.first());
        defences
    }

    /// The first of the defences that holds out longest, and the attacker's moves after it.
    /// None if one of them holds.
    fn longest(&mut self, defences: Vec<Cell>, max_moves: u8) -> Option<(Cell, u8)> {
        let mut longest = None;
        for cell in defences {
            if self.meter.is_spent() {
                return None;
            } else if let Some(length) = self.after(cell, |proof| proof.shortest(max_moves)) {
                let length = length?;
                if longest.is_none_or(|(_, most)| length > most) {
                    longest = Some((cell, length));
                }
            }
        }
        longest
    }

    /// The fewest moves in which the attacker, who is to move, wins.
    fn shortest(&mut self, max_moves: u8) -> Option<u8> {
        for moves in 1..=max_moves {
            match self.attack(moves) {
                _ if self.meter.is_spent() => break,
                Ending::Won => return Some(moves),
                Ending::Refuted => break,
                Ending::TooFewMoves => {}
            }
        }
        None
    }

    /// The attacker is to move, with `left` moves to win in.
    fn attack(&mut self, left: u8) -> Ending {
        let (own, opposing) =
            (self.board.threats(self.attacker), self.board.threats(!self.attacker));
        if own.has(Threat::Five) && left >= 1 {
            return Ending::Won;
        } else if left < 2 || self.meter.is_spent() {
            return Ending::TooFewMoves;
        } else if own.has(Threat::Win) && !opposing.has(Threat::Five) {
            return Ending::Won;
        }

        // The same stones are another problem under another kind of attack.
        let hash = self.board.hash().rotate_left(self.goal.attack as u32);
        let slot = (hash >> 32) as usize % TABLE_ENTRIES;
        let mut entry = Some(self.table[slot]).filter(|e| e.hash == hash).unwrap_or_default();
        if (1..=left).contains(&entry.wins_in) {
            return Ending::Won;
        } else if entry.fails_in >= left {
            return if entry.fails_in == ANY_LENGTH {
                Ending::Refuted
            } else {
                Ending::TooFewMoves
            };
        }

        let start = self.moves.len();
        let mut result =
            if self.push_attacks(left) { Ending::Refuted } else { Ending::TooFewMoves };
        for index in start..self.moves.len() {
            let tried = self.after(self.moves[index], |proof| proof.defend(left - 1));
            result = result.max(tried.unwrap_or(Ending::Refuted));
            if result == Ending::Won || self.meter.is_spent() {
                break;
            }
        }
        self.moves.truncate(start);

        match result {
            Ending::Won => entry.wins_in = left,
            _ if self.meter.is_spent() => return Ending::TooFewMoves,
            Ending::TooFewMoves => entry.fails_in = left,
            Ending::Refuted => entry.fails_in = ANY_LENGTH,
        }
        self.table[slot] = Entry { hash, ..entry };
        result
    }

    /// Appends the attacker's moves, and says whether those are all that more moves would allow.
    fn push_attacks(&mut self, left: u8) -> bool {
        let (board, attacker, start) = (&mut self.board, self.attacker, self.moves.len());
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
                    && board.cross(cell, attacker).best() >= Shape::LooseThree
            }));
        }
        self.sort_from(start);
        !may_make_three || left >= MOVES_OF_THREE
    }

    /// Puts the moves from here on in order, the most appealing first.
    fn sort_from(&mut self, start: usize) {
        let policy = self.board.policy();
        self.moves[start..].sort_unstable_by_key(|&cell| (-policy.rate(cell), cell));
    }

    /// The defender is to move, and the attacker then has `left` moves to win in.
    fn defend(&mut self, left: u8) -> Ending {
        let threats = self.board.threats(self.attacker);
        let is_three = threats.has(Threat::Win) && self.goal.attack > Attack::Fours;
        if self.board.threats(!self.attacker).has(Threat::Five) {
            return Ending::Refuted;
        } else if !threats.has(Threat::Five) && (!is_three || left + 1 < MOVES_OF_THREE) {
            return if is_three { Ending::TooFewMoves } else { Ending::Refuted };
        }
        let start = self.moves.len();
        self.board.push_moves(&mut self.moves);
        self.sort_from(start);
        let holding = (start..self.moves.len()).find_map(|index| {
            self.after(self.moves[index], |proof| proof.attack(left)).filter(|&r| r != Ending::Won)
        });
        self.moves.truncate(start);
        holding.unwrap_or(Ending::Won)
    }
}
