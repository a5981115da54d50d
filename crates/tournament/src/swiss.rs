//! Pairing a Swiss round.
//!
//! In order of importance: nobody meets twice or has a second bye, the bye goes to the lowest
//! score, equal scores meet, and each player gets the colour that they are due.

use rand::Rng;
use rand::seq::SliceRandom;

use crate::history::History;
use crate::lookahead;
use crate::matching::{Edge, cheapest_pairs};
use crate::{Player, Round};

/// A player is first matched only among so many of those below them in the ranking. That is many
/// times faster than matching among all, and is widened if it leads to a repeat.
const FIRST_REACH: usize = 24;

/// Each of these costs outweighs any sum of those after it.
const REPEAT_COST: i128 = 1 << 80;
const BYE_SCORE_COST: i128 = 1 << 60;
const SCORE_GAP_COST: i128 = 1 << 30;

/// The players of a round, from the highest score down. If they are an odd number, one more place
/// at the end stands for the bye.
pub struct Field<'a> {
    history: &'a History,
    ranking: Vec<Player>,
}

impl Field<'_> {
    pub fn places(&self) -> usize {
        self.ranking.len().next_multiple_of(2)
    }

    /// Returns how often two places have been paired before. `lower` may be the bye.
    pub fn repeats(&self, upper: usize, lower: usize) -> usize {
        let player = self.ranking[upper];
        match self.ranking.get(lower) {
            Some(&opponent) => self.history.meetings(player, opponent),
            None => self.history.card(player).byes,
        }
    }

    fn half_points(&self, player: Player) -> i128 {
        (2.0 * self.history.card(player).points) as i128
    }

    fn edge(&self, upper: usize, lower: usize) -> Edge {
        let player = self.ranking[upper];
        let mismatch = match self.ranking.get(lower) {
            Some(&opponent) => {
                let gap = self.half_points(player) - self.half_points(opponent);
                let clash = i128::from(self.history.color_clash(player, opponent));
                SCORE_GAP_COST * gap * gap + clash * clash
            }
            None => BYE_SCORE_COST * self.half_points(player),
        };
        let cost = REPEAT_COST * self.repeats(upper, lower) as i128 + mismatch;
        Edge { ends: [upper, lower], cost }
    }

    /// Returns the best pairs among places that are no further apart than `reach`. The bye is in
    /// everyone's reach.
    fn best_within(&self, reach: usize) -> Vec<[usize; 2]> {
        let players = self.ranking.len();
        let mut edges = Vec::new();
        for upper in 0..players {
            let opponents = upper + 1..players.min(upper + 1 + reach);
            let bye = players..self.places();
            edges.extend(opponents.chain(bye).map(|lower| self.edge(upper, lower)));
        }
        cheapest_pairs(&edges)
    }

    /// Returns the best pairs, which have a repeat only if every pairing has one.
    fn best_pairs(&self) -> Vec<[usize; 2]> {
        let mut reach = FIRST_REACH;
        loop {
            let pairs = self.best_within(reach);
            let has_repeat = pairs.iter().any(|&[upper, lower]| self.repeats(upper, lower) > 0);
            if !has_repeat || reach >= self.ranking.len() {
                return pairs;
            }
            reach *= 4;
        }
    }
}

/// Pairs a round, which is the first of `rounds_left`.
pub fn pair(
    history: &History,
    present: &[Player],
    rounds_left: usize,
    rng: &mut impl Rng,
) -> Round {
    let mut ranking = present.to_vec();
    ranking.shuffle(rng);
    ranking.sort_by(|&one, &other| history.card(other).points.total_cmp(&history.card(one).points));
    let field = Field { history, ranking };
    let best = field.best_pairs();
    let places = lookahead::avoid_dead_end(&field, &best, rounds_left).unwrap_or(best);
    let players =
        |[upper, lower]: [usize; 2]| Some([field.ranking[upper], *field.ranking.get(lower)?]);
    history.round_of(places.into_iter().filter_map(players).collect(), present)
}
