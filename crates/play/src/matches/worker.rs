//! One of a match's threads, which plays its games one after another.

use std::time::{Duration, Instant};

use wuzi_engine::{Budget, Stop};
use wuzi_record as record;
use wuzi_record::{Controller, Finish, NodeId, Record};
use wuzi_rules::{ByColor, Game, IllegalMoveError, Opening};

use super::{Match, MatchError, OpeningTerms, PlayedGame, Side};
use crate::gomocup::EngineError;
use crate::{Action, BySeat, Expected, LiveGame, Player, Seat, Who};

/// A thread's own pair of players, and the match that they play in.
pub(super) struct Worker<'a> {
    contest: &'a Match,
    terms: OpeningTerms,
    stop: &'a Stop,
    /// The players are A and then B. Each is `None` before the first game, and for a person.
    players: [Option<Player>; 2],
}

/// A game of the match that is under way.
struct RunningGame {
    live: LiveGame,
    sides: BySeat<Side>,
    began: Instant,
    /// The time of each move by A, and of each move by B.
    times: [Vec<Duration>; 2],
    forfeit: Option<(Side, EngineError)>,
}

impl RunningGame {
    /// Takes an action that a game in play cannot refuse.
    fn apply(&mut self, seat: Seat, action: Action) {
        self.live.apply(seat, action, self.began.elapsed()).expect("the game is in play");
    }
}

impl<'a> Worker<'a> {
    pub fn new(contest: &'a Match, terms: OpeningTerms, stop: &'a Stop) -> Self {
        Self { contest, terms, stop, players: [None, None] }
    }

    /// Plays the game with this number, from a position.
    pub fn play(&mut self, number: usize, start: &Game) -> Result<PlayedGame, MatchError> {
        self.prepare_players(number);
        let mut game = self.start_game(number, start);
        while let Expected::Stone(seat) | Expected::Choice(seat) = game.live.expects()
            && !self.stop.is_stopped()
        {
            let stones = game.live.game().stone_count();
            if self.contest.draw_after.is_some_and(|limit| stones >= limit) {
                game.apply(seat, Action::OfferDraw);
                game.apply(!seat, Action::AcceptDraw);
            } else {
                self.take_turn(&mut game, seat)?;
            }
        }
        let winning_color = game.live.finish().and_then(Finish::winner);
        Ok(PlayedGame {
            number,
            winner: winning_color.map(|color| game.sides[game.live.seat_of(color)]),
            record: self.final_record(number, &game),
            forfeit: game.forfeit,
            times: game.times,
        })
    }

    /// Makes the players for a game. An outside engine is kept from game to game. A level starts
    /// afresh with the game's own seed, so the result does not depend on which thread plays it.
    fn prepare_players(&mut self, number: usize) {
        for side in Side::BOTH {
            let entrant = self.contest.entrant(side);
            let slot = &mut self.players[side as usize];
            if slot.is_some() && matches!(entrant.who, Who::Engine(_)) {
                continue;
            }
            let offset = 2 * number as u64 + side as u64;
            let seed = self.contest.seed.rotate_left(32).wrapping_add(offset);
            *slot = Player::new(&entrant.who, Some(seed));
            if let Some(player) = slot {
                player.set_threads(entrant.threads);
            }
        }
        if let Some(level) = self.terms.b_opens_as
            && let Some(player) = &mut self.players[Side::B as usize]
        {
            player.open_as(level);
        }
    }

    fn start_game(&self, number: usize, start: &Game) -> RunningGame {
        let mut sides = ByColor { black: Side::A, white: Side::B };
        if number % 2 == 1 {
            sides.swap();
        }
        let mut record = Record::from_game(start);
        // A foul is a move, and loses on the board.
        record.info.strict = true;
        record.set_opening(Opening::new(self.terms.rule));
        let players = ByColor::from_fn(|color| self.contest.entrant(sides[color]).who.clone());
        let live = LiveGame::resume(record, players);
        RunningGame {
            sides: BySeat::from_fn(|seat| sides[live.color_of(seat)]),
            live,
            began: Instant::now(),
            times: [Vec::new(), Vec::new()],
            forfeit: None,
        }
    }

    /// Asks the player in a seat for one action, and takes it. A player that fails forfeits.
    fn take_turn(&mut self, game: &mut RunningGame, seat: Seat) -> Result<(), MatchError> {
        let side = game.sides[seat];
        let budget = self.budget(side, &game.live);
        let situation = game.live.situation();
        let player = self.players[side as usize].as_mut().ok_or(MatchError::Human)?;

        let ready = player.get_ready(&situation.game, self.stop);
        let asked = game.began.elapsed();
        game.live.run_clock(true, asked);
        let answer = ready.and_then(|()| player.act(&situation, budget, self.stop));
        let answered = game.began.elapsed();
        game.live.run_clock(false, answered);

        let action = match answer {
            Ok(Some(action)) => Some(action),
            // With no legal point, a side passes where it may.
            Ok(None) => Some(Action::Pass),
            Err(EngineError::IllegalMove { x, y, why: IllegalMoveError::Forbidden(_) }) => {
                situation.game.size().point(x, y).map(Action::Place)
            }
            Err(error) if rules_out_every_game(&error) => {
                return Err(MatchError::CannotPlay(self.contest.entrant(side).who.clone(), error));
            }
            Err(error) => {
                game.forfeit = Some((side, error));
                None
            }
        };
        if let Some(action) = action
            && game.live.apply(seat, action, answered).is_ok()
        {
            game.times[side as usize].push(answered - asked);
        } else {
            game.apply(seat, Action::Forfeit);
        }
        Ok(())
    }

    /// Returns what a side may spend on its next action.
    fn budget(&self, side: Side, live: &LiveGame) -> Budget {
        let mut budget = self.contest.entrant(side).budget;
        if let Some(step_time) = self.terms.step_time
            && live.opening_step().is_some()
        {
            budget.turn = step_time;
        }
        budget
    }

    /// Returns the record to save, with a title, the entrants' names and notes on anything unusual.
    fn final_record(&self, number: usize, game: &RunningGame) -> Record {
        let live = &game.live;
        let mut record = live.record().clone();
        record.info.title = format!("Game {}", number + 1);
        record.info.players =
            ByColor::from_fn(|color| self.recorded_player(game.sides[live.seat_of(color)]));
        record.info.strict = false;
        record.notes_mut(NodeId::ROOT).comment = self.stand_in_notes().join("\n");
        if let Some((_, error)) = &game.forfeit {
            let loser = live.color_of(live.to_act()).name();
            record.notes_mut(live.at()).comment = format!("Forfeit by {loser}: {error}.");
        }
        record
    }

    /// Returns a sentence for each engine whose steps of the opening were taken by Master.
    fn stand_in_notes(&self) -> Vec<String> {
        let mut notes = Vec::new();
        for (player, entrant) in self.players.iter().zip(&self.contest.entrants) {
            if player.as_ref().is_some_and(Player::has_stand_in) {
                notes.push(format!("Master took the opening's steps for {}.", entrant.who.name()));
            }
        }
        notes
    }

    fn recorded_player(&self, side: Side) -> record::Player {
        let who = &self.contest.entrant(side).who;
        let controller = match who {
            Who::Level(level) => Controller::Level(level.to_string()),
            Who::Human | Who::Engine(_) => Controller::Outside,
        };
        record::Player { name: who.name(), controller }
    }
}

/// Returns whether an error would only come again, so that it ends the match and not just one game.
fn rules_out_every_game(error: &EngineError) -> bool {
    matches!(
        error,
        EngineError::CannotStart(_) | EngineError::Refused(_) | EngineError::UnevenStones
    )
}
