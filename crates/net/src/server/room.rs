//! A room: the game that a set of links leads to, its series of rematches, and its clock.
//! `seats.rs` says who sits there.

use serde::{Deserialize, Serialize};
use wuzi_play::{BySeat, Refusal, Seat};
use wuzi_record::DATE_FORMAT;
use wuzi_rules::Point;
use wuzi_tournament::Outcome;

use super::limits::{REMATCHES, RateLimiter};
use super::seats::{Seats, Transient, Visitor};
use crate::log::{Change, Entry, Start, Time};
use crate::protocol::{EarlierGame, ErrorCode};
use crate::state::{MAX_REPEATS, tidy_name};
use crate::{Command, GameState, InClub, Keys, Terms, Token};

/// After the server has been away a clock waits for its player, but no longer than this.
const GRACE: Time = 10_000;
/// In a tournament the clock starts so long after the pairing, even if no stone has been placed.
const FIRST_STONE_GRACE: Time = 60_000;

/// All that is stored of a room beside its games' logs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub keys: Keys,
    #[serde(flatten)]
    pub seats: Seats,
    pub start: Start,
    #[serde(default, rename = "earlier")]
    pub history: History,
}

/// What a room remembers of the games before its present one.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    /// How many earlier games were finished. The database has those, numbered from 1.
    pub games: u32,
    /// The number of the last command that each link's player gave in the earlier games.
    #[serde(rename = "last_deeds")]
    last_commands: BySeat<u64>,
    /// The rate of rematches. It is stored, or leaving the room and coming back would reset it.
    #[serde(default)]
    rematches: RateLimiter,
}

/// The reason why a room refuses a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RequestError {
    Code(ErrorCode),
    /// The rules do not allow a stone or an offer at this point.
    Point(Point, Refusal),
}

impl From<ErrorCode> for RequestError {
    fn from(code: ErrorCode) -> Self {
        Self::Code(code)
    }
}

/// The game that a set of links leads to, with its seats and its visitors.
#[derive(Clone)]
pub struct Room {
    pub keys: Keys,
    pub state: GameState,
    pub seats: Seats,
    pub history: History,
    /// The latest of the earlier games, until the database has them.
    pub unstored_games: Vec<EarlierGame>,
    pub transient: Transient,
}

fn date_and_time() -> String {
    jiff::ZonedDateTime::now().strftime(DATE_FORMAT).to_string()
}

impl Room {
    /// Makes a room with new links. Returns `None` if the terms do not suit each other.
    pub fn new(terms: Terms, now: Time) -> Option<Self> {
        let head = Head {
            keys: Keys::random(),
            seats: Seats::default(),
            start: Start::first(terms, now, date_and_time()),
            history: History::default(),
        };
        Self::restore(head, Vec::new())
    }

    /// Makes the room of a club's game, in which both players have their seats and their private
    /// links. The club has checked the terms.
    pub fn in_club(
        terms: Terms,
        place: InClub,
        names: BySeat<String>,
        links: BySeat<Token>,
        now: Time,
    ) -> Self {
        let start = Start { names, club: Some(place), ..Start::first(terms, now, date_and_time()) };
        let mut seats = Seats::default();
        for link in Seat::BOTH {
            seats.assign(link, links[link]);
        }
        let head = Head { keys: Keys::random(), seats, start, history: History::default() };
        Self::restore(head, Vec::new()).expect("the terms suit each other")
    }

    /// Makes a room from what was stored. Returns `None` if the log is not a legal game.
    pub fn restore(head: Head, log: Vec<Entry>) -> Option<Self> {
        Some(Self {
            keys: head.keys,
            state: GameState::replay(head.start, log)?,
            seats: head.seats,
            history: head.history,
            unstored_games: Vec::new(),
            transient: Transient::default(),
        })
    }

    pub fn head(&self) -> Head {
        Head {
            keys: self.keys,
            seats: self.seats,
            start: self.state.start().clone(),
            history: self.history,
        }
    }

    /// Returns whether this room differs from an earlier state of itself in nothing that is stored.
    pub fn is_stored_as(&self, before: &Self) -> bool {
        self.state.number() == before.state.number() && self.head() == before.head()
    }

    /// Returns every token that leads to this room.
    pub fn tokens(&self) -> Vec<Token> {
        let Keys { seats, watch, host } = self.keys;
        let mut tokens = vec![seats[Seat::First], seats[Seat::Second], watch, host];
        tokens.extend(self.seats.tokens());
        tokens
    }

    /// Turns a link into the seat that it has in the present game, or a seat into its link.
    pub fn map_link_and_seat(&self, seat_or_link: Seat) -> Seat {
        seat_or_link.changed_if(self.state.start().have_changed_seats)
    }

    /// Returns whether the present game has a result.
    pub fn is_finished(&self) -> bool {
        self.state.game().finish().is_some()
    }

    /// Returns whether nothing more will be played here unless a rematch is agreed. A club's game
    /// that was called off has none.
    pub fn is_done(&self) -> bool {
        self.is_finished() || (self.state.is_in_club() && self.state.is_over())
    }

    /// Returns whether the present game has not begun, or has been called off.
    pub fn is_unplayed(&self) -> bool {
        !self.state.has_begun() || self.state.called_off_by().is_some()
    }

    /// Carries out a player's command, and begins a rematch if both have now agreed to one. `seen`
    /// is the number of the last entry that the player knew of.
    pub fn act(
        &mut self,
        by: Visitor,
        seen: u64,
        command: Command,
        is_rate_limited: bool,
        now: Time,
    ) -> Result<(), RequestError> {
        let link = self.link_of(by).ok_or(ErrorCode::NotAllowed)?;
        let seat = self.map_link_and_seat(link);
        if command.version() > by.version {
            return Err(ErrorCode::Version.into());
        }
        if self.last_command(link) > seen {
            // The client has sent again a command that was carried out already.
            return Ok(());
        }
        if self.state.is_too_late(command, seen) || seen > self.state.number() {
            return Err(ErrorCode::TooLate.into());
        }
        let stores_game = self.is_finished() && self.state.would_begin_rematch(seat, command);
        if stores_game && is_rate_limited && !self.history.rematches.allows(REMATCHES, now) {
            return Err(ErrorCode::TooFast.into());
        }
        let entry = Entry { time: now, change: Change::Did(seat, command) };
        self.state.add(entry).map_err(|refusal| match command {
            Command::Point(point) => RequestError::Point(point, refusal),
            _ => ErrorCode::NotNow.into(),
        })?;
        if self.state.wants_rematch() {
            self.restart(self.state.start().terms, true, now)?;
        }
        Ok(())
    }

    pub fn rename(&mut self, by: Visitor, name: &str, now: Time) -> Result<(), ErrorCode> {
        // In a club only the organiser renames a player, or one member could pass for another.
        let seat =
            self.seat_of(by).filter(|_| !self.state.is_in_club()).ok_or(ErrorCode::NotAllowed)?;
        self.set_name(seat, name, now)
    }

    /// Gives a club's game the names and the private links that its players now have.
    pub fn reseat(&mut self, names: BySeat<String>, links: BySeat<Token>, now: Time) {
        for seat in Seat::BOTH {
            self.seats.assign(seat, links[seat]);
            // A log that is full keeps the last name that it took.
            let _ = self.set_name(seat, &names[seat], now);
        }
    }

    /// Gives a club's game the result that the organiser has entered.
    pub fn rule(&mut self, result: Outcome, now: Time) {
        // A log that is full keeps the last result that it took. The club has the one that counts.
        let rulings =
            self.state.log().iter().filter(|entry| matches!(entry.change, Change::Ruled(_)));
        if rulings.count() < MAX_REPEATS {
            let entry = Entry { time: now, change: Change::Ruled(result) };
            self.state.add(entry).expect("only commands and names are refused");
        }
    }

    fn set_name(&mut self, seat: Seat, name: &str, now: Time) -> Result<(), ErrorCode> {
        let name = tidy_name(name);
        if self.state.game().name(seat) != name {
            let entry = Entry { time: now, change: Change::Named(seat, name) };
            self.state.add(entry).map_err(|_| ErrorCode::NotNow)?;
        }
        Ok(())
    }

    /// Lets the host change the terms of a game that has not begun, and whose link moves first.
    pub fn change(
        &mut self,
        by: Visitor,
        terms: Terms,
        first: Seat,
        now: Time,
    ) -> Result<(), ErrorCode> {
        if !self.is_host(by) {
            return Err(ErrorCode::NotAllowed);
        }
        if self.state.has_begun() {
            return Err(ErrorCode::NotNow);
        }
        self.restart(terms, self.map_link_and_seat(first) == Seat::Second, now)
    }

    /// Gives the players time to come back, after the server has been unable to serve them.
    pub fn wait_for_players(&mut self, now: Time) {
        self.transient.waits_until = now + GRACE;
    }

    /// Gives the players time to come back after the machine has slept, when any connection may be
    /// dead without showing it.
    pub fn wait_for_players_after_sleep(&mut self, now: Time) {
        self.wait_for_players(now);
        self.transient.unconfirmed = self.transient.visitors.clone();
    }

    /// Begins a called-off game afresh, for a player who could neither read its log nor, therefore,
    /// agree to a rematch.
    pub fn restart_if_unreadable(&mut self, version: u32, now: Time) -> Result<(), ErrorCode> {
        if self.state.called_off_by().is_some() && self.state.version() > version {
            self.restart(self.state.start().terms, false, now)?;
        }
        Ok(())
    }

    /// Ends a game whose time is up, and starts or stops the clock.
    pub fn update_clock(&mut self, now: Time) {
        let state = &self.state;
        let is_ready = state.start().terms.clock.is_none()
            || self.has_live_connection(state.game().to_act())
            || now >= self.transient.waits_until;
        let should_run = self.clock_may_run_from().is_some_and(|from| from <= now) && is_ready;
        let has_flagged = state.deadline().is_some_and(|deadline| deadline <= now);
        if !state.is_over() && (has_flagged || should_run != state.is_clock_on()) {
            let entry = Entry { time: now, change: Change::Clock(should_run) };
            self.state.add(entry).expect("only commands and names are refused");
        }
    }

    /// Returns when [`Room::update_clock`] will have something to do, if nobody acts.
    pub fn next_clock_update(&self) -> Option<Time> {
        match self.clock_may_run_from() {
            Some(from) if !self.state.is_clock_on() => Some(from.max(self.transient.waits_until)),
            _ => self.state.deadline(),
        }
    }

    /// Refuses once the clock has been stopped very often, as the log grows each time.
    pub fn check_clock_may_stop(&self) -> Result<(), ErrorCode> {
        let stops = self.state.log().iter().filter(|entry| entry.change == Change::Clock(false));
        if stops.count() < MAX_REPEATS { Ok(()) } else { Err(ErrorCode::NotNow) }
    }

    /// Returns the time from which the clock may run, unless it must wait for someone to act.
    fn clock_may_run_from(&self) -> Option<Time> {
        let start = self.state.start();
        if self.state.is_over()
            || !self.seats.are_both_taken()
            || self.is_player_to_act_asking_for_seat()
        {
            None
        } else if self.state.has_begun() {
            Some(0)
        } else if start.has_grace() {
            Some(start.at + FIRST_STONE_GRACE)
        } else {
            None
        }
    }

    /// Returns the number of the last command that this link's player gave, in any game of the
    /// series.
    fn last_command(&self, link: Seat) -> u64 {
        let in_this_game = self.state.last_command(self.map_link_and_seat(link));
        in_this_game.max(self.history.last_commands[link])
    }

    /// Replaces the present game with a new one. A finished game joins the room's history.
    fn restart(&mut self, terms: Terms, changes_seats: bool, now: Time) -> Result<(), ErrorCode> {
        let start = self.state.next_start(terms, changes_seats, now, date_and_time());
        let next = GameState::new(start).ok_or(ErrorCode::BadTerms)?;
        self.history.last_commands = BySeat::from_fn(|link| self.last_command(link));
        if self.is_finished() {
            self.history.games += 1;
            let game =
                EarlierGame { start: self.state.start().clone(), log: self.state.log().to_vec() };
            self.unstored_games.push(game);
        }
        self.state = next;
        self.transient.forget_refusals();
        Ok(())
    }
}
