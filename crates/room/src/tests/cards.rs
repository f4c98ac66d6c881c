//! The referee's knowledge of each game: who may see what, and that no card comes or goes.

use std::collections::HashMap;

use games::View;
use mahjong_rules::Tiles;
use rules::{Pile, Seat};

use crate::Saved;
use crate::deal_key::{DeckPlace, Proof};
use crate::snapshot::Snapshot;

/// By round of the shuffle: what each seat was dealt, as far as anybody has been shown.
#[derive(Default)]
pub(super) struct Cards {
    piles: HashMap<[u8; 32], [Option<Pile>; Seat::MAX]>,
    tiles: HashMap<[u8; 32], [Option<Tiles>; Seat::MAX]>,
}

impl Cards {
    pub(super) fn check(&mut self, snapshot: &Snapshot) {
        let (Some(game), Some(round)) = (&snapshot.game, &snapshot.table.dealing.round) else {
            return;
        };
        let (piles, seats) = (self.piles.entry(round.id.0).or_default(), game.seats());
        match game {
            View::Doudizhu(game) => {
                let (record, kitty) = (game.record(), game.kitty());
                // An open hand does not tell which of its cards came from a hidden kitty.
                let is_told = |seat| !kitty.is_empty() || record.kitty_holder() != Some(seat);
                let held = |seat| game.hand_of(seat).filter(|_| is_told(seat));
                learn(piles, seats, |seat| {
                    Some((held(seat)? | record.played_by(seat)) - kitty)
                });
                check_one_deck(piles, record.variant().dealt(), kitty);
            }
            View::Zhajinhua(game) => {
                let dealt = |seat| Some(game.hand_of(seat)?.cards().into_iter().collect());
                learn(piles, seats, dealt);
                check_one_deck(piles, 3, Pile::EMPTY);
            }
            View::Mahjong(game) => {
                let known = self.tiles.entry(round.id.0).or_default();
                learn(known, seats, |seat| game.dealt(seat));
                let before = |side: &mahjong_rules::Side| {
                    let melds = side.melds().iter().map(|it| usize::from(it.kind.size()));
                    side.count() + side.discards().len() + melds.sum::<usize>()
                };
                let out: usize = game.sides().iter().map(before).sum();
                assert_eq!(out + game.wall(), 136, "the cards changed");
            }
        }
    }
}

fn learn<T: Copy + PartialEq>(
    known: &mut [Option<T>],
    seats: u8,
    shown: impl Fn(Seat) -> Option<T>,
) {
    for (seat, known) in Seat::all(seats.into()).zip(known) {
        let is_same = |dealt| *known.get_or_insert(dealt) == dealt;
        assert!(shown(seat).is_none_or(is_same), "the cards changed");
    }
}

fn check_one_deck(known: &[Option<Pile>], each: usize, rest: Pile) {
    let hands = known.iter().flatten();
    let all = hands.clone().fold(rest, |all, &hand| all | hand);
    let count = hands.count() * each + rest.len();
    assert_eq!(all.len(), count, "the cards changed");
}

pub(super) fn check_secrecy(snapshot: &Snapshot) {
    let Some(game) = &snapshot.game else { return };
    let over = game.scores().is_some();
    let may_see = |seat: Seat| {
        let own = Some(seat) == snapshot.you();
        match game {
            View::Doudizhu(game) => over || own || game.record().is_open(seat),
            View::Zhajinhua(game) if over => {
                let record = game.record();
                let in_showdown = record.is_live(seat) && record.live().count() > 1;
                own || in_showdown
                    || (snapshot.you()).is_some_and(|it| record.were_compared(it, seat))
            }
            View::Zhajinhua(game) => own && game.record().has_looked(seat),
            View::Mahjong(_) => over || own,
        }
    };
    let mut shown = snapshot.table.seats().filter(|&seat| game.reveals(seat));
    assert!(shown.all(may_see), "a view leaks");
    if let View::Doudizhu(game) = game {
        let record = game.record();
        let may_see = over || record.variant().shows_kitty() || record.landlord() == snapshot.you();
        assert!(may_see || game.kitty().is_empty(), "a view leaks");
    }

    let is_due = match &snapshot.proof {
        None => true,
        Some(Proof::Key(_)) => over && matches!(game, View::Doudizhu(_)),
        Some(Proof::Deck(deck)) => {
            let open = deck.iter().filter(|it| matches!(it, DeckPlace::Open(..)));
            over && open.count() == game.shown().iter().map(|it| it.cards.len()).sum::<usize>()
        }
    };
    assert!(is_due, "the proof leaks");
}

/// Tries the file's one share in every place of every lock.
pub(super) fn check_file(saved: &Saved) {
    let (table, me) = (&saved.snapshot.table, saved.snapshot.me());
    let has_company =
        (table.members()).any(|(id, _)| Some(id) != me && table.seat_of(id).is_some());
    if let (Some(sealed), Some(share), true) = (&table.dealing.hand, saved.share, has_company) {
        let shares = sealed
            .locks
            .holders()
            .map(|id| (id, share.secret))
            .collect();
        assert_eq!(sealed.find_key(share.round, &shares), None, "a file leaks");
    }
}
