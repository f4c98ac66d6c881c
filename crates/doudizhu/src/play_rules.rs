//! The table of plays as strict kickers and wild cards change it.

use std::cmp::Reverse;

use crate::{Cards, Kickers, Kind, Play, Rank, Reading, Variant};

/// All that decides which cards make a play in one hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct PlayRules {
    pub variant: Variant,
    pub kickers: Kickers,
    /// No joker, and none with two decks.
    pub wild: Option<Rank>,
}

impl PlayRules {
    pub const CLASSIC: PlayRules = PlayRules {
        variant: Variant::Three,
        kickers: Kickers::Competitive,
        wild: None,
    };

    /// Whether the play's kickers are allowed.
    pub fn allows(self, play: Play) -> bool {
        use Kind::{AeroplaneWithSingles, FourWithSingles};
        self.kickers == Kickers::Competitive
            || !matches!(play.kind(), AeroplaneWithSingles | FourWithSingles)
            || (play.cards() - play.body()).rank_set(2).is_empty()
    }

    /// The wild ones among `cards`.
    pub fn wilds(self, cards: Cards) -> Cards {
        (self.wild).map_or(Cards::NONE, |wild| Cards::of(wild, cards.count(wild)))
    }

    /// `held` as the play that has the ranks of `read`, if it can be that.
    pub fn read(self, held: Cards, read: Cards) -> Option<Reading> {
        let wilds = self.wilds(held);
        let naturals = held - wilds;
        if !read.contains(naturals) || read.len() != held.len() {
            return None;
        }
        self.admit(wilds, read - naturals, self.variant.play(read)?)
    }

    fn admit(self, wilds: Cards, stand_ins: Cards, play: Play) -> Option<Reading> {
        let naturals = play.cards() - stand_ins;
        let may_stand = match naturals.is_empty() {
            true => stand_ins == wilds,
            false => !stand_ins.iter().any(Rank::is_joker),
        };
        (may_stand && self.allows(play)).then_some(Reading {
            naturals,
            wilds,
            play,
        })
    }

    /// Every way to read all of `held`, strongest first.
    ///
    /// Kickers never rank, so of readings that differ only in them the plainest is listed.
    pub fn readings(self, held: Cards) -> Vec<Reading> {
        let wilds = self.wilds(held);
        let (naturals, mut found) = (held - wilds, Vec::new());
        each_stand_in(self.variant, wilds.len() as u8, &mut |stand_ins| {
            found.extend(self.read(held, topped_up(naturals, stand_ins)));
        });
        let strength = |play: Play| (play.kind().is_explosive(), play.high(), play.kind());
        found.sort_by_key(|reading| {
            let unchanged = self.wilds(reading.stand_ins()).len();
            (Reverse(strength(reading.play)), Reverse(unchanged))
        });
        found.dedup_by_key(|reading| strength(reading.play));
        found
    }

    /// Visits every selection from `hand`, in each of its readings, that beats `over` or leads.
    pub fn for_each(self, hand: Cards, over: Option<Reading>, mut visit: impl FnMut(Reading)) {
        let naturals = hand - self.wilds(hand);
        // A bomb of a lower rank may win on its grade, so try all that beats the highest single.
        let floor = match over {
            Some(bomb) if self.wild.is_some() && bomb.grade().is_some() => {
                Play::of(Cards::of(Rank::BIG_JOKER, 1))
            }
            _ => over.map(Reading::play),
        };
        for used in 0..=self.wilds(hand).len() as u8 {
            let wilds = self.wild.map_or(Cards::NONE, |wild| Cards::of(wild, used));
            each_stand_in(self.variant, used, &mut |stand_ins| {
                self.variant
                    .for_each_play(topped_up(naturals, stand_ins), floor, |play| {
                        if play.cards().contains(stand_ins)
                            && let Some(reading) = self.admit(wilds, stand_ins, play)
                            && over.is_none_or(|over| reading.beats(over))
                        {
                            visit(reading);
                        }
                    });
            });
        }
    }

    /// What [`PlayRules::for_each`] visits, less the readings that spend a wild card on a rank
    /// of which they leave a card in the hand.
    pub fn thrifty_plays(self, hand: Cards, over: Option<Reading>) -> Vec<Reading> {
        let (naturals, mut found) = (hand - self.wilds(hand), Vec::new());
        self.for_each(hand, over, |reading| {
            let left = naturals - reading.naturals;
            if reading.stand_ins().iter().all(|rank| left.count(rank) == 0) {
                found.push(reading);
            }
        });
        found
    }
}

/// The sum, but never more than four of a rank.
fn topped_up(naturals: Cards, stand_ins: Cards) -> Cards {
    stand_ins.ranks_with(1).fold(naturals, |sum, rank| {
        sum + Cards::of(rank, stand_ins.count(rank).min(4 - naturals.count(rank)))
    })
}

/// Visits every choice of `wanted` ranks but the jokers, with repeats.
fn each_stand_in(variant: Variant, wanted: u8, visit: &mut impl FnMut(Cards)) {
    fn extend(chosen: Cards, from: u8, wanted: u8, visit: &mut impl FnMut(Cards)) {
        if wanted == 0 {
            return visit(chosen);
        }
        for rank in from..=Rank::TWO.0 {
            extend(chosen + Cards::of(Rank(rank), 1), rank, wanted - 1, visit);
        }
    }
    extend(Cards::NONE, variant.lowest().0, wanted, visit);
}
