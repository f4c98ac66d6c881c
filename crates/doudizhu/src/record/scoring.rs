//! The stake that the record has built.

use super::Record;
use crate::stake::Explosions;
use crate::{Bid, Spring, Stake, Variant, Word};

impl Record {
    pub fn stake(&self) -> Stake {
        let plays = self.turns.iter().filter_map(|turn| Some(turn.laid?.play));
        let was_said = |word| self.who_said(word).next().is_some();
        let landlord = self.landlord();
        let (mut doubled, mut landlord_doubled) = ([false; Variant::MOST_SEATS], false);
        for seat in self.who_said(Word::Double) {
            match Some(seat) == landlord {
                true => landlord_doubled = true,
                false => doubled[seat.index()] = true,
            }
        }
        Stake {
            bid: match landlord.or(self.holder()) {
                Some(_) => self.highest_bid().max(Bid::One),
                None => Bid::Pass,
            },
            explosions: Explosions::of(&self.rules, plays),
            spring: self.spring().filter(|_| self.rules.spring),
            cap: self.rules.cap,
            variant: self.variant(),
            robs: self.who_said(Word::Rob).count() as u8,
            open_hand: was_said(Word::Open),
            landlord_doubled,
            doubled,
            redoubled: was_said(Word::Redouble),
        }
    }

    fn spring(&self) -> Option<Spring> {
        let landlord = self.landlord()?;
        if self.winner()? == landlord {
            (self.played() == self.played_by(landlord)).then_some(Spring::Spring)
        } else {
            (self.laid_by(landlord).count() == 1).then_some(Spring::AntiSpring)
        }
    }

    /// By seat, once somebody has gone out.
    pub fn scores(&self) -> Option<Vec<i64>> {
        Some(self.stake().scores(self.landlord()?, self.winner()?))
    }
}
