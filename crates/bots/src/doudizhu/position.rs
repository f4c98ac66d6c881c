//! All that one seat knows at its turn.

use doudizhu_rules::{Cards, KITTY, Play, SEATS, View};

use super::public_state::{LANDLORD, Move, PublicState, cards_of};

/// Why no game reaches a position. Turns count from 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("the kitty has {0} cards, not {KITTY}")]
    KittySize(usize),
    #[error("turn {0}: {1} is no play")]
    NotAPlay(usize, Cards),
    #[error("turn {0}: {1} does not beat {2}")]
    DoesNotBeat(usize, Play, Play),
    #[error("turn {0}: whoever leads may not pass")]
    MustLead(usize),
    #[error("turn {0}: the seat has no cards left after it, or too few for it")]
    Out(usize),
    #[error("the hand and the plays hold more of a rank than a deck does")]
    TooMany,
    #[error("it is the turn of seat {0}")]
    OtherSeat(usize),
    #[error("the hand has {held} cards, but the plays leave it {left}")]
    HandSize { held: usize, left: u8 },
    #[error("the landlord cannot have held that kitty")]
    KittyElsewhere,
}

#[derive(Debug, Clone)]
pub struct Position {
    pub(crate) public: PublicState,
    pub(crate) hand: Cards,
}

impl Position {
    /// Seat 0 is the landlord. `plays` is every turn from the first, with no cards for a pass.
    pub fn new(
        seat: usize,
        hand: Cards,
        kitty: Cards,
        plays: &[Cards],
    ) -> Result<Position, Impossible> {
        if kitty.len() != KITTY {
            return Err(Impossible::KittySize(kitty.len()));
        }
        let mut public = PublicState::new(kitty);
        for (number, &cards) in (1..).zip(plays) {
            public.make(read(&public, number, cards)?);
        }
        let (held, left) = (hand.len(), public.counts[public.turn]);
        if seat != public.turn {
            return Err(Impossible::OtherSeat(public.turn));
        } else if held != left.into() {
            return Err(Impossible::HandSize { held, left });
        } else if !public.unplayed.contains(hand) {
            return Err(Impossible::TooMany);
        }
        let landlords = if seat == LANDLORD {
            hand
        } else {
            public.unplayed - hand
        };
        if !landlords.contains(public.kitty) || public.kitty.len() > public.counts[LANDLORD].into()
        {
            return Err(Impossible::KittyElsewhere);
        }
        Ok(Position { public, hand })
    }

    /// `None` unless the viewer is to play.
    pub fn of(view: &View) -> Option<Position> {
        let record = view.record();
        let seat = view.seat()?.turns_after(record.landlord()?, SEATS);
        let turns = record.turns().iter();
        let plays: Vec<_> = turns
            .map(|turn| cards_of(turn.laid.map(|laid| laid.play)))
            .collect();
        Position::new(seat, view.hand().into(), record.kitty().into(), &plays).ok()
    }
}

fn read(public: &PublicState, number: usize, cards: Cards) -> Result<Move, Impossible> {
    if cards.is_empty() {
        return public
            .to_beat
            .map(|_| None)
            .ok_or(Impossible::MustLead(number));
    }
    let play = Play::of(cards).ok_or(Impossible::NotAPlay(number, cards))?;
    match public.to_beat {
        Some(standing) if !play.beats(standing) => {
            Err(Impossible::DoesNotBeat(number, play, standing))
        }
        _ if !public.unplayed.contains(cards) => Err(Impossible::TooMany),
        _ if cards.len() >= public.counts[public.turn].into() => Err(Impossible::Out(number)),
        _ => Ok(Some(play)),
    }
}
