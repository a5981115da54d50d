//! A client's copy of a table, made from the log. Its own referee checks each entry, so a server
//! that lies can end the game but cannot put an impossible one on the board.

use std::time::Duration;

use wuzi_play::{BySeat, Event, LiveGame, Seat};

use super::protocol::{Log, Seating};
use super::table::Time;
use super::{Deed, Presence, Table, Token};

/// More entries than any honest game has.
pub(super) const MOST_ENTRIES: usize = 50_000;

/// The game, as the server last told of it.
#[derive(Clone)]
pub struct Seen {
    pub table: Table,
    /// None for an onlooker.
    pub seat: Option<Seat>,
    pub presence: BySeat<Presence>,
    pub watch: Token,
    pub seating: Seating,
    /// The version of the protocol that the server speaks with this client.
    version: u32,
    told_at: Time,
}

impl Seen {
    /// Adds a message to what was seen before, and gives the events that are new. None for a lie.
    pub(super) fn after(before: Option<Self>, log: Log) -> Option<(Self, Vec<Event>)> {
        let Log { start, entries, now, seat, presence, watch, seating } = log;
        let (mut table, known) = match (before.map(|seen| seen.table), start) {
            (Some(old), Some(start)) if *old.start() == start && entries.starts_with(old.log()) => {
                let known = old.log().len();
                (old, known)
            }
            (_, Some(start)) => (Table::new(start)?, 0),
            (old, None) => (old?, 0),
        };
        let mut events = Vec::new();
        for entry in entries.into_iter().skip(known) {
            events.extend(table.add(entry).ok().filter(|_| table.log().len() <= MOST_ENTRIES)?);
        }
        let version = if seating.is_some() { 2 } else { 1 };
        let seating = seating.unwrap_or_default();
        Some((Self { table, seat, presence, watch, seating, version, told_at: now }, events))
    }

    /// Whether the player here may call the game off.
    pub fn can_call_off(&self) -> bool {
        self.seat.is_some() && self.version >= Deed::CallOff.version() && self.table.can_call_off()
    }

    /// Whether the server can be asked for a game that another has followed.
    pub fn keeps_earlier_games(&self) -> bool {
        self.version >= 2
    }

    /// The game, to be shown here.
    pub fn game(&self) -> LiveGame {
        self.table.game().seen_from(self.seat)
    }

    /// What a clock shows, so long after this was heard.
    pub fn time_left(&self, seat: Seat, since: Duration) -> Option<Duration> {
        let since = if self.seating.halted { Duration::ZERO } else { since };
        self.table.time_left(seat, self.told_at.saturating_add(since.as_millis() as Time))
    }
}
