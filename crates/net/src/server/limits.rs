//! How much a server takes: games, connections, and how fast either may come.

use std::collections::HashMap;
use std::hash::Hash;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use wuzi_store::locked;

use crate::ErrorCode;
use crate::log::Time;

/// One address may have this share of the connections. A whole school can be behind one router, and
/// each of its phones opens several.
const SHARE_OF_CONNECTIONS: usize = 10;
/// One address may have so many connections, however small the server is.
const MIN_CONNECTIONS_PER_ADDRESS: usize = 400;
/// How many file handles are needed beside those of the connections that are served.
#[cfg(unix)]
const SPARE_FILES: usize = 164;
/// Beyond the limit, so many more are answered with a refusal. Any others are closed at once.
const REFUSALS_AT_ONCE: usize = 100;
/// The rate of messages on one socket.
pub const MESSAGES: Rate = Rate { burst: 100, interval: 20 };
/// The rate of rematches at one link. Each adds a game that is kept for good.
pub const REMATCHES: Rate = Rate { burst: 200, interval: 10_000 };
/// The rate of new games from one address.
pub const NEW_GAMES: Rate = Rate { burst: 30, interval: 60_000 };
/// The rate of new clubs from one address.
pub const NEW_CLUBS: Rate = Rate { burst: 10, interval: 600_000 };
/// The rate of one member's requests to their club.
pub const MEMBER_REQUESTS: Rate = Rate { burst: 30, interval: 2000 };
/// The rate of the organiser's requests, and that of all who join by a club's code.
pub const CLUB_REQUESTS: Rate = Rate { burst: 1000, interval: 100 };

/// How much a server takes.
#[derive(Clone, Copy)]
pub struct Limits {
    /// The most unfinished games that may be open.
    pub games: usize,
    /// The most connections at once.
    pub connections: usize,
    /// How long an unfinished game stays open with nobody present and no clock running.
    pub idle: Duration,
    /// Whether a game that has begun is then deleted. Otherwise it only stops counting.
    pub deletes_abandoned: bool,
}

/// A rate: `burst` events at once, and then one in each `interval` of milliseconds.
#[derive(Clone, Copy)]
pub struct Rate {
    burst: Time,
    interval: Time,
}

/// A rate limiter (GCRA).
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct RateLimiter {
    /// The time by which a whole burst is allowed again.
    refilled_at: Time,
}

impl RateLimiter {
    /// Counts one event and returns `true`, unless that event would exceed the rate.
    pub fn allows(&mut self, rate: Rate, now: Time) -> bool {
        let refilled_at = self.refilled_at.max(now) + rate.interval;
        if refilled_at > now + rate.burst * rate.interval {
            return false;
        }
        self.refilled_at = refilled_at;
        true
    }
}

/// A rate limiter for each of many keys, such as addresses.
pub struct RateLimiters<K>(Mutex<HashMap<K, RateLimiter>>);

impl<K> Default for RateLimiters<K> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<K: Copy + Eq + Hash> RateLimiters<K> {
    /// Counts one event against each of these keys, unless that would exceed the rate of one.
    pub fn count(&self, keys: &[K], rate: Rate, now: Time) -> Result<(), ErrorCode> {
        let mut limiters = locked(&self.0);
        limiters.retain(|_, limiter| limiter.refilled_at > now);
        let mut charged = Vec::new();
        for key in keys {
            let mut limiter = limiters.get(key).copied().unwrap_or_default();
            if !limiter.allows(rate, now) {
                return Err(ErrorCode::TooFast);
            }
            charged.push((*key, limiter));
        }
        limiters.extend(charged);
        Ok(())
    }
}

/// The limit on connections, in all and for each address. Loopback and the named proxies have no
/// limits of their own, since every client may come through them.
#[derive(Clone)]
pub struct ConnectionLimit {
    max_connections: usize,
    proxies: Arc<[IpAddr]>,
    counts: Arc<Mutex<Counts>>,
}

#[derive(Default)]
struct Counts {
    served: usize,
    refused: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// One connection, counted until this is dropped.
pub struct Admission {
    limit: ConnectionLimit,
    from: IpAddr,
    /// Whether the connection is within the limits. If not, it is only told that the server is
    /// full.
    pub is_served: bool,
    _slot: Option<AddressSlot>,
}

/// One of an address's connections, counted until this is dropped.
pub struct AddressSlot {
    limit: ConnectionLimit,
    address: IpAddr,
}

impl ConnectionLimit {
    pub fn new(max_connections: usize, proxies: &[IpAddr]) -> Self {
        let proxies = proxies.iter().map(IpAddr::to_canonical).collect();
        Self { max_connections, proxies, counts: Arc::default() }
    }

    /// Counts a new connection. Returns `None` if it is to be closed without an answer.
    pub fn admit(&self, from: IpAddr) -> Option<Admission> {
        let is_trusted = self.trusts(from);
        let slot = if is_trusted { None } else { self.slot_for(subnet(from)) };
        let mut counts = self.counts();
        let is_served = counts.served < self.max_connections && (is_trusted || slot.is_some());
        if is_served {
            counts.served += 1;
        } else if counts.refused < REFUSALS_AT_ONCE {
            counts.refused += 1;
        } else {
            return None;
        }
        Some(Admission { limit: self.clone(), from, is_served, _slot: slot })
    }

    fn trusts(&self, address: IpAddr) -> bool {
        let address = address.to_canonical();
        address.is_loopback() || self.proxies.contains(&address)
    }

    /// Counts a connection against an address, unless that address is at its limit.
    fn slot_for(&self, address: IpAddr) -> Option<AddressSlot> {
        let most = MIN_CONNECTIONS_PER_ADDRESS.max(self.max_connections / SHARE_OF_CONNECTIONS);
        let mut counts = self.counts();
        let count = counts.by_address.entry(address).or_default();
        if *count >= most {
            return None;
        }
        *count += 1;
        Some(AddressSlot { limit: self.clone(), address })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        locked(&self.counts)
    }
}

impl Admission {
    /// Returns the addresses that a request counts against, given those in its `X-Real-IP` and
    /// `X-Forwarded-For`. Only a trusted proxy's headers are believed.
    ///
    /// A proxy may set one header and pass the other on as the client wrote it. So where the two
    /// differ, the request counts against both.
    pub fn clients(&self, real_ip: &[IpAddr], forwarded_for: &[IpAddr]) -> Vec<IpAddr> {
        if !self.limit.trusts(self.from) {
            return vec![subnet(self.from)];
        }
        let mut clients = Vec::new();
        for header in [real_ip, forwarded_for] {
            // Each proxy adds to the end, so nothing before the last untrusted address is believed.
            if let Some(&nearest) = header.iter().rfind(|&&address| !self.limit.trusts(address)) {
                clients.push(subnet(nearest));
            }
        }
        clients.dedup();
        clients
    }

    /// Counts a socket that comes through a proxy against its clients, if they may have another.
    pub fn slots_for(&self, clients: &[IpAddr]) -> Option<Vec<AddressSlot>> {
        if !self.limit.trusts(self.from) {
            return Some(Vec::new());
        }
        clients.iter().map(|&client| self.limit.slot_for(client)).collect()
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut counts = self.limit.counts();
        if self.is_served {
            counts.served -= 1;
        } else {
            counts.refused -= 1;
        }
    }
}

impl Drop for AddressSlot {
    fn drop(&mut self) {
        let by_address = &mut self.limit.counts().by_address;
        if let Some(count) = by_address.remove(&self.address).filter(|&count| count > 1) {
            by_address.insert(self.address, count - 1);
        }
    }
}

/// Returns the address that limits are counted under. In IPv6 that is the /64, because one
/// household has all of it.
fn subnet(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) => IpAddr::V6((v6.to_bits() >> 64 << 64).into()),
        other => other,
    }
}

/// Asks the system for enough file handles, and returns how many connections it has allowed.
#[cfg(unix)]
pub fn reserve_file_handles(connections: usize) -> usize {
    let wanted = connections.saturating_add(SPARE_FILES) as u64;
    let given = rlimit::increase_nofile_limit(wanted).unwrap_or(wanted).min(wanted);
    (given as usize).saturating_sub(SPARE_FILES).max(1)
}

/// Returns how many connections the system allows, which is all that are asked for.
#[cfg(not(unix))]
pub fn reserve_file_handles(connections: usize) -> usize {
    connections
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rate_limiter_takes_a_burst_and_then_its_rate() {
        let mut limiter = RateLimiter::default();
        let mut taken = |now| (0..1000).filter(|_| limiter.allows(MESSAGES, now)).count();
        assert_eq!([taken(5000), taken(5000), taken(6000), taken(60_000)], [100, 0, 50, 100]);
    }

    fn address(text: &str) -> IpAddr {
        text.parse().unwrap()
    }

    #[test]
    fn one_subnet_cannot_take_every_connection() {
        let limit = ConnectionLimit::new(1000, &[]);
        let many =
            Vec::from_iter((0..600).filter_map(|n| limit.admit(address(&format!("fd00::{n}")))));
        assert_eq!(many.iter().filter(|admission| admission.is_served).count(), 400);
        assert_eq!(many.len(), 500);
        let clients = many[0].clients(&[address("::1")], &[address("10.0.0.2")]);
        assert_eq!(clients, [address("fd00::")], "a stranger's headers are not believed");
        let makers = RateLimiters::default();
        assert_eq!((0..100).filter(|_| makers.count(&clients, NEW_GAMES, 0).is_ok()).count(), 30);
        let other = limit.admit(address("10.0.0.2")).unwrap();
        assert!(other.is_served && makers.count(&other.clients(&[], &[]), NEW_GAMES, 0).is_ok());
        drop(many);
        assert!(limit.admit(address("fd00::1")).unwrap().is_served);
    }

    #[test]
    fn a_school_behind_one_router_has_a_tenth_of_a_large_server() {
        let limit = ConnectionLimit::new(20_000, &[]);
        let many = Vec::from_iter((0..2050).filter_map(|_| limit.admit(address("10.0.0.2"))));
        assert_eq!(many.iter().filter(|admission| admission.is_served).count(), 2000);
    }

    #[test]
    fn a_named_proxy_has_no_limit_and_each_of_its_clients_has_their_own() {
        let [proxy, forged, client] = ["10.0.0.1", "10.9.9.9", "10.0.0.2"].map(address);
        let limit = ConnectionLimit::new(1000, &[proxy]);
        let many = Vec::from_iter((0..600).filter_map(|_| limit.admit(proxy)));
        assert_eq!(many.iter().filter(|admission| admission.is_served).count(), 600);
        assert_eq!(many[0].clients(&[], &[forged, client, proxy]), [client]);
        assert_eq!(many[0].clients(&[client], &[client]), [client]);
        assert_eq!(many[0].clients(&[forged], &[client]), [forged, client]);
        let slots =
            Vec::from_iter(many.iter().filter_map(|admission| admission.slots_for(&[client])));
        assert_eq!(slots.len(), 400);
        assert!(many[0].slots_for(&[forged]).is_some());
    }
}
