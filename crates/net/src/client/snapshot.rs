//! A client's copy of a game, made from the log. The client checks each entry against the rules, so
//! a server that lies can end the game but cannot put an impossible one on the board.

use std::time::Duration;

use wuzi_play::{BySeat, Event, LiveGame, Seat};

use crate::log::Time;
use crate::protocol::Log;
use crate::{Command, GameState, Presence, Seating, Token};

/// No honest game has more entries than this.
pub(super) const MAX_ENTRIES: usize = 50_000;

/// A game and who is connected to it, as the server last described them.
#[derive(Clone)]
pub struct Snapshot {
    pub state: GameState,
    /// The client's seat, or `None` for an onlooker.
    pub seat: Option<Seat>,
    pub presence: BySeat<Presence>,
    /// The token of the link for onlookers.
    pub watch: Token,
    pub seating: Seating,
    /// The version of the protocol that the server speaks with this client.
    version: u32,
    /// The server's time when it sent the last message.
    sent_at: Time,
}

impl Snapshot {
    /// Applies a `log` message to the previous snapshot, and also returns the events that are new.
    /// Returns `None` if the message does not describe a legal game.
    pub(crate) fn updated(previous: Option<Self>, log: Log) -> Option<(Self, Vec<Event>)> {
        let Log { start, entries, now, seat, presence, watch, seating } = log;
        let mut known_entries = 0;
        let mut state = match (previous.map(|snapshot| snapshot.state), start) {
            // After a reconnection the server sends the whole log again.
            (Some(old), Some(start)) if *old.start() == start && entries.starts_with(old.log()) => {
                known_entries = old.log().len();
                old
            }
            (_, Some(start)) => GameState::new(start)?,
            (old, None) => old?,
        };
        let mut events = Vec::new();
        for entry in entries.into_iter().skip(known_entries) {
            events.extend(state.add(entry).ok()?);
            if state.log().len() > MAX_ENTRIES {
                return None;
            }
        }
        let version = if seating.is_some() { 2 } else { 1 };
        let seating = seating.unwrap_or_default();
        Some((Self { state, seat, presence, watch, seating, version, sent_at: now }, events))
    }

    /// Returns whether this client's player may call the game off.
    pub fn can_call_off(&self) -> bool {
        self.seat.is_some()
            && self.version >= Command::CallOff.version()
            && self.state.can_call_off()
    }

    /// Returns whether the server can be asked for an earlier game of the series.
    pub fn keeps_earlier_games(&self) -> bool {
        self.version >= 2
    }

    /// Returns the game as this client shows it, in which only its own seat is human.
    pub fn game(&self) -> LiveGame {
        self.state.game().seen_from(self.seat)
    }

    /// Returns the time on a seat's clock, given how long it is since this snapshot arrived.
    pub fn time_left(&self, seat: Seat, since: Duration) -> Option<Duration> {
        let since = if self.seating.halted { Duration::ZERO } else { since };
        self.state.time_left(seat, self.sent_at.saturating_add(since.as_millis() as Time))
    }
}
