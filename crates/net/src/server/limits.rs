//! How much a server takes: games, connections, and how fast either may come.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_store::locked;

use crate::table::Time;

const CONNECTIONS_PER_ADDRESS: usize = 200;
/// Beyond the limit, so many more are answered with a refusal. Any others are closed at once.
const REFUSALS_AT_ONCE: usize = 100;
pub const MESSAGES: Rate = Rate { at_once: 100, then_one_in: 20 };
/// The rate of rematches at one link. Each adds a game that is kept for good.
pub const REMATCHES: Rate = Rate { at_once: 200, then_one_in: 10_000 };
const NEW_GAMES: Rate = Rate { at_once: 30, then_one_in: 60_000 };

#[derive(Clone, Copy)]
pub struct Limits {
    pub games: usize,
    pub connections: usize,
    /// How long an unfinished game stays open with nobody present and no clock running.
    pub idle: Duration,
    /// Whether a game that has begun is then deleted. Otherwise it only stops counting.
    pub deletes_abandoned: bool,
}

#[derive(Clone, Copy)]
pub struct Rate {
    at_once: Time,
    then_one_in: Time,
}

/// Holds something to a rate: it is the time by which all so far will have been paid for.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Meter(Time);

impl Meter {
    pub fn allows(&mut self, rate: Rate, now: Time) -> bool {
        let paid = self.0.max(now) + rate.then_one_in;
        let allows = paid <= now + rate.at_once * rate.then_one_in;
        self.0 = if allows { paid } else { self.0 };
        allows
    }
}

/// Counts connections and new games. Loopback and the named proxies have no limits of their own,
/// as they bring everyone.
#[derive(Clone)]
pub struct Door {
    most: usize,
    proxies: Arc<[IpAddr]>,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    served: usize,
    refused: usize,
    by_address: HashMap<IpAddr, usize>,
    makers: HashMap<IpAddr, Meter>,
}

/// One connection, counted until this is dropped.
pub struct Admission {
    door: Door,
    from: IpAddr,
    /// Otherwise it is only to be told that there is no room.
    pub is_served: bool,
    _place: Option<Place>,
}

/// One of an address's connections, counted until this is dropped.
pub struct Place {
    door: Door,
    address: IpAddr,
}

impl Door {
    pub fn new(most: usize, proxies: &[IpAddr]) -> Self {
        let proxies = proxies.iter().map(IpAddr::to_canonical).collect();
        Self { most, proxies, counts: Arc::default() }
    }

    pub fn admit(&self, from: IpAddr) -> Option<Admission> {
        let is_trusted = self.trusts(from);
        let place = if is_trusted { None } else { self.place_for(household(from)) };
        let mut counts = self.counts();
        let is_served = counts.served < self.most && (is_trusted || place.is_some());
        if is_served {
            counts.served += 1;
        } else if counts.refused < REFUSALS_AT_ONCE {
            counts.refused += 1;
        } else {
            return None;
        }
        Some(Admission { door: self.clone(), from, is_served, _place: place })
    }

    fn trusts(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        address.is_loopback() || self.proxies.contains(&address)
    }

    fn place_for(&self, address: IpAddr) -> Option<Place> {
        let mut counts = self.counts();
        let count = counts.by_address.entry(address).or_default();
        if *count >= CONNECTIONS_PER_ADDRESS {
            return None;
        }
        *count += 1;
        Some(Place { door: self.clone(), address })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        locked(&self.counts)
    }
}

impl Admission {
    /// The addresses that a request counts against, given those in its `X-Real-IP` and
    /// `X-Forwarded-For`. Only a trusted proxy's headers are believed.
    ///
    /// A proxy may set one header and pass the other on as the client wrote it. So where the two
    /// differ, the request counts against both.
    pub fn clients(&self, real_ip: &[IpAddr], forwarded_for: &[IpAddr]) -> Vec<IpAddr> {
        if !self.door.trusts(self.from) {
            return vec![household(self.from)];
        }
        let mut clients = Vec::new();
        for header in [real_ip, forwarded_for] {
            // Each proxy adds to the end, so whatever comes before a stranger is that stranger's word.
            let nearest = header.iter().rfind(|&&address| !self.door.trusts(address));
            clients.extend(nearest.map(|&address| household(address)));
        }
        clients.dedup();
        clients
    }

    /// Counts a socket that comes through a proxy against its clients, if they may have another.
    pub fn places_for(&self, clients: &[IpAddr]) -> Option<Vec<Place>> {
        if !self.door.trusts(self.from) {
            return Some(Vec::new());
        }
        clients.iter().map(|&client| self.door.place_for(client)).collect()
    }

    pub fn may_make_game(&self, clients: &[IpAddr], now: Time) -> bool {
        let makers = &mut self.door.counts().makers;
        makers.retain(|_, meter| meter.0 > now);
        let mut charged = Vec::new();
        for client in clients {
            let mut meter = makers.get(client).copied().unwrap_or_default();
            if !meter.allows(NEW_GAMES, now) {
                return false;
            }
            charged.push((*client, meter));
        }
        makers.extend(charged);
        true
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut counts = self.door.counts();
        if self.is_served {
            counts.served -= 1;
        } else {
            counts.refused -= 1;
        }
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let by_address = &mut self.door.counts().by_address;
        if let Some(count) = by_address.remove(&self.address).filter(|&count| count > 1) {
            by_address.insert(self.address, count - 1);
        }
    }
}

/// Under IPv6 one household has a whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => IpAddr::V6((v6.to_bits() >> 64 << 64).into()),
        other => other,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_meter_takes_a_burst_and_then_its_rate() {
        let mut meter = Meter::default();
        let mut taken = |now| (0..1000).filter(|_| meter.allows(MESSAGES, now)).count();
        assert_eq!([taken(5000), taken(5000), taken(6000), taken(60_000)], [100, 0, 50, 100]);
    }

    fn address(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn one_household_cannot_take_every_place() {
        let door = Door::new(1000, &[]);
        let many =
            Vec::from_iter((0..400).filter_map(|n| door.admit(address(&format!("fd00::{n}")))));
        assert_eq!(many.iter().filter(|it| it.is_served).count(), 200);
        assert_eq!(many.len(), 300);
        let clients = many[0].clients(&[address("::1")], &[address("10.0.0.2")]);
        assert_eq!(clients, [address("fd00::")], "a stranger's headers are not believed");
        assert_eq!((0..100).filter(|_| many[0].may_make_game(&clients, 0)).count(), 30);
        let other = door.admit(address("10.0.0.2")).unwrap();
        assert!(other.is_served && other.may_make_game(&other.clients(&[], &[]), 0));
        drop(many);
        assert!(door.admit(address("fd00::1")).unwrap().is_served);
    }

    #[test]
    fn a_named_proxy_has_no_limit_and_each_of_its_clients_has_their_own() {
        let [proxy, forged, client] = ["10.0.0.1", "10.9.9.9", "10.0.0.2"].map(address);
        let door = Door::new(1000, &[proxy]);
        let many = Vec::from_iter((0..400).filter_map(|_| door.admit(proxy)));
        assert_eq!(many.iter().filter(|it| it.is_served).count(), 400);
        assert_eq!(many[0].clients(&[], &[forged, client, proxy]), [client]);
        assert_eq!(many[0].clients(&[client], &[client]), [client]);
        assert_eq!(many[0].clients(&[forged], &[client]), [forged, client]);
        let places = Vec::from_iter(many.iter().filter_map(|it| it.places_for(&[client])));
        assert_eq!(places.len(), 200);
        assert!(many[0].places_for(&[forged]).is_some());
    }
}
