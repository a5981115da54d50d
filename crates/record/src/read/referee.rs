//! Plays through every line of a record that has just been read, and cuts it at illegal moves.

use wuzi_rules::{Color, Game, IllegalMoveError, Outcome, Rule, Rules};

use crate::read::state::ReadState;
use crate::tree::Visit;
use crate::{Limit, Location, Node, ReadError, Record, RuleSource, Warning};

/// The way back from a node to the position before it.
enum Undo {
    /// Only the side to move is restored.
    ToMove(Color),
    /// A move is taken back, and the side to move is restored.
    Move(Color),
    /// The whole position is restored, because set-up stones replaced it.
    Position(Box<Game>),
}

/// One board, moved up and down a tree, so that the cost is that of the nodes and not the lines.
pub(crate) struct Referee {
    pub game: Game,
    undos: Vec<Undo>,
    /// The work done since this was last reset, in units of one stone set up.
    pub work: usize,
}

impl Referee {
    pub fn new(rules: Rules) -> Self {
        Self { game: Game::new(rules), undos: Vec::with_capacity(64), work: 0 }
    }

    /// Judges a node, and moves down to it. Its stone is put down only if `needs_position` is true.
    pub fn enter(&mut self, node: &Node, needs_position: bool) -> Result<(), IllegalMoveError> {
        /// The work of one step of renju's foul test.
        const FOUL_STEP: usize = 16;
        let game = &mut self.game;
        let edits = node.notes().setup.len();
        let to_move = game.to_move();
        if edits == 0 {
            self.undos.push(Undo::ToMove(to_move));
        } else {
            // The whole position is made anew.
            self.work += edits + game.setup().len() + game.moves().len() + game.size().area() / 8;
            self.undos.push(Undo::Position(Box::new(game.clone())));
        }
        node.set_up(game)?;
        let Some(played) = node.played() else { return Ok(()) };
        game.set_to_move(played.color);
        match played.point {
            Some(point) if !needs_position => return game.check_open(point),
            Some(point) => self.work += game.play_counting_steps(point)? * FOUL_STEP,
            None => game.pass()?,
        }
        if let Some(undo @ Undo::ToMove(_)) = self.undos.last_mut() {
            *undo = Undo::Move(to_move);
        }
        Ok(())
    }

    /// Moves back up from the node that was entered last, whether or not it was legal.
    pub fn leave(&mut self) {
        match self.undos.pop() {
            Some(Undo::ToMove(color)) => self.game.set_to_move(color),
            Some(Undo::Move(color)) => {
                self.game.undo();
                self.game.set_to_move(color);
            }
            Some(Undo::Position(before)) => self.game = *before,
            None => {}
        }
    }
}

/// Returns the rules that decide whether a record's moves are legal. A rule that is not stated must
/// cut no move, so caro stands in for it: what ends a game of caro ends a game under every rule.
pub(crate) fn binding_rules(record: &Record) -> Rules {
    let rules = record.rules();
    let caro = Rules::new(rules.size(), rules.line(), Rule::Caro).ok();
    caro.filter(|_| record.rule_source() != RuleSource::Stated).unwrap_or(rules)
}

/// Cuts each line at its first illegal move, with a warning. Returns how the main line ends on the
/// board, under the binding rules.
pub(crate) fn cut_illegal_lines(
    record: &mut Record,
    state: &mut ReadState,
) -> Result<Option<Outcome>, ReadError> {
    let game = state.game_number();
    let mut referee = Referee::new(binding_rules(record));
    let mut cuts = Vec::new();
    let mut outcome = None;
    let mut number = 0;
    let mut in_variation = false;
    // This is the illegal node whose descendants are being passed over.
    let mut skipping = None;
    for (step, visit) in record.walk().enumerate() {
        if step % (1 << 16) == 1 << 15 {
            state.check_cancelled()?;
        }
        match (visit, skipping) {
            (Visit::Enter(id), None) => {
                let node = record.node(id);
                number += usize::from(node.played().is_some());
                let over = |limit: Limit| limit.passed_at(Location::Move { game, number });
                Limit::Depth.check(referee.undos.len()).map_err(over)?;
                let needs_position = !in_variation || node.last_child.is_some();
                let result = referee.enter(node, needs_position);
                state.budget.spend(Limit::Work, std::mem::take(&mut referee.work)).map_err(over)?;
                if let Err(cause) = result {
                    let point = node.played().and_then(|played| played.point);
                    state.warn(|| Warning::IllegalMove {
                        game,
                        number,
                        point: point.map(|point| record.rules().size().point_name(point)),
                        in_variation,
                        cause,
                    });
                    cuts.push(id);
                    skipping = Some(id);
                } else if !in_variation {
                    outcome = referee.game.final_outcome();
                }
            }
            (Visit::Leave(id), _) if skipping.is_none_or(|cut| cut == id) => {
                number -= usize::from(record.node(id).played().is_some());
                in_variation = true;
                skipping = None;
                referee.leave();
            }
            _ => {}
        }
    }
    if !cuts.is_empty() {
        cuts.sort_unstable();
        record.cut(&cuts);
    }
    Ok(outcome)
}
