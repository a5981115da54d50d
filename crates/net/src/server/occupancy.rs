//! Which rooms count against the limits on games, and which one gives way to a new game.

use std::collections::{BTreeSet, HashMap};
use std::net::{IpAddr, Ipv4Addr};

use super::storage::RoomId;
use crate::ErrorCode;

const GAMES_PER_ADDRESS: usize = 100;
/// The rooms of a creator who has no limit, or is not known, are counted under this address.
const ANYONE: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

/// A count of the rooms whose game is not finished. The creators' addresses are never stored.
#[derive(Default)]
pub struct Occupancy {
    rooms: HashMap<RoomId, Vec<IpAddr>>,
    by_address: HashMap<IpAddr, AddressRooms>,
}

/// The rooms that one address has made.
#[derive(Default)]
struct AddressRooms {
    count: usize,
    /// The rooms that are unplayed, with nobody present. The oldest is first.
    spare: BTreeSet<RoomId>,
}

impl Occupancy {
    /// Counts a room against its creators, in place of any earlier count of it. A spare room may be
    /// evicted.
    pub fn insert(&mut self, room: RoomId, creators: &[IpAddr], is_spare: bool) {
        self.remove(room);
        let creators = if creators.is_empty() { &[ANYONE] } else { creators };
        for &address in creators {
            let held = self.by_address.entry(address).or_default();
            held.count += 1;
            if is_spare {
                held.spare.insert(room);
            }
        }
        self.rooms.insert(room, creators.to_vec());
    }

    pub fn contains(&self, room: RoomId) -> bool {
        self.rooms.contains_key(&room)
    }

    pub fn remove(&mut self, room: RoomId) {
        for address in self.rooms.remove(&room).unwrap_or_default() {
            let held = self.by_address.entry(address).or_default();
            held.count -= 1;
            held.spare.remove(&room);
            if held.count == 0 {
                self.by_address.remove(&address);
            }
        }
    }

    /// Returns the room that must go, if one must, before these creators can have another.
    ///
    /// An address that is at its own limit gives up one of its own. On a full server, the address
    /// with the most unplayed games gives one up, so that a flood pushes out nobody else's.
    pub fn room_to_evict(
        &self,
        creators: &[IpAddr],
        max_games: usize,
        may_go: impl Fn(RoomId) -> bool,
    ) -> Result<Option<RoomId>, ErrorCode> {
        let mut own = creators.iter().filter_map(|address| self.by_address.get(address));
        let at_limit = own.find(|held| held.count >= GAMES_PER_ADDRESS);
        let giver = if at_limit.is_some() {
            at_limit
        } else if self.rooms.len() >= max_games {
            self.by_address.values().max_by_key(|held| held.spare.len())
        } else {
            return Ok(None);
        };
        let oldest = giver.and_then(|held| held.spare.iter().copied().find(|&id| may_go(id)));
        oldest.map(Some).ok_or(ErrorCode::TooManyGames)
    }
}
