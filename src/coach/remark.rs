//! A reviewed move of a record, and what was wrong with it.

use super::opening::opening_stones;
use super::{Explanation, explain};
use crate::record::{MoveReview, OpenRecord};
use crate::rules::{Move, Point};

/// How many of the loser's moves after the turning point are searched for a plainer error.
const LATER_MOVES: usize = 6;

#[derive(Clone)]
pub struct Remark {
    pub depth: usize,
    pub number: usize,
    pub played: Move,
    pub review: MoveReview,
    pub explanation: Explanation,
}

impl Remark {
    /// On the move at this depth of the list, if it has been reviewed.
    pub fn at(open: &OpenRecord, depth: usize) -> Option<Self> {
        let index = open.listed_up_to(depth).checked_sub(1)?;
        let (_, id, played) = open.listed_move(index).filter(|listed| listed.0 == depth)?;
        let review = open.record().node(id).notes().review.clone()?;
        let explanation = match opening_stones(open.record()).get(index) {
            Some(stone) => stone.explain(&review),
            None => explain(&open.game_at(depth.checked_sub(1)?), played, &review),
        };
        Some(Self { depth, number: index + 1, played, review, explanation })
    }

    /// If this move's error is hard to see, the same player's next move that left a threat open.
    pub fn plainer_error(&self, open: &OpenRecord) -> Option<Self> {
        use Explanation::{AllowedAttack, GaveGround, LeftFour, LeftThree};
        if !matches!(self.explanation, AllowedAttack { .. } | GaveGround) {
            return None;
        }
        let later = (self.depth..).step_by(2).skip(1).take(LATER_MOVES);
        later
            .map_while(|depth| Self::at(open, depth))
            .find(|remark| matches!(remark.explanation, LeftThree { .. } | LeftFour { .. }))
    }

    /// The depth of a position, and the line from there that shows what was wrong.
    pub fn demonstration(&self) -> Option<(usize, &[Point])> {
        use Explanation::{MissedFive, MissedWin};
        let is_miss = matches!(self.explanation, MissedFive { .. } | MissedWin { .. });
        let MoveReview { missed_win, refutation, .. } = &self.review;
        let (depth, line) = if (is_miss || refutation.is_empty()) && !missed_win.is_empty() {
            (self.depth - 1, missed_win)
        } else {
            (self.depth, refutation)
        };
        (!line.is_empty()).then_some((depth, line))
    }
}
