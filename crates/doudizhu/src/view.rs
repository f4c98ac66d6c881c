use rules::{Pile, Seat};
use serde::{Deserialize, Serialize};

use crate::{Cards, Phase, Record, Rules, SEATS, Start};

/// All that one viewer may know: the public record, and the hands that are open to them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written")]
pub struct View {
    seat: Option<Seat>,
    hands: [Option<Pile>; SEATS],
    record: Record,
}

impl View {
    /// A player sees their own hand, and everybody sees the leftovers once the hand is over.
    pub(crate) fn new(viewer: Option<Seat>, hands: &[Pile; SEATS], record: &Record) -> View {
        let seat = viewer.filter(|seat| seat.index() < SEATS);
        let over = record.phase() == Phase::Over;
        let open = |index| over || seat.map(Seat::index) == Some(index);
        View {
            seat,
            hands: std::array::from_fn(|index| open(index).then_some(hands[index])),
            record: record.clone(),
        }
    }

    /// `None` for an onlooker.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    /// The viewer's own cards.
    pub fn hand(&self) -> Pile {
        let own = self.seat.and_then(|seat| self.hand_of(seat));
        own.unwrap_or_default()
    }

    /// What `seat` holds, if the viewer may see it.
    pub fn hand_of(&self, seat: Seat) -> Option<Pile> {
        *self.hands.get(seat.index())?
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// How the hand began, once it is over and nothing is hidden.
    pub fn start(&self) -> Option<Start> {
        let (record, kitty) = (&self.record, self.record.kitty());
        record.winner()?;
        let dealt = |seat| Some((self.hand_of(seat)? | record.played_by(seat)) - kitty);
        let hands: Vec<_> = Seat::all(SEATS).map(dealt).collect::<Option<_>>()?;
        Some(Start {
            rules: Rules::Classic,
            hands: hands.try_into().ok()?,
            kitty,
            first_bidder: record.first_bidder(),
            last_chance: record.is_last_chance(),
            wild: None,
        })
    }

    /// The cards that are neither played nor in the viewer's hand: what the card counter shows.
    pub fn unseen(&self) -> Cards {
        (Pile::DECK - self.hand() - self.record.played()).into()
    }
}

#[derive(Deserialize)]
struct Written {
    seat: Option<Seat>,
    hands: [Option<Pile>; SEATS],
    record: Record,
}

impl TryFrom<Written> for View {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<View, &'static str> {
        let view = View {
            seat: written.seat,
            hands: written.hands,
            record: written.record,
        };
        if view.seat.is_some_and(|seat| view.hand_of(seat).is_none()) {
            return Err("the viewer has no hand");
        }
        let mut held = Pile::EMPTY;
        for seat in Seat::all(SEATS) {
            let Some(hand) = view.hand_of(seat) else {
                continue;
            };
            let fits = hand.len() == view.record.count(seat) && view.record.could_hold(seat, hand);
            if !fits || hand.overlaps(held) {
                return Err("a hand does not fit the record");
            }
            held = held | hand;
        }
        Ok(view)
    }
}
