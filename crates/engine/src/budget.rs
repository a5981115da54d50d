//! How long the computer may think.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Clock, Color, Game, TimeControl};

use super::stop::{Stop, Stopwatch};

/// Where a search ends: at the first limit that it meets. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub time: Option<Duration>,
    /// Positions visited by the main thread. Alone, it makes a search repeatable.
    pub nodes: Option<u64>,
    /// Iterations of the search. The solver ignores it.
    pub depth: Option<u32>,
}

impl Limits {
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    pub fn depth(depth: u32) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    /// The tighter of each pair of limits.
    pub(super) fn and(self, other: Self) -> Self {
        fn least<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
            a.into_iter().chain(b).min()
        }
        Self {
            time: least(self.time, other.time),
            nodes: least(self.nodes, other.nodes),
            depth: least(self.depth, other.depth),
        }
    }
}

/// Counts nodes, and says when a limit is met or a stop is asked for.
pub(super) struct Meter {
    limits: Limits,
    stop: Stop,
    start: Stopwatch,
    nodes: u64,
    /// The count when the stop was last told of it.
    reported: u64,
    next_check: u64,
    is_spent: bool,
}

impl Meter {
    /// Few enough to take a millisecond or two on the most crowded board.
    const NODES_BETWEEN_CHECKS: u64 = 64;

    pub fn new(limits: Limits, stop: &Stop, start: Stopwatch) -> Self {
        let stop = stop.clone();
        Self { limits, stop, start, nodes: 0, reported: 0, next_check: 0, is_spent: false }
    }

    #[inline]
    pub fn count(&mut self) {
        self.nodes += 1;
        if self.nodes >= self.next_check {
            self.check();
        }
    }

    #[cold]
    fn check(&mut self) {
        self.next_check = self.nodes + Self::NODES_BETWEEN_CHECKS;
        self.is_spent |= self.limits.nodes.is_some_and(|limit| self.nodes >= limit);
        self.poll();
    }

    /// Looks at the stop and the clock, after work that took time but visited no node.
    pub fn poll(&mut self) {
        self.report_nodes();
        self.is_spent |=
            self.stop.is_stopped() || self.limits.time.is_some_and(|limit| self.elapsed() >= limit);
    }

    /// Ends the work after so many more nodes, if no limit does sooner.
    pub fn allow_only(&mut self, nodes: u64) {
        self.limits = self.limits.and(Limits::nodes(self.nodes.saturating_add(nodes)));
    }

    pub fn is_spent(&self) -> bool {
        self.is_spent
    }

    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    pub fn elapsed(&self) -> Duration {
        self.start.elapsed()
    }

    fn report_nodes(&mut self) {
        self.stop.add_nodes(self.nodes - self.reported);
        self.reported = self.nodes;
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        self.report_nodes();
    }
}

/// What the computer may spend on one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Budget {
    /// The limit for this move.
    pub turn: Duration,
    /// The time left for the whole game, if that is limited.
    pub game_left: Option<Duration>,
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
}

/// A move may take this part of the time left for the game. Those in a long or one-sided game take less.
const SHARES_OF_GAME: u32 = 14;
/// What a move can cost with no search at all.
pub const LEAST_MOVE_TIME: Duration = Duration::from_millis(5);
/// A search ends early by a twentieth of its time, within these bounds, to answer in time.
const MARGIN: [Duration; 2] = [Duration::from_millis(5), Duration::from_millis(100)];

impl Default for Budget {
    /// Three seconds. The levels below Master stop far sooner, at their count of nodes.
    fn default() -> Self {
        Self::per_move(Duration::from_secs(3))
    }
}

impl Budget {
    pub fn per_move(time: Duration) -> Self {
        Self::tournament(time, None)
    }

    /// A share of the time on this side's clock.
    pub fn from_clock(clock: &Clock, color: Color) -> Self {
        let left = clock.left[color];
        Self::per_move(match clock.control {
            // The window needs a few frames to take the move.
            TimeControl::PerMove { .. } => left.saturating_sub(2 * MARGIN[1]).max(left / 2),
            TimeControl::Total { increment, .. } => {
                (left / SHARES_OF_GAME + Duration::from_secs(increment.into())).min(left / 2)
            }
        })
    }

    /// For a tournament: a limit for this turn, and the time left for the game if that is limited.
    pub fn tournament(turn: Duration, game_left: Option<Duration>) -> Self {
        Self { turn, game_left, nodes: None, depth: None }
    }

    /// The most that the move may take.
    pub fn time(self) -> Duration {
        self.game_left.map_or(self.turn, |left| self.turn.min(left / SHARES_OF_GAME))
    }

    /// Keeps this much of the game's time back for each move that it would take to fill the board.
    pub fn keeping_back(self, per_move: Duration, game: &Game) -> Self {
        let own_moves = (game.size().area() - game.stone_count()).div_ceil(2);
        let reserve = per_move.saturating_mul(own_moves as u32);
        Self { game_left: self.game_left.map(|left| left.saturating_sub(reserve)), ..self }
    }

    /// The limits of a search that answers within the budget.
    pub fn limits(self) -> Limits {
        let margin = (self.time() / 20).clamp(MARGIN[0], MARGIN[1]);
        Limits {
            time: Some(self.time().saturating_sub(margin)),
            nodes: self.nodes,
            depth: self.depth,
        }
    }
}
