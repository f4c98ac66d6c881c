//! A table as it describes itself, and the limits on what is kept of that.

use std::net::{IpAddr, SocketAddr};
use std::time::Duration;

use crate::interfaces::{distance, interfaces};

pub(crate) const SERVICE: &str = "_doudizhu._tcp.local.";
/// Of an announcement or an answer. mDNS's usual one would list a crashed table for two minutes.
pub(crate) const LIFETIME: Duration = Duration::from_secs(12);
pub(crate) const MOST_TABLES: usize = 64;
pub(crate) const MOST_ADDRESSES: usize = 8;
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
        if ips.len() > 1 {
            let own = interfaces();
            ips.sort_by_key(|&ip| distance(&own, ip));
        }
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
