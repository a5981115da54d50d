//! All of a server's rooms and clubs, and the requests that change them.
//!
//! A request changes a *draft* of its room. [`Rooms::commit`] stores the drafts together and only
//! then publishes them to the sockets, so nobody hears of a move that a kill could lose. A room
//! whose game is finished is in memory only while someone is in it.

mod clubs;
mod commit;
mod tables;
mod timers;

use std::collections::{BTreeSet, HashMap, HashSet};
use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::watch;
use wuzi_play::Seat;

pub use clubs::{ClubSubscription, today};

use self::clubs::Clubs;
use super::Limits;
use super::occupancy::Occupancy;
use super::room::{RequestError, Room};
use super::seats::Visitor;
use super::storage::{Loaded, RoomId, Storage};
use crate::log::Time;
use crate::protocol::{Hello, ToServer};
use crate::{ErrorCode, Keys, Terms, Token};

/// All of a server's rooms. This reads no clock: it is told how much time has passed.
pub struct Rooms {
    pub storage: Storage,
    limits: Limits,
    in_memory: HashMap<RoomId, PublishedRoom>,
    drafts: HashMap<RoomId, Draft>,
    /// The games between friends that count against the limits.
    occupancy: Occupancy,
    clubs: Clubs,
    /// The clubs' games that count against the limit.
    tables_in_play: HashSet<RoomId>,
    /// The rooms that clubs have given up since the last commit.
    to_delete: Vec<RoomId>,
    /// When each room next needs attention, if nobody acts.
    timers: BTreeSet<(Time, RoomId)>,
    /// The rooms in which a clock is running.
    ticking: HashSet<RoomId>,
    /// Those of them whose clock is a short one, on which every second counts.
    ticking_fast: HashSet<RoomId>,
    last_room: RoomId,
    last_visitor: u64,
    /// The time of the last write that succeeded.
    stored_at: Time,
    /// When the database's log is next to be merged into its main file.
    checkpoint_at: Option<Time>,
    /// The disk refuses writes. Nobody can move, so the time stands still.
    is_halted: bool,
    /// The time that games go by.
    pub now: Time,
}

/// A visitor's place in a room, through which they receive each new state of it.
#[derive(Clone)]
pub struct Subscription {
    pub id: RoomId,
    pub visitor: Visitor,
    pub room: watch::Receiver<Arc<Room>>,
}

/// A room in memory, as its visitors see it.
struct PublishedRoom {
    sender: watch::Sender<Arc<Room>>,
    /// The time of the room's entry in [`Rooms::timers`].
    due: Time,
    /// Whether the database has the room among those to read at the start.
    is_open: bool,
    /// The addresses that the room counts against.
    creators: Vec<IpAddr>,
}

/// A room as it will be after the next commit.
struct Draft {
    room: Room,
    disposition: Disposition,
    creators: Vec<IpAddr>,
}

/// What the next commit does with a room.
#[derive(Clone, Copy, PartialEq)]
enum Disposition {
    Keep,
    /// The room leaves memory, and is read again when someone opens one of its links.
    Unload,
    Delete,
}

impl Disposition {
    /// Decides what becomes of a room that has to go. It is deleted only if nothing has been played
    /// in it, and no club has it.
    fn on_eviction(room: &Room) -> Self {
        let is_empty = room.is_unplayed() && room.history.games == 0;
        if is_empty && !room.state.is_in_club() { Self::Delete } else { Self::Unload }
    }
}

impl Rooms {
    /// Takes over the open rooms that were loaded. Their clocks wait a little for the players.
    pub fn new(storage: Storage, loaded: Loaded, limits: Limits) -> Self {
        let mut rooms = Self {
            is_halted: storage.is_read_only(),
            storage,
            limits,
            in_memory: HashMap::new(),
            drafts: HashMap::new(),
            occupancy: Occupancy::default(),
            clubs: Clubs::default(),
            tables_in_play: HashSet::new(),
            to_delete: Vec::new(),
            timers: BTreeSet::new(),
            ticking: HashSet::new(),
            ticking_fast: HashSet::new(),
            last_room: loaded.last_room,
            last_visitor: 0,
            stored_at: loaded.time,
            checkpoint_at: Some(loaded.time),
            now: loaded.time,
        };
        for (id, mut room) in loaded.rooms {
            room.wait_for_players(loaded.time);
            rooms.publish(id, room, true, Vec::new());
        }
        rooms.wait_for_players(Room::wait_for_players);
        rooms
    }

    /// Makes a room for a new game. `creators` are the addresses that it counts against.
    pub fn make(&mut self, terms: Terms, creators: Vec<IpAddr>) -> Result<Keys, ErrorCode> {
        let room = Room::new(terms, self.now).ok_or(ErrorCode::BadTerms)?;
        self.make_space(&creators)?;
        let keys = room.keys;
        self.last_room += 1;
        self.occupancy.insert(self.last_room, &creators, false);
        self.drafts
            .insert(self.last_room, Draft { room, disposition: Disposition::Keep, creators });
        Ok(keys)
    }

    /// Closes every open room, for a window whose player begins another game. That player has the
    /// first link, and leaves its seat. What has been played can still be seen.
    pub fn close_all(&mut self) {
        let ids: Vec<RoomId> = self.in_memory.keys().copied().collect();
        for id in ids {
            if let Ok(draft) = self.draft(id) {
                draft.room.seats.vacate(Seat::First);
                draft.disposition = Disposition::on_eviction(&draft.room);
                self.occupancy.remove(id);
            }
        }
    }

    /// Finds the room that a token leads to, as it was last committed. This writes nothing.
    pub fn find(&self, token: Token) -> Result<(RoomId, Arc<Room>), ErrorCode> {
        let id = self.storage.room_of(token)?;
        match self.published(id) {
            Some(room) => Ok((id, room)),
            None => Ok((id, Arc::new(self.storage.read_room(id)?))),
        }
    }

    /// Lets a client into the room that its hello names. `clients` are the addresses that it counts
    /// against, of which loopback has none.
    pub fn enter(&mut self, hello: &Hello, clients: &[IpAddr]) -> Result<Subscription, ErrorCode> {
        let id = self.storage.room_of(hello.token)?;
        self.load(id)?;
        self.last_visitor += 1;
        let number = self.last_visitor;
        let now = self.now;
        let visitor = self.change_room(id, clients, |room| room.enter(number, hello, now))?;
        Ok(Subscription { id, visitor, room: self.in_memory[&id].sender.subscribe() })
    }

    pub fn leave(&mut self, id: RoomId, visitor: Visitor) {
        let now = self.now;
        if let Ok(draft) = self.draft(id) {
            draft.room.leave(visitor, now);
        }
    }

    /// Notes that a visitor's connection has outlived the machine's sleep.
    pub fn confirm_alive(&mut self, id: RoomId, visitor: Visitor) {
        if let Ok(draft) = self.draft(id) {
            draft.room.transient.unconfirmed.retain(|other| *other != visitor);
        }
    }

    /// Handles any message that comes after a hello.
    pub fn handle(
        &mut self,
        id: RoomId,
        by: Visitor,
        clients: &[IpAddr],
        message: ToServer,
    ) -> Result<(), RequestError> {
        let now = self.now;
        let is_rate_limited = !clients.is_empty();
        self.change_room(id, clients, |room| {
            room.admits(by)?;
            match message {
                ToServer::Act { seen, command } => {
                    room.act(by, seen, command, is_rate_limited, now)?
                }
                ToServer::Name { name } => room.rename(by, &name, now)?,
                ToServer::Sit => room.sit(by)?,
                ToServer::AskForSeat => room.ask_for_seat(by)?,
                ToServer::AnswerRequest { request, agree } => {
                    room.answer_request(by, request, agree)?
                }
                ToServer::Free { link } => room.free(by, link)?,
                ToServer::Change { terms, first } => room.change(by, terms, first, now)?,
                ToServer::Ping | ToServer::Language { .. } | ToServer::Recall { .. } => {}
                ToServer::Hello(_)
                | ToServer::Make { .. }
                | ToServer::Club(_)
                | ToServer::Request { .. } => return Err(ErrorCode::NotNow.into()),
            }
            Ok(())
        })
    }

    /// Makes a change to a room. If that opens the room again, it needs a place as a new game does,
    /// and counts against `clients`. A game that is under way goes on even if there is no place.
    fn change_room<T, E: From<ErrorCode>>(
        &mut self,
        id: RoomId,
        clients: &[IpAddr],
        change: impl FnOnce(&mut Room) -> Result<T, E>,
    ) -> Result<T, E> {
        let is_counted = self.occupancy.contains(id);
        let room = &mut self.draft(id)?.room;
        if is_counted || room.state.is_in_club() {
            return change(room);
        }
        let before = room.clone();
        let answer = change(room)?;
        if room.is_finished() || room.is_stored_as(&before) {
            return Ok(answer);
        }
        let was_under_way = !before.is_finished() && !before.is_unplayed();
        if let Err(code) = self.make_space(clients)
            && !was_under_way
        {
            self.draft(id)?.room = before;
            return Err(code.into());
        }
        self.occupancy.insert(id, clients, false);
        self.draft(id)?.creators = clients.to_vec();
        Ok(answer)
    }

    /// Evicts an unplayed game, if one must go before these addresses can have another game.
    fn make_space(&mut self, creators: &[IpAddr]) -> Result<(), ErrorCode> {
        let is_untouched = |id| !self.drafts.contains_key(&id);
        if let Some(id) = self.occupancy.room_to_evict(creators, self.limits.games, is_untouched)? {
            let draft = self.draft(id)?;
            draft.disposition = Disposition::on_eviction(&draft.room);
            self.occupancy.remove(id);
        }
        Ok(())
    }

    /// Brings a room into memory, unless it is there already.
    fn load(&mut self, id: RoomId) -> Result<(), ErrorCode> {
        if !self.in_memory.contains_key(&id) {
            let room = self.storage.read_room(id)?;
            self.publish(id, room, false, Vec::new());
        }
        Ok(())
    }

    /// Returns a room as its visitors see it, if it is in memory.
    fn published(&self, id: RoomId) -> Option<Arc<Room>> {
        self.in_memory.get(&id).map(|published| published.sender.borrow().clone())
    }

    /// Returns a room's draft with its clock up to date, and makes the draft if there is none.
    fn draft(&mut self, id: RoomId) -> Result<&mut Draft, ErrorCode> {
        let published = self.in_memory.get(&id).ok_or(ErrorCode::NoSuchGame)?;
        let draft = self.drafts.entry(id).or_insert_with(|| Draft {
            room: Room::clone(&published.sender.borrow()),
            disposition: Disposition::Keep,
            creators: published.creators.clone(),
        });
        if draft.disposition == Disposition::Delete {
            return Err(ErrorCode::NoSuchGame);
        }
        // A room that was about to be unloaded stays, now that someone has come.
        draft.disposition = Disposition::Keep;
        draft.room.update_clock(self.now);
        Ok(draft)
    }
}
