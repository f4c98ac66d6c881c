//! The fields of the lines that `tables` prints.

use std::net::SocketAddr;
use std::num::NonZeroU16;

use peer::Listing;
use room::Name;
use serde::Serialize;

#[derive(Serialize)]
pub(crate) struct ListedTable<'a> {
    name: &'a room::TableName,
    address: SocketAddr,
    id: &'a str,
    game: &'a str,
    preset: &'a str,
    rules: Option<String>,
    circle: Option<&'a Name>,
    watchers: u8,
    queued: u8,
    taken: u8,
    people: u8,
    bots: u8,
    open: bool,
    seats: u8,
    hands: u16,
    clock: u16,
    playing: bool,
    locked: bool,
    compatible: bool,
}

impl<'a> From<&'a Listing> for ListedTable<'a> {
    fn from(listing: &'a Listing) -> ListedTable<'a> {
        ListedTable {
            name: &listing.name,
            address: listing.addresses[0],
            id: listing.id(),
            game: &listing.game,
            preset: &listing.preset,
            rules: listing.rules.map(|rules| rules.to_string()),
            circle: listing.circle.as_ref(),
            watchers: listing.watchers,
            queued: listing.waiting,
            taken: listing.taken,
            people: listing.people,
            bots: listing.bots,
            open: listing.open,
            seats: listing.seats,
            hands: listing.hands.map_or(0, NonZeroU16::get),
            clock: listing.clock.map_or(0, NonZeroU16::get),
            playing: listing.playing,
            locked: listing.locked,
            compatible: listing.version.is_eq(),
        }
    }
}
