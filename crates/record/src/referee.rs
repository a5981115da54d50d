//! Plays through every line of a record that has just been read, and cuts it at illegal moves.

use wuzi_rules::{Color, Game, IllegalMove, Outcome, Rule, Rules};

use super::state::ReadState;
use super::tree::Visit;
use super::{Limit, Node, Place, ReadError, Record, RuleSource, Warning};

/// The way back from a node to the position before it.
enum Undo {
    Turn(Color),
    MoveAndTurn(Color),
    Position(Box<Game>),
}

/// One board, moved up and down a tree, so that the cost is that of the nodes and not the lines.
pub(super) struct Referee {
    pub game: Game,
    undos: Vec<Undo>,
    /// Since it was last taken, in units of one stone set up.
    pub work: usize,
}

impl Referee {
    pub fn new(rules: Rules) -> Self {
        Self { game: Game::new(rules), undos: Vec::with_capacity(64), work: 0 }
    }

    /// Judges a node. Its stone is put down only if the position after it is wanted.
    pub fn enter(&mut self, node: &Node, is_wanted: bool) -> Result<(), IllegalMove> {
        const FOUL_STEP: usize = 16;
        let (game, edits) = (&mut self.game, node.notes().setup.len());
        let turn = game.to_move();
        self.undos.push(if edits == 0 {
            Undo::Turn(turn)
        } else {
            // The whole position is made anew.
            self.work += edits + game.setup().len() + game.moves().len() + game.size().area() / 8;
            Undo::Position(Box::new(game.clone()))
        });
        node.set_up(game)?;
        let Some(played) = node.played() else { return Ok(()) };
        game.set_to_move(played.color);
        match played.point {
            Some(point) if !is_wanted => return game.check_open(point),
            Some(point) => self.work += game.play_and_count(point)? * FOUL_STEP,
            None => game.pass()?,
        }
        if let Some(undo @ Undo::Turn(_)) = self.undos.last_mut() {
            *undo = Undo::MoveAndTurn(turn);
        }
        Ok(())
    }

    pub fn leave(&mut self) {
        match self.undos.pop() {
            Some(Undo::Turn(color)) => self.game.set_to_move(color),
            Some(Undo::MoveAndTurn(color)) => {
                self.game.undo();
                self.game.set_to_move(color);
            }
            Some(Undo::Position(before)) => self.game = *before,
            None => {}
        }
    }
}

/// The rules under which a record's moves are legal or not. A rule that is not stated must cut no
/// move, so caro stands in for it: what ends a game of caro ends a game under every rule.
pub(super) fn binding_rules(record: &Record) -> Rules {
    let rules = record.rules();
    let caro = Rules::new(rules.size(), rules.line(), Rule::Caro).ok();
    caro.filter(|_| record.rule_source() != RuleSource::Stated).unwrap_or(rules)
}

/// Returns how the main line ends on the board, under the binding rules.
pub(super) fn cut_illegal_lines(
    record: &mut Record,
    state: &mut ReadState,
) -> Result<Option<Outcome>, ReadError> {
    let (game, mut referee) = (state.game_number(), Referee::new(binding_rules(record)));
    let (mut cuts, mut shown) = (Vec::new(), None);
    let (mut number, mut in_variation, mut skipping) = (0, false, None);
    for (step, visit) in record.walk().enumerate() {
        if step % (1 << 16) == 1 << 15 {
            state.check_cancelled()?;
        }
        match (visit, skipping) {
            (Visit::Enter(id), None) => {
                let node = record.node(id);
                number += usize::from(node.played().is_some());
                let over = |limit: Limit| limit.passed_at(Place::Move { game, number });
                Limit::Depth.check(referee.undos.len()).map_err(over)?;
                let result = referee.enter(node, !in_variation || node.last_child.is_some());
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
                    shown = referee.game.verdict();
                }
            }
            (Visit::Leave(id), _) if skipping.is_none_or(|cut| cut == id) => {
                number -= usize::from(record.node(id).played().is_some());
                (in_variation, skipping) = (true, None);
                referee.leave();
            }
            _ => {}
        }
    }
    if !cuts.is_empty() {
        cuts.sort_unstable();
        record.cut(&cuts);
    }
    Ok(shown)
}
