//! Every room of a server. It is told the time.
//!
//! Changes are made to drafts. [`Hall::commit`] stores them together and only then shows them, so
//! nobody hears of a move that a kill could lose.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::sync::Arc;

use tokio::sync::watch;

use super::Limits;
use super::journal::{GameId, Journal, Stored};
use super::room::{Head, Rejection, Room, Visitor, today};
use crate::net::protocol::{Hello, ToServer, Why};
use crate::net::table::{Start, Time};
use crate::net::{Keys, Terms, Token};

/// While a clock runs the time is stored this often, so a kill gives back no more than this.
const HEARTBEAT: Time = 1000;
/// A game that has not begun, or is over, is kept no longer than this.
const DAY: Time = 86_400_000;

/// A visitor, and the room as it changes.
#[derive(Clone)]
pub struct Pass {
    pub game: GameId,
    pub visitor: Visitor,
    pub room: watch::Receiver<Arc<Room>>,
}

struct Kept {
    shown: watch::Sender<Arc<Room>>,
    /// Its place in [`Hall::agenda`].
    due: Time,
}

pub struct Hall {
    pub(super) journal: Journal,
    limits: Limits,
    rooms: HashMap<GameId, Kept>,
    tokens: HashMap<Token, GameId>,
    /// The rooms that have changed since the last commit. None is one that is to go.
    drafts: HashMap<GameId, Option<Room>>,
    agenda: BTreeSet<(Time, GameId)>,
    ticking: HashSet<GameId>,
    /// Games and visitors are numbered from this.
    last_id: GameId,
    stored_at: Time,
    pub now: Time,
}

impl Hall {
    pub fn new(journal: Journal, stored: Stored, limits: Limits) -> Self {
        let ids = stored.rooms.iter().map(|(id, _)| *id).chain(stored.unread);
        let mut hall = Self {
            journal,
            limits,
            last_id: ids.max().unwrap_or(0),
            rooms: HashMap::new(),
            tokens: HashMap::new(),
            drafts: HashMap::new(),
            agenda: BTreeSet::new(),
            ticking: HashSet::new(),
            stored_at: stored.time,
            now: stored.time,
        };
        for (id, mut room) in stored.rooms {
            room.wait_for_players(stored.time);
            if room.table.ticking().is_some() {
                let mut draft = room.clone();
                draft.set_clock(false, stored.time);
                hall.drafts.insert(id, Some(draft));
            }
            hall.show(id, Some(room));
        }
        hall
    }

    pub fn make(&mut self, terms: Terms) -> Result<Keys, Why> {
        let new = self.drafts.keys().filter(|id| !self.rooms.contains_key(id)).count();
        if self.rooms.len() + new >= self.limits.games {
            return Err(Why::TooManyGames);
        }
        let (keys, start) = (Keys::random(), Start::first(terms, self.now, today()));
        let room = Room::new(Head { keys, devices: Default::default(), start }, Vec::new());
        let id = self.next_id();
        self.drafts.insert(id, Some(room.ok_or(Why::BadTerms)?));
        Ok(keys)
    }

    /// Ends every game.
    pub fn clear(&mut self) {
        self.drafts = self.rooms.keys().map(|&id| (id, None)).collect();
    }

    pub fn look(&self, token: Token) -> Result<Arc<Room>, Why> {
        Ok(self.rooms[self.tokens.get(&token).ok_or(Why::NoSuchGame)?].shown.borrow().clone())
    }

    pub fn enter(&mut self, hello: &Hello) -> Result<Pass, Why> {
        let game = *self.tokens.get(&hello.token).ok_or(Why::NoSuchGame)?;
        let (id, now) = (self.next_id() as u64, self.now);
        let visitor = self.draft(game)?.enter(id, hello, now)?;
        Ok(Pass { game, visitor, room: self.rooms[&game].shown.subscribe() })
    }

    pub fn leave(&mut self, game: GameId, visitor: Visitor) {
        if let Ok(room) = self.draft(game) {
            room.visitors.retain(|other| *other != visitor);
        }
    }

    /// Any message that comes after a hello.
    pub fn hear(&mut self, game: GameId, by: Visitor, said: ToServer) -> Result<(), Rejection> {
        let now = self.now;
        let room = self.draft(game)?;
        room.admits(by)?;
        match said {
            ToServer::Act { seen, deed } => room.act(by, seen, deed, now),
            ToServer::Name { name } => Ok(room.rename(by, &name, now)?),
            ToServer::Free { link } => Ok(room.free(by, link)?),
            ToServer::Change { terms, first } => Ok(room.change(by, terms, first, now)?),
            ToServer::Ping | ToServer::Language { .. } => Ok(()),
            ToServer::Hello(_) | ToServer::Make { .. } => Err(Why::NotNow.into()),
        }
    }

    /// When there is next something to commit, if nobody acts.
    pub fn next_moment(&self) -> Option<Time> {
        let heartbeat = (!self.ticking.is_empty()).then_some(self.stored_at + HEARTBEAT);
        self.agenda.first().map(|&(due, _)| due).into_iter().chain(heartbeat).min()
    }

    /// Lets flags fall and idle games go, and stores every change. If that fails, none was made.
    pub fn commit(&mut self) -> rusqlite::Result<()> {
        let now = self.now;
        for (_, id) in Vec::from_iter(self.agenda.range(..=(now, GameId::MAX)).copied()) {
            let limits = self.limits;
            if self.draft(id).is_ok_and(|room| expiry(room, limits) <= now) {
                self.drafts.insert(id, None);
            }
        }
        let mut drafts = std::mem::take(&mut self.drafts);
        drafts.values_mut().flatten().for_each(|room| room.keep_time(now));
        let shown = |id| self.rooms.get(id).map(|kept| kept.shown.borrow().clone());
        let olds: HashMap<GameId, Arc<Room>> =
            drafts.keys().filter_map(|id| Some((*id, shown(id)?))).collect();
        let old = |id: &GameId| olds.get(id).map(Arc::as_ref);
        let stored = |room: Option<&Room>| room.map(|room| (room.table.number(), room.head()));
        let edits = drafts.iter().map(|(id, new)| (*id, old(id), new.as_ref()));
        let edits = Vec::from_iter(edits.filter(|&(_, old, new)| stored(old) != stored(new)));
        let edited: HashSet<GameId> = edits.iter().map(|edit| edit.0).collect();
        let mut written = Ok(());
        if !edits.is_empty() || (!self.ticking.is_empty() && now >= self.stored_at + HEARTBEAT) {
            (written, self.stored_at) = (self.journal.write(edits.into_iter(), now), now);
        }
        for (id, new) in drafts {
            match (old(&id), new) {
                (_, new) if written.is_ok() && edited.contains(&id) => self.show(id, new),
                // Who is connected is not stored, and so stands whatever the disk did.
                (Some(old), Some(Room { visitors, .. })) if old.visitors != visitors => {
                    self.show(id, Some(old.with_visitors(visitors)));
                }
                _ => {}
            }
        }
        written
    }

    fn next_id(&mut self) -> GameId {
        self.last_id += 1;
        self.last_id
    }

    fn draft(&mut self, id: GameId) -> Result<&mut Room, Why> {
        let kept = self.rooms.get(&id).ok_or(Why::NoSuchGame)?;
        let draft =
            self.drafts.entry(id).or_insert_with(|| Some(Room::clone(&kept.shown.borrow())));
        let room = draft.as_mut().ok_or(Why::NoSuchGame)?;
        room.keep_time(self.now);
        Ok(room)
    }

    fn show(&mut self, id: GameId, room: Option<Room>) {
        let old = self.rooms.remove(&id);
        old.iter().for_each(|old| _ = self.agenda.remove(&(old.due, id)));
        self.ticking.remove(&id);
        let Some(room) = room.map(Arc::new) else {
            let tokens = old.into_iter().flat_map(|old| old.shown.borrow().tokens());
            return tokens.for_each(|token| _ = self.tokens.remove(&token));
        };
        let due = room.next_moment().unwrap_or(Time::MAX).min(expiry(&room, self.limits));
        self.agenda.insert((due, id));
        self.ticking.extend(room.table.ticking().map(|_| id));
        let shown = match old {
            Some(Kept { shown, .. }) => {
                shown.send_replace(room);
                shown
            }
            None => {
                self.tokens.extend(room.tokens().map(|token| (token, id)));
                watch::Sender::new(room)
            }
        };
        self.rooms.insert(id, Kept { shown, due });
    }
}

fn expiry(Room { table, .. }: &Room, limits: Limits) -> Time {
    let idle = Time::try_from(limits.idle.as_millis()).unwrap_or(Time::MAX);
    let is_in_play = table.has_begun() && !table.is_over();
    table.last_changed().saturating_add(if is_in_play { idle } else { idle.min(DAY) })
}
