//! Plays through every line of a record that has just been read, and cuts it at illegal moves.

use super::read::ReadState;
use super::tree::Visit;
use super::{Limit, Node, Place, ReadError, Record, Warning};
use crate::rules::{Color, Foul, Game};

/// The way back from a node to the position before it.
enum Undo {
    Turn(Color),
    MoveAndTurn(Color),
    Position(Box<Game>),
}

impl Undo {
    fn apply(self, game: &mut Game) {
        match self {
            Self::Turn(color) => game.set_to_move(color),
            Self::MoveAndTurn(color) => {
                game.undo();
                game.set_to_move(color);
            }
            Self::Position(before) => *game = *before,
        }
    }
}

/// One pass over the tree with one board, so that the cost is that of the nodes and not the lines.
pub(super) fn cut_illegal_lines(
    record: &mut Record,
    state: &mut ReadState,
) -> Result<(), ReadError> {
    let game_number = state.game_number();
    let mut game = Game::new(record.rules());
    let (mut undos, mut cuts) = (Vec::<Undo>::new(), Vec::new());
    let (mut number, mut in_variation, mut skipping) = (0, false, None);
    for visit in record.walk() {
        match (visit, skipping) {
            (Visit::Enter(id), None) => {
                let node = record.node(id);
                number += usize::from(node.played().is_some());
                let place = Place::Move { game: game_number, number };
                let over = |limit: Limit| limit.passed_at(place);
                Limit::Depth.check(undos.len()).map_err(over)?;
                state.budget.spend(Limit::Work, work(node, &game)).map_err(over)?;

                let turn = game.to_move();
                let before = (!node.notes().setup.is_empty()).then(|| Box::new(game.clone()));
                let result = node.apply(&mut game);
                undos.push(match before {
                    Some(before) => Undo::Position(before),
                    None if result.is_ok() && node.played().is_some() => Undo::MoveAndTurn(turn),
                    None => Undo::Turn(turn),
                });
                if let Err(cause) = result {
                    let point = node.played().and_then(|played| played.point);
                    state.warn(|| Warning::IllegalMove {
                        game: game_number,
                        number,
                        point: point.map(|point| game.size().point_name(point)),
                        in_variation,
                        cause,
                    });
                    cuts.push(id);
                    skipping = Some(id);
                }
            }
            (Visit::Leave(id), _) if skipping.is_none_or(|cut| cut == id) => {
                number -= usize::from(record.node(id).played().is_some());
                (in_variation, skipping) = (true, None);
                if let Some(undo) = undos.pop() {
                    undo.apply(&mut game);
                }
            }
            _ => {}
        }
    }
    if !cuts.is_empty() {
        cuts.sort_unstable();
        record.cut(&cuts);
    }
    Ok(())
}

/// What a node costs beyond a plain move, in units of one stone set up.
fn work(node: &Node, game: &Game) -> usize {
    const FOUL_STEP: usize = 16;
    let edits = node.notes().setup.len();
    let stone = node.played().and_then(|played| Some((played.point?, played.color)));
    if edits == 0 {
        return stone.map_or(0, |(point, color)| game.foul_steps(point, color) * FOUL_STEP);
    }
    // The whole position is made anew, and only then can the move be tested.
    let position = edits + game.setup().len() + game.moves().len() + game.size().area() / 8;
    let may_foul = stone.is_some_and(|(_, color)| game.rules().has_fouls(color));
    position + usize::from(may_foul) * Foul::MAX_STEPS * FOUL_STEP
}
