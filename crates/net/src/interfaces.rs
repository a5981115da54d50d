//! The addresses by which others can reach this computer.

use std::net::Ipv4Addr;

/// An interface whose name begins in one of these ways leads to a container, a virtual machine or a VPN.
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

/// Returns the addresses at which a server that listens on `listened` is reached, the likeliest
/// first. Loopback is listed only when there is no other.
pub fn own_addresses(listened: Ipv4Addr) -> Vec<Ipv4Addr> {
    if !listened.is_unspecified() {
        return vec![listened];
    }
    let mut interfaces = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        if let if_addrs::IfAddr::V4(address) = interface.addr {
            interfaces.push((interface.name, address.ip));
        }
    }
    by_likelihood(interfaces)
}

/// Sorts named interfaces so that a home's wireless network comes first, and returns their addresses.
fn by_likelihood(mut interfaces: Vec<(String, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    interfaces.retain(|(_, address)| !address.is_loopback());
    if interfaces.is_empty() {
        return vec![Ipv4Addr::LOCALHOST];
    }
    interfaces.sort_by_key(|(name, address)| {
        let name = name.to_lowercase();
        let is_unlikely = UNLIKELY.iter().any(|start| name.starts_with(start));
        let is_at_home = address.octets()[..2] == [192, 168];
        let is_wireless = name.starts_with('w');
        (address.is_link_local(), is_unlikely, !address.is_private(), !is_at_home, !is_wireless)
    });
    interfaces.into_iter().map(|(_, address)| address).collect()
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
