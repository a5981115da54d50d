//! Turning what the searches found into labels and a turning point. Nothing here searches.

use std::ops::Range;

use wuzi_record::{Doubt, Label, MoveReview};
use wuzi_rules::{Color, Game, Move, Point};

use super::labels::{HOPELESS, LOSING, label_for};
use super::positions::Positions;
use crate::chance::is_decided;
use crate::proof::win_length;
use crate::threats::{Probe, blocks_threat};

/// An unproved line is shown for at most this many stones.
const SHOWN: usize = 7;

/// The best move found in a position.
#[derive(Clone, Debug, Default)]
pub(super) struct BestMove {
    /// The chance of the side to move. It is 0 or 1 only for a result that was seen to its end.
    pub chance: f32,
    /// The best move and the play that follows it. The line is empty if there is no move.
    pub line: Vec<Point>,
    /// Whether the game is over, or the line is a proved win that is short enough to show.
    pub is_proved: bool,
    /// Whether the solver proved the win or the loss, though it may have no line to show.
    pub is_certain: bool,
    /// Whether the solver proved that the opponent has no win by threats after the move.
    pub holds: bool,
    /// Whether the move that seemed best loses, and there was no time to find another.
    pub is_cut_short: bool,
    /// The plies to a loss that the search has seen.
    pub loss_in: Option<u32>,
}

impl BestMove {
    /// Describes a position in which every move loses, and this one seemed best.
    pub fn lost(point: Point) -> Self {
        Self { chance: 0.0, line: vec![point], is_certain: true, ..Self::default() }
    }

    pub fn best(&self) -> Option<Point> {
        self.line.first().copied()
    }

    /// Returns what keeps the move from being offered as one that holds, if anything does.
    fn doubt(&self) -> Option<Doubt> {
        if self.chance == 0.0 {
            Some(Doubt::Lost)
        } else if self.is_proved || self.is_certain || self.holds {
            None
        } else {
            Some(Doubt::Unproved)
        }
    }
}

/// One side's turn in a game whose turns alternate.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ply {
    pub played: Move,
    /// Whether the move is in the game. A pass is put in where one side moved twice.
    is_real: bool,
}

/// A game as plies of alternate colours, and what is known of each of its positions.
pub(super) struct GameAnalysis {
    start: Game,
    pub plies: Vec<Ply>,
    /// The best move in the position before each ply, and in the final position.
    pub best_moves: Vec<BestMove>,
    /// The chance of the side to move in each position, in the light of what followed.
    values: Vec<f32>,
    /// The earliest position that has been looked at. Those before it have no value yet.
    known_from: usize,
    is_drawn: bool,
}

impl GameAnalysis {
    pub fn new(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo().is_some() {}
        let mut plies: Vec<Ply> = Vec::new();
        for &played in game.moves_to_end() {
            if plies.last().is_some_and(|last| last.played.color == played.color) {
                let played = Move { color: !played.color, point: None };
                plies.push(Ply { played, is_real: false });
            }
            plies.push(Ply { played, is_real: true });
        }
        let positions = plies.len() + 1;
        let is_drawn = game.final_outcome().is_some_and(|outcome| outcome.winner().is_none());
        Self {
            start,
            plies,
            best_moves: vec![BestMove::default(); positions],
            values: vec![0.0; positions],
            known_from: positions,
            is_drawn,
        }
    }

    /// Returns the positions before each ply, and after the last.
    pub fn positions(&self) -> Positions {
        Positions::new(self.start.clone(), self.plies.iter().map(|ply| ply.played).collect())
    }

    /// Records a position's best move, and updates the chances of the earlier positions. Positions
    /// get their first one from the last to the first.
    pub fn set(&mut self, index: usize, found: BestMove) {
        self.best_moves[index] = found;
        self.known_from = self.known_from.min(index);
        for index in (self.known_from..=index).rev() {
            let value = if self.was_best(index) {
                self.result_of(index)
            } else {
                self.best_moves[index].chance
            };
            if self.values[index] == value {
                break;
            }
            self.values[index] = value;
        }
    }

    /// Returns the mover's chance after a ply.
    pub fn result_of(&self, index: usize) -> f32 {
        1.0 - self.values[index + 1]
    }

    /// Returns the plies that have been looked at, both before and after.
    pub fn judged_plies(&self) -> Range<usize> {
        self.known_from.min(self.plies.len())..self.plies.len()
    }

    /// Returns whether a ply cost enough to be called an error.
    pub fn is_error(&self, index: usize) -> bool {
        self.plies[index].is_real && self.label(index) > Label::Good
    }

    /// Returns the plies that are most worth a second look: the last of an open game, and then the
    /// errors from the worst down.
    pub fn key_moves(&self) -> Vec<usize> {
        let mut moves: Vec<usize> =
            self.judged_plies().filter(|&index| self.is_error(index)).collect();
        moves.sort_by(|&a, &b| self.loss(b).total_cmp(&self.loss(a)));
        // Nothing follows the last position to correct its verdict.
        if !self.best_moves[self.plies.len()].is_proved
            && let Some(last) = self.judged_plies().next_back()
        {
            moves.insert(0, last);
        }
        moves
    }

    /// Returns the positions that have been looked at, and in which no win or loss has been seen.
    pub fn open_positions(&self) -> Vec<usize> {
        let known = self.known_from..self.best_moves.len();
        known.filter(|&index| !is_decided(self.values[index])).collect()
    }

    /// Returns the review of each move of the game.
    pub fn reviews(&self) -> Vec<MoveReview> {
        let mut positions = self.positions();
        let turning_point = self.turning_point(&mut positions);
        let mut reviews = Vec::new();
        for index in (0..self.plies.len()).filter(|&index| self.plies[index].is_real) {
            if index < self.known_from {
                reviews.push(self.undecided(index));
            } else {
                reviews.push(self.review(index, turning_point == Some(index), &mut positions));
            }
        }
        reviews
    }

    /// Returns the review of a ply that was not looked at. It has the chance of the first position
    /// that was.
    fn undecided(&self, index: usize) -> MoveReview {
        let black_chance = match self.values.get(self.known_from) {
            Some(&value) if self.plies[self.known_from - 1].played.color == Color::White => value,
            Some(&value) => 1.0 - value,
            None => 0.5,
        };
        let point = self.plies[index].played.point.unwrap_or(self.start.size().center());
        MoveReview { undecided: true, ..MoveReview::new(Label::Good, black_chance, point) }
    }

    /// Returns whether nothing better than the ply was found.
    fn was_best(&self, index: usize) -> bool {
        let Some(ply) = self.plies.get(index) else { return false };
        let found = &self.best_moves[index];
        if found.best() == ply.played.point {
            // A proof stands even where the next search did not see as far.
            return !found.is_proved || self.result_of(index) == 1.0;
        }
        ply.played.point.is_some() && self.result_of(index) > found.chance
    }

    /// Returns how much of the mover's chances a ply lost.
    fn loss(&self, index: usize) -> f32 {
        self.values[index] - self.result_of(index)
    }

    fn is_choice_of_search(&self, index: usize) -> bool {
        self.best_moves[index].best() == self.plies[index].played.point
    }

    /// Returns the label that the chances alone give.
    fn label(&self, index: usize) -> Label {
        if self.best_moves[index].is_cut_short {
            return Label::Good;
        }
        if self.was_best(index) || self.is_choice_of_search(index) {
            return Label::Best;
        }
        let floor = match (self.values[index], self.result_of(index)) {
            (before, 0.0) if before > 0.0 => Label::Mistake,
            (1.0, after) if after < 1.0 && self.best_moves[index].is_proved => Label::Inaccuracy,
            _ => Label::Good,
        };
        label_for(self.loss(index)).max(floor)
    }

    /// Returns the ply that lost the game, if one did.
    ///
    /// That is the loser's last ply from a position that could be held into a certain loss. If by
    /// then there was little hope left, it is the ply that cost the most that was never won back.
    /// If there never was much hope, it is the first that ignored a threat.
    pub fn turning_point(&self, positions: &mut Positions) -> Option<usize> {
        let loser = self.loser()?;
        let had_hope = self.plies_of(loser).any(|index| self.values[index] >= LOSING);
        if !had_hope {
            // The game may have been lost by a move that was not looked at.
            if self.known_from > 0 {
                return None;
            }
            for index in self.plies_of(loser) {
                if self.plies[index].is_real
                    && !self.is_choice_of_search(index)
                    && self.ignores_threat(index, positions)
                {
                    return Some(index);
                }
            }
        }
        self.costliest_ply(loser)
    }

    /// Returns the side that is as good as lost in the final position, if one is.
    fn loser(&self) -> Option<Color> {
        let count = self.plies.len();
        let last_mover = self.plies.last()?.played.color;
        if self.is_drawn || self.known_from >= count {
            None
        } else if self.values[count] <= HOPELESS {
            Some(!last_mover)
        } else if self.values[count] >= 1.0 - HOPELESS {
            Some(last_mover)
        } else {
            None
        }
    }

    /// Returns one side's plies, of those that have been looked at.
    fn plies_of(&self, color: Color) -> impl DoubleEndedIterator<Item = usize> {
        self.judged_plies().filter(move |&index| self.plies[index].played.color == color)
    }

    /// Goes back from the end of the game to find the ply whose cost the loser never won back.
    fn costliest_ply(&self, loser: Color) -> Option<usize> {
        // This is the most that the loser could expect at any time after the ply.
        let mut best_since = 0.0_f32;
        let mut costliest = None;
        let mut greatest_cost = 0.0;
        let mut into_certain_loss = None;
        for index in self.plies_of(loser).rev() {
            best_since = best_since.max(self.result_of(index));
            if best_since >= LOSING {
                break;
            }
            let cost = self.values[index] - best_since;
            let is_judged = self.plies[index].is_real && !self.best_moves[index].is_cut_short;
            if is_judged && self.label(index) != Label::Best && cost > 0.0 {
                if best_since == 0.0 && cost >= HOPELESS {
                    return Some(index);
                }
                if best_since == 0.0 {
                    into_certain_loss = Some(index);
                }
                if cost >= HOPELESS && cost > greatest_cost {
                    costliest = Some(index);
                    greatest_cost = cost;
                }
            }
            best_since = best_since.max(self.values[index]);
        }
        costliest.or(into_certain_loss)
    }

    fn review(&self, index: usize, turning_point: bool, positions: &mut Positions) -> MoveReview {
        let played = self.plies[index].played;
        let found = &self.best_moves[index];
        let reply = &self.best_moves[index + 1];
        let ends_game = reply.is_proved && reply.line.is_empty();
        let delays_win = !ends_game && self.passes_up_quick_win(index, positions);
        let label = match self.label(index) {
            _ if ends_game && self.result_of(index) == 1.0 => Label::Best,
            label if turning_point => label.max(Label::Mistake),
            Label::Good if delays_win || self.hastens_loss(index, positions) => Label::Inaccuracy,
            label => label,
        };
        let is_error = label > Label::Good;
        let best = played.point.filter(|_| label == Label::Best).or(found.best());
        let missed = is_error && found.is_proved && (delays_win || self.result_of(index) < 1.0);
        let after = if self.is_choice_of_search(index) {
            self.values[index]
        } else {
            self.result_of(index)
        };
        let forced = is_error && reply.is_proved && !ends_game;
        let refutation = if forced {
            reply.line.clone()
        } else if is_error {
            self.best_line(index + 1)
        } else {
            Vec::new()
        };
        MoveReview {
            label,
            black_chance: if played.color == Color::Black { after } else { 1.0 - after },
            best: best.or(played.point).unwrap_or(self.start.size().center()),
            missed_win: if missed { found.line.clone() } else { Vec::new() },
            refutation,
            forced,
            turning_point,
            undecided: found.is_cut_short && !is_error,
            doubt: if is_error { found.doubt() } else { None },
            steps: Vec::new(),
        }
    }

    /// Returns whether a ply that does not end the game leaves a win in one unplayed, or a win in
    /// two for a move that forces nothing. That a long win remains is no help to a player who
    /// cannot see it.
    fn passes_up_quick_win(&self, index: usize, positions: &mut Positions) -> bool {
        let found = &self.best_moves[index];
        if !found.is_proved {
            return false;
        }
        let mover = self.plies[index].played.color;
        match win_length(&found.line) {
            1 => true,
            2 => Probe::new(positions.before(index + 1)).first_winning_point(mover).is_none(),
            _ => false,
        }
    }

    /// Returns whether a ply in a lost position is a foul, or ignores a threat that could be
    /// blocked. Any other move there is as good as the rest.
    fn hastens_loss(&self, index: usize, positions: &mut Positions) -> bool {
        let found = &self.best_moves[index];
        let reply = &self.best_moves[index + 1];
        if !is_decided(found.chance) || !reply.is_proved {
            return false;
        }
        if reply.line.is_empty() {
            return reply.chance == 1.0;
        }
        self.ignores_threat(index, positions)
    }

    /// Returns whether a ply loses in two moves to a threat that the best move blocks, and so puts
    /// off.
    fn ignores_threat(&self, index: usize, positions: &mut Positions) -> bool {
        let found = &self.best_moves[index];
        let reply = &self.best_moves[index + 1];
        let is_sooner = found.loss_in.is_none_or(|plies| plies as usize > reply.line.len() + 1);
        if !reply.is_proved || !(1..=3).contains(&reply.line.len()) || !is_sooner {
            return false;
        }
        let played = self.plies[index].played;
        let game = positions.before(index);
        let blocks =
            |point: Option<Point>| point.is_some_and(|at| blocks_threat(game, at, !played.color));
        blocks(found.best()) && !blocks(played.point)
    }

    /// Returns the game's own moves while they were the best, and then the search's line.
    fn best_line(&self, mut index: usize) -> Vec<Point> {
        let mut line = Vec::new();
        while line.len() < SHOWN && self.was_best(index) {
            let Some(point) = self.plies[index].played.point else { break };
            line.push(point);
            index += 1;
        }
        line.extend(&self.best_moves[index].line);
        line.truncate(SHOWN);
        line
    }
}
