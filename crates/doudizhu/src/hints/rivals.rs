//! What a player knows of the opponents, and so how likely a play is to keep the lead.

use rules::Seat;

use crate::{Cards, Play, Rank, Variant, View};

/// The hold of a play that only a bomb can top.
pub(super) const SURE: i32 = 100;

pub(super) struct Rivals {
    pub(super) variant: Variant,
    /// The cards that they may have, with a wild card counted towards every rank that it can join.
    reach: Cards,
    /// The same without that help, since a wild card on its own keeps its rank.
    cards: Cards,
    /// The least that one of them must still play to win, and the most cards that one holds.
    pub(super) fewest: usize,
    pub(super) most: usize,
}

impl Rivals {
    pub(super) fn of(view: &View, is_rival: impl Fn(Seat) -> bool) -> Rivals {
        let record = view.record();
        let (rivals, side): (Vec<_>, Vec<_>) = record.all_seats().partition(|&seat| is_rival(seat));
        let partners = side.into_iter().filter(|&seat| Some(seat) != view.seat());
        let cards = match (&rivals[..], view.hand_of(rivals[0])) {
            ([_], Some(open)) => open.into(),
            _ => (partners.filter_map(|seat| view.hand_of(seat)))
                .fold(view.unseen(), |left, open| left - open.into()),
        };
        let has_wild = !record.play_rules().wilds(cards).is_empty();
        let helped = (cards.ranks_with(1).below(Rank::SMALL_JOKER))
            .filter(|&rank| has_wild && cards.count(rank) < 4);
        Rivals {
            variant: record.variant(),
            reach: cards + helped.collect(),
            cards,
            fewest: rivals
                .iter()
                .map(|&it| record.needs(it))
                .min()
                .unwrap_or_default(),
            most: rivals
                .iter()
                .map(|&it| record.count(it))
                .max()
                .unwrap_or_default(),
        }
    }

    pub(super) fn hold_of(&self, play: Play) -> i32 {
        match play.kind().is_explosive() || play.cards().len() > self.most {
            true => SURE,
            false => self.hold(play.low(), play.length(), play.width()),
        }
    }

    /// From 0 to [`SURE`], for `width` cards of each of `length` ranks. It falls with each way to top them.
    pub(super) fn hold(&self, low: Rank, length: u8, width: u8) -> i32 {
        let above = |cards: Cards| {
            let with = |count| cards.ranks_with(count).above(low).len();
            (width..=4).map(with).sum::<usize>()
        };
        let ways = match (length, width) {
            _ if usize::from(length * width) > self.most => 0,
            (1, 1) => above(self.cards),
            (1, _) => above(self.reach),
            _ => (self.reach.ranks_with(width).chain_starts(length).above(low)).len(),
        };
        SURE * 3 / (3 + ways as i32)
    }
}
