//! This machine's adapters and their addresses.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr, SocketAddrV6, UdpSocket};

use if_addrs::IfAddr;
use strum::{IntoStaticStr, VariantNames};

/// Adapters that a link-local address is tried on.
const MOST_ZONES: usize = 8;

/// One address of an adapter that is connected.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Interface {
    pub name: String,
    pub address: IpAddr,
    /// How many leading bits the addresses of its subnet share.
    pub prefix: u8,
    pub kind: InterfaceKind,
    index: Option<u32>,
}

/// A guess from the adapter's name and address. Kinds sort by how likely other players are to be
/// reachable through them.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum InterfaceKind {
    Lan,
    /// No router gave it an address.
    SelfAssigned,
    Vpn,
    /// Of containers or virtual machines.
    Virtual,
}

impl InterfaceKind {
    fn of(name: &str, address: IpAddr, point_to_point: bool) -> InterfaceKind {
        let name = name.to_ascii_lowercase();
        let begins = |words: &str| words.split(' ').any(|word| name.starts_with(word));
        let vpns = "tun utun tap wg wireguard tailscale zt zerotier hamachi nordlynx ipsec";
        let machines = "docker podman lxc lxd br- veth virbr vmnet vmware vbox virtualbox cni";
        let of_macos = "bridge1 vmenet vnic awdl llw anpi";
        let (octets, self_assigned) = match address {
            IpAddr::V4(ip) => (ip.octets(), ip.is_link_local()),
            IpAddr::V6(ip) => ([0; 4], ip.is_unicast_link_local()),
        };
        // Proxies that pose as adapters use the block that is reserved for benchmarks.
        let proxy = matches!(octets, [198, 18 | 19, ..]);
        // Windows calls VirtualBox's adapter "Ethernet 2", but it keeps its usual address.
        let virtualbox = octets == [192, 168, 56, 1];
        if point_to_point || proxy || begins(vpns) || name.contains("vpn") {
            InterfaceKind::Vpn
        } else if begins(machines) || begins(of_macos) || virtualbox {
            InterfaceKind::Virtual
        } else if self_assigned {
            InterfaceKind::SelfAssigned
        } else {
            InterfaceKind::Lan
        }
    }
}

impl Interface {
    pub(crate) fn new(name: String, address: IpAddr, prefix: u8, p2p: bool) -> Interface {
        Interface {
            kind: InterfaceKind::of(&name, address, p2p),
            name,
            address,
            prefix,
            index: None,
        }
    }

    pub fn shares_subnet_with(&self, other: IpAddr) -> bool {
        let shared = match (self.address, other) {
            (IpAddr::V4(own), IpAddr::V4(other)) => {
                (own.to_bits() ^ other.to_bits()).leading_zeros()
            }
            (IpAddr::V6(own), IpAddr::V6(other)) => {
                (own.to_bits() ^ other.to_bits()).leading_zeros()
            }
            _ => return false,
        };
        shared >= self.prefix.into()
    }

    pub(crate) fn ipv4(&self) -> Option<Ipv4Addr> {
        match self.address {
            IpAddr::V4(ip) => Some(ip),
            IpAddr::V6(_) => None,
        }
    }

    /// A subnet of one or two addresses has none.
    pub(crate) fn broadcast(&self) -> Option<Ipv4Addr> {
        let ip = self.ipv4().filter(|_| self.prefix < 31)?;
        Some(ip | Ipv4Addr::from_bits(u32::MAX >> self.prefix))
    }
}

/// All but loopback, the likeliest to reach other players first.
pub(crate) fn interfaces() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let mut interfaces: Vec<_> = all
        .filter(|adapter| adapter.is_oper_up() && !adapter.is_loopback())
        .map(|adapter| {
            let (address, prefix) = match adapter.addr {
                IfAddr::V4(network) => (network.ip.into(), network.prefixlen),
                IfAddr::V6(network) => (network.ip.into(), network.prefixlen),
            };
            Interface {
                index: adapter.index,
                ..Interface::new(adapter.name, address, prefix, adapter.is_p2p)
            }
        })
        .collect();
    interfaces.sort_by_key(|it| {
        (
            it.kind,
            it.address.is_ipv6(),
            !it.ipv4().is_some_and(|ip| ip.is_private()),
        )
    });
    interfaces
}

/// Those that discovery may use for a process that is bound to `bound`. It uses only IPv4.
pub(crate) fn interfaces_under(bound: IpAddr) -> Vec<Interface> {
    let mut all = interfaces();
    all.retain(|it| it.address.is_ipv4() && (bound.is_unspecified() || it.address == bound));
    all
}

/// A link-local IPv6 address works only with the number of an adapter, and one machine's numbers
/// mean nothing to another. So addresses are kept without, and tried with each. It is never empty.
pub(crate) fn with_each_zone(address: SocketAddr) -> Vec<SocketAddr> {
    let mut zoned = Vec::new();
    if let IpAddr::V6(ip) = address.ip()
        && ip.is_unicast_link_local()
    {
        let links = interfaces().into_iter().filter(|it| it.address.is_ipv6());
        for index in links.filter_map(|it| it.index) {
            let address = SocketAddrV6::new(ip, address.port(), 0, index).into();
            if !zoned.contains(&address) && zoned.len() < MOST_ZONES {
                zoned.push(address);
            }
        }
    }
    zoned.extend(zoned.is_empty().then_some(address));
    zoned
}

/// The address of this machine that the system would call `other` from. It sends nothing.
pub fn route_to(other: SocketAddr) -> Option<IpAddr> {
    let any: IpAddr = match other {
        SocketAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        SocketAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    let socket = UdpSocket::bind((any, 0)).ok()?;
    socket.connect(&with_each_zone(other)[..]).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Whether `ip` is a public IPv6 address on none of this machine's networks. No router's address
/// translation keeps such a caller out, as it does over IPv4.
pub(crate) fn is_from_afar(own: impl FnOnce() -> Vec<Interface>, ip: IpAddr) -> bool {
    let is_public = matches!(ip, IpAddr::V6(ip) if ip.segments()[0] >> 13 == 1);
    // An address from DHCPv6 claims a subnet of its own.
    let widened = |it: Interface| Interface {
        prefix: it.prefix.min(64),
        ..it
    };
    is_public
        && !own()
            .into_iter()
            .any(|it| widened(it).shares_subnet_with(ip))
}

/// Sorts another machine's addresses: those on a network of this one first, and loopback last.
pub(crate) fn distance(own: &[Interface], ip: IpAddr) -> impl Ord + use<> {
    let shared = own.iter().position(|it| it.shares_subnet_with(ip));
    (ip.is_loopback(), shared.unwrap_or(usize::MAX), ip)
}

#[cfg(test)]
mod tests {
    use super::InterfaceKind::*;
    use super::*;

    #[test]
    fn only_a_public_ipv6_address_of_another_network_is_from_afar() {
        let own = || {
            vec![Interface::new(
                "en0".into(),
                "2001:db8:1:2::5".parse().unwrap(),
                128,
                false,
            )]
        };
        let cases = [
            ("2001:db8:1:3::5", true),
            ("2001:db8:1:2:a::6", false),
            ("fd77::2", false),
            ("fe80::2", false),
            ("::1", false),
            ("192.168.1.6", false),
        ];
        for (caller, is_far) in cases {
            assert_eq!(
                is_from_afar(own, caller.parse().unwrap()),
                is_far,
                "{caller}"
            );
        }
    }

    #[test]
    fn adapters_are_known_by_what_each_system_calls_them() {
        let cases = [
            ("wlp3s0", "192.168.1.5", Lan),
            ("en0", "10.0.0.5", Lan),
            ("以太网", "192.168.1.5", Lan),
            ("Wi-Fi", "169.254.3.4", SelfAssigned),
            ("utun4", "100.64.0.5", Vpn),
            ("OpenVPN TAP-Windows6", "10.8.0.2", Vpn),
            ("Meta", "198.18.0.1", Vpn),
            ("vEthernet (WSL)", "172.20.0.1", Virtual),
            ("VirtualBox Host-Only Network", "192.168.56.1", Virtual),
            ("docker0", "172.17.0.1", Virtual),
            ("bridge100", "192.168.64.1", Virtual),
            ("Ethernet 2", "192.168.56.1", Virtual),
            ("en0", "fe80::1", SelfAssigned),
        ];
        for (name, address, kind) in cases {
            let address = address.parse().unwrap();
            assert_eq!(InterfaceKind::of(name, address, false), kind, "{name}");
            assert_eq!(InterfaceKind::of(name, address, true), Vpn, "{name}");
        }
    }
}
