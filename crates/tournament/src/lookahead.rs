//! Keeping a small Swiss out of a dead end.
//!
//! Six players who have had three rounds may be left as two groups of three, each of which has met
//! all of the other group. A fourth round must then repeat a game, though another third round
//! would have allowed it. So a pairing is checked by scheduling the rounds after it.

use crate::swiss::Field;

/// A larger field is not checked: it has too few rounds to run out of opponents.
const MOST_PLACES: usize = 24;
/// The search gives up after trying so many pairs.
const MOST_TRIES: usize = 50_000;

/// A set of places, with one bit for each.
type Places = u32;

/// A backtracking search for rounds in which nobody meets twice.
struct Scheduler {
    /// The places that each place has yet to meet.
    unmet: Vec<Places>,
    /// The pairs that have been scheduled, round after round.
    pairs: Vec<[usize; 2]>,
    tries_left: usize,
}

impl Scheduler {
    fn new(field: &Field) -> Self {
        let places = field.places();
        let mut scheduler =
            Self { unmet: vec![0; places], pairs: Vec::new(), tries_left: MOST_TRIES };
        for lower in 0..places {
            for upper in (0..lower).filter(|&upper| field.repeats(upper, lower) == 0) {
                scheduler.toggle([upper, lower]);
            }
        }
        scheduler
    }

    /// Marks two places as having met if they had not, and the other way round.
    fn toggle(&mut self, [one, other]: [usize; 2]) {
        self.unmet[one] ^= 1 << other;
        self.unmet[other] ^= 1 << one;
    }

    /// Pairs the `waiting` places of the present round, and then schedules `more_rounds`. Returns
    /// whether that could be done. Neighbours in the ranking are tried first.
    fn schedule(&mut self, waiting: Places, more_rounds: usize) -> bool {
        if waiting == 0 {
            let everyone = (1 << self.unmet.len()) - 1;
            return more_rounds == 0 || self.schedule(everyone, more_rounds - 1);
        }
        let upper = waiting.trailing_zeros() as usize;
        let opponents = self.unmet[upper] & waiting;
        for lower in (upper..self.unmet.len()).filter(|&lower| opponents & (1 << lower) != 0) {
            if self.tries_left == 0 {
                return false;
            }
            self.tries_left -= 1;
            self.toggle([upper, lower]);
            self.pairs.push([upper, lower]);
            if self.schedule(waiting & !(1 << upper) & !(1 << lower), more_rounds) {
                return true;
            }
            self.pairs.pop();
            self.toggle([upper, lower]);
        }
        false
    }
}

/// Returns other pairs, if the `best` would force a repeat in the rounds that are left and those
/// others would not. It takes the same players to be present throughout.
pub fn avoid_dead_end(
    field: &Field,
    best: &[[usize; 2]],
    rounds_left: usize,
) -> Option<Vec<[usize; 2]>> {
    let has_repeat = best.iter().any(|&[upper, lower]| field.repeats(upper, lower) > 0);
    if field.places() > MOST_PLACES || has_repeat {
        return None;
    }
    let mut afresh = Scheduler::new(field);
    let fewest_unmet = afresh.unmet.iter().map(|places| places.count_ones()).min()?;
    let rounds = rounds_left.min(fewest_unmet as usize);

    let mut after_best = Scheduler::new(field);
    for &pair in best {
        after_best.toggle(pair);
    }
    if after_best.schedule(0, rounds - 1) || !afresh.schedule(0, rounds) {
        return None;
    }
    afresh.pairs.truncate(best.len());
    Some(afresh.pairs)
}
