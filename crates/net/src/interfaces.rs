//! This machine's addresses and ports.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use if_addrs::{IfAddr, Ifv4Addr};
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

/// Each with its interface's name.
pub(crate) fn networks() -> Vec<(String, Ifv4Addr)> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
    let v4 = interfaces.filter_map(|interface| match interface.addr {
        IfAddr::V4(network) => Some((interface.name, network)),
        IfAddr::V6(_) => None,
    });
    v4.collect()
}

/// Where a listener on `bound` can be reached, the likeliest to work from another machine first.
pub fn own_addresses(bound: SocketAddr) -> Vec<SocketAddr> {
    if !bound.ip().is_unspecified() {
        return vec![bound];
    }
    let mut networks = networks();
    networks.retain(|(_, network)| !network.is_loopback());
    networks.sort_by_key(|(name, network)| {
        (
            is_virtual(name),
            network.is_link_local(),
            !network.ip.is_private(),
        )
    });
    let mut ips: Vec<_> = networks.iter().map(|(_, network)| network.ip).collect();
    if ips.is_empty() {
        ips.push(Ipv4Addr::LOCALHOST);
    }
    ips.into_iter()
        .map(|ip| SocketAddr::new(ip.into(), bound.port()))
        .collect()
}

/// Adapters of containers, virtual machines and VPNs, by their usual names.
fn is_virtual(name: &str) -> bool {
    let prefixes = [
        "docker",
        "br-",
        "veth",
        "virbr",
        "vmnet",
        "vmware",
        "vbox",
        "tun",
        "utun",
        "tap",
        "wg",
        "tailscale",
        "zt",
    ];
    prefixes
        .iter()
        .any(|prefix| name.to_ascii_lowercase().starts_with(prefix))
}

/// Another machine's addresses, those on a network of this one first, and loopback last.
pub(crate) fn nearest_first(ips: &mut [IpAddr]) {
    let networks = networks();
    ips.sort_by_cached_key(|&ip| {
        let shares = |network: &Ifv4Addr| match ip {
            IpAddr::V4(ip) => ip & network.netmask == network.ip & network.netmask,
            IpAddr::V6(_) => false,
        };
        let near = networks
            .iter()
            .any(|(name, network)| !is_virtual(name) && shares(network));
        (ip.is_loopback(), !near, ip)
    });
}
