//! All that one seat knows at its turn.

use doudizhu_rules::{Cards, KITTY, Play, SEATS, View};

use super::table::{LANDLORD, Move, Table, cards_of};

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
    pub(crate) table: Table,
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
        let mut table = Table::new(kitty);
        for (number, &cards) in (1..).zip(plays) {
            table.make(read(&table, number, cards)?);
        }
        let (held, left) = (hand.len(), table.counts[table.turn]);
        if seat != table.turn {
            return Err(Impossible::OtherSeat(table.turn));
        } else if held != left.into() {
            return Err(Impossible::HandSize { held, left });
        } else if !table.unplayed.contains(hand) {
            return Err(Impossible::TooMany);
        }
        let landlords = if seat == LANDLORD {
            hand
        } else {
            table.unplayed - hand
        };
        if !landlords.contains(table.kitty) || table.kitty.len() > table.counts[LANDLORD].into() {
            return Err(Impossible::KittyElsewhere);
        }
        Ok(Position { table, hand })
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

fn read(table: &Table, number: usize, cards: Cards) -> Result<Move, Impossible> {
    if cards.is_empty() {
        return table
            .to_beat
            .map(|_| None)
            .ok_or(Impossible::MustLead(number));
    }
    let play = Play::of(cards).ok_or(Impossible::NotAPlay(number, cards))?;
    match table.to_beat {
        Some(standing) if !play.beats(standing) => {
            Err(Impossible::DoesNotBeat(number, play, standing))
        }
        _ if !table.unplayed.contains(cards) => Err(Impossible::TooMany),
        _ if cards.len() >= table.counts[table.turn].into() => Err(Impossible::Out(number)),
        _ => Ok(Some(play)),
    }
}
