//! How much a server takes: games, connections, and how fast either may come.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use crate::net::table::Time;
use crate::store::locked;

const CONNECTIONS_PER_ADDRESS: usize = 200;
/// Beyond the limit, so many more are answered with a refusal. Any others are closed at once.
const REFUSALS_AT_ONCE: usize = 100;
pub const MESSAGES: Rate = Rate { at_once: 100, then_one_in: 20 };
const NEW_GAMES: Rate = Rate { at_once: 30, then_one_in: 60_000 };

#[derive(Clone, Copy)]
pub struct Limits {
    pub games: usize,
    pub connections: usize,
    /// How long a game is kept after the last thing that a player did.
    pub idle: Duration,
}

#[derive(Clone, Copy)]
pub struct Rate {
    at_once: Time,
    then_one_in: Time,
}

/// Holds something to a rate: it is the time by which all so far will have been paid for.
#[derive(Clone, Copy, Default)]
pub struct Meter(Time);

impl Meter {
    pub fn allows(&mut self, rate: Rate, now: Time) -> bool {
        let paid = self.0.max(now) + rate.then_one_in;
        let allows = paid <= now + rate.at_once * rate.then_one_in;
        self.0 = if allows { paid } else { self.0 };
        allows
    }
}

/// Counts connections and new games. Loopback has no limits of its own, as a proxy brings everyone
/// from there.
#[derive(Clone)]
pub struct Door {
    most: usize,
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
}

impl Door {
    pub fn new(most: usize) -> Self {
        Self { most, counts: Arc::default() }
    }

    pub fn admit(&self, from: IpAddr) -> Option<Admission> {
        let (from, mut counts) = (household(from), self.counts());
        let own = counts.by_address.get(&from).copied().unwrap_or(0);
        let is_served =
            counts.served < self.most && (from.is_loopback() || own < CONNECTIONS_PER_ADDRESS);
        if is_served {
            counts.served += 1;
            counts.by_address.insert(from, own + 1);
        } else if counts.refused < REFUSALS_AT_ONCE {
            counts.refused += 1;
        } else {
            return None;
        }
        Some(Admission { door: self.clone(), from, is_served })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        locked(&self.counts)
    }
}

impl Admission {
    /// `proxied` is the address that a proxy names. Only one on loopback is believed.
    pub fn may_make_game(&self, proxied: Option<IpAddr>, now: Time) -> bool {
        let from = proxied.filter(|_| self.from.is_loopback()).map_or(self.from, household);
        let makers = &mut self.door.counts().makers;
        makers.retain(|_, meter| meter.0 > now);
        from.is_loopback() || makers.entry(from).or_default().allows(NEW_GAMES, now)
    }
}

impl Drop for Admission {
    fn drop(&mut self) {
        let mut counts = self.door.counts();
        if !self.is_served {
            return counts.refused -= 1;
        }
        counts.served -= 1;
        if let Some(own) = counts.by_address.remove(&self.from).filter(|&own| own > 1) {
            counts.by_address.insert(self.from, own - 1);
        }
    }
}

/// Under IPv6 one household has a whole /64.
fn household(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(v6) if !v6.is_loopback() => IpAddr::V6((v6.to_bits() >> 64 << 64).into()),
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

    #[test]
    fn one_household_cannot_take_every_place() {
        let (door, address) = (Door::new(1000), |text: &str| text.parse().unwrap());
        let many =
            Vec::from_iter((0..400).filter_map(|n| door.admit(address(&format!("fd00::{n}")))));
        assert_eq!(many.iter().filter(|it| it.is_served).count(), 200);
        assert_eq!(many.len(), 300);
        assert_eq!((0..100).filter(|_| many[0].may_make_game(Some(address("::1")), 0)).count(), 30);
        let other = door.admit(address("10.0.0.2")).unwrap();
        assert!(other.is_served && other.may_make_game(None, 0));
        drop(many);
        assert!(door.admit(address("fd00::1")).unwrap().is_served);
    }
}
