use rules::{Audit, Deal, Game, Pile, Seat};
use serde::{Deserialize, Serialize};

use crate::{Action, Cards, Hand, Laid, Phase, Record, StartPosition, Word};

/// All that one viewer may know: the public record, and the hands that are open to them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written")]
pub struct View {
    seat: Option<Seat>,
    hands: Vec<Option<Pile>>,
    sealed: Option<Word>,
    record: Record,
    /// The kitty, while the viewer alone knows it.
    own_kitty: Pile,
}

/// A player sees their own hand and the open ones, and everybody sees the leftovers at the end.
fn sees(viewer: Option<Seat>, holder: Seat, record: &Record) -> bool {
    viewer == Some(holder) || record.is_open(holder) || record.phase() == Phase::Over
}

fn has_sealed(viewer: Option<Seat>, record: &Record) -> bool {
    record.sealed().any(|seat| Some(seat) == viewer)
}

fn has_own_kitty(viewer: Option<Seat>, record: &Record) -> bool {
    viewer.is_some() && record.kitty().is_empty() && record.kitty_holder() == viewer
}

impl View {
    pub(crate) fn new(
        viewer: Option<Seat>,
        hands: &[Pile],
        kitty: Pile,
        sealed: &[Option<Word>],
        record: &Record,
    ) -> View {
        let seat = viewer.filter(|seat| seat.index() < record.seats());
        let seen = |holder: Seat| sees(seat, holder, record).then_some(hands[holder.index()]);
        View {
            seat,
            hands: record.all_seats().map(seen).collect(),
            sealed: seat.and_then(|seat| sealed[seat.index()]),
            record: record.clone(),
            own_kitty: if has_own_kitty(seat, record) {
                kitty
            } else {
                Pile::EMPTY
            },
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

    /// Empty unless the viewer may see it.
    pub fn kitty(&self) -> Pile {
        self.record.kitty() | self.own_kitty
    }

    /// The cards that nobody was dealt, once the hand is over.
    pub fn undealt(&self) -> Option<Pile> {
        let left = self.record.variant().deck() - self.record.played();
        self.hands
            .iter()
            .try_fold(left, |left, &hand| Some(left - hand?))
            .filter(|_| self.record.winner().is_some())
    }

    /// The viewer's own choice to double or not, while the record keeps it sealed.
    pub fn sealed(&self) -> Option<Word> {
        self.sealed
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    /// Whether the hand cannot go on without the viewer.
    pub fn is_waited_for(&self) -> bool {
        self.seat.is_some_and(|seat| self.record.waits_for(seat))
    }

    /// All that the viewer may do now, but for playing and passing: any decline first, and opening
    /// the hand last.
    pub fn choices(&self) -> Vec<Action> {
        (self.seat).map_or(Vec::new(), |seat| self.record.choices(seat))
    }

    /// The viewer's answers to the table, as [`crate::PlayRules::cheapest_plays`] orders them.
    pub fn cheapest_plays(&self) -> Vec<Laid> {
        let (hand, over) = (self.hand(), self.record.standing());
        let plays = self.record.play_rules().cheapest_plays(hand.into(), over);
        plays.iter().filter_map(|it| it.pick_from(hand)).collect()
    }

    /// The cards that are neither played nor in the viewer's hand: what the card counter shows.
    pub fn unseen(&self) -> Cards {
        (self.record.variant().deck() - self.hand() - self.record.played()).into()
    }

    /// How the hand began, once it is over and nothing is hidden.
    pub fn start(&self) -> Option<StartPosition> {
        self.record.winner()?;
        let dealt = self
            .record
            .all_seats()
            .map(|seat| self.dealt_to(seat, self.record.kitty()));
        Some(self.start_with(dealt.collect::<Option<_>>()?))
    }

    pub(crate) fn dealt_to(&self, seat: Seat, kitty: Pile) -> Option<Pile> {
        Some((self.hand_of(seat)? | self.record.played_by(seat)) - kitty)
    }

    pub(crate) fn start_with(&self, hands: Vec<Pile>) -> StartPosition {
        StartPosition {
            rules: *self.record.rules(),
            hands,
            kitty: self.record.kitty(),
            first_bidder: self.record.first_bidder(),
            last_chance: self.record.is_last_chance(),
            wild: self.record.wild(),
        }
    }
}

impl Audit for View {
    fn opener(&self) -> Seat {
        self.record.first_bidder()
    }

    fn next_opener(&self) -> Seat {
        self.opener().after(1, self.record.seats())
    }

    fn follows(&self, deal: &Deal) -> bool {
        let hand = Hand::deal(self.record.rules(), deal);
        hand.retrace(self).is_some()
    }
}

#[derive(Deserialize)]
struct Written {
    seat: Option<Seat>,
    hands: Vec<Option<Pile>>,
    sealed: Option<Word>,
    record: Record,
    #[serde(default)]
    own_kitty: Pile,
}

impl TryFrom<Written> for View {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<View, &'static str> {
        let view = View {
            seat: written.seat,
            hands: written.hands,
            sealed: written.sealed,
            record: written.record,
            own_kitty: written.own_kitty,
        };
        let variant = view.record.variant();
        if view.hands.len() != variant.seats()
            || view
                .seat
                .is_some_and(|seat| seat.index() >= variant.seats())
        {
            return Err("the viewer or a hand is not at the table");
        }
        let owned = view.seat.map_or(Pile::EMPTY, |seat| {
            view.hand() | view.record.played_by(seat)
        });
        let size = variant.kitty() * usize::from(has_own_kitty(view.seat, &view.record));
        if view.own_kitty.len() != size || !owned.contains(view.own_kitty) {
            return Err("the kitty does not fit the hand");
        }
        match (view.sealed, has_sealed(view.seat, &view.record)) {
            (None, false) | (Some(Word::Double | Word::NoDouble), true) => {}
            _ => return Err("the sealed double does not fit the record"),
        }
        let mut held = Pile::EMPTY;
        for seat in view.record.all_seats() {
            if view.hand_of(seat).is_some() != sees(view.seat, seat, &view.record) {
                return Err("a hand is shown or hidden against the rules");
            }
            let Some(hand) = view.hand_of(seat) else {
                continue;
            };
            let fits = hand.len() == view.record.count(seat) && view.record.could_hold(seat, hand);
            if !fits || !(variant.deck() - held).contains(hand) {
                return Err("a hand does not fit the record");
            }
            held = held | hand;
        }
        Ok(view)
    }
}
