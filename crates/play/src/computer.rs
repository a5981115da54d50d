//! The computer's choices in a live game, apart from its moves: time, and offers of a draw.

use std::time::Duration;

use wuzi_engine::{Budget, Computer, Level, Situation, Stop};
use wuzi_rules::{Color, Game, TimeControl};

use super::LiveGame;

/// The computer accepts when its chances are poor, or when they are even and the game is old.
const POOR_CHANCE: f32 = 0.35;
const EVEN_CHANCE: f32 = 0.55;
const OLD_GAME_STONES: usize = 40;

/// What a move can cost with no search at all.
const LEAST_MOVE_TIME: Duration = Duration::from_millis(5);

impl LiveGame {
    /// The position as the computer is asked about it.
    pub fn situation(&self) -> Situation {
        Situation { game: self.game().clone(), opening: self.opening() }
    }

    /// What the computer may spend on this turn. Without an increment it keeps back enough time
    /// to fill the board.
    pub fn budget(&self) -> Budget {
        let Some(mut clock) = self.info().clock else { return Budget::default() };
        let color = self.color_of(self.to_act());
        if let TimeControl::Total { increment: 0, .. } = clock.control {
            let own_moves = (self.game().size().area() - self.game().stone_count()).div_ceil(2);
            clock.spend(color, LEAST_MOVE_TIME * own_moves as u32);
        }
        // The steps of an opening that one seat takes in a row share one turn's time.
        if matches!(clock.control, TimeControl::PerMove { .. }) && self.opening_step().is_some() {
            clock.spend(color, clock.left[color] / 2);
        }
        Budget::from_clock(&clock, color)
    }
}

/// Whether the computer, playing this colour, would agree to a draw.
pub fn accepts_draw(game: &Game, color: Color, stop: &Stop) -> bool {
    let mut judge = Computer::new(Level::Expert, Some(0));
    judge.choose_move(game, Budget::default(), stop);
    let movers_chance = judge.last_report().map_or(0.5, |report| report.score.chance());
    let chance = if game.to_move() == color { movers_chance } else { 1.0 - movers_chance };
    let is_old = game.stone_count() >= OLD_GAME_STONES.min(game.size().area() / 3);
    chance < if is_old { EVEN_CHANCE } else { POOR_CHANCE }
}
