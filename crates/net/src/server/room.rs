//! A table on the server, with its links, its series of games and its clock. `seats.rs` says who
//! sits there.

use serde::{Deserialize, Serialize};
use wuzi_play::{BySeat, Refusal, Seat};
use wuzi_record::DATE_FORMAT;
use wuzi_rules::Point;

use super::limits::{Meter, REMATCHES};
use super::seats::{Audience, Seats, Visitor};
use crate::protocol::{EarlierGame, Why};
use crate::table::{Change, Entry, MOST_REPEATS, Start, Time, tidy_name};
use crate::{Deed, Keys, Table, Terms, Token};

/// After the server has been away a clock waits for its player, but no longer than this.
const GRACE: Time = 10_000;

/// All that is stored of a room beside its games' logs.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub keys: Keys,
    #[serde(flatten)]
    pub seats: Seats,
    pub start: Start,
    #[serde(default)]
    pub earlier: Earlier,
}

/// What a room remembers of the games before its present one.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Earlier {
    /// How many of them were finished. The journal has those, numbered from 1.
    pub games: u32,
    /// The number of the last entry that each link's player made in them.
    last_deeds: BySeat<u64>,
    /// This is stored, or leaving the room and coming back would start it afresh.
    #[serde(default)]
    rematches: Meter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rejection {
    Because(Why),
    Point(Point, Refusal),
}

impl From<Why> for Rejection {
    fn from(why: Why) -> Self {
        Self::Because(why)
    }
}

#[derive(Clone)]
pub struct Room {
    pub keys: Keys,
    pub table: Table,
    pub seats: Seats,
    pub earlier: Earlier,
    /// The last of the earlier games, until the journal has them.
    pub unstored_games: Vec<EarlierGame>,
    pub audience: Audience,
}

pub fn today() -> String {
    jiff::ZonedDateTime::now().strftime(DATE_FORMAT).to_string()
}

impl Room {
    /// Makes a room with new links. There is none if the terms do not suit each other.
    pub fn new(terms: Terms, now: Time) -> Option<Self> {
        let head = Head {
            keys: Keys::random(),
            seats: Seats::default(),
            start: Start::first(terms, now, today()),
            earlier: Earlier::default(),
        };
        Self::restore(head, Vec::new())
    }

    /// Makes a room from what was stored. There is none if the referee does not take the log.
    pub fn restore(head: Head, log: Vec<Entry>) -> Option<Self> {
        Some(Self {
            keys: head.keys,
            table: Table::replay(head.start, log)?,
            seats: head.seats,
            earlier: head.earlier,
            unstored_games: Vec::new(),
            audience: Audience::default(),
        })
    }

    pub fn head(&self) -> Head {
        Head {
            keys: self.keys,
            seats: self.seats,
            start: self.table.start().clone(),
            earlier: self.earlier,
        }
    }

    /// Whether this room differs from an earlier state of itself in nothing that is stored.
    pub fn is_stored_as(&self, before: &Self) -> bool {
        self.table.number() == before.table.number() && self.head() == before.head()
    }

    /// Every token that leads to this room.
    pub fn tokens(&self) -> Vec<Token> {
        let Keys { seats, watch, host } = self.keys;
        let mut tokens = vec![seats[Seat::First], seats[Seat::Second], watch, host];
        tokens.extend(self.seats.tokens());
        tokens
    }

    /// Turns a link into the seat that it has in the present game, or a seat into its link.
    pub fn across_rematches(&self, seat_or_link: Seat) -> Seat {
        seat_or_link.changed_if(self.table.start().have_changed_seats)
    }

    /// Whether the present game has a result.
    pub fn is_finished(&self) -> bool {
        self.table.game().finish().is_some()
    }

    /// Whether the present game has not begun, or has been called off.
    pub fn is_unplayed(&self) -> bool {
        !self.table.has_begun() || self.table.called_off_by().is_some()
    }

    pub fn act(
        &mut self,
        by: Visitor,
        seen: u64,
        deed: Deed,
        is_rate_limited: bool,
        now: Time,
    ) -> Result<(), Rejection> {
        let link = self.link_of(by).ok_or(Why::NotAllowed)?;
        let seat = self.across_rematches(link);
        if deed.version() > by.version {
            return Err(Why::Version.into());
        }
        if self.last_deed(link) > seen {
            // The client has sent again what was taken already.
            return Ok(());
        }
        if self.table.is_too_late(deed, seen) || seen > self.table.number() {
            return Err(Why::TooLate.into());
        }
        let stores_game = self.is_finished() && self.table.would_begin_rematch(seat, deed);
        if stores_game && is_rate_limited && !self.earlier.rematches.allows(REMATCHES, now) {
            return Err(Why::TooFast.into());
        }
        self.table.add(Entry(now, Change::Did(seat, deed))).map_err(|refusal| match deed {
            Deed::Point(point) => Rejection::Point(point, refusal),
            _ => Why::NotNow.into(),
        })?;
        if self.table.wants_rematch() {
            self.restart(self.table.start().terms, true, now)?;
        }
        Ok(())
    }

    pub fn rename(&mut self, by: Visitor, name: &str, now: Time) -> Result<(), Why> {
        let seat = self.seat_of(by).ok_or(Why::NotAllowed)?;
        let name = tidy_name(name);
        if self.table.game().name(seat) != name {
            self.table.add(Entry(now, Change::Named(seat, name))).map_err(|_| Why::NotNow)?;
        }
        Ok(())
    }

    pub fn change(&mut self, by: Visitor, terms: Terms, first: Seat, now: Time) -> Result<(), Why> {
        if !self.is_host(by) {
            return Err(Why::NotAllowed);
        }
        if self.table.has_begun() {
            return Err(Why::NotNow);
        }
        self.restart(terms, self.across_rematches(first) == Seat::Second, now)
    }

    /// Gives the players time to come back, after the server has been unable to serve them.
    pub fn wait_for_players(&mut self, now: Time) {
        self.audience.waits_until = now + GRACE;
    }

    /// The same after the machine has slept, when any connection may be dead without showing it.
    pub fn wait_to_hear_from_players(&mut self, now: Time) {
        self.wait_for_players(now);
        self.audience.unheard = self.audience.visitors.clone();
    }

    /// Begins a called-off game afresh, for a player who could neither read its log nor, therefore,
    /// agree to a rematch.
    pub fn restart_if_unreadable(&mut self, version: u32, now: Time) -> Result<(), Why> {
        if self.table.called_off_by().is_some() && self.table.version() > version {
            self.restart(self.table.start().terms, false, now)?;
        }
        Ok(())
    }

    /// Lets a flag fall, and starts or stops the clock.
    pub fn keep_time(&mut self, now: Time) {
        let table = &self.table;
        let is_ready = table.start().terms.clock.is_none()
            || self.is_heard_from(table.game().to_act())
            || now >= self.audience.waits_until;
        let should_run = self.may_clock_run() && is_ready;
        let has_flagged = table.deadline().is_some_and(|deadline| deadline <= now);
        if !table.is_over() && (has_flagged || should_run != table.is_clock_on()) {
            let entry = Entry(now, Change::Clock(should_run));
            self.table.add(entry).expect("only deeds and names are refused");
        }
    }

    /// When [`Room::keep_time`] will have something to do, if nobody acts.
    pub fn next_moment(&self) -> Option<Time> {
        if self.may_clock_run() && !self.table.is_clock_on() {
            Some(self.audience.waits_until)
        } else {
            self.table.deadline()
        }
    }

    /// Refuses once the clock has been stopped very often, as the log grows each time.
    pub fn check_clock_may_stop(&self) -> Result<(), Why> {
        let stops = self.table.log().iter().filter(|entry| entry.1 == Change::Clock(false));
        if stops.count() < MOST_REPEATS { Ok(()) } else { Err(Why::NotNow) }
    }

    fn may_clock_run(&self) -> bool {
        self.table.has_begun()
            && !self.table.is_over()
            && self.seats.are_both_taken()
            && !self.is_player_to_act_asking_for_seat()
    }

    /// The number of the last entry that this link's player made, in any game of the series.
    fn last_deed(&self, link: Seat) -> u64 {
        let in_this_game = self.table.last_deed(self.across_rematches(link));
        in_this_game.max(self.earlier.last_deeds[link])
    }

    fn restart(&mut self, terms: Terms, changes_seats: bool, now: Time) -> Result<(), Why> {
        let start = self.table.next_start(terms, changes_seats, now, today());
        let next = Table::new(start).ok_or(Why::BadTerms)?;
        self.earlier.last_deeds = BySeat::from_fn(|link| self.last_deed(link));
        if self.is_finished() {
            self.earlier.games += 1;
            let game =
                EarlierGame { start: self.table.start().clone(), log: self.table.log().to_vec() };
            self.unstored_games.push(game);
        }
        self.table = next;
        self.audience.forget_refusals();
        Ok(())
    }
}
