//! A table as it is announced. What is read here comes from strangers; only a handshake is trusted.

use std::cmp::Ordering;
use std::net::SocketAddr;
use std::num::NonZeroU16;

use net::{Announcement, Discovered, Search};
use room::{Name, Occupant, Place, Stage, TableId, TableName, TableView, WIRE_VERSION};
use rules::Seat;

use crate::Fault;

const MOST_STANDING: u8 = (TableView::MOST_WATCHERS + TableView::MOST_PEOPLE) as u8;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Listing {
    pub name: TableName,
    /// These two are at most 24 of `a-z`, `0-9` and `-`, and may name what this version lacks.
    pub game: String,
    pub preset: String,
    /// `None` if this version does not know the game, or one of its rules.
    pub rules: Option<games::Rules>,
    pub circle: Option<Name>,
    /// Everybody who is there without a seat, and how many of them want one.
    pub watchers: u8,
    pub waiting: u8,
    /// Seats that are not free.
    pub taken: u8,
    /// Those of them that are held by people who have not left, and those that bots have.
    pub people: u8,
    pub bots: u8,
    /// Whether somebody who comes now gets a seat: at once, at the next deal, or in their turn.
    pub open: bool,
    pub seats: u8,
    pub hands: Option<NonZeroU16>,
    pub clock: Option<NonZeroU16>,
    pub playing: bool,
    /// It has a code.
    pub locked: bool,
    /// Its wire version against this one. One that cannot be read counts as newer.
    pub version: Ordering,
    /// Never empty; the likeliest first.
    pub addresses: Vec<SocketAddr>,
    id: String,
}

impl Listing {
    /// The same through every change of host.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// One for each table. A replaced host's announcement lasts for a while, so the newer one's
    /// text and addresses come first.
    pub(crate) fn all(found: &[Discovered]) -> Vec<Listing> {
        let mut listings = Vec::<Listing>::new();
        for mut listing in found.iter().filter_map(Listing::read) {
            match listings.iter_mut().find(|old| old.id == listing.id) {
                Some(old) => {
                    listing.addresses.extend(old.addresses.iter().take(4));
                    *old = listing;
                }
                None => listings.push(listing),
            }
        }
        listings
    }

    fn read(discovered: &Discovered) -> Option<Listing> {
        let text = |key: &str| {
            let entry = discovered.text.iter().find(|(found, _)| found == key);
            entry.map_or("", |(_, value)| value.as_str())
        };
        let word = |key| -> String {
            let plain = |letter: &char| matches!(letter, 'a'..='z' | '0'..='9' | '-');
            text(key).chars().filter(plain).take(24).collect()
        };
        let count = |key| text(key).parse().unwrap_or(0).min(Seat::MAX as u8);
        let standing = |key| text(key).parse().unwrap_or(0).min(MOST_STANDING);
        let (seats, watchers) = (count("seats"), standing("watchers"));
        let taken = count("taken").min(seats);
        let bots = count("bots").min(taken);
        discovered.addresses.first()?;
        Some(Listing {
            name: TableName::shortened(text("name"))?,
            game: word("game"),
            preset: word("preset"),
            rules: text("rules").parse().ok(),
            circle: Name::shortened(text("circle")),
            watchers,
            waiting: standing("waiting").min(watchers),
            taken,
            // Wire version 1 does not tell them apart.
            people: text("people").parse().unwrap_or(taken).min(taken - bots),
            bots,
            open: text("open") == "1",
            seats,
            hands: text("hands").parse().ok(),
            clock: text("clock").parse().ok(),
            playing: text("playing") == "1",
            locked: text("locked") == "1",
            version: (text("wire").parse().unwrap_or(u16::MAX)).cmp(&WIRE_VERSION),
            addresses: discovered.addresses.clone(),
            id: Some(word("id")).filter(|id| !id.is_empty())?,
        })
    }
}

/// Calls `on_change` with the whole list at each change. It returns only on failure.
pub(crate) async fn watch(search: Search, mut on_change: impl FnMut(Vec<Listing>)) -> Fault {
    let mut shown = Vec::new();
    let browsing = net::browse(search, |discovered| {
        let listings = Listing::all(&discovered);
        if listings != shown {
            shown.clone_from(&listings);
            on_change(listings);
        }
    });
    (&browsing.await).into()
}

fn is_persons(place: &Place) -> bool {
    matches!(place.occupant, Occupant::Member { .. }) && !place.left
}

fn is_open(view: &TableView) -> bool {
    let is_spare = |place: &&Place| {
        let is_away = matches!(place.occupant, Occupant::Member { away: true, .. });
        !is_persons(place) || place.standing_up || (is_away && view.stage == Stage::Lobby)
    };
    let members = || view.players.iter().filter_map(|player| player.key);
    let coming = (view.waiting.iter()).filter(|it| members().all(|key| key != it.visitor.key));
    let has_a_seat = view.places.iter().filter(is_spare).count() > view.waiting.len();
    members().count() + coming.count() < TableView::MOST_PEOPLE
        && (has_a_seat || view.setup.rotation)
}

/// It has no name, so no version of the game lists it as a table.
pub(crate) fn seeker(id: TableId) -> Announcement {
    vec![("id".to_owned(), id.to_string())]
}

/// Whether it is that table's host, or one of its seekers.
pub(crate) fn is_of(discovered: &Discovered, id: TableId) -> bool {
    discovered.text.contains(&("id".to_owned(), id.to_string()))
}

pub(crate) fn announcement(view: &TableView) -> Announcement {
    let setup = &view.setup;
    let count =
        |fits: fn(&Place) -> bool| view.places.iter().filter(|it| fits(it)).count().to_string();
    let number = |number: Option<NonZeroU16>| number.map_or(0, NonZeroU16::get).to_string();
    let flag = |on: bool| u8::from(on).to_string();
    let entries = [
        ("wire", WIRE_VERSION.to_string()),
        ("id", view.id.to_string()),
        ("name", setup.name.to_string()),
        ("game", setup.rules.game().to_owned()),
        ("preset", setup.rules.preset().to_owned()),
        ("rules", setup.rules.to_string()),
        (
            "circle",
            view.circle
                .as_ref()
                .map(|table| table.circle.name.to_string())
                .unwrap_or_default(),
        ),
        ("watchers", view.watchers.len().to_string()),
        ("waiting", view.waiting.len().to_string()),
        ("taken", count(|place| place.occupant != Occupant::Free)),
        ("people", count(is_persons)),
        (
            "bots",
            count(|place| matches!(place.occupant, Occupant::Bot(..))),
        ),
        ("open", flag(is_open(view))),
        ("seats", setup.seats.to_string()),
        ("hands", number(setup.hands)),
        ("clock", number(setup.clock)),
        ("playing", flag(view.stage.is_in_match())),
        ("locked", flag(view.code.is_some())),
    ];
    entries.map(|(key, value)| (key.to_owned(), value)).into()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn discovered(address: &str, text: &[(&str, &str)]) -> Discovered {
        Discovered {
            addresses: vec![address.parse().unwrap()],
            text: text
                .iter()
                .map(|&(key, value)| (key.into(), value.into()))
                .collect(),
        }
    }

    #[test]
    fn a_strangers_text_is_cleaned_or_passed_over() {
        let long = "x".repeat(250);
        let odd = [
            ("id", "a"),
            ("name", "\u{1b}[2J老\u{202e}王\n"),
            ("game", "{ $x }\u{7}"),
            ("preset", &long),
            ("taken", "200"),
            ("seats", "99"),
            ("bots", "5"),
            ("people", "7"),
            ("waiting", "9"),
            ("hands", "-1"),
            ("wire", "999"),
        ];
        let nameless = [("id", "b"), ("name", "\u{200b}")];
        let found = Listing::all(&[
            discovered("10.0.0.1:1", &odd),
            discovered("10.0.0.2:1", &nameless),
        ]);
        let [listing] = &found[..] else {
            panic!("{found:?}")
        };
        assert_eq!(
            (listing.name.as_str(), listing.game.as_str()),
            ("[2J老王", "x")
        );
        assert_eq!(
            (listing.preset.len(), listing.taken, listing.seats),
            (24, 8, 8)
        );
        assert_eq!((listing.bots, listing.people, listing.waiting), (5, 3, 0));
        assert_eq!((listing.hands, listing.version.is_eq()), (None, false));
    }

    #[test]
    fn a_table_that_changed_host_is_listed_once() {
        let text = [("id", "a"), ("name", "Ada")];
        let found = Listing::all(&[
            discovered("10.0.0.1:1", &text),
            discovered("10.0.0.2:1", &text),
        ]);
        assert_eq!(found.len(), 1);
        assert_eq!(
            format!("{:?}", found[0].addresses),
            "[10.0.0.2:1, 10.0.0.1:1]"
        );
    }
}
