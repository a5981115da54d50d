//! A match: each opening is played twice, with the colours swapped.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

use thiserror::Error;

use super::{Fault, Player, Who};
use crate::engine::{Budget, Stop};
use crate::record::{self, Controller, Ending, EndingReason, NodeId, Record};
use crate::rules::{ByColor, Color, Game, IllegalMove};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    A,
    B,
}

#[derive(Clone, Debug)]
pub struct Entrant {
    pub who: Who,
    pub budget: Budget,
    pub threads: usize,
}

#[derive(Clone, Debug)]
pub struct Match {
    /// A, then B.
    pub entrants: [Entrant; 2],
    pub games: usize,
    /// How many games run at once.
    pub jobs: usize,
    pub seed: u64,
    /// A game with this many stones is a draw.
    pub draw_after: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum MatchError {
    #[error("a match is between levels or engines: a human plays in the window")]
    Human,
    #[error("{0}: {1}")]
    CannotPlay(Who, Fault),
}

/// A finished game.
#[derive(Clone, Debug)]
pub struct Played {
    /// From 0. Games `2n` and `2n + 1` share an opening, and A has Black in the first.
    pub number: usize,
    pub winner: Option<Side>,
    /// What lost the game, if the board did not.
    pub fault: Option<(Side, Fault)>,
    /// The time of each move by A, and by B.
    pub times: [Vec<Duration>; 2],
    pub record: Record,
}

impl Match {
    /// Plays every game, and reports each as it ends. `opening` gives the start of the nth pair.
    pub fn run(
        &self,
        opening: impl Fn(usize) -> Game + Sync,
        mut report: impl FnMut(Played),
    ) -> Result<(), MatchError> {
        let (next, stop) = (AtomicUsize::new(0), Stop::default());
        let (sender, results) = channel();
        thread::scope(|scope| {
            for _ in 0..self.jobs.clamp(1, self.games.max(1)) {
                let (sender, next, stop, opening) = (sender.clone(), &next, &stop, &opening);
                scope.spawn(move || {
                    let mut players = [None, None];
                    loop {
                        let number = next.fetch_add(1, Ordering::Relaxed);
                        if number >= self.games || stop.is_stopped() {
                            break;
                        }
                        let played = self.play(number, opening(number / 2), &mut players, stop);
                        if sender.send(played).is_err() {
                            break;
                        }
                    }
                });
            }
            drop(sender);
            let outcome = results.iter().try_for_each(|played| played.map(&mut report));
            stop.stop();
            outcome
        })
    }

    /// An outside engine is kept from game to game. A level starts afresh with the game's own
    /// seed, so that the result does not depend on which job plays it.
    fn seat(&self, side: Side, number: usize, slot: &mut Option<Player>) {
        let entrant = &self.entrants[side as usize];
        if slot.is_none() || matches!(entrant.who, Who::Level(_)) {
            let seed = self.seed.rotate_left(32).wrapping_add(2 * number as u64 + side as u64);
            *slot = Player::new(&entrant.who, Some(seed));
            slot.iter_mut().for_each(|player| player.set_threads(entrant.threads));
        }
    }

    fn play(
        &self,
        number: usize,
        mut game: Game,
        players: &mut [Option<Player>; 2],
        stop: &Stop,
    ) -> Result<Played, MatchError> {
        let mut sides = ByColor { black: Side::A, white: Side::B };
        if number % 2 == 1 {
            sides.swap();
        }
        for side in [Side::A, Side::B] {
            self.seat(side, number, &mut players[side as usize]);
        }
        let mut record = Record::from_game(&game);
        record.info.title = format!("Game {}", number + 1);
        record.info.players = ByColor::from_fn(|color| self.describe(sides[color]));
        let (mut at, mut times, mut fault) = (record.main_end(), [Vec::new(), Vec::new()], None);

        while game.outcome().is_none() && !stop.is_stopped() {
            if self.draw_after.is_some_and(|limit| game.stone_count() >= limit) {
                record.info.ending = Some(Ending { winner: None, reason: EndingReason::Agreement });
                break;
            }
            let (color, side) = (game.to_move(), sides[game.to_move()]);
            let entrant = &self.entrants[side as usize];
            let player = players[side as usize].as_mut().ok_or(MatchError::Human)?;
            let ready = player.get_ready(&game, stop);
            let started = Instant::now();
            let answer = ready.and_then(|()| player.choose_move(&game, entrant.budget, stop));
            let spent = started.elapsed();
            let point = match answer {
                Ok(point) => point,
                // A foul is a move, and loses on the board.
                Err(Fault::IllegalMove { x, y, why: IllegalMove::Forbidden(_) }) => {
                    game.size().point(x, y)
                }
                Err(why @ (Fault::CannotStart(_) | Fault::Refused(_))) => {
                    return Err(MatchError::CannotPlay(entrant.who.clone(), why));
                }
                Err(why) => {
                    fault = Some((side, why));
                    None
                }
            };
            if point.is_none_or(|point| game.play_strictly(point).is_err()) {
                forfeit(&mut record, at, color, fault.as_ref().map(|(_, why)| why));
                break;
            }
            times[side as usize].push(spent);
            at = record.add(at, game.moves().last().copied());
            record.notes_mut(at).spent = Some(spent);
        }
        let on_board = || game.outcome().and_then(|outcome| outcome.winner());
        let winner = record.info.ending.map_or_else(on_board, |ending| ending.winner);
        Ok(Played { number, winner: winner.map(|color| sides[color]), fault, times, record })
    }

    fn describe(&self, side: Side) -> record::Player {
        let who = &self.entrants[side as usize].who;
        let controller = match who {
            Who::Level(level) => Controller::Level(level.to_string()),
            _ => Controller::Outside,
        };
        record::Player { name: who.name(), controller }
    }
}

fn forfeit(record: &mut Record, at: NodeId, loser: Color, fault: Option<&Fault>) {
    record.info.ending = Some(Ending { winner: Some(!loser), reason: EndingReason::Forfeit });
    if let Some(fault) = fault {
        record.notes_mut(at).comment = format!("Forfeit by {}: {fault}.", loser.name());
    }
}
