//! A view as it is sent, saved and written in files.

use rules::{Card, Named, Pile, Seat};
use serde::{Deserialize, Serialize};

use crate::{Deed, Record, Refusal, Rules, SEATS, Three, Verdict, View};

/// What a [`View`] is made of, unchecked.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Parts {
    pub rules: Rules,
    pub dealer: Seat,
    pub viewer: Option<Seat>,
    /// One for each seat: its cards, if the viewer may see them.
    pub hands: Vec<Option<Three>>,
    pub deeds: Vec<(Seat, Deed)>,
}

/// Why some [`Parts`] make no view. Steps count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum BadView {
    #[error("a table has 2 to 8 seats, not {0}")]
    Seats(usize),
    #[error("seat {0} is not at the table")]
    Absent(Seat),
    #[error("a deck holds only one {0}")]
    Twice(Card),
    #[error("step {step} is not allowed: {}", refusal.name())]
    Refused { step: usize, refusal: Refusal },
    #[error("the comparison at step {step} does not fit the cards")]
    WrongWinner { step: usize },
    #[error("the hand is not over")]
    Unfinished,
    #[error("the cards of seat {0} are shown against the rules")]
    Shown(Seat),
    #[error("the cards of seat {0} are missing")]
    Missing(Seat),
}

impl Parts {
    pub(crate) fn into_view(self, finished: bool) -> Result<View, BadView> {
        self.check_table()?;
        let record = self.record()?;
        if finished && !record.is_over() {
            return Err(BadView::Unfinished);
        }
        for seat in Seat::all(self.hands.len()) {
            match (self.hand_of(seat), record.shows(self.viewer, seat)) {
                (Some(_), false) => return Err(BadView::Shown(seat)),
                (None, true) => return Err(BadView::Missing(seat)),
                _ => {}
            }
        }
        Ok(View::new(self.viewer, record, |seat| self.hand_of(seat)))
    }

    fn hand_of(&self, seat: Seat) -> Option<Three> {
        *self.hands.get(seat.index())?
    }

    fn check_table(&self) -> Result<(), BadView> {
        let seats = self.hands.len();
        if !u8::try_from(seats).is_ok_and(|seats| SEATS.contains(&seats)) {
            return Err(BadView::Seats(seats));
        }
        let mut named = self.viewer.into_iter().chain([self.dealer]);
        if let Some(absent) = named.find(|seat| seat.index() >= seats) {
            return Err(BadView::Absent(absent));
        }
        let mut held = Pile::EMPTY;
        for card in self.hands.iter().flatten().flat_map(|hand| hand.cards()) {
            if held.has(card) {
                return Err(BadView::Twice(card));
            }
            held = held | card.into();
        }
        Ok(())
    }

    fn record(&self) -> Result<Record, BadView> {
        let mut record = Record::new(self.rules, self.hands.len(), self.dealer);
        for (step, &(seat, deed)) in self.deeds.iter().enumerate() {
            (record.add(seat, deed)).map_err(|refusal| BadView::Refused { step, refusal })?;
            if let Deed::Compare { with, won } = deed
                && let (Some(own), Some(other)) = (self.hand_of(seat), self.hand_of(with))
                && won != (self.rules.verdict(own, other) == Verdict::Win)
            {
                return Err(BadView::WrongWinner { step });
            }
        }
        Ok(record)
    }
}

impl TryFrom<Parts> for View {
    type Error = BadView;

    fn try_from(parts: Parts) -> Result<View, BadView> {
        parts.into_view(false)
    }
}

impl From<View> for Parts {
    fn from(view: View) -> Parts {
        let seats = Seat::all(view.seats());
        Parts {
            rules: *view.rules(),
            dealer: view.record().dealer(),
            viewer: view.seat(),
            hands: seats.map(|seat| view.hand_of(seat)).collect(),
            deeds: (view.steps().iter().map(|step| (step.seat, step.deed))).collect(),
        }
    }
}
