//! Doubling and redoubling, between the bidding and the first lead.

use rules::Seat;

use super::Record;
use crate::{Doubling, SEATS, Said, Word};

const PEASANTS: usize = SEATS - 1;

impl Record {
    /// Those who have said whether they double or redouble.
    fn answered(&self) -> impl Iterator<Item = Seat> {
        use Word::{Double, NoDouble, NoRedouble, Redouble};
        self.said.iter().filter_map(|&(seat, said)| match said {
            Said::Sealed | Said::Word(Double | NoDouble | Redouble | NoRedouble) => Some(seat),
            _ => None,
        })
    }

    /// The two answers that `seat` has to choose from, or none.
    pub(super) fn doubles_open_to(&self, seat: Seat) -> &'static [Word] {
        let is_free = seat.index() < SEATS && self.answered().all(|other| other != seat);
        match (self.rules.doubling, self.landlord()) {
            _ if !is_free => &[],
            (Doubling::Off, _) | (_, None) => &[],
            (Doubling::Peasants, Some(landlord)) if seat == landlord => {
                let challenged = self.who_said(Word::Double).next().is_some();
                match challenged && self.answered().count() == PEASANTS {
                    true => &[Word::NoRedouble, Word::Redouble],
                    false => &[],
                }
            }
            _ => &[Word::NoDouble, Word::Double],
        }
    }

    pub(super) fn is_doubling(&self) -> bool {
        self.rules.doubling != Doubling::Off
            && self.turns.is_empty()
            && Seat::all(SEATS).any(|seat| !self.doubles_open_to(seat).is_empty())
    }

    /// Whether the next answer is kept from the table until the other peasant has given theirs.
    pub(crate) fn seals_next(&self) -> bool {
        self.rules.doubling == Doubling::Peasants && self.answered().next().is_none()
    }

    /// Whose answer is sealed.
    pub(crate) fn sealed(&self) -> Option<Seat> {
        let entry = self.said.iter().find(|&&(_, said)| said == Said::Sealed);
        entry.map(|&(seat, _)| seat)
    }

    /// Whether an answer ought to be sealed now.
    pub(super) fn is_half_answered(&self) -> bool {
        self.rules.doubling == Doubling::Peasants && self.answered().count() == 1
    }

    pub(crate) fn unseal(&mut self, word: Word) {
        for (_, said) in self
            .said
            .iter_mut()
            .filter(|(_, said)| *said == Said::Sealed)
        {
            *said = Said::Word(word);
        }
    }
}
