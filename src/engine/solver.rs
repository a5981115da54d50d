//! Proves wins by continuous threats, against every defence.
//!
//! The attacker is held to one kind of [`Attack`]. The defender is not held to anything:
//! a move is left untried only if it ignores a threat that then wins at once.

use super::board::{Board, Cell};
use super::budget::{Limits, Meter};
use super::evaluator::Evaluator;
use super::shape::Shape;
use super::stop::Stop;
use super::threat::Threat;
use crate::rules::{Color, Game, Point, Rules};

/// The moves that the attacker may make. Each kind includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Attack {
    Fours,
    /// A three is any move that threatens an open four or a double four.
    ThreesAndFours,
    /// Also a quiet move that threatens a four-three. The defender then tries every point.
    Threats,
}

impl Attack {
    /// The widest kind whose threat can be carried out in so many moves, itself included.
    fn widest_in(moves: u8) -> Self {
        match moves {
            ..=2 => Self::Fours,
            3 => Self::ThreesAndFours,
            4.. => Self::Threats,
        }
    }
}

/// The kind of win to look for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// A win by fours, threes and threats of a four-three, of any length.
    pub const THREATS: Self = Self { attack: Attack::Threats, max_moves: ANY_LENGTH };

    pub fn within(self, max_moves: u8) -> Self {
        Self { max_moves, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Solution {
    /// The moves of both sides, from the side to move, up to the winner's five. The win is the
    /// shortest of its kind, and the defence is the longest.
    Proved { line: Vec<Point> },
    /// There is no win of this kind.
    None,
    /// A limit was met, or a stop was asked for.
    OutOfTime,
}

const ANY_LENGTH: u8 = u8::MAX;
const TABLE_ENTRIES: usize = 1 << 18;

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

/// Keeps what it has proved, so that related positions are solved sooner.
#[derive(Default)]
pub struct Solver {
    table: Vec<Entry>,
    rules: Option<Rules>,
    nodes: u64,
}

impl Solver {
    pub fn new() -> Self {
        Self::default()
    }

    /// Whether the side to move wins by force.
    pub fn solve(&mut self, game: &Game, goal: Goal, limits: Limits, stop: &Stop) -> Solution {
        self.run(game, game.to_move(), goal, Meter::new(limits, stop, stop.stopwatch()))
    }

    /// Whether the side to move loses by force, whatever it plays.
    pub fn solve_loss(&mut self, game: &Game, goal: Goal, limits: Limits, stop: &Stop) -> Solution {
        self.run(game, !game.to_move(), goal, Meter::new(limits, stop, stop.stopwatch()))
    }

    /// The positions that the last call visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    fn run(&mut self, game: &Game, attacker: Color, goal: Goal, meter: Meter) -> Solution {
        self.nodes = 0;
        if game.outcome().is_some() {
            return Solution::None;
        } else if self.rules.replace(game.rules()) != Some(game.rules()) {
            self.table = vec![Entry::default(); TABLE_ENTRIES];
        }
        let (board, table) = (Board::new(game), &mut self.table[..]);
        let mut proof =
            Proof { board, table, attacker, goal, meter, moves: Vec::new(), near: Vec::new() };
        let line = if attacker == game.to_move() { proof.win() } else { proof.loss() };
        self.nodes = proof.meter.nodes();
        match line {
            _ if proof.meter.is_spent() => Solution::OutOfTime,
            Some(line) => Solution::Proved { line },
            None => Solution::None,
        }
    }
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

    /// Looks at the position after a move. None if the move is a foul.
    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> Option<T> {
        // A foul counts too, as it can be slow to find.
        self.meter.count();
        self.board.is_legal(cell).then(|| {
            self.board.play(cell);
            let seen = look(self);
            self.board.undo();
            seen
        })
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
        let kind = self.goal.attack;
        let allowed = kind.min(Attack::widest_in(left));
        if allowed > Attack::Fours {
            let least =
                if allowed == Attack::Threats { Shape::NarrowTwo } else { Shape::LooseThree };
            self.near.clear();
            board.push_candidates(&mut self.near);
            self.moves.extend(self.near.iter().filter(|&&cell| {
                let shapes = board.cross(cell, attacker).shapes();
                !board.threat(cell, attacker).is_forcing()
                    && shapes.into_iter().any(|shape| shape >= least)
            }));
        }
        self.sort_from(start);
        allowed == kind
    }

    /// Puts the moves from here on in order, the most appealing first.
    fn sort_from(&mut self, start: usize) {
        let policy = self.board.policy();
        self.moves[start..].sort_unstable_by_key(|&cell| (-policy.rate(cell), cell));
    }

    /// The defender is to move, and the attacker then has `left` moves to win in.
    fn defend(&mut self, left: u8) -> Ending {
        let threats = self.board.threats(self.attacker);
        let needed = match threats {
            _ if self.board.threats(!self.attacker).has(Threat::Five) => return Ending::Refuted,
            _ if threats.has(Threat::Five) => Attack::Fours,
            _ if threats.has(Threat::Win) => Attack::ThreesAndFours,
            _ if threats.has(Threat::FourThree) => Attack::Threats,
            _ => return Ending::Refuted,
        };
        if needed > self.goal.attack {
            return Ending::Refuted;
        } else if needed > Attack::widest_in(left + 1) {
            return Ending::TooFewMoves;
        }
        let start = self.moves.len();
        match needed {
            Attack::Threats => self.moves.extend(self.board.empty_cells()),
            _ => self.board.push_moves(&mut self.moves),
        }
        self.sort_from(start);
        let holding = (start..self.moves.len()).find_map(|index| {
            self.after(self.moves[index], |proof| proof.attack(left)).filter(|&r| r != Ending::Won)
        });
        self.moves.truncate(start);
        holding.unwrap_or(Ending::Won)
    }
}
