//! The mDNS library's thread.

use std::io;

use mdns_sd::{IfKind, ServiceDaemon};

/// Shuts the thread down when dropped, which the library's own handle does not.
pub(crate) struct Daemon(pub(crate) ServiceDaemon);

impl Daemon {
    pub(crate) fn start() -> io::Result<Daemon> {
        let daemon = Daemon(ServiceDaemon::new().map_err(io::Error::other)?);
        // With IPv6 on, some browsers get only a link-local address.
        (daemon.0.disable_interface(IfKind::IPv6))
            .and_then(|()| daemon.0.set_ip_check_interval(1))
            .map_err(io::Error::other)?;
        Ok(daemon)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        let _ = self.0.shutdown();
    }
}
