//! The clubs that are in memory, and the requests that change them.
//!
//! As with a room, a request changes a draft, which is published once it is stored. A club and its
//! games' rooms are stored in one transaction, so a kill never leaves them out of step.

use std::collections::HashMap;
use std::sync::Arc;

use jiff::civil::Date;
use tokio::sync::watch;
use wuzi_tournament::Player;

use super::Rooms;
use crate::club::{Club, ClubError, ClubId, ClubKey, ClubKeys, Order, Request, Role};
use crate::log::Time;
use crate::server::club::SharedClub;
use crate::server::storage::ClubEdit;
use crate::{ErrorCode, Terms, Token};

/// A club that nobody is connected to stays in memory for so long after its last use.
const KEPT_FOR: Time = 60_000;
/// The most sockets on one member's link, or on the organiser's.
const MAX_SOCKETS_PER_LINK: usize = 16;
/// The most sockets on a club's code, each of which is someone who has yet to join.
const MAX_GUESTS: usize = 1000;

/// How many sockets each of a club's roles has open.
pub type Visitors = HashMap<Role, usize>;

/// The clubs that are in use.
#[derive(Default)]
pub(super) struct Clubs {
    in_memory: HashMap<ClubId, PublishedClub>,
    drafts: HashMap<ClubId, ClubDraft>,
}

/// A club in memory, as its visitors see it.
struct PublishedClub {
    club: watch::Sender<Arc<SharedClub>>,
    visitors: watch::Sender<Visitors>,
    used_at: Time,
}

/// A club as it will be after the next commit.
pub(super) struct ClubDraft {
    club: Club,
    is_erased: bool,
}

/// A visitor's place in a club, through which they receive each new state of it.
pub struct ClubSubscription {
    pub id: ClubId,
    pub role: Role,
    pub club: watch::Receiver<Arc<SharedClub>>,
    pub visitors: watch::Receiver<Visitors>,
}

/// Returns the day on the server's machine.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

impl Clubs {
    pub fn has_drafts(&self) -> bool {
        !self.drafts.is_empty()
    }

    pub fn take_drafts(&mut self) -> Vec<ClubDraft> {
        self.drafts.drain().map(|(_, draft)| draft).collect()
    }

    /// Returns what must be written for a draft, if anything.
    pub fn edit<'a>(&self, draft: &'a ClubDraft) -> Option<ClubEdit<'a>> {
        let new = &draft.club;
        if draft.is_erased {
            return Some(ClubEdit::Erase(new.id));
        }
        let old = self.published(new.id);
        let is_same = old.as_ref().is_some_and(|old| new.is_stored_as(&old.club));
        (!is_same).then_some(ClubEdit::Write { old, new })
    }

    /// Puts into effect a draft that has been stored, or that needed no write.
    pub fn apply(&mut self, draft: ClubDraft, now: Time) {
        if draft.is_erased {
            self.in_memory.remove(&draft.club.id);
        } else {
            self.publish(draft.club, now);
        }
    }

    pub fn unload_idle(&mut self, now: Time) {
        let is_in_use = |published: &PublishedClub| {
            published.used_at + KEPT_FOR > now || !published.visitors.borrow().is_empty()
        };
        self.in_memory.retain(|_, published| is_in_use(published));
    }

    fn published(&self, id: ClubId) -> Option<Arc<SharedClub>> {
        self.in_memory.get(&id).map(|published| published.club.borrow().clone())
    }

    fn publish(&mut self, club: Club, now: Time) {
        let id = club.id;
        let shared = Arc::new(SharedClub::new(club));
        if let Some(published) = self.in_memory.get_mut(&id) {
            published.club.send_replace(shared);
            published.used_at = now;
        } else {
            let club = watch::Sender::new(shared);
            let visitors = watch::Sender::default();
            self.in_memory.insert(id, PublishedClub { club, visitors, used_at: now });
        }
    }
}

impl Rooms {
    /// Makes a club with no members.
    pub fn make_club(&mut self, name: &str, terms: Terms) -> Result<ClubKeys, ClubError> {
        let mut id = rand::random();
        while self.clubs.drafts.contains_key(&id) || self.storage.has_club(id)? {
            id = rand::random();
        }
        Ok(self.add_club(Club::new(id, name, terms)?))
    }

    /// Takes in a new club, whose id no other has.
    pub fn add_club(&mut self, club: Club) -> ClubKeys {
        let keys = ClubKeys { organiser: club.organiser, code: club.code };
        self.draft_club(club);
        keys
    }

    /// Finds the club that a key leads to, as it was last committed. This writes nothing.
    pub fn find_club(&mut self, key: ClubKey) -> Result<(Arc<SharedClub>, Role), ErrorCode> {
        let shared = self.load_club(self.storage.club_of(key)?)?;
        let role = shared.club.role_of(key)?;
        Ok((shared, role))
    }

    /// Lets a socket into the club that its key leads to.
    pub fn enter_club(&mut self, key: ClubKey) -> Result<ClubSubscription, ErrorCode> {
        let (shared, role) = self.find_club(key)?;
        let id = shared.club.id;
        let published = &self.clubs.in_memory[&id];
        let most = if role == Role::Guest { MAX_GUESTS } else { MAX_SOCKETS_PER_LINK };
        if published.visitors.borrow().get(&role) >= Some(&most) {
            return Err(ErrorCode::TooManyConnections);
        }
        published.visitors.send_modify(|visitors| *visitors.entry(role).or_default() += 1);
        let club = published.club.subscribe();
        let visitors = published.visitors.subscribe();
        if let Role::Member(player) = role
            && !shared.club.has_phone(player)
        {
            self.change_club(id, |club| club.note_phone(player));
        }
        Ok(ClubSubscription { id, role, club, visitors })
    }

    /// Takes a socket out of a club. A member's offer goes with their last socket.
    pub fn leave_club(&mut self, id: ClubId, role: Role) {
        let Some(published) = self.clubs.in_memory.get_mut(&id) else { return };
        published.used_at = self.now;
        published.visitors.send_modify(|visitors| {
            if let Some(count) = visitors.remove(&role).filter(|&count| count > 1) {
                visitors.insert(role, count - 1);
            }
        });
        let has_left = !published.visitors.borrow().contains_key(&role);
        if let Role::Member(player) = role
            && has_left
        {
            self.withdraw_offer(id, player);
        }
    }

    /// Carries out a request by the holder of a key. Returns the token of any private link that
    /// the request has made.
    pub fn ask_club(&mut self, key: ClubKey, request: Request) -> Result<Option<Token>, ClubError> {
        self.report_to_clubs();
        let id = self.storage.club_of(key)?;
        let mut club = self.with_latest_club(id, Club::clone)?;
        let role = club.role_of(key)?;
        let effects = club.handle(role, request, today())?;
        self.check_space_for(&effects.orders)?;
        let is_erased = effects.orders.iter().any(|order| matches!(order, Order::EraseClub));
        for order in effects.orders {
            self.carry_out(order, &mut club);
        }
        self.clubs.drafts.insert(id, ClubDraft { club, is_erased });
        Ok(effects.link)
    }

    /// Makes a change that cannot be refused, unless the club is gone or cannot be read.
    pub(super) fn change_club(&mut self, id: ClubId, change: impl FnOnce(&mut Club)) {
        if let Some(draft) = self.clubs.drafts.get_mut(&id) {
            change(&mut draft.club);
        } else if let Ok(mut club) = self.with_latest_club(id, Club::clone) {
            change(&mut club);
            self.draft_club(club);
        }
    }

    fn withdraw_offer(&mut self, id: ClubId, player: Player) {
        if self.with_latest_club(id, |club| club.has_offer(player)) == Ok(true) {
            self.change_club(id, |club| club.withdraw_offer(player));
        }
    }

    fn draft_club(&mut self, club: Club) {
        self.clubs.drafts.insert(club.id, ClubDraft { club, is_erased: false });
    }

    /// Reads from a club's draft, or else from the club as it is stored.
    fn with_latest_club<T>(
        &mut self,
        id: ClubId,
        read: impl FnOnce(&Club) -> T,
    ) -> Result<T, ErrorCode> {
        match self.clubs.drafts.get(&id) {
            Some(draft) if draft.is_erased => Err(ErrorCode::NoSuchClub),
            Some(draft) => Ok(read(&draft.club)),
            None => Ok(read(&self.load_club(id)?.club)),
        }
    }

    /// Returns a club as it is stored, and keeps it in memory.
    fn load_club(&mut self, id: ClubId) -> Result<Arc<SharedClub>, ErrorCode> {
        if !self.clubs.in_memory.contains_key(&id) {
            self.clubs.publish(self.storage.read_club(id)?, self.now);
        }
        let published = self.clubs.in_memory.get_mut(&id).ok_or(ErrorCode::NoSuchClub)?;
        published.used_at = self.now;
        Ok(published.club.borrow().clone())
    }
}
