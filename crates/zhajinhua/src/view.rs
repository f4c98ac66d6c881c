use rules::{Audit, Seat, Shown};
use serde::{Deserialize, Serialize};

use crate::{Action, BadView, Parts, Phase, Record, Refusal, Rules, Step, TOP_STAKE, Three};

/// All that one viewer may know: the public record, and the hands that are open to them.
/// Decoding replays it, so it is always a legal hand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Parts", into = "Parts")]
pub struct View {
    seat: Option<Seat>,
    hands: Vec<Option<Three>>,
    record: Record,
}

impl View {
    /// Takes from `known` only what `viewer` may see.
    pub(crate) fn new(
        viewer: Option<Seat>,
        record: Record,
        known: impl Fn(Seat) -> Option<Three>,
    ) -> View {
        let seat = viewer.filter(|seat| seat.index() < record.seats());
        let seen = |holder| known(holder).filter(|_| record.shows(seat, holder));
        View {
            seat,
            hands: Seat::all(record.seats()).map(seen).collect(),
            record,
        }
    }

    /// The last view of a hand, from what a file says of it.
    pub fn finished(parts: Parts) -> Result<View, BadView> {
        parts.into_view(true)
    }

    pub fn rules(&self) -> &Rules {
        self.record.rules()
    }

    /// `None` for an onlooker.
    pub fn seat(&self) -> Option<Seat> {
        self.seat
    }

    pub fn seats(&self) -> usize {
        self.record.seats()
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn steps(&self) -> &[Step] {
        self.record.steps()
    }

    /// The viewer's own cards, once they have looked or the hand is over.
    pub fn hand(&self) -> Option<Three> {
        self.hand_of(self.seat?)
    }

    /// What `seat` holds, if the viewer may see it.
    pub fn hand_of(&self, seat: Seat) -> Option<Three> {
        *self.hands.get(seat.index())?
    }

    pub fn reveals(&self, seat: Seat) -> bool {
        self.hand_of(seat).is_some()
    }

    /// Whether it is the viewer's turn.
    pub fn is_waited_for(&self) -> bool {
        self.seat.is_some() && self.seat == self.record.turn()
    }

    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        (self.record).check(self.seat.ok_or(Refusal::NotYourTurn)?, action)
    }

    /// All that the viewer may do now: look, fold, call, each raise, each comparison.
    pub fn actions(&self) -> Vec<Action> {
        let plain = [Action::Look, Action::Fold, Action::Call].into_iter();
        let all = plain
            .chain((1..=TOP_STAKE).map(Action::Raise))
            .chain(Seat::all(self.seats()).map(Action::Compare));
        all.filter(|&action| self.check(action).is_ok()).collect()
    }

    /// What `action` would cost the viewer now, whether or not it is allowed.
    pub fn cost(&self, action: Action) -> u32 {
        (self.seat).map_or(0, |seat| self.record.cost(seat, action))
    }

    /// Who takes the pot, from the seat after the dealer. Empty until the hand is over.
    pub fn winners(&self) -> Vec<Seat> {
        match self.record.phase() {
            Phase::Betting(_) => Vec::new(),
            Phase::Taken(winner) => vec![winner],
            Phase::Showdown => {
                let live = self.record.live();
                let shown: Vec<_> = live.clone().filter_map(|seat| self.hand_of(seat)).collect();
                let wins = |hand| self.rules().wins_among(hand, &shown);
                live.filter(|&seat| self.hand_of(seat).is_some_and(wins))
                    .collect()
            }
        }
    }

    /// By seat, once the hand is over.
    pub fn scores(&self) -> Option<Vec<i64>> {
        let (winners, pot) = (self.winners(), i64::from(self.record.pot()));
        let shares = winners.len() as i64;
        let share = pot.checked_div(shares)?;
        let paid = self.record.players().iter().map(|player| player.paid);
        let mut scores: Vec<_> = paid.map(|paid| -i64::from(paid)).collect();
        for (place, winner) in (0..).zip(winners) {
            scores[winner.index()] += share + i64::from(place < pot % shares);
        }
        Some(scores)
    }

    /// What `viewer` saw after `steps` steps, less any hand that this view does not reveal.
    pub fn rewound(&self, steps: usize, viewer: Option<Seat>) -> View {
        View::new(viewer, self.record.rewound(steps), |seat| {
            self.hand_of(seat)
        })
    }
}

impl Audit for View {
    fn opener(&self) -> Seat {
        self.record.dealer()
    }

    fn next_opener(&self) -> Seat {
        self.opener().after(1, self.seats())
    }

    fn shown(&self) -> Vec<Shown> {
        let dealt = |seat: Seat| Some(Shown::at(3 * seat.index(), self.hand_of(seat)?.cards()));
        Seat::all(self.seats()).filter_map(dealt).collect()
    }
}
