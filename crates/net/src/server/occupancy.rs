//! Which rooms count against the limits on games, and which one gives way to a new game.

use std::collections::{BTreeSet, HashMap};
use std::net::{IpAddr, Ipv4Addr};

use super::journal::RoomId;
use crate::Why;

const GAMES_PER_ADDRESS: usize = 100;
/// The rooms of a maker who has no limit, or is not known, are counted under this address.
const ANYONE: IpAddr = IpAddr::V4(Ipv4Addr::UNSPECIFIED);

/// The rooms whose game is not finished. The makers' addresses are never stored.
#[derive(Default)]
pub struct Occupancy {
    rooms: HashMap<RoomId, Vec<IpAddr>>,
    by_address: HashMap<IpAddr, Holding>,
}

/// The rooms that one address has made.
#[derive(Default)]
struct Holding {
    count: usize,
    /// Those that are unplayed, with nobody present. The oldest is first.
    spare: BTreeSet<RoomId>,
}

impl Occupancy {
    /// Counts a room, or counts it anew.
    pub fn insert(&mut self, room: RoomId, makers: &[IpAddr], is_spare: bool) {
        self.remove(room);
        let makers = if makers.is_empty() { &[ANYONE] } else { makers };
        for &address in makers {
            let holding = self.by_address.entry(address).or_default();
            holding.count += 1;
            if is_spare {
                holding.spare.insert(room);
            }
        }
        self.rooms.insert(room, makers.to_vec());
    }

    pub fn contains(&self, room: RoomId) -> bool {
        self.rooms.contains_key(&room)
    }

    pub fn remove(&mut self, room: RoomId) {
        for address in self.rooms.remove(&room).unwrap_or_default() {
            let holding = self.by_address.entry(address).or_default();
            holding.count -= 1;
            holding.spare.remove(&room);
            if holding.count == 0 {
                self.by_address.remove(&address);
            }
        }
    }

    /// The room that must go, if one must, before these makers can have another.
    ///
    /// An address that is at its own limit gives up one of its own. On a full server, the address
    /// with the most unplayed games gives one up, so that a flood pushes out nobody else's.
    pub fn room_to_drop(
        &self,
        makers: &[IpAddr],
        most_games: usize,
        may_go: impl Fn(RoomId) -> bool,
    ) -> Result<Option<RoomId>, Why> {
        let mut own = makers.iter().filter_map(|address| self.by_address.get(address));
        let at_limit = own.find(|holding| holding.count >= GAMES_PER_ADDRESS);
        let giver = if at_limit.is_some() {
            at_limit
        } else if self.rooms.len() >= most_games {
            self.by_address.values().max_by_key(|holding| holding.spare.len())
        } else {
            return Ok(None);
        };
        let oldest = giver.and_then(|holding| holding.spare.iter().copied().find(|&id| may_go(id)));
        oldest.map(Some).ok_or(Why::TooManyGames)
    }
}
