//! Checks a proof by playing every defence against it. It knows the referee, and nothing of the
//! engine.

use std::collections::HashMap;

use wuzi_rules::{Color, Game, Point};

/// Gives the attacker's move after these moves, for a win in so many. A pass has no point.
type Advice<'a> = &'a mut dyn FnMut(&[Option<Point>], u8) -> Option<Point>;

/// Checks that following the advice wins for the side to move within `moves`. Returns the count of
/// positions, or else the moves that lead to one which is not won.
pub(super) fn verify(game: &Game, moves: u8, advice: Advice) -> Result<u64, Vec<Option<Point>>> {
    let mut check = Check {
        game: game.clone(),
        attacker: game.to_move(),
        advice,
        path: Vec::new(),
        won: HashMap::new(),
        count: 0,
    };
    if check.wins(moves) { Ok(check.count) } else { Err(check.path) }
}

/// A check of one proof.
struct Check<'a> {
    game: Game,
    attacker: Color,
    advice: Advice<'a>,
    /// The moves from the root. After a failure they lead to where the check failed.
    path: Vec<Option<Point>>,
    /// The number of moves in which each checked position was won, by each side's new stones.
    won: HashMap<[Vec<Option<Point>>; 2], u8>,
    /// The number of positions checked.
    count: u64,
}

impl Check<'_> {
    /// Returns a point at which a colour would win.
    fn five(&self, color: Color) -> Option<Point> {
        let is_five = |&point: &Point| {
            self.game.stone(point).is_none() && self.game.winning_line(point, color).is_some()
        };
        self.game.size().points().find(is_five)
    }

    /// Returns whether the test holds after a move, or `None` if the move is illegal. A move that
    /// fails the test is left on the board.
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

    /// Returns whether the attacker, who is to move, wins in `left` moves.
    fn wins(&mut self, left: u8) -> bool {
        self.count += 1;
        if left == 0 {
            return false;
        }
        if self.five(self.attacker).is_some() {
            return true;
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

    /// Returns whether every move of the defender loses in `left` of the attacker's.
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
