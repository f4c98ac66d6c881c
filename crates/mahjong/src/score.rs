//! Who pays whom.

use rules::Seat;
use strum::{IntoStaticStr, VariantNames};

use crate::{Meld, MeldKind, Pattern, Side, Supplier, Tile, Tiles, patterns};

/// What a win on `tile` is worth. `concealed` includes it.
pub fn base(concealed: Tiles, melded: Tiles, tile: Tile) -> u8 {
    let doubles = patterns(concealed, melded).next().is_some();
    tile.value() << u8::from(doubles)
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Win {
    pub seat: Seat,
    pub tile: Tile,
    /// `None` for a self-draw.
    pub from: Option<Supplier>,
    /// Whether the tile was being added to a peng.
    pub robbed: bool,
    pub patterns: Vec<Pattern>,
    /// The tile's value, doubled if there is any pattern.
    pub base: u8,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case")]
pub enum PaymentCause {
    SelfDraw,
    /// A win on a discard.
    Discard,
    /// A win by robbing a gang.
    Robbing,
    Gang,
    AddedGang,
    ConcealedGang,
}

impl PaymentCause {
    pub const ALL: [PaymentCause; 6] = {
        use PaymentCause::*;
        [SelfDraw, Discard, Robbing, Gang, AddedGang, ConcealedGang]
    };
}

/// One item of the score: the win, or a gang.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Payment {
    pub to: Seat,
    pub cause: PaymentCause,
    pub tile: Tile,
    /// Everybody else, or an undeclared supplier alone.
    pub payers: Vec<Seat>,
    /// What each of the payers pays.
    pub each: i64,
}

impl Payment {
    /// What it adds to the score of `seat`.
    pub fn change(&self, seat: Seat) -> i64 {
        match seat == self.to {
            true => self.each * self.payers.len() as i64,
            false => -self.each * i64::from(self.payers.contains(&seat)),
        }
    }

    fn borne_by(mut self, supplier: Option<Supplier>) -> Payment {
        if let Some(careless) = supplier.filter(|supplier| !supplier.declared) {
            self.each *= self.payers.len() as i64;
            self.payers = vec![careless.seat];
        }
        self
    }
}

/// The win first, then each seat's gangs.
pub(crate) fn payments(win: &Win, sides: &[Side]) -> Vec<Payment> {
    let seats = || Seat::all(sides.len());
    let from_each = |to, cause, tile, each: u8| Payment {
        to,
        cause,
        tile,
        payers: seats().filter(|&seat| seat != to).collect(),
        each: each.into(),
    };
    let for_gang = |seat, meld: &Meld| {
        let (cause, times, supplier) = match meld.kind {
            MeldKind::Peng => return None,
            MeldKind::Gang => (PaymentCause::Gang, 1, meld.from),
            MeldKind::AddedGang => (PaymentCause::AddedGang, 1, None),
            MeldKind::ConcealedGang => (PaymentCause::ConcealedGang, 2, None),
        };
        let tile = meld.tile?;
        Some(from_each(seat, cause, tile, times * tile.value()).borne_by(supplier))
    };
    let (cause, times) = match win.from {
        None => (PaymentCause::SelfDraw, 2),
        Some(_) if win.robbed => (PaymentCause::Robbing, 1),
        Some(_) => (PaymentCause::Discard, 1),
    };
    let won = from_each(win.seat, cause, win.tile, times * win.base).borne_by(win.from);
    let mut payments = vec![won];
    for (seat, side) in seats().zip(sides) {
        payments.extend(side.melds.iter().filter_map(|meld| for_gang(seat, meld)));
    }
    payments
}
