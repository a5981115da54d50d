//! How long the computer may think.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_rules::{Clock, Color, Game, TimeControl};

use crate::stop::{Stop, Stopwatch};

/// Where a search ends: at the first limit that it meets. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The longest that the search may take.
    pub time: Option<Duration>,
    /// The most positions that the main thread may visit. With no other limit, it makes a search
    /// repeatable.
    pub nodes: Option<u64>,
    /// The most iterations of the search. The solver ignores it.
    pub depth: Option<u32>,
}

impl Limits {
    /// Returns a limit on time alone.
    pub fn time(time: Duration) -> Self {
        Self { time: Some(time), ..Self::default() }
    }

    /// Returns a limit on nodes alone.
    pub fn nodes(nodes: u64) -> Self {
        Self { nodes: Some(nodes), ..Self::default() }
    }

    /// Returns a limit on depth alone.
    pub fn depth(depth: u32) -> Self {
        Self { depth: Some(depth), ..Self::default() }
    }

    /// Returns the tighter of each pair of limits.
    pub(crate) fn and(self, other: Self) -> Self {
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
pub(crate) struct NodeCounter {
    limits: Limits,
    stop: Stop,
    start: Stopwatch,
    nodes: u64,
    /// The count of nodes that `stop` has been told of.
    reported: u64,
    next_check: u64,
    has_run_out: bool,
}

impl NodeCounter {
    /// The limits are checked after this many nodes, which take a millisecond or two on the most
    /// crowded board.
    const NODES_BETWEEN_CHECKS: u64 = 64;

    pub fn new(limits: Limits, stop: &Stop, start: Stopwatch) -> Self {
        let stop = stop.clone();
        Self { limits, stop, start, nodes: 0, reported: 0, next_check: 0, has_run_out: false }
    }

    /// Counts one node, and now and then checks the limits.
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
        self.has_run_out |= self.limits.nodes.is_some_and(|limit| self.nodes >= limit);
        self.poll();
    }

    /// Looks at the stop and the clock. Call it after work that took time but visited no node.
    pub fn poll(&mut self) {
        self.report_nodes();
        self.has_run_out |= self.stop.is_stopped() || self.is_out_of_time();
    }

    fn is_out_of_time(&self) -> bool {
        self.limits.time.is_some_and(|limit| self.elapsed() >= limit)
    }

    /// Ends the work after so many more nodes, if no limit does sooner.
    pub fn allow_only(&mut self, nodes: u64) {
        self.limits = self.limits.and(Limits::nodes(self.nodes.saturating_add(nodes)));
    }

    /// Returns whether the last check found a limit met or a stop asked for.
    pub fn has_run_out(&self) -> bool {
        self.has_run_out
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

impl Drop for NodeCounter {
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
    /// The most positions that the search may visit.
    pub nodes: Option<u64>,
    /// The most iterations of the search.
    pub depth: Option<u32>,
}

/// A move may take one of this many parts of the time left for the game.
const SHARES_OF_GAME: u32 = 14;
/// What a move can cost with no search at all.
pub const LEAST_MOVE_TIME: Duration = Duration::from_millis(5);
/// To answer in time, a search ends early by a twentieth of its time, within these two bounds.
const MIN_MARGIN: Duration = Duration::from_millis(5);
const MAX_MARGIN: Duration = Duration::from_millis(100);

impl Default for Budget {
    /// Returns three seconds a move. The levels below Master stop far sooner, at their count of
    /// nodes.
    fn default() -> Self {
        Self::per_move(Duration::from_secs(3))
    }
}

impl Budget {
    /// Returns a budget with a limit for this move alone.
    pub fn per_move(time: Duration) -> Self {
        Self::tournament(time, None)
    }

    /// Returns a share of the time on this side's clock.
    pub fn from_clock(clock: &Clock, color: Color) -> Self {
        let left = clock.left[color];
        let time = match clock.control {
            // The window needs a few frames to take the move.
            TimeControl::PerMove { .. } => left.saturating_sub(2 * MAX_MARGIN).max(left / 2),
            TimeControl::Total { increment, .. } => {
                let share = left / SHARES_OF_GAME + Duration::from_secs(increment.into());
                share.min(left / 2)
            }
        };
        Self::per_move(time)
    }

    /// Returns a budget with a limit for this move, and the time left for the game if that is
    /// limited.
    pub fn tournament(turn: Duration, game_left: Option<Duration>) -> Self {
        Self { turn, game_left, nodes: None, depth: None }
    }

    /// Returns the longest that the move may take.
    pub fn time(self) -> Duration {
        match self.game_left {
            Some(left) => self.turn.min(left / SHARES_OF_GAME),
            None => self.turn,
        }
    }

    /// Keeps this much of the game's time back for each move that it would take to fill the board.
    pub fn keeping_back(self, per_move: Duration, game: &Game) -> Self {
        let own_moves = (game.size().area() - game.stone_count()).div_ceil(2);
        let reserve = per_move.saturating_mul(own_moves as u32);
        Self { game_left: self.game_left.map(|left| left.saturating_sub(reserve)), ..self }
    }

    /// Returns the limits of a search that answers within the budget.
    pub fn limits(self) -> Limits {
        let margin = (self.time() / 20).clamp(MIN_MARGIN, MAX_MARGIN);
        Limits {
            time: Some(self.time().saturating_sub(margin)),
            nodes: self.nodes,
            depth: self.depth,
        }
    }
}
