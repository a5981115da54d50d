//! A table on the server: its links, who has its seats, and who is connected.

use serde::{Deserialize, Serialize};

use crate::net::protocol::{Hello, Presence, Why};
use crate::net::table::{Change, Entry, MOST_REPEATS, Start, Time, tidy_name};
use crate::net::{Deed, Keys, Table, Terms, Token};
use crate::play::{BySeat, Refusal, Seat};
use crate::record::DATE_FORMAT;
use crate::rules::Point;

const TABS_PER_SEAT: usize = 4;
const ONLOOKERS: usize = 100;
/// After a restart a clock waits for its player, but no longer than this.
const GRACE: Time = 10_000;

/// All that is stored of a room beside its log.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Head {
    pub keys: Keys,
    /// By link, like the keys.
    pub devices: BySeat<Option<Token>>,
    pub start: Start,
}

/// One connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visitor {
    pub id: u64,
    /// The seat that its link was made for. None for an onlooker.
    pub link: Option<Seat>,
    pub is_host: bool,
    device: Token,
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
    pub visitors: Vec<Visitor>,
    devices: BySeat<Option<Token>>,
    waits_until: Time,
}

pub fn today() -> String {
    jiff::ZonedDateTime::now().strftime(DATE_FORMAT).to_string()
}

impl Room {
    /// None if the referee does not take the log.
    pub fn new(Head { keys, devices, start }: Head, log: Vec<Entry>) -> Option<Self> {
        let mut table = Table::new(start)?;
        log.into_iter().try_for_each(|entry| table.add(entry).map(drop)).ok()?;
        Some(Self { keys, table, visitors: Vec::new(), devices, waits_until: 0 })
    }

    pub fn head(&self) -> Head {
        Head { keys: self.keys, devices: self.devices, start: self.table.start().clone() }
    }

    pub fn with_visitors(&self, visitors: Vec<Visitor>) -> Self {
        Self { visitors, ..self.clone() }
    }

    pub fn tokens(&self) -> [Token; 4] {
        let Keys { seats, watch, host } = self.keys;
        [seats[Seat::First], seats[Seat::Second], watch, host]
    }

    pub fn seat_of(&self, visitor: Visitor) -> Option<Seat> {
        visitor.link.map(|link| link.changed_if(self.table.start().have_changed_seats))
    }

    pub fn presence(&self) -> BySeat<Presence> {
        BySeat::from_fn(|seat| {
            let link = seat.changed_if(self.table.start().have_changed_seats);
            match self.devices[link] {
                None => Presence::Free,
                _ if self.visitors.iter().any(|it| it.link == Some(link)) => Presence::Here,
                _ => Presence::Away,
            }
        })
    }

    /// Whether the visitor is still let in.
    pub fn admits(&self, visitor: Visitor) -> Result<(), Why> {
        match visitor.link {
            _ if self.visitors.contains(&visitor) => Ok(()),
            Some(link) if self.devices[link] == Some(visitor.device) => Err(Why::Replaced),
            _ => Err(Why::Freed),
        }
    }

    pub fn enter(&mut self, id: u64, hello: &Hello, now: Time) -> Result<Visitor, Why> {
        let link = Seat::BOTH.into_iter().find(|&link| self.keys.seats[link] == hello.token);
        let is_host = hello.token == self.keys.host || hello.host == Some(self.keys.host);
        let is_alike =
            |other: &Visitor| other.link == link && (link.is_some() || other.is_host == is_host);
        let alike = self.visitors.iter().filter(|other| is_alike(other)).count();
        match link.map(|link| self.devices[link]) {
            None if alike >= ONLOOKERS => return Err(Why::TooManyOnlookers),
            Some(None) if hello.again => return Err(Why::Freed),
            Some(Some(device)) if device != hello.device => return Err(Why::SeatTaken),
            _ => {}
        }
        if let Some(link) = link {
            self.devices[link] = Some(hello.device);
            // The oldest is the likeliest to be one that has died unnoticed.
            let oldest = self.visitors.iter().position(is_alike).filter(|_| alike >= TABS_PER_SEAT);
            oldest.into_iter().for_each(|index| _ = self.visitors.remove(index));
        }
        let visitor = Visitor { id, link, is_host, device: hello.device };
        self.visitors.push(visitor);
        if let Some(name) = hello.name.as_ref().filter(|_| !hello.again) {
            // An onlooker has no name, and a name is no reason to turn a player away.
            let _ = self.rename(visitor, name, now);
        }
        Ok(visitor)
    }

    pub fn act(&mut self, by: Visitor, seen: u64, deed: Deed, now: Time) -> Result<(), Rejection> {
        let seat = self.seat_of(by).ok_or(Why::NotAllowed)?;
        if self.table.has_acted_since(seat, seen) {
            return Ok(());
        } else if self.table.is_too_late(deed, seen) || seen > self.table.number() {
            return Err(Why::TooLate.into());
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
        let (seat, name) = (self.seat_of(by).ok_or(Why::NotAllowed)?, tidy_name(name));
        if self.table.game().name(seat) != name {
            self.table.add(Entry(now, Change::Named(seat, name))).map_err(|_| Why::NotNow)?;
        }
        Ok(())
    }

    pub fn free(&mut self, by: Visitor, link: Seat) -> Result<(), Why> {
        by.is_host.then_some(()).ok_or(Why::NotAllowed)?;
        // Each time the clock stops and starts, the log grows.
        let stops = self.table.log().iter().filter(|entry| entry.1 == Change::Clock(false));
        (stops.count() < MOST_REPEATS).then_some(()).ok_or(Why::NotNow)?;
        self.devices[link] = None;
        self.visitors.retain(|visitor| visitor.link != Some(link));
        Ok(())
    }

    pub fn change(&mut self, by: Visitor, terms: Terms, first: Seat, now: Time) -> Result<(), Why> {
        by.is_host.then_some(()).ok_or(Why::NotAllowed)?;
        if self.table.has_begun() {
            return Err(Why::NotNow);
        }
        self.restart(terms, (first == Seat::Second) != self.table.start().have_changed_seats, now)
    }

    /// For a room that has been read back after a restart.
    pub fn wait_for_players(&mut self, now: Time) {
        self.waits_until = now + GRACE;
    }

    /// Lets a flag fall, and runs the clock while both seats are taken.
    pub fn keep_time(&mut self, now: Time) {
        let (table, presence) = (&self.table, self.presence());
        let is_ready = presence[table.game().to_act()] == Presence::Here || now >= self.waits_until;
        let should_run = self.is_seated() && (table.is_clock_on() || is_ready);
        let has_flagged = table.deadline().is_some_and(|deadline| deadline <= now);
        if !table.is_over() && (has_flagged || should_run != table.is_clock_on()) {
            self.set_clock(should_run, now);
        }
    }

    /// When [`Room::keep_time`] will have something to do, if nobody acts.
    pub fn next_moment(&self) -> Option<Time> {
        let is_waiting = self.is_seated() && !self.table.is_clock_on() && !self.table.is_over();
        self.table.deadline().or(is_waiting.then_some(self.waits_until))
    }

    fn is_seated(&self) -> bool {
        Seat::BOTH.into_iter().all(|link| self.devices[link].is_some())
    }

    pub fn set_clock(&mut self, is_on: bool, now: Time) {
        self.table.add(Entry(now, Change::Clock(is_on))).expect("only deeds and names are refused");
    }

    fn restart(&mut self, terms: Terms, changes_seats: bool, now: Time) -> Result<(), Why> {
        let start = self.table.next_start(terms, changes_seats, now, today());
        self.table = Table::new(start).ok_or(Why::BadTerms)?;
        Ok(())
    }
}
