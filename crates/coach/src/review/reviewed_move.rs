//! A reviewed move of a record, and what was wrong with it.

use serde::{Deserialize, Serialize};
use wuzi_record::{Doubt, Label, MoveReview, NodeId, Record, RecordCursor, StepReview};
use wuzi_rules::{Color, Game, Move};

use super::labels::HOPELESS;
use super::opening::{OpeningStep, opening_steps};
use crate::proof::position_before;
use crate::{Why, explain};

/// A move of a record, with its stored review and all that can be read from that.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReviewedMove {
    pub node: NodeId,
    /// The node's place in its line, where the root is 0.
    pub depth: usize,
    /// The move's place among the line's moves, from 1.
    pub number: usize,
    pub played: Move,
    /// Whoever placed the stone, by the colour that they had once the opening was over.
    pub player: Color,
    pub review: MoveReview,
    /// What was wrong with the move, if anything was.
    pub why: Option<Why>,
    /// The mover's chance before the move, if that is known.
    pub chance_before: Option<f32>,
    /// The steps of an opening rule that placed the stone, and the decisions that followed it.
    pub steps: Vec<OpeningStep>,
}

/// Returns the moves of the main line that have a review.
pub fn reviewed_moves(record: &Record) -> Vec<ReviewedMove> {
    let opening = opening_steps(record);
    let mut game = Game::new(record.rules());
    let mut moves = Vec::new();
    let mut number = 0;
    for (depth, id) in record.line_from(NodeId::ROOT).enumerate() {
        let node = record.node(id);
        if node.apply(&mut game).is_err() {
            break;
        }
        number += usize::from(node.played().is_some());
        if let Some(reviewed) = ReviewedMove::read(record, id, depth, number, &game, &opening) {
            moves.push(reviewed);
        }
    }
    moves
}

impl ReviewedMove {
    /// Returns the move at this depth of the list, if it has been reviewed.
    pub fn at(open: &RecordCursor, depth: usize) -> Option<Self> {
        let record = open.record();
        let id = open.node_at(depth)?;
        // A move without a review is not worth the cost of building its position.
        record.node(id).notes().review.as_ref()?;
        let number = open.listed_up_to(depth);
        Self::read(record, id, depth, number, &open.game_at(depth), &opening_steps(record))
    }

    fn read(
        record: &Record,
        id: NodeId,
        depth: usize,
        number: usize,
        after: &Game,
        opening: &[OpeningStep],
    ) -> Option<Self> {
        let node = record.node(id);
        let played = node.played()?;
        let review = node.notes().review.clone()?;
        let steps: Vec<OpeningStep> =
            opening.iter().filter(|step| step.number == number).cloned().collect();
        let why = if review.label <= Label::Good {
            None
        } else if steps.is_empty() {
            explain(&position_before(after), played, &review)
        } else {
            Some(Why::in_opening())
        };
        let player = steps.first().map_or(played.color, |step| step.player);
        let chance_before = chance_before(record, id);
        Some(Self { node: id, depth, number, played, player, review, why, chance_before, steps })
    }

    /// Returns the position before the move, with its stones set up and no moves to take back.
    pub fn position(&self, record: &Record) -> Option<Game> {
        let before = position_before(&record.game_at(self.node));
        Game::with_setup(before.rules(), before.stones(), before.to_move()).ok()
    }

    /// Returns the opening's steps that are listed with the move, each with its review.
    pub fn reviewed_steps(&self) -> impl Iterator<Item = (&OpeningStep, &StepReview)> {
        self.steps.iter().zip(&self.review.steps)
    }

    /// Returns whether the review offers another move, which can be played freely in this one's
    /// place.
    pub fn has_better_move(&self) -> bool {
        self.why.as_ref().is_some_and(|why| why.better.is_some())
    }

    /// Returns whether the game was lost before the move, whatever was played.
    pub(crate) fn was_lost(&self) -> bool {
        self.chance_before == Some(0.0) || self.review.doubt == Some(Doubt::Lost)
    }

    /// Returns whether the move is an error that is worth trying again.
    pub fn can_be_retried(&self) -> bool {
        self.has_better_move() && is_worth_retrying(self.played, &self.review, self.chance_before)
    }
}

/// Returns the chance that a node's mover had before the move, by the review of the move before.
pub(super) fn chance_before(record: &Record, id: NodeId) -> Option<f32> {
    let node = record.node(id);
    let earlier = record.node(node.parent()?).notes().review.as_ref()?;
    if earlier.undecided || !node.notes().setup.is_empty() {
        return None;
    }
    Some(earlier.chance_of(node.played()?.color))
}

/// Returns whether a move is an error with a better move, in a game that was not yet as good as
/// lost.
pub(super) fn is_worth_retrying(played: Move, review: &MoveReview, before: Option<f32>) -> bool {
    review.label > Label::Good
        && played.point != Some(review.best)
        && review.doubt != Some(Doubt::Lost)
        && before.is_none_or(|chance| chance >= HOPELESS)
}
