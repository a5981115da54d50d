//! The addresses by which a friend can reach this computer.

use std::net::Ipv4Addr;

use bevy::prelude::*;

/// How the names of interfaces begin that lead to containers, virtual machines or a VPN.
const UNLIKELY: [&str; 13] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vbox",
    "virtualbox",
    "vmnet",
    "vmware",
    "tun",
    "utun",
    "tap",
    "wg",
];

/// Where the window's own server listens.
#[derive(Resource, Clone, Copy)]
pub struct Network {
    pub address: Ipv4Addr,
    /// The first to try, so that one rule in a firewall is enough.
    pub port: u16,
}

impl Default for Network {
    fn default() -> Self {
        Self { address: Ipv4Addr::UNSPECIFIED, port: 7555 }
    }
}

impl Network {
    /// The likeliest first. Loopback comes only when there is no other.
    pub fn addresses(self) -> Vec<Ipv4Addr> {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        let own =
            interfaces.filter(|_| self.address.is_unspecified()).filter_map(|it| match it.addr {
                if_addrs::IfAddr::V4(v4) => Some((it.name, v4.ip)),
                if_addrs::IfAddr::V6(_) => None,
            });
        by_likelihood(own.collect())
    }
}

fn by_likelihood(mut all: Vec<(String, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    all.retain(|(_, address)| !address.is_loopback());
    all.sort_by_key(|(name, address)| {
        let name = name.to_lowercase();
        let is_unlikely = UNLIKELY.iter().any(|start| name.starts_with(start));
        let is_at_home = address.octets()[..2] == [192, 168];
        (
            address.is_link_local(),
            is_unlikely,
            !address.is_private(),
            !is_at_home,
            !name.starts_with('w'),
        )
    });
    let alone = all.is_empty().then_some(Ipv4Addr::LOCALHOST);
    all.into_iter().map(|(_, address)| address).chain(alone).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_first() {
        let ranked = |all: &[(&str, &str)]| {
            let all =
                all.iter().map(|(name, address)| (name.to_string(), address.parse().unwrap()));
            Vec::from_iter(by_likelihood(all.collect()).iter().map(ToString::to_string))
        };
        let laptop = [
            ("lo", "127.0.0.1"),
            ("virbr0", "192.168.122.1"),
            ("eth1", "169.254.3.3"),
            ("tailscale0", "100.64.0.7"),
            ("wlp2s0", "10.0.0.23"),
        ];
        assert_eq!(ranked(&laptop), ["10.0.0.23", "100.64.0.7", "192.168.122.1", "169.254.3.3"]);
        assert_eq!(
            ranked(&[("vEthernet (WSL)", "172.20.0.1"), ("Wi-Fi", "172.16.0.9")])[0],
            "172.16.0.9"
        );
        assert_eq!(ranked(&laptop[..1]), ["127.0.0.1"]);
    }
}
