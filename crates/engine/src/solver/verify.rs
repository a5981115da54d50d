//! Checks a proof by playing every defence against it. It knows the referee, and nothing of the engine.

use std::collections::HashMap;

use wuzi_rules::{Color, Game, Point};

/// The attacker's move after these moves, for a win in so many. A pass has no point.
type Advice<'a> = &'a mut dyn FnMut(&[Option<Point>], u8) -> Option<Point>;

/// Whether following the advice wins for the side to move within `moves`. Gives the count of
/// positions, or the moves that lead to one which is not won.
pub(super) fn verify(game: &Game, moves: u8, advice: Advice) -> Result<u64, Vec<Option<Point>>> {
    let (game, attacker) = (game.clone(), game.to_move());
    let mut check =
        Check { game, attacker, advice, path: Vec::new(), won: HashMap::new(), count: 0 };
    if check.wins(moves) { Ok(check.count) } else { Err(check.path) }
}

struct Check<'a> {
    game: Game,
    attacker: Color,
    advice: Advice<'a>,
    /// It is left where the check failed.
    path: Vec<Option<Point>>,
    /// The moves that were enough, by each side's new stones.
    won: HashMap<[Vec<Option<Point>>; 2], u8>,
    count: u64,
}

impl Check<'_> {
    fn five(&self, color: Color) -> Option<Point> {
        let is_five = |&point: &Point| {
            self.game.stone(point).is_none() && self.game.winning_line(point, color).is_some()
        };
        self.game.size().points().find(is_five)
    }

    /// Whether the test holds after a move. An illegal move gives none.
    fn after(
        &mut self,
        point: Option<Point>,
        test: impl FnOnce(&mut Self) -> bool,
    ) -> Option<bool> {
        match point {
            Some(point) => self.game.play(point).ok()?,
            None => self.game.pass().ok()?,
        }
        self.path.push(point);
        let holds = self.game.outcome().is_none() && test(self);
        if holds {
            self.path.pop();
            self.game.undo();
        }
        Some(holds)
    }

    fn wins(&mut self, left: u8) -> bool {
        self.count += 1;
        if left == 0 || self.five(self.attacker).is_some() {
            return left > 0;
        }
        let stones = [0, 1].map(|side| {
            let mut stones: Vec<_> = self.path.iter().copied().skip(side).step_by(2).collect();
            stones.sort_unstable();
            stones
        });
        if self.won.get(&stones).is_some_and(|&moves| moves <= left) {
            return true;
        }
        let Some(point) = (self.advice)(&self.path, left) else { return false };
        let is_won = self.after(Some(point), |check| check.loses(left - 1)) == Some(true);
        // Runs of fours are too many to keep, and quick to check again.
        if is_won && left > 3 {
            self.won.insert(stones, left);
        }
        is_won
    }

    fn loses(&mut self, left: u8) -> bool {
        let rules = self.game.rules();
        let can_be_shut_in = !rules.run_wins(self.attacker, rules.line(), true);
        // Against a four, any move but a five or the block loses at once.
        let block = self.five(self.attacker).filter(|_| !can_be_shut_in && left > 0);
        let replies: Vec<Option<Point>> = match block {
            Some(_) => self.five(!self.attacker).into_iter().chain(block).map(Some).collect(),
            None => rules.size().points().map(Some).chain([None]).collect(),
        };
        replies.into_iter().all(|reply| self.after(reply, |check| check.wins(left)) != Some(false))
    }
}
