//! What the computer needs from a live game: the position, its time, and an answer to a draw offer.

use std::time::Duration;

use wuzi_engine::{Budget, Limits, Query, Searcher, Situation, Stop};
use wuzi_rules::{Color, Game, TimeControl};

use super::LiveGame;

/// The computer accepts a draw at any time if its chance of winning is below this.
const POOR_CHANCE: f32 = 0.35;
/// The computer accepts a draw in a long game if its chance of winning is below this.
const EVEN_CHANCE: f32 = 0.55;
/// A game is long once it has this many stones, or fills a third of the board.
const LONG_GAME_STONES: usize = 40;
/// The computer weighs a draw offer with this many nodes.
const DRAW_NODES: u64 = 600;

/// The time that a move can cost with no search at all.
const LEAST_MOVE_TIME: Duration = Duration::from_millis(5);

impl LiveGame {
    /// Returns the position and the opening, which are all that the computer is told.
    pub fn situation(&self) -> Situation {
        Situation { game: self.game().clone(), opening: self.opening() }
    }

    /// Returns what the computer may spend on its next action. Without an increment it keeps back
    /// enough time to fill the board.
    pub fn budget(&self) -> Budget {
        let Some(mut clock) = self.info().clock else { return Budget::default() };
        let color = self.color_of(self.to_act());
        if let TimeControl::Total { increment: 0, .. } = clock.control {
            let empty_points = self.game().size().area() - self.game().stone_count();
            let own_moves = empty_points.div_ceil(2) as u32;
            clock.spend(color, LEAST_MOVE_TIME * own_moves);
        }
        // The steps of an opening that one seat takes in a row share one turn's time.
        if matches!(clock.control, TimeControl::PerMove { .. }) && self.opening_step().is_some() {
            clock.spend(color, clock.left[color] / 2);
        }
        Budget::from_clock(&clock, color)
    }
}

/// Returns whether the computer, playing this colour, would agree to a draw.
pub fn accepts_draw(game: &Game, color: Color, stop: &Stop) -> bool {
    let analysis = Searcher::fitted().search(game, &Query::new(Limits::nodes(DRAW_NODES)), stop);
    let movers_chance = analysis.lines.first().map_or(0.5, |line| line.score.chance());
    let chance = if game.to_move() == color { movers_chance } else { 1.0 - movers_chance };
    let is_long = game.stone_count() >= LONG_GAME_STONES.min(game.size().area() / 3);
    let threshold = if is_long { EVEN_CHANCE } else { POOR_CHANCE };
    chance < threshold
}
