//! Where the window's own servers listen, and the browser that shows their pages.

use std::net::{Ipv4Addr, SocketAddr};

use bevy::prelude::*;
use wuzi_net::{Address, own_addresses};

/// The address on which the window's own servers listen.
#[derive(Resource, Clone, Copy)]
pub struct Network {
    pub address: Ipv4Addr,
    /// The port that a game with a friend tries first, so that one rule in a firewall is enough.
    pub port: u16,
    /// The port that a new club tries first.
    pub club_port: u16,
    /// Opens a link in the player's browser, and returns whether that could be started.
    pub open_in_browser: fn(&str) -> bool,
}

impl Default for Network {
    fn default() -> Self {
        Self {
            address: Ipv4Addr::UNSPECIFIED,
            port: 7555,
            club_port: 7556,
            open_in_browser: |link| open::that_detached(link).is_ok(),
        }
    }
}

impl Network {
    /// Returns the addresses by which others may reach a server on this port, the likeliest first.
    pub fn addresses(self, port: u16) -> Vec<Address> {
        let address_of = |ip| Address::of_socket(SocketAddr::from((ip, port)));
        own_addresses(self.address).into_iter().map(address_of).collect()
    }
}
