//! What a legal step does to the table.

use rules::Seat;

use super::{Offer, Phase, Record};
use crate::{Deed, Discard, Meld, MeldKind, Step, Supplier, Tile, Tiles, TingDiscard, Win};
use crate::{base, patterns};

impl Record {
    pub(crate) fn perform(&mut self, step: Step) {
        let Step { seat, deed } = step;
        self.seen = self.seen + self.shown_by(step);
        self.steps.push(step);
        if let count @ 1.. = from_hand(deed) {
            self.sides[seat.index()].give_up(deed.tile(), count);
        }
        self.phase = match deed {
            Deed::Draw(tile) => {
                self.wall -= 1;
                self.sides[seat.index()].take(tile);
                Phase::Turn(seat)
            }
            Deed::Discard(tile) => self.discard(seat, Some(tile), false),
            Deed::Ting(tile) => self.discard(seat, tile, true),
            Deed::Peng(tile) => {
                self.meld(seat, MeldKind::Peng, Some(tile));
                Phase::AfterPeng(seat)
            }
            Deed::Gang(tile) => {
                self.meld(seat, MeldKind::Gang, Some(tile));
                Phase::Draw(seat)
            }
            Deed::ConcealedGang(tile) => {
                self.meld(seat, MeldKind::ConcealedGang, tile);
                Phase::Draw(seat)
            }
            Deed::AddedGang(tile) => {
                self.remake_meld(seat, Some(tile), MeldKind::AddedGang);
                self.offer_up(seat, Some(tile), true)
            }
            Deed::Hu(tile) => {
                self.win = Some(self.hu(seat, tile));
                Phase::Over
            }
            Deed::WallEmpty => Phase::Over,
        };
    }

    /// The tiles that the step makes known.
    pub(super) fn shown_by(&self, Step { seat, deed }: Step) -> Tiles {
        let count = match self.sides[seat.index()].hand {
            Some(_) => matches!(deed, Deed::Draw(_)).into(),
            None => from_hand(deed),
        };
        (deed.tile()).map_or(Tiles::NONE, |tile| Tiles::of(tile, count))
    }

    fn offer_up(&self, seat: Seat, tile: Option<Tile>, added: bool) -> Phase {
        let declared = self.sides[seat.index()].declared;
        let from = Supplier { seat, declared };
        Phase::Claims(Offer { from, tile, added })
    }

    fn discard(&mut self, seat: Seat, tile: Option<Tile>, ting: bool) -> Phase {
        let face_down = ting && self.rules.ting_discard == TingDiscard::Hidden;
        // For the discard that declares, the player still counts as undeclared.
        let phase = self.offer_up(seat, tile.filter(|_| !face_down), false);
        let side = &mut self.sides[seat.index()];
        side.discards.push(Discard { tile, ting });
        side.declared |= ting;
        phase
    }

    /// Takes the tile on offer, if there is one, from where it lies.
    fn claim(&mut self) -> Option<Offer> {
        let offer = self.offer()?;
        match offer.added {
            true => self.remake_meld(offer.from.seat, offer.tile, MeldKind::Peng),
            false => _ = self.sides[offer.from.seat.index()].discards.pop(),
        }
        Some(offer)
    }

    fn meld(&mut self, seat: Seat, kind: MeldKind, tile: Option<Tile>) {
        let from = self.claim().map(|offer| offer.from);
        self.sides[seat.index()]
            .melds
            .push(Meld { kind, tile, from });
    }

    fn remake_meld(&mut self, seat: Seat, tile: Option<Tile>, kind: MeldKind) {
        let melds = &mut self.sides[seat.index()].melds;
        if let Some(meld) = melds.iter_mut().find(|meld| meld.tile == tile) {
            meld.kind = kind;
        }
    }

    fn hu(&mut self, seat: Seat, tile: Tile) -> Win {
        let offer = self.claim();
        let side = &mut self.sides[seat.index()];
        if offer.is_some() {
            side.take(Some(tile));
        }
        let (concealed, melded) = (side.hand.unwrap_or_default(), side.melded());
        Win {
            seat,
            tile,
            from: offer.map(|offer| offer.from),
            robbed: offer.is_some_and(|offer| offer.added),
            patterns: patterns(concealed, melded).collect(),
            base: base(concealed, melded, tile),
        }
    }
}

/// How many of its tile a deed takes out of the concealed hand.
fn from_hand(deed: Deed) -> u8 {
    match deed {
        Deed::Draw(_) | Deed::Hu(_) | Deed::WallEmpty => 0,
        Deed::Discard(_) | Deed::Ting(_) | Deed::AddedGang(_) => 1,
        Deed::Peng(_) => 2,
        Deed::Gang(_) => 3,
        Deed::ConcealedGang(_) => 4,
    }
}
