//! A reviewed move of a record, and what was wrong with it.

use super::explain::explain_last;
use super::opening::opening_stones;
use super::{Explanation, Fault, Why};
use crate::record::{MoveReview, OpenRecord};
use crate::rules::Move;

/// How many of the loser's moves after the turning point are searched for a plainer error.
const LATER_MOVES: usize = 6;

#[derive(Clone)]
pub struct Remark {
    pub depth: usize,
    pub number: usize,
    pub played: Move,
    pub review: MoveReview,
    pub why: Why,
}

impl Remark {
    /// On the move at this depth of the list, if it has been reviewed.
    pub fn at(open: &OpenRecord, depth: usize) -> Option<Self> {
        let index = open.listed_up_to(depth).checked_sub(1)?;
        let (_, id, played) = open.listed_move(index).filter(|listed| listed.0 == depth)?;
        let review_of = |id| open.record().node(id).notes().review.as_ref();
        let review = review_of(id)?.clone();
        let why = match opening_stones(open.record()).get(index) {
            Some(stone) => Why::plain(stone.explain(&review)),
            None => {
                let after = open.game_at(depth);
                let earlier = open.record().node(id).parent().and_then(review_of);
                Why::find(&after, &review, explain_last(&after, &review), earlier)
            }
        };
        Some(Self { depth, number: index + 1, played, review, why })
    }

    /// If this move's error is hard to see, the same player's next move that left a threat open.
    pub fn plainer_error(&self, open: &OpenRecord) -> Option<Self> {
        use Explanation::{AllowedAttack, GaveGround};
        if !matches!(self.why.explanation, AllowedAttack { .. } | GaveGround) {
            return None;
        }
        let later = (self.depth..).step_by(2).skip(1).take(LATER_MOVES);
        later
            .map_while(|depth| Self::at(open, depth))
            .find(|remark| matches!(remark.why.fault(), Some(Fault::LeftThree | Fault::LeftFour)))
    }
}
