//! A hand as far as somebody knows it: the host all of it, and a viewer their part.
//!
//! Each step is checked against whatever is known, so the same code checks the host's hand and a
//! decoded view.

mod checks;
mod secrets;
mod steps;

use rules::{Named, Seat};

use crate::score::payments;
use crate::{DEALT, Payment, Refusal, Rules, SEATS, Side, Step, Supplier, Tile, Tiles, Win};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// The seat is about to draw. The host does that at once, so only a rewound view shows it.
    Draw(Seat),
    /// The seat has drawn and must discard, unless it makes a gang or wins.
    Turn(Seat),
    /// The seat has made a peng and must discard.
    AfterPeng(Seat),
    /// Every other seat is asked, whether or not it can claim.
    Claims(Offer),
    Over,
}

/// A tile that is open to claims.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Offer {
    pub from: Supplier,
    /// `None` if it lies face down, even for its owner.
    pub tile: Option<Tile>,
    /// Whether it is being added to a peng, and not discarded.
    pub added: bool,
}

/// Why no table could have seen a hand.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadHand {
    #[error("Mahjong takes 2 to 4 players, not {0}")]
    Seats(usize),
    #[error("seat {0} is not at the table")]
    NoSuchSeat(Seat),
    #[error("seat {0} is dealt {1} tiles, not {DEALT}")]
    HandSize(Seat, usize),
    #[error("there is a fifth {tile}")]
    Fifth {
        /// `None` is the deal.
        step: Option<usize>,
        tile: Tile,
    },
    #[error("a step breaks the rules: {}", refusal.name())]
    Illegal { step: usize, refusal: Refusal },
    #[error("a tile is shown or hidden against the rules")]
    Secrecy,
    #[error("the viewer's answer breaks the rules")]
    Answer,
}

impl BadHand {
    /// The step at fault, counted from 0.
    pub fn step(self) -> Option<usize> {
        match self {
            BadHand::Fifth { step, .. } => step,
            BadHand::Illegal { step, .. } => Some(step),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Record {
    pub(crate) rules: Rules,
    pub(crate) banker: Seat,
    pub(crate) dealt: Vec<Option<Tiles>>,
    pub(crate) steps: Vec<Step>,
    // The rest follows from the above.
    pub(crate) sides: Vec<Side>,
    pub(crate) phase: Phase,
    pub(crate) wall: usize,
    pub(crate) seen: Tiles,
    pub(crate) win: Option<Win>,
}

impl Record {
    pub(crate) fn new(
        rules: Rules,
        banker: Seat,
        dealt: Vec<Option<Tiles>>,
        steps: impl IntoIterator<Item = Step>,
    ) -> Result<Record, BadHand> {
        let seats = dealt.len();
        if !SEATS.contains(&seats) {
            return Err(BadHand::Seats(seats));
        } else if banker.index() >= seats {
            return Err(BadHand::NoSuchSeat(banker));
        }
        let mut seen = Tiles::NONE;
        for (seat, hand) in Seat::all(seats).zip(&dealt) {
            let Some(hand) = *hand else { continue };
            if hand.len() != DEALT {
                return Err(BadHand::HandSize(seat, hand.len()));
            }
            seen = see(seen, hand, None)?;
        }
        let mut record = Record {
            rules,
            banker,
            sides: dealt.iter().copied().map(Side::new).collect(),
            dealt,
            steps: Vec::new(),
            phase: Phase::Draw(banker),
            wall: Tiles::SET.len() - seats * DEALT,
            seen,
            win: None,
        };
        steps.into_iter().try_for_each(|step| record.push(step))?;
        Ok(record)
    }

    pub(crate) fn seats(&self) -> usize {
        self.sides.len()
    }

    pub(crate) fn offer(&self) -> Option<Offer> {
        match self.phase {
            Phase::Claims(offer) => Some(offer),
            _ => None,
        }
    }

    /// Whether it is for `seat` to discard or to answer an offer. It may have answered already.
    pub(crate) fn asks(&self, seat: Seat) -> bool {
        match self.phase {
            Phase::Turn(turn) | Phase::AfterPeng(turn) => seat == turn,
            Phase::Claims(offer) => seat != offer.from.seat && seat.index() < self.seats(),
            Phase::Draw(_) | Phase::Over => false,
        }
    }

    /// Who draws next, if nobody claims.
    pub(crate) fn drawer(&self) -> Option<Seat> {
        match self.phase {
            Phase::Draw(seat) => Some(seat),
            Phase::Claims(offer) if offer.added => Some(offer.from.seat),
            Phase::Claims(offer) => Some(offer.from.seat.after(1, self.seats())),
            _ => None,
        }
    }

    pub(crate) fn payments(&self) -> Vec<Payment> {
        (self.win.as_ref()).map_or(Vec::new(), |win| payments(win, &self.sides))
    }

    pub(crate) fn scores(&self) -> Option<Vec<i64>> {
        let payments = self.payments();
        let score = |seat| payments.iter().map(|payment| payment.change(seat)).sum();
        (self.phase == Phase::Over).then(|| Seat::all(self.seats()).map(score).collect())
    }

    fn push(&mut self, step: Step) -> Result<(), BadHand> {
        let number = self.steps.len();
        self.check(step).map_err(|refusal| BadHand::Illegal {
            step: number,
            refusal,
        })?;
        see(self.seen, self.shown_by(step), Some(number))?;
        self.perform(step);
        Ok(())
    }
}

fn see(seen: Tiles, more: Tiles, step: Option<usize>) -> Result<Tiles, BadHand> {
    match (more - (Tiles::SET - seen)).kinds().next() {
        Some(tile) => Err(BadHand::Fifth { step, tile }),
        None => Ok(seen + more),
    }
}
