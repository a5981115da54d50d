//! The passing of time: when the rooms next need attention, and when an idle one expires.

use super::{Disposition, Rooms};
use crate::Limits;
use crate::log::Time;
use crate::server::room::Room;
use crate::server::storage::RoomId;

/// While a clock runs the time is stored this often, so a kill gives back no more than this.
const HEARTBEAT: Time = 1000;
/// While only long clocks run, the time is stored this often.
const SLOW_HEARTBEAT: Time = 60_000;
/// A longer step than this, while a short clock runs, shows that the machine slept or the disk hung.
const LONGEST_STEP: Time = 2 * HEARTBEAT;
/// A wall clock that gains more than this on the uptime shows that the machine slept.
const SHORTEST_SLEEP: Time = 1000;
/// While the disk refuses writes, it is tried this often.
const RETRY_AFTER: Time = 200;
/// An unplayed game is kept no longer than this, or than its clock gives for a move.
const DAY: Time = 86_400_000;

impl Rooms {
    /// Moves the time on, unless it was time in which the server could not take a move.
    ///
    /// `elapsed` is the step of the uptime, which on most systems leaves out sleep.
    /// `by_wall_clock` is the step of the time of day, which does not.
    pub fn pass_time(&mut self, elapsed: Time, by_wall_clock: Time) {
        if self.is_halted {
            return;
        }
        let has_slept = by_wall_clock > elapsed.saturating_add(SHORTEST_SLEEP);
        let has_stalled = elapsed > LONGEST_STEP && !self.ticking_fast.is_empty();
        if has_slept || has_stalled {
            self.wait_for_players(Room::wait_for_players_after_sleep);
        } else {
            self.now += elapsed;
        }
    }

    /// Returns how long it is until there is something to commit, if nobody acts.
    pub fn next_wait(&self) -> Option<Time> {
        if !self.drafts.is_empty() || self.clubs.has_drafts() {
            return Some(0);
        }
        if self.is_halted {
            return Some(RETRY_AFTER);
        }
        let first_due = self.timers.first().map(|&(due, _)| due);
        let moments = [first_due, self.next_heartbeat(), self.checkpoint_at];
        let soonest = moments.into_iter().flatten().min()?;
        Some(soonest.saturating_sub(self.now))
    }

    /// Returns when the time must next be stored, if any clock is running.
    pub(super) fn next_heartbeat(&self) -> Option<Time> {
        let beat = if self.ticking_fast.is_empty() { SLOW_HEARTBEAT } else { HEARTBEAT };
        if self.ticking.is_empty() { None } else { Some(self.stored_at + beat) }
    }

    /// Makes each room whose clock runs, or is about to, wait a little for its players.
    pub(super) fn wait_for_players(&mut self, wait: fn(&mut Room, Time)) {
        let now = self.now;
        let timed: Vec<RoomId> = self
            .in_memory
            .iter()
            .filter(|(_, published)| published.sender.borrow().next_clock_update().is_some())
            .map(|(&id, _)| id)
            .collect();
        for id in timed {
            if let Ok(draft) = self.draft(id) {
                wait(&mut draft.room, now);
            }
        }
    }

    /// Drafts each room whose timer is due. That updates its clock, and evicts it if it has expired.
    pub(super) fn draft_due_rooms(&mut self) {
        let now = self.now;
        let limits = self.limits;
        let due: Vec<RoomId> =
            self.timers.range(..=(now, RoomId::MAX)).map(|&(_, id)| id).collect();
        for id in due {
            let is_open = self.in_memory[&id].is_open;
            let Ok(draft) = self.draft(id) else { continue };
            if expiry(&draft.room, is_open, limits).is_some_and(|expiry| expiry <= now) {
                let is_abandoned = is_open && !draft.room.is_finished();
                let is_kept = draft.room.history.games > 0 || draft.room.state.is_in_club();
                draft.disposition = if limits.deletes_abandoned && is_abandoned && !is_kept {
                    Disposition::Delete
                } else {
                    Disposition::on_eviction(&draft.room)
                };
            }
        }
    }
}

/// Returns when a room next needs attention, if nobody acts.
pub(super) fn next_due(room: &Room, is_open: bool, limits: Limits) -> Time {
    room.next_clock_update().or(expiry(room, is_open, limits)).unwrap_or(Time::MAX)
}

/// Returns when a room leaves memory. It never does while someone is in it, or while its clock runs
/// or is about to.
fn expiry(room: &Room, is_open: bool, limits: Limits) -> Option<Time> {
    if !room.transient.visitors.is_empty() || room.next_clock_update().is_some() {
        return None;
    }
    if room.is_finished() || !is_open {
        return Some(0);
    }
    let mut idle = Time::try_from(limits.idle.as_millis()).unwrap_or(Time::MAX);
    if room.is_unplayed() {
        let clock = room.state.start().terms.clock;
        idle = idle.min(DAY.max(clock.map_or(0, |clock| clock.initial().as_millis() as Time)));
    }
    let idle_since = room.state.last_changed().max(room.transient.left_at);
    Some(idle_since.saturating_add(idle).max(room.transient.waits_until))
}
