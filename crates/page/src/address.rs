//! What a QR code holds. Its ticket is in the fragment, which a browser does not send.

use std::net::SocketAddr;

use room::{Pass, Ticket};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scan {
    Invitation(Ticket),
    Claim(Ticket),
}

pub fn address(host: SocketAddr, scan: Scan) -> String {
    match scan {
        Scan::Invitation(ticket) => format!("http://{host}/#i={ticket}"),
        Scan::Claim(ticket) => format!("http://{host}/#s={ticket}"),
    }
}

pub(crate) fn pass_in(fragment: &str) -> Option<Pass> {
    match fragment.split_once('=')? {
        ("#i", ticket) => ticket.parse().ok().map(Pass::Invitation),
        ("#s", ticket) => ticket.parse().ok().map(Pass::Claim),
        _ => None,
    }
}
