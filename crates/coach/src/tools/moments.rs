//! Checking the moments that the coach shows to a level that has lost.

use std::time::Duration;

use wuzi_engine::{Budget, Computer, Goal, Level, Limits, Solution, Solver, Stop};
use wuzi_record::Record;
use wuzi_rules::{Color, Game, Rules};

use crate::proof::{passed, with_stone};
use crate::{Moment, Reach, find_moment};

/// A moment passes if it is settled within this many moves.
const SHORT: u8 = 3;

/// What was shown after some losses. Each count is of games.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MomentCounts {
    pub losses: usize,
    /// The moment was a win in three that the loser had missed.
    pub missed_wins: usize,
    /// The moment was a move that lost in three, where the better move does not.
    pub parries: usize,
    /// Of the parries, those that are proved to leave the winner no win by threats.
    pub saves: usize,
    /// The loser had made no such slip, and the moment was the winner's own win in three.
    pub blows: usize,
    /// The longest time that a moment took to find.
    pub slowest: Duration,
}

impl MomentCounts {
    /// Returns the number of moments that are settled within three moves.
    pub fn settled(&self) -> usize {
        self.missed_wins + self.parries + self.blows
    }
}

/// Has a level play the one above it at gomoku, with either colour in turn, until it has lost so
/// often. Each moment is then checked by a fresh solver, and each win by the referee.
pub fn count_moments(level: Level, losses: usize, seed: u64, stop: &Stop) -> MomentCounts {
    let above = Level::ALL.into_iter().find(|&other| other > level).unwrap_or(level);
    let reach = Reach { rating: level.rating() }.against(above);
    let mut counts = MomentCounts::default();
    for number in 0_u64.. {
        if counts.losses == losses {
            break;
        }
        let loser = Color::BOTH[number as usize % 2];
        let game = play(loser, [level, above], seed.rotate_left(32) ^ (2 * number), stop);
        if game.outcome().and_then(|outcome| outcome.winner()) != Some(!loser) {
            continue;
        }
        counts.losses += 1;
        let started = stop.stopwatch();
        let moment = find_moment(&Record::from_game(&game), loser, reach, stop);
        counts.slowest = counts.slowest.max(started.elapsed());
        let Some(moment) = moment.filter(is_settled) else { continue };
        if moment.is_blow() {
            counts.blows += 1;
        } else if moment.is_slip_in_defence() {
            counts.parries += 1;
            counts.saves += usize::from(moment.is_saved);
        } else {
            counts.missed_wins += 1;
        }
    }
    counts
}

/// Plays a game in which the first of two levels has this colour.
fn play(color: Color, levels: [Level; 2], seed: u64, stop: &Stop) -> Game {
    let mut players = [0, 1].map(|seat| Computer::new(levels[seat], Some(seed + seat as u64)));
    let budget = Budget::per_move(Duration::from_secs(1));
    let mut game = Game::new(Rules::GOMOKU);
    while game.outcome().is_none() {
        let player = &mut players[usize::from(game.to_move() != color)];
        let Some(point) = player.choose_move(&game, budget, stop) else { break };
        game.play(point).expect("a level plays legal moves");
    }
    game
}

/// Checks a moment without its proof, from the position and the two points that the player sees.
fn is_settled(moment: &Moment) -> bool {
    let before = &moment.before;
    let after = |point| with_stone(before, point);
    let goal = Goal::THREATS.within(SHORT);
    let stop = Stop::default();
    let is_won = |game: &Game| Solver::new().verify(game, SHORT).is_ok();
    if moment.is_slip_in_defence() {
        let played = moment.played.and_then(after).unwrap_or_else(|| passed(before));
        let Some(better) = moment.better.and_then(after) else { return false };
        return is_won(&played)
            && Solver::new().solve(&better, goal, Limits::default(), &stop) == Solution::None;
    }
    let Some(begun) = moment.better.or(moment.played).and_then(after) else { return false };
    let rest = Solver::new().solve_loss(&begun, goal.within(SHORT - 1), Limits::default(), &stop);
    is_won(before) && (begun.outcome().is_some() || matches!(rest, Solution::Proved { .. }))
}
