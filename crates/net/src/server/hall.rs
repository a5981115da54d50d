//! The rooms of a server. It is told how much time has passed.
//!
//! Changes are made to drafts. [`Hall::commit`] stores them together and only then shows them, so
//! nobody hears of a move that a kill could lose. A room whose game is finished is in memory only
//! while someone is in it.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::watch;
use wuzi_play::Seat;

use super::Limits;
use super::journal::{Edit, Journal, RoomId, Stored};
use super::occupancy::Occupancy;
use super::room::{Rejection, Room};
use super::seats::Visitor;
use crate::protocol::{Hello, ToServer, Why};
use crate::table::Time;
use crate::{Keys, Terms, Token};

/// While a clock runs the time is stored this often, so a kill gives back no more than this.
const HEARTBEAT: Time = 1000;
/// A longer step than this, while a clock runs, shows that the machine slept or the disk hung.
const LONGEST_STEP: Time = 2 * HEARTBEAT;
/// A calendar that gains more than this on the uptime shows that the machine slept.
const SHORTEST_SLEEP: Time = 1000;
/// After so long without a change, the database's log is merged into its main file.
const QUIET: Time = 1000;
/// While the disk refuses, it is tried this often.
const RETRY: Time = 200;
/// An unplayed game is kept no longer than this.
const DAY: Time = 86_400_000;

/// A visitor, and the room as it changes.
#[derive(Clone)]
pub struct Pass {
    pub id: RoomId,
    pub visitor: Visitor,
    pub room: watch::Receiver<Arc<Room>>,
}

/// A room that is in memory.
struct Kept {
    shown: watch::Sender<Arc<Room>>,
    /// Its place in [`Hall::agenda`].
    due: Time,
    /// Whether the journal has it among the rooms to read at the start.
    is_open: bool,
    makers: Vec<IpAddr>,
}

/// A room as it will be after the next commit.
struct Draft {
    room: Room,
    fate: Fate,
    makers: Vec<IpAddr>,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Stay,
    /// The room leaves memory, and is read again when someone opens one of its links.
    PutAway,
    Delete,
}

pub struct Hall {
    pub(super) journal: Journal,
    limits: Limits,
    rooms: HashMap<RoomId, Kept>,
    drafts: HashMap<RoomId, Draft>,
    occupancy: Occupancy,
    /// When each room next needs attention, if nobody acts.
    agenda: BTreeSet<(Time, RoomId)>,
    ticking: HashSet<RoomId>,
    last_room: RoomId,
    last_visitor: u64,
    stored_at: Time,
    checkpoint_at: Option<Time>,
    /// The disk refuses writes. Nobody can move, so the time stands still.
    is_halted: bool,
    pub now: Time,
}

impl Hall {
    pub fn new(journal: Journal, stored: Stored, limits: Limits) -> Self {
        let mut hall = Self {
            is_halted: journal.is_read_only(),
            journal,
            limits,
            rooms: HashMap::new(),
            drafts: HashMap::new(),
            occupancy: Occupancy::default(),
            agenda: BTreeSet::new(),
            ticking: HashSet::new(),
            last_room: stored.last_room,
            last_visitor: 0,
            stored_at: stored.time,
            checkpoint_at: Some(stored.time),
            now: stored.time,
        };
        for (id, mut room) in stored.rooms {
            room.wait_for_players(stored.time);
            hall.show(id, room, true, Vec::new());
        }
        hall.wait_for_players(Room::wait_for_players);
        hall
    }

    /// Moves the time on, unless it was time in which the server could not take a move.
    ///
    /// `elapsed` is the step of the uptime, which on most systems leaves out sleep.
    /// `by_calendar` is the step of the time of day, which does not.
    pub fn pass_time(&mut self, elapsed: Time, by_calendar: Time) {
        if self.is_halted {
            return;
        }
        let has_slept = by_calendar > elapsed.saturating_add(SHORTEST_SLEEP);
        let has_stalled = elapsed > LONGEST_STEP && !self.ticking.is_empty();
        if has_slept || has_stalled {
            self.wait_for_players(Room::wait_to_hear_from_players);
        } else {
            self.now += elapsed;
        }
    }

    /// `makers` are the addresses that the game counts against.
    pub fn make(&mut self, terms: Terms, makers: Vec<IpAddr>) -> Result<Keys, Why> {
        let room = Room::new(terms, self.now).ok_or(Why::BadTerms)?;
        self.make_space(&makers)?;
        let keys = room.keys;
        self.last_room += 1;
        self.occupancy.insert(self.last_room, &makers, false);
        self.drafts.insert(self.last_room, Draft { room, fate: Fate::Stay, makers });
        Ok(keys)
    }

    /// Closes every open room, for a window whose player begins another game. That player has the
    /// first link, and leaves its seat. What has been played can still be seen.
    pub fn give_up_all(&mut self) {
        for id in Vec::from_iter(self.rooms.keys().copied()) {
            if let Ok(draft) = self.draft(id) {
                draft.room.seats.vacate(Seat::First);
                draft.fate = fate_unless_played(&draft.room);
                self.occupancy.remove(id);
            }
        }
    }

    /// The room that a token leads to, as it is shown. This writes nothing.
    pub fn look(&self, token: Token) -> Result<(RoomId, Arc<Room>), Why> {
        let id = self.journal.room_of(token)?;
        match self.shown(id) {
            Some(room) => Ok((id, room)),
            None => Ok((id, Arc::new(self.journal.read_room(id)?))),
        }
    }

    /// `clients` are the addresses that the visitor counts against. Loopback has none.
    pub fn enter(&mut self, hello: &Hello, clients: &[IpAddr]) -> Result<Pass, Why> {
        let (id, room) = self.look(hello.token)?;
        if !self.rooms.contains_key(&id) {
            self.show(id, Arc::unwrap_or_clone(room), false, Vec::new());
        }
        self.last_visitor += 1;
        let number = self.last_visitor;
        let now = self.now;
        let visitor = self.change_room(id, clients, |room| room.enter(number, hello, now))?;
        Ok(Pass { id, visitor, room: self.rooms[&id].shown.subscribe() })
    }

    pub fn leave(&mut self, id: RoomId, visitor: Visitor) {
        let now = self.now;
        if let Ok(draft) = self.draft(id) {
            draft.room.leave(visitor, now);
        }
    }

    /// Notes that a visitor's connection has outlived the machine's sleep.
    pub fn hear_sign_of_life(&mut self, id: RoomId, visitor: Visitor) {
        if let Ok(draft) = self.draft(id) {
            draft.room.audience.unheard.retain(|other| *other != visitor);
        }
    }

    /// Takes any message that comes after a hello.
    pub fn hear(
        &mut self,
        id: RoomId,
        by: Visitor,
        clients: &[IpAddr],
        said: ToServer,
    ) -> Result<(), Rejection> {
        let now = self.now;
        let is_rate_limited = !clients.is_empty();
        self.change_room(id, clients, |room| {
            room.admits(by)?;
            match said {
                ToServer::Act { seen, deed } => room.act(by, seen, deed, is_rate_limited, now)?,
                ToServer::Name { name } => room.rename(by, &name, now)?,
                ToServer::Sit => room.sit(by)?,
                ToServer::AskForSeat => room.ask_for_seat(by)?,
                ToServer::AnswerRequest { request, agree } => {
                    room.answer_request(by, request, agree)?
                }
                ToServer::Free { link } => room.free(by, link)?,
                ToServer::Change { terms, first } => room.change(by, terms, first, now)?,
                ToServer::Ping | ToServer::Language { .. } | ToServer::Recall { .. } => {}
                ToServer::Hello(_) | ToServer::Make { .. } => return Err(Why::NotNow.into()),
            }
            Ok(())
        })
    }

    /// How long it is until there is something to commit, if nobody acts.
    pub fn next_wait(&self) -> Option<Time> {
        if !self.drafts.is_empty() {
            return Some(0);
        }
        if self.is_halted {
            return Some(RETRY);
        }
        let first_due = self.agenda.first().map(|&(due, _)| due);
        let moments = [first_due, self.next_heartbeat(), self.checkpoint_at];
        Some(moments.into_iter().flatten().min()?.saturating_sub(self.now))
    }

    /// Lets flags fall and idle rooms go, and stores every change. If that fails, none was made.
    pub fn commit(&mut self) -> rusqlite::Result<()> {
        if !self.is_halted {
            self.draft_due_rooms();
        }
        let mut drafts = std::mem::take(&mut self.drafts);
        for draft in drafts.values_mut() {
            draft.room.keep_time(self.now);
        }
        let edits: HashMap<RoomId, Edit> =
            drafts.iter().filter_map(|(&id, draft)| Some((id, self.edit(id, draft)?))).collect();
        let edited: HashSet<RoomId> = edits.keys().copied().collect();
        let was_halted = self.is_halted;
        let written = self.write(&edits);
        for (id, draft) in drafts {
            if written.is_ok() || !edited.contains(&id) {
                self.apply(id, draft, edited.contains(&id));
            } else {
                self.discard(id, draft);
            }
        }
        if self.is_halted != was_halted {
            self.show_halt_or_its_end();
        }
        written
    }

    fn next_heartbeat(&self) -> Option<Time> {
        (!self.ticking.is_empty()).then_some(self.stored_at + HEARTBEAT)
    }

    /// Makes a change to a room. If that opens the room again, it needs a place as a new game does,
    /// and counts against `clients`. A game that is under way goes on even if there is no place.
    fn change_room<T, E: From<Why>>(
        &mut self,
        id: RoomId,
        clients: &[IpAddr],
        change: impl FnOnce(&mut Room) -> Result<T, E>,
    ) -> Result<T, E> {
        let is_counted = self.occupancy.contains(id);
        let room = &mut self.draft(id)?.room;
        if is_counted {
            return change(room);
        }
        let before = room.clone();
        let answer = change(room)?;
        if room.is_finished() || room.is_stored_as(&before) {
            return Ok(answer);
        }
        let was_under_way = !before.is_finished() && !before.is_unplayed();
        if let Err(why) = self.make_space(clients)
            && !was_under_way
        {
            self.draft(id)?.room = before;
            return Err(why.into());
        }
        self.occupancy.insert(id, clients, false);
        self.draft(id)?.makers = clients.to_vec();
        Ok(answer)
    }

    /// Lets an unplayed game go, if one must before these addresses can have another game.
    fn make_space(&mut self, makers: &[IpAddr]) -> Result<(), Why> {
        let is_untouched = |id| !self.drafts.contains_key(&id);
        if let Some(id) = self.occupancy.room_to_drop(makers, self.limits.games, is_untouched)? {
            let draft = self.draft(id)?;
            draft.fate = fate_unless_played(&draft.room);
            self.occupancy.remove(id);
        }
        Ok(())
    }

    /// Makes each room whose clock runs, or is about to, wait a little for its players.
    fn wait_for_players(&mut self, wait: fn(&mut Room, Time)) {
        let now = self.now;
        let timed =
            self.rooms.iter().filter(|(_, kept)| kept.shown.borrow().next_moment().is_some());
        for id in Vec::from_iter(timed.map(|(&id, _)| id)) {
            if let Ok(draft) = self.draft(id) {
                wait(&mut draft.room, now);
            }
        }
    }

    fn show_halt_or_its_end(&mut self) {
        for id in self.ticking.clone() {
            if let Some(room) = self.shown(id) {
                self.show_again(id, Room::clone(&room));
            }
        }
        if !self.is_halted {
            self.wait_for_players(Room::wait_for_players);
        }
    }

    fn draft_due_rooms(&mut self) {
        let now = self.now;
        let limits = self.limits;
        for (_, id) in Vec::from_iter(self.agenda.range(..=(now, RoomId::MAX)).copied()) {
            let is_open = self.rooms[&id].is_open;
            let Ok(draft) = self.draft(id) else { continue };
            if expiry(&draft.room, is_open, limits).is_some_and(|expiry| expiry <= now) {
                let is_abandoned = is_open && !draft.room.is_finished();
                let has_results = draft.room.earlier.games > 0;
                draft.fate = if limits.deletes_abandoned && is_abandoned && !has_results {
                    Fate::Delete
                } else {
                    fate_unless_played(&draft.room)
                };
            }
        }
    }

    /// What the journal must write for a draft, if anything.
    fn edit<'a>(&self, id: RoomId, draft: &'a Draft) -> Option<Edit<'a>> {
        let new = &draft.room;
        let old = self.shown(id);
        if draft.fate == Fate::Delete {
            return old.map(Edit::Delete);
        }
        let is_same = old.as_ref().is_some_and(|old| new.is_stored_as(old));
        let was_open = self.rooms.get(&id).is_some_and(|kept| kept.is_open);
        let closes = was_open && draft.fate == Fate::PutAway;
        let is_open = draft.fate == Fate::Stay && !new.is_finished();
        (!is_same || closes).then_some(Edit::Write { old, new, was_open, is_open })
    }

    /// Writes the edits and the time, if there is reason to, and halts the time if that fails.
    fn write(&mut self, edits: &HashMap<RoomId, Edit>) -> rusqlite::Result<()> {
        let is_heartbeat_due = self.next_heartbeat().is_some_and(|due| due <= self.now);
        if !edits.is_empty() || is_heartbeat_due || self.is_halted {
            if let Err(error) = self.journal.write(edits, self.now, self.is_halted) {
                // The disk may have been refusing ever since the last write.
                self.now = self.stored_at;
                self.is_halted = true;
                return Err(error);
            }
            if !edits.is_empty() || self.is_halted {
                self.checkpoint_at = Some(self.now + QUIET);
            }
            self.stored_at = self.now;
            self.is_halted = false;
        }
        if self.checkpoint_at.take_if(|due| *due <= self.now).is_some() {
            self.journal.checkpoint();
        }
        Ok(())
    }

    fn apply(&mut self, id: RoomId, draft: Draft, is_edited: bool) {
        let Draft { mut room, fate, makers } = draft;
        if fate != Fate::Stay {
            self.forget(id);
        } else if is_edited {
            room.unstored_games.clear();
            let is_open = !room.is_finished();
            self.show(id, room, is_open, makers);
        } else if self.shown(id).is_some_and(|old| old.audience != room.audience) {
            self.show_again(id, room);
        }
    }

    /// Drops a draft that could not be stored. Who has come or gone stands all the same.
    fn discard(&mut self, id: RoomId, draft: Draft) {
        match self.shown(id) {
            Some(old) => {
                self.show_again(id, Room { audience: draft.room.audience, ..Room::clone(&old) });
            }
            None => self.occupancy.remove(id),
        }
    }

    fn shown(&self, id: RoomId) -> Option<Arc<Room>> {
        self.rooms.get(&id).map(|kept| kept.shown.borrow().clone())
    }

    fn draft(&mut self, id: RoomId) -> Result<&mut Draft, Why> {
        let kept = self.rooms.get(&id).ok_or(Why::NoSuchGame)?;
        let draft = self.drafts.entry(id).or_insert_with(|| Draft {
            room: Room::clone(&kept.shown.borrow()),
            fate: Fate::Stay,
            makers: kept.makers.clone(),
        });
        match draft.fate {
            Fate::Delete => return Err(Why::NoSuchGame),
            // Someone has come just as the room was giving way to another.
            Fate::PutAway | Fate::Stay => draft.fate = Fate::Stay,
        }
        draft.room.keep_time(self.now);
        Ok(draft)
    }

    fn forget(&mut self, id: RoomId) -> Option<Kept> {
        self.ticking.remove(&id);
        self.occupancy.remove(id);
        let kept = self.rooms.remove(&id)?;
        self.agenda.remove(&(kept.due, id));
        Some(kept)
    }

    /// Shows a room of which nothing that is stored has changed.
    fn show_again(&mut self, id: RoomId, room: Room) {
        let kept = &self.rooms[&id];
        self.show(id, room, kept.is_open, kept.makers.clone());
    }

    fn show(&mut self, id: RoomId, mut room: Room, is_open: bool, makers: Vec<IpAddr>) {
        let old = self.forget(id);
        let is_ticking = room.table.ticking().is_some();
        room.audience.halted_at = (self.is_halted && is_ticking).then_some(self.now);
        if is_ticking {
            self.ticking.insert(id);
        }
        if is_open && !room.is_finished() {
            let is_spare = room.is_unplayed() && room.audience.visitors.is_empty();
            self.occupancy.insert(id, &makers, is_spare);
        }
        let due = room.next_moment().or(expiry(&room, is_open, self.limits)).unwrap_or(Time::MAX);
        self.agenda.insert((due, id));
        let shown = match old {
            Some(Kept { shown, .. }) => {
                shown.send_replace(Arc::new(room));
                shown
            }
            None => watch::Sender::new(Arc::new(room)),
        };
        self.rooms.insert(id, Kept { shown, due, is_open, makers });
    }
}

/// A room that has to go is deleted only if nothing has been played in it.
fn fate_unless_played(room: &Room) -> Fate {
    if room.is_unplayed() && room.earlier.games == 0 { Fate::Delete } else { Fate::PutAway }
}

/// When a room leaves memory. It never does while someone is in it, or while its clock runs or is
/// about to.
fn expiry(room: &Room, is_open: bool, limits: Limits) -> Option<Time> {
    if !room.audience.visitors.is_empty() || room.next_moment().is_some() {
        return None;
    }
    if room.is_finished() || !is_open {
        return Some(0);
    }
    let mut idle = Time::try_from(limits.idle.as_millis()).unwrap_or(Time::MAX);
    if room.is_unplayed() {
        idle = idle.min(DAY);
    }
    let idle_since = room.table.last_changed().max(room.audience.left_at);
    Some(idle_since.saturating_add(idle).max(room.audience.waits_until))
}
