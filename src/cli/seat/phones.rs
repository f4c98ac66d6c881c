//! The lines that give the page's address.

use std::net::SocketAddr;

use peer::{HAS_PAGE, Scan, page_address};
use room::TableView;

use crate::cli::json::Line;

/// What was last printed.
#[derive(Default)]
pub(super) struct PageAddresses {
    invitation: Option<String>,
    claim: Option<String>,
}

impl PageAddresses {
    /// `own` is where this process hosts.
    pub(super) fn news(&mut self, own: Option<SocketAddr>, view: &TableView) -> Vec<Line<'_>> {
        let own = own.filter(|_| view.is_hosting() && HAS_PAGE);
        let address = |scan: Option<Scan>| Some(page_address(own?, scan?));
        let invitation = renewed(
            &mut self.invitation,
            address(view.invitation.map(Scan::Invitation)),
        );
        let claim = renewed(
            &mut self.claim,
            address(view.claim.map(|it| Scan::Claim(it.1))),
        );
        let seat = view.claim.and_then(|it| view.seat_of(it.0));
        let lines = [
            invitation.map(|url| Line::Phones { url }),
            claim.map(|url| Line::SeatOffered { seat, url }),
        ];
        lines.into_iter().flatten().collect()
    }
}

fn renewed(last: &mut Option<String>, now: Option<String>) -> Option<&str> {
    let is_new = *last != now;
    *last = now;
    last.as_deref().filter(|_| is_new)
}
