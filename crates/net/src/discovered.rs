//! A table as mDNS describes it, and the limits on what is kept of that.

use std::net::{IpAddr, SocketAddr};

use crate::interfaces::nearest_first;

pub(crate) const SERVICE: &str = "_doudizhu._tcp.local.";
pub(crate) const MOST_TABLES: usize = 64;
const MOST_ADDRESSES: usize = 8;
pub(crate) const MOST_ENTRIES: usize = 32;

/// TXT entries, each under 255 bytes.
pub type Announcement = Vec<(String, String)>;

/// A table as its announcement describes it. Nothing in it is checked, beyond its size.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Discovered {
    pub addresses: Vec<SocketAddr>,
    pub text: Announcement,
}

impl Discovered {
    pub(crate) fn new(mut ips: Vec<IpAddr>, port: u16, text: Announcement) -> Discovered {
        ips.retain(|ip| !ip.is_unspecified() && !ip.is_multicast());
        nearest_first(&mut ips);
        let addresses = ips
            .into_iter()
            .take(MOST_ADDRESSES)
            .map(|ip| SocketAddr::new(ip, port));
        Discovered {
            addresses: addresses.collect(),
            text,
        }
    }

    /// mDNS limits the rate of each record separately, so a table may be resolved before its text
    /// comes.
    pub(crate) fn is_whole(&self) -> bool {
        !self.addresses.is_empty() && !self.text.is_empty()
    }
}
