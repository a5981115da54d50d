//! From what the searches found to labels and a turning point. Nothing here searches.

use std::ops::Range;

use wuzi_record::{Doubt, Label, MoveReview};
use wuzi_rules::{Color, Game, Move, Point};

use super::chance::is_decided;
use super::proof::win_length;
use super::replay::Replay;
use super::shapes::{Probe, is_answer};

/// The least loss of chances that earns each label.
const LABELS: [(f32, Label); 3] =
    [(0.30, Label::Blunder), (0.16, Label::Mistake), (0.08, Label::Inaccuracy)];
/// Below this chance a side is as good as lost.
pub(super) const HOPELESS: f32 = 0.04;
/// A game is lost for good once its loser's chances never again reach this.
pub(super) const LOSING: f32 = 0.2;
/// An unproved line is shown for at most this many stones.
const SHOWN: usize = 7;

/// The best move found in a position.
#[derive(Clone, Debug, Default)]
pub struct BestMove {
    /// For the side to move. Exactly 0 or 1 only for a loss or a win that was seen to its end.
    pub chance: f32,
    /// Empty if there is no move.
    pub line: Vec<Point>,
    /// The game is over, or the line is a proved win that is short enough to show.
    pub is_proved: bool,
    /// The solver proved the win or the loss, though it may have no line to show.
    pub is_certain: bool,
    /// The solver proved that the opponent has no win by threats after the move.
    pub holds: bool,
    /// The move that seemed best loses, and there was no time to find another.
    pub is_cut_short: bool,
    /// The plies to a loss that the search has seen.
    pub loss_in: Option<u32>,
}

impl BestMove {
    /// A position in which every move loses, and this one seemed best.
    pub fn lost(point: Point) -> Self {
        Self { chance: 0.0, line: vec![point], is_certain: true, ..Self::default() }
    }

    pub fn best(&self) -> Option<Point> {
        self.line.first().copied()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Ply {
    pub played: Move,
    /// False for a pass that was put in because one side moved twice.
    is_real: bool,
}

pub(super) fn label_for(loss: f32) -> Label {
    LABELS.into_iter().find(|&(least, _)| loss >= least).map_or(Label::Good, |(_, label)| label)
}

/// The least loss that earns a label.
pub(super) fn least_loss(label: Label) -> f32 {
    LABELS.into_iter().find(|&(_, own)| own == label).map_or(0.0, |(least, _)| least)
}

/// A game as plies of alternate colours, and what is known of each of its positions.
pub struct GameAnalysis {
    start: Game,
    pub plies: Vec<Ply>,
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
        let is_drawn = game.verdict().is_some_and(|outcome| outcome.winner().is_none());
        let (best_moves, values) = (vec![BestMove::default(); positions], vec![0.0; positions]);
        Self { start, plies, best_moves, values, known_from: positions, is_drawn }
    }

    /// The positions before each ply, and after the last.
    pub fn positions(&self) -> Replay {
        Replay::new(self.start.clone(), self.plies.iter().map(|ply| ply.played).collect())
    }

    /// Records a position's best move, and updates the chances of the earlier positions. Positions
    /// get their first one from the last to the first.
    pub fn set(&mut self, index: usize, found: BestMove) {
        self.best_moves[index] = found;
        self.known_from = self.known_from.min(index);
        for index in (self.known_from..=index).rev() {
            let value = match self.was_best(index) {
                true => self.result_of(index),
                false => self.best_moves[index].chance,
            };
            if std::mem::replace(&mut self.values[index], value) == value {
                break;
            }
        }
    }

    /// The mover's chance after a ply.
    pub fn result_of(&self, index: usize) -> f32 {
        1.0 - self.values[index + 1]
    }

    /// The plies that have been looked at, both before and after.
    pub fn judged_plies(&self) -> Range<usize> {
        self.known_from.min(self.plies.len())..self.plies.len()
    }

    /// Whether a ply cost enough to be called an error.
    pub fn is_error(&self, index: usize) -> bool {
        self.plies[index].is_real && self.label(index) > Label::Good
    }

    /// The plies that are most worth a second look: the last of an open game, and then the errors
    /// from the worst down.
    pub fn key_moves(&self) -> Vec<usize> {
        let mut moves: Vec<usize> = self.judged_plies().filter(|&it| self.is_error(it)).collect();
        moves.sort_by(|&a, &b| self.loss(b).total_cmp(&self.loss(a)));
        // Nothing follows the last position to correct its verdict.
        if !self.best_moves[self.plies.len()].is_proved {
            moves.splice(..0, self.judged_plies().next_back());
        }
        moves
    }

    /// The positions that have been looked at, and in which no win or loss has been seen.
    pub fn open_positions(&self) -> Vec<usize> {
        let known = self.known_from..self.best_moves.len();
        known.filter(|&index| !is_decided(self.values[index])).collect()
    }

    pub fn reviews(&self) -> Vec<MoveReview> {
        let mut positions = self.positions();
        let turning_point = self.turning_point(&mut positions);
        let real = (0..self.plies.len()).filter(|&index| self.plies[index].is_real);
        let review = |index: usize| {
            if index < self.known_from {
                return self.undecided(index);
            }
            self.review(index, turning_point == Some(index), &mut positions)
        };
        real.map(review).collect()
    }

    /// The review of a ply that was not looked at. It has the chance of the first position that was.
    fn undecided(&self, index: usize) -> MoveReview {
        let black_chance = match self.values.get(self.known_from) {
            Some(&value) if self.plies[self.known_from - 1].played.color == Color::White => value,
            Some(&value) => 1.0 - value,
            None => 0.5,
        };
        let point = self.plies[index].played.point.unwrap_or(self.start.size().center());
        MoveReview { undecided: true, ..MoveReview::new(Label::Good, black_chance, point) }
    }

    /// Whether nothing better than the ply was found.
    fn was_best(&self, index: usize) -> bool {
        let (found, Some(ply)) = (&self.best_moves[index], self.plies.get(index)) else {
            return false;
        };
        if found.best() == ply.played.point {
            // A proof stands even where the next search did not see as far.
            return !found.is_proved || self.result_of(index) == 1.0;
        }
        ply.played.point.is_some() && self.result_of(index) > found.chance
    }

    fn loss(&self, index: usize) -> f32 {
        self.values[index] - self.result_of(index)
    }

    fn is_choice_of_search(&self, index: usize) -> bool {
        self.best_moves[index].best() == self.plies[index].played.point
    }

    /// The label that the chances alone give.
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

    /// The ply that lost the game, if one did.
    ///
    /// That is the loser's last ply from a position that could be held into a certain loss. If by
    /// then there was little hope left, it is the ply that cost the most that was never won back.
    /// If there never was much hope, it is the first that ignored a threat.
    pub fn turning_point(&self, positions: &mut Replay) -> Option<usize> {
        let (count, last) = (self.plies.len(), self.plies.last()?.played.color);
        let loser = match self.values[count] {
            _ if self.is_drawn || self.known_from >= count => return None,
            chance if chance <= HOPELESS => !last,
            chance if chance >= 1.0 - HOPELESS => last,
            _ => return None,
        };
        let own = || self.judged_plies().filter(|&index| self.plies[index].played.color == loser);
        let had_hope = own().any(|index| self.values[index] >= LOSING);
        if !had_hope {
            // The game may have been lost by a move that was not looked at.
            if self.known_from > 0 {
                return None;
            }
            let ignores_threat = |&index: &usize| {
                let is_other = !self.is_choice_of_search(index);
                self.plies[index].is_real && is_other && self.ignores_threat(index, positions)
            };
            if let Some(index) = own().find(ignores_threat) {
                return Some(index);
            }
        }
        let mut best_since = 0.0_f32;
        let mut costliest: Option<(usize, f32)> = None;
        let mut last_straw = None;
        for index in own().rev() {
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
                    last_straw = Some(index);
                }
                if cost >= HOPELESS && cost > costliest.map_or(0.0, |(_, most)| most) {
                    costliest = Some((index, cost));
                }
            }
            best_since = best_since.max(self.values[index]);
        }
        costliest.map(|(index, _)| index).or(last_straw)
    }

    fn review(&self, index: usize, turning_point: bool, positions: &mut Replay) -> MoveReview {
        let (played, found) = (self.plies[index].played, &self.best_moves[index]);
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
        let doubt = if !is_error {
            None
        } else if found.chance == 0.0 {
            Some(Doubt::Lost)
        } else if found.is_proved || found.is_certain || found.holds {
            None
        } else {
            Some(Doubt::Unproved)
        };
        MoveReview {
            label,
            black_chance: if played.color == Color::Black { after } else { 1.0 - after },
            best: best.or(played.point).unwrap_or(self.start.size().center()),
            missed_win: if missed { found.line.clone() } else { Vec::new() },
            refutation: match (forced, is_error) {
                (true, _) => reply.line.clone(),
                (_, true) => self.best_line(index + 1),
                _ => Vec::new(),
            },
            forced,
            turning_point,
            undecided: found.is_cut_short && !is_error,
            doubt,
            steps: Vec::new(),
        }
    }

    /// Whether a ply that does not end the game leaves a win in one unplayed, or a win in two for a
    /// move that forces nothing. That a long win remains is no help to a player who cannot see it.
    fn passes_up_quick_win(&self, index: usize, positions: &mut Replay) -> bool {
        let (found, mover) = (&self.best_moves[index], self.plies[index].played.color);
        found.is_proved
            && match win_length(&found.line) {
                1 => true,
                2 => Probe::new(positions.before(index + 1)).first_winning_point(mover).is_none(),
                _ => false,
            }
    }

    /// In a lost position every move is as good as another, but for a foul, or a move that
    /// ignores a threat that could be blocked.
    fn hastens_loss(&self, index: usize, positions: &mut Replay) -> bool {
        let (found, reply) = (&self.best_moves[index], &self.best_moves[index + 1]);
        if !is_decided(found.chance) || !reply.is_proved {
            return false;
        }
        if reply.line.is_empty() {
            return reply.chance == 1.0;
        }
        self.ignores_threat(index, positions)
    }

    /// Whether a ply loses in two moves to a threat that the best move blocks, and so puts off.
    fn ignores_threat(&self, index: usize, positions: &mut Replay) -> bool {
        let (found, reply) = (&self.best_moves[index], &self.best_moves[index + 1]);
        let is_sooner = found.loss_in.is_none_or(|plies| plies as usize > reply.line.len() + 1);
        if !reply.is_proved || !(1..=3).contains(&reply.line.len()) || !is_sooner {
            return false;
        }
        let (played, game) = (self.plies[index].played, positions.before(index));
        let blocks =
            |point: Option<Point>| point.is_some_and(|at| is_answer(game, at, !played.color));
        blocks(found.best()) && !blocks(played.point)
    }

    /// The game's own moves while they were the best, and then the search's line.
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
