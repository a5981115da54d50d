//! Storing the drafts in one transaction, and then publishing them to the sockets.

use std::collections::{HashMap, HashSet};
use std::mem;
use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::watch;

use super::timers::next_due;
use super::{Disposition, Draft, PublishedRoom, Rooms};
use crate::log::Time;
use crate::server::room::Room;
use crate::server::storage::{ClubEdit, Edit, RoomId};

/// After so long without a change, the database's log is merged into its main file.
const CHECKPOINT_AFTER: Time = 1000;

impl Rooms {
    /// Ends the games whose time is up, evicts idle rooms, and stores every change. If the write
    /// fails, none of the changes that needed it is made.
    pub fn commit(&mut self) -> rusqlite::Result<()> {
        if !self.is_halted {
            self.draft_due_rooms();
        }
        let only_stored = self.draft_deletions();
        for draft in self.drafts.values_mut() {
            draft.room.update_clock(self.now);
        }
        self.report_to_clubs();
        let drafts = mem::take(&mut self.drafts);
        let club_drafts = self.clubs.take_drafts();

        let mut edits = HashMap::from_iter(only_stored.into_iter().map(|id| (id, Edit::Delete)));
        for (&id, draft) in &drafts {
            if let Some(edit) = self.edit(id, draft) {
                edits.insert(id, edit);
            }
        }
        let edited: HashSet<RoomId> = edits.keys().copied().collect();
        let club_edits = Vec::from_iter(club_drafts.iter().map(|draft| self.clubs.edit(draft)));
        let are_clubs_edited = Vec::from_iter(club_edits.iter().map(Option::is_some));
        let was_halted = self.is_halted;
        let written = self.write(&edits, &Vec::from_iter(club_edits.into_iter().flatten()));

        for (id, draft) in drafts {
            let is_edited = edited.contains(&id);
            if written.is_ok() || !is_edited {
                self.apply(id, draft, is_edited);
            } else {
                self.discard(id, draft);
            }
        }
        // A club is published after its rooms, so a member who is called finds the board there.
        for (draft, is_edited) in club_drafts.into_iter().zip(are_clubs_edited) {
            if written.is_ok() || !is_edited {
                self.clubs.apply(draft, self.now);
            }
        }
        self.clubs.unload_idle(self.now);
        if self.is_halted != was_halted {
            self.publish_halt_or_its_end();
        }
        written
    }

    /// Returns what must be written for a draft, if anything.
    fn edit<'a>(&self, id: RoomId, draft: &'a Draft) -> Option<Edit<'a>> {
        let new = &draft.room;
        let old = self.published(id);
        if draft.disposition == Disposition::Delete {
            return old.map(|_| Edit::Delete);
        }
        let is_same = old.as_ref().is_some_and(|old| new.is_stored_as(old));
        let was_open = self.in_memory.get(&id).is_some_and(|published| published.is_open);
        let closes = was_open && draft.disposition == Disposition::Unload;
        if is_same && !closes {
            return None;
        }
        let is_open = draft.disposition == Disposition::Keep && !new.is_done();
        Some(Edit::Write { old, new, was_open, is_open })
    }

    /// Writes the edits and the time, if there is reason to, and halts the time if that fails.
    fn write(
        &mut self,
        edits: &HashMap<RoomId, Edit>,
        club_edits: &[ClubEdit],
    ) -> rusqlite::Result<()> {
        let has_edits = !edits.is_empty() || !club_edits.is_empty();
        let is_heartbeat_due = self.next_heartbeat().is_some_and(|due| due <= self.now);
        if has_edits || is_heartbeat_due || self.is_halted {
            if let Err(error) = self.storage.write(edits, club_edits, self.now, self.is_halted) {
                // The disk may have been refusing ever since the last write.
                self.now = self.stored_at;
                self.is_halted = true;
                return Err(error);
            }
            if has_edits || self.is_halted {
                self.checkpoint_at = Some(self.now + CHECKPOINT_AFTER);
            }
            self.stored_at = self.now;
            self.is_halted = false;
        }
        if self.checkpoint_at.is_some_and(|due| due <= self.now) {
            self.checkpoint_at = None;
            self.storage.checkpoint();
        }
        Ok(())
    }

    /// Puts into effect a draft that has been stored, or that needed no write.
    fn apply(&mut self, id: RoomId, draft: Draft, is_edited: bool) {
        let Draft { mut room, disposition, creators } = draft;
        if disposition != Disposition::Keep {
            self.unload(id);
        } else if is_edited {
            room.unstored_games.clear();
            let is_open = !room.is_done();
            self.publish(id, room, is_open, creators);
        } else if self.published(id).is_some_and(|old| old.transient != room.transient) {
            self.republish(id, room);
        }
    }

    /// Drops a draft that could not be stored. Its visitors have come or gone all the same.
    fn discard(&mut self, id: RoomId, draft: Draft) {
        match self.published(id) {
            Some(old) => {
                self.republish(id, Room { transient: draft.room.transient, ..Room::clone(&old) });
            }
            None => _ = self.unload(id),
        }
    }

    /// Tells the rooms whose clocks run that the time has halted, or that it goes on again.
    fn publish_halt_or_its_end(&mut self) {
        for id in self.ticking.clone() {
            if let Some(room) = self.published(id) {
                self.republish(id, Room::clone(&room));
            }
        }
        if !self.is_halted {
            self.wait_for_players(Room::wait_for_players);
        }
    }

    /// Takes a room out of memory and out of every index.
    fn unload(&mut self, id: RoomId) -> Option<PublishedRoom> {
        self.ticking.remove(&id);
        self.ticking_fast.remove(&id);
        self.tables_in_play.remove(&id);
        self.occupancy.remove(id);
        let published = self.in_memory.remove(&id)?;
        self.timers.remove(&(published.due, id));
        Some(published)
    }

    /// Publishes a room of which nothing that is stored has changed.
    fn republish(&mut self, id: RoomId, room: Room) {
        let published = &self.in_memory[&id];
        self.publish(id, room, published.is_open, published.creators.clone());
    }

    /// Sends a room to its subscribers, and enters it in every index.
    pub(super) fn publish(
        &mut self,
        id: RoomId,
        mut room: Room,
        is_open: bool,
        creators: Vec<IpAddr>,
    ) {
        let old = self.unload(id);
        let is_ticking = room.state.ticking().is_some();
        room.transient.halted_at = (self.is_halted && is_ticking).then_some(self.now);
        if is_ticking {
            self.ticking.insert(id);
            if !room.state.start().terms.has_long_clock() {
                self.ticking_fast.insert(id);
            }
        }
        let is_in_play = is_open && !room.is_done();
        if is_in_play && room.state.is_in_club() {
            self.tables_in_play.insert(id);
        } else if is_in_play {
            let is_spare = room.is_unplayed() && room.transient.visitors.is_empty();
            self.occupancy.insert(id, &creators, is_spare);
        }
        let due = next_due(&room, is_open, self.limits);
        self.timers.insert((due, id));
        let sender = match old {
            Some(PublishedRoom { sender, .. }) => {
                sender.send_replace(Arc::new(room));
                sender
            }
            None => watch::Sender::new(Arc::new(room)),
        };
        self.in_memory.insert(id, PublishedRoom { sender, due, is_open, creators });
    }
}
