//! What a host tells its guests to type.

use std::net::{Ipv4Addr, SocketAddr};

use crate::interfaces::{Interface, InterfaceKind, interfaces, route_to};

/// Reserved for documentation, so only the default route leads there.
const FAR_AWAY: (Ipv4Addr, u16) = (Ipv4Addr::new(203, 0, 113, 1), 9);

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct OwnAddress {
    pub address: SocketAddr,
    /// `None` for loopback, and for an address that was asked for and is on no adapter any more.
    pub adapter: Option<Adapter>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Adapter {
    pub name: String,
    pub kind: InterfaceKind,
}

impl OwnAddress {
    pub fn is_on_lan(&self) -> bool {
        (self.adapter.as_ref()).is_some_and(|it| it.kind == InterfaceKind::Lan)
    }
}

/// Where a listener on `bound` can be reached, the likeliest to work from another machine first.
pub fn own_addresses(bound: SocketAddr) -> Vec<OwnAddress> {
    let mut fallback = bound;
    let offered = if bound.ip().is_unspecified() {
        fallback.set_ip(Ipv4Addr::LOCALHOST.into());
        let by_default = route_to(FAR_AWAY.into());
        best_first(interfaces(), |it| Some(it.address) == by_default)
    } else {
        Vec::from_iter(interfaces().into_iter().find(|it| it.address == bound.ip()))
    };
    let own = |Interface {
                   name,
                   kind,
                   address,
                   ..
               }| OwnAddress {
        address: SocketAddr::new(address, bound.port()),
        adapter: Some(Adapter { name, kind }),
    };
    match offered.is_empty() {
        false => offered.into_iter().map(own).collect(),
        true => vec![OwnAddress {
            address: fallback,
            adapter: None,
        }],
    }
}

fn best_first(mut all: Vec<Interface>, is_default: impl Fn(&Interface) -> bool) -> Vec<Interface> {
    use InterfaceKind::*;
    for interface in &mut all {
        // Hyper-V gives the real adapter a virtual one's name.
        if interface.kind == Virtual && is_default(interface) {
            interface.kind = Lan;
        }
    }
    // IPv6 addresses are long and many, so they are offered only for want of better.
    let has_ipv4 = all.iter().any(|it| it.kind == Lan && it.address.is_ipv4());
    all.retain(|it| it.address.is_ipv4() || (!has_ipv4 && it.kind <= SelfAssigned));
    all.sort_by_key(|it| (it.kind, !is_default(it)));
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    fn offered(adapters: &[(&str, &str)], by_default: &str) -> Vec<String> {
        let adapter = |&(name, address): &(&str, &str)| {
            Interface::new(name.into(), address.parse().unwrap(), 24, false)
        };
        let all = adapters.iter().map(adapter).collect();
        let best = best_first(all, |it| it.name == by_default);
        best.into_iter().map(|it| it.name).collect()
    }

    #[test]
    fn the_default_route_comes_first_unless_it_is_a_vpn() {
        let all = [
            ("bridge100", "192.168.64.1"),
            ("utun3", "10.8.0.2"),
            ("Ethernet 2", "10.1.0.1"),
            ("Wi-Fi", "192.168.1.5"),
            ("Wi-Fi", "2001:db8::5"),
        ];
        let expected = ["Wi-Fi", "Ethernet 2", "utun3", "bridge100"];
        assert_eq!(offered(&all, "Wi-Fi"), expected);
        assert_eq!(offered(&all, "utun3")[2], "utun3");
        let hyper_v = [("Ethernet 2", "10.1.0.1"), ("vEthernet (Out)", "10.2.0.1")];
        assert_eq!(offered(&hyper_v, "vEthernet (Out)")[0], "vEthernet (Out)");
    }

    #[test]
    fn without_ipv4_a_real_adapters_ipv6_is_offered() {
        let all = [
            ("docker0", "172.17.0.1"),
            ("awdl0", "fe80::2"),
            ("en1", "fe80::1"),
            ("en0", "2001:db8::5"),
        ];
        assert_eq!(offered(&all, ""), ["en0", "en1", "docker0"]);
    }
}
