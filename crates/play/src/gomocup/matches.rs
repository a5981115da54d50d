//! A match: each opening is played twice, with the colours swapped.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::channel;
use std::thread;
use std::time::{Duration, Instant};

use thiserror::Error;
use wuzi_engine::{Budget, Level, Stop};
use wuzi_record as record;
use wuzi_record::{Controller, Finish, Info, NodeId, Record};
use wuzi_rules::{ByColor, Game, IllegalMove, Opening, OpeningRule};

use super::{Fault, Player, Who};
use crate::{Action, BySeat, Expected, LiveGame};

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

/// How a match's games are opened.
#[derive(Clone, Copy, Debug, Default)]
pub struct OpeningTerms {
    pub rule: Option<OpeningRule>,
    /// For each step, if not the same as for a move.
    pub step_time: Option<Duration>,
    /// The level that takes B's steps, if not B itself.
    pub b_opens_as: Option<Level>,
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
    /// From 0. Games `2n` and `2n + 1` share an opening, and A starts with Black in the first.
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
        terms: OpeningTerms,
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
                        let played =
                            self.play(number, (opening(number / 2), terms), &mut players, stop);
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
        (opening, terms): (Game, OpeningTerms),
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
        if let (Some(level), Some(player)) = (terms.b_opens_as, &mut players[Side::B as usize]) {
            player.open_as(level);
        }
        let mut record = Record::from_game(&opening);
        // A foul is a move, and loses on the board.
        record.info.strict = true;
        record.set_opening(Opening::new(terms.rule));
        let seats = ByColor::from_fn(|color| self.entrants[sides[color] as usize].who.clone());
        let mut live = LiveGame::resume(record, seats);
        let (began, mut times, mut fault) = (Instant::now(), [Vec::new(), Vec::new()], None);
        let side_in = BySeat::from_fn(|seat| sides[live.color_of(seat)]);

        while let Expected::Stone(seat) | Expected::Choice(seat) = live.expects()
            && !stop.is_stopped()
        {
            let game = live.game().clone();
            if self.draw_after.is_some_and(|limit| game.stone_count() >= limit) {
                for (seat, action) in [(seat, Action::OfferDraw), (!seat, Action::AcceptDraw)] {
                    live.apply(seat, action, began.elapsed()).expect("the game is in play");
                }
                break;
            }
            let side = side_in[seat];
            let entrant = &self.entrants[side as usize];
            let player = players[side as usize].as_mut().ok_or(MatchError::Human)?;
            let ready = player.get_ready(&game, stop);
            let asked = began.elapsed();
            live.run_clock(true, asked);
            let mut budget = entrant.budget;
            budget.turn = live.opening_step().and(terms.step_time).unwrap_or(budget.turn);
            let answer = ready.and_then(|()| player.act(&live.situation(), budget, stop));
            let answered = began.elapsed();
            live.run_clock(false, answered);
            let action = match answer {
                // With no legal point, a side passes where it may.
                Ok(action) => action.or(Some(Action::Pass)),
                Err(Fault::IllegalMove { x, y, why: IllegalMove::Forbidden(_) }) => {
                    game.size().point(x, y).map(Action::Place)
                }
                Err(why @ (Fault::CannotStart(_) | Fault::Refused(_) | Fault::UnevenStones)) => {
                    return Err(MatchError::CannotPlay(entrant.who.clone(), why));
                }
                Err(why) => {
                    fault = Some((side, why));
                    None
                }
            };
            if action.is_some_and(|action| live.apply(seat, action, answered).is_ok()) {
                times[side as usize].push(answered - asked);
            } else {
                live.apply(seat, Action::Forfeit, answered).expect("the game is in play");
            }
        }
        let sides = ByColor::from_fn(|color| side_in[live.seat_of(color)]);
        let mut record = live.record().clone();
        record.info = Info {
            title: format!("Game {}", number + 1),
            players: ByColor::from_fn(|color| self.describe(sides[color])),
            ending: record.info.ending,
            swap2: record.info.swap2,
            ..Info::default()
        };
        let has_stand_in =
            |&side: &Side| players[side as usize].as_ref().is_some_and(Player::has_stand_in);
        let names =
            [Side::A, Side::B].into_iter().filter(has_stand_in).map(|it| self.describe(it).name);
        let notes = names.map(|name| format!("Master took the opening's steps for {name}."));
        record.notes_mut(NodeId::ROOT).comment = notes.collect::<Vec<_>>().join("\n");
        if let Some((_, fault)) = &fault {
            let loser = live.color_of(live.to_act()).name();
            record.notes_mut(live.at()).comment = format!("Forfeit by {loser}: {fault}.");
        }
        let winner = live.finish().and_then(Finish::winner).map(|color| sides[color]);
        Ok(Played { number, winner, fault, times, record })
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
