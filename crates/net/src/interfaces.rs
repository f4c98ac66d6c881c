//! This machine's addresses and ports.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, UdpSocket};

use if_addrs::IfAddr;
use strum::{IntoStaticStr, VariantNames};
use tokio::net::TcpListener;

pub const DEFAULT_PORT: u16 = 7757;
const PORTS_TRIED: u16 = 64;

/// Takes the next free port if the default one is busy. Any other port is taken as it is.
pub async fn bind(address: SocketAddr) -> io::Result<TcpListener> {
    let mut bound = TcpListener::bind(address).await;
    let spare =
        (DEFAULT_PORT + 1..DEFAULT_PORT + PORTS_TRIED).filter(|_| address.port() == DEFAULT_PORT);
    for port in spare {
        match &bound {
            // Windows says that permission is denied for a port that Hyper-V has reserved.
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::AddrInUse | io::ErrorKind::PermissionDenied
                ) =>
            {
                bound = TcpListener::bind((address.ip(), port)).await;
            }
            _ => break,
        }
    }
    bound
}

/// One IPv4 address of an adapter that is connected.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Interface {
    pub name: String,
    pub address: Ipv4Addr,
    /// How many leading bits the addresses of its subnet share.
    pub prefix: u8,
    pub kind: InterfaceKind,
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
    fn of(name: &str, address: Ipv4Addr, point_to_point: bool) -> InterfaceKind {
        let name = name.to_ascii_lowercase();
        let begins = |words: &str| words.split(' ').any(|word| name.starts_with(word));
        let vpns = "tun utun tap wg wireguard tailscale zt zerotier hamachi nordlynx ipsec";
        // Proxies that pose as adapters use the block that is reserved for benchmarks.
        let proxy = matches!(address.octets(), [198, 18 | 19, ..]);
        if point_to_point || proxy || begins(vpns) || name.contains("vpn") {
            InterfaceKind::Vpn
        } else if begins("docker podman lxc lxd br- veth virbr vmnet vmware vbox virtualbox") {
            InterfaceKind::Virtual
        } else if address.is_link_local() {
            InterfaceKind::SelfAssigned
        } else {
            InterfaceKind::Lan
        }
    }
}

impl Interface {
    pub fn shares_subnet_with(&self, other: IpAddr) -> bool {
        let IpAddr::V4(other) = other else {
            return false;
        };
        (other.to_bits() ^ self.address.to_bits()).leading_zeros() >= self.prefix.into()
    }
}

/// All but loopback, the likeliest to reach other players first.
pub(crate) fn interfaces() -> Vec<Interface> {
    let all = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let mut interfaces: Vec<_> = all
        .filter(|adapter| adapter.is_oper_up() && !adapter.is_loopback())
        .filter_map(|adapter| match adapter.addr {
            IfAddr::V4(network) => Some(Interface {
                kind: InterfaceKind::of(&adapter.name, network.ip, adapter.is_p2p),
                name: adapter.name,
                address: network.ip,
                prefix: network.prefixlen,
            }),
            IfAddr::V6(_) => None,
        })
        .collect();
    interfaces.sort_by_key(|interface| (interface.kind, !interface.address.is_private()));
    interfaces
}

/// The address of this machine that the system would call `other` from. It sends nothing.
pub fn route_to(other: SocketAddr) -> Option<IpAddr> {
    let socket = UdpSocket::bind((Ipv4Addr::UNSPECIFIED, 0)).ok()?;
    socket.connect(other).ok()?;
    Some(socket.local_addr().ok()?.ip())
}

/// Where a listener on `bound` can be reached, the likeliest to work from another machine first.
pub fn own_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut ips: Vec<_> = interfaces().iter().map(|it| it.address).collect();
    if ips.is_empty() {
        ips.push(Ipv4Addr::LOCALHOST);
    }
    ips.into_iter()
        .map(|ip| SocketAddr::new(ip.into(), bound.port()))
        .collect()
}

/// Another machine's addresses, those on a network of this one first, and loopback last.
pub(crate) fn nearest_first(ips: &mut [IpAddr]) {
    let interfaces = interfaces();
    ips.sort_by_cached_key(|&ip| {
        let shared = interfaces.iter().position(|it| it.shares_subnet_with(ip));
        (ip.is_loopback(), shared.unwrap_or(usize::MAX), ip)
    });
}

#[cfg(test)]
mod tests {
    use super::InterfaceKind::*;
    use super::*;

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
        ];
        for (name, address, kind) in cases {
            let address = address.parse().unwrap();
            assert_eq!(InterfaceKind::of(name, address, false), kind, "{name}");
            assert_eq!(InterfaceKind::of(name, address, true), Vpn, "{name}");
        }
    }
}
