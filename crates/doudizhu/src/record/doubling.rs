//! Doubling and redoubling, between the bidding and the first lead.

use rules::Seat;

use super::Record;
use crate::{Doubling, Said, Word};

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
        let is_free = seat.index() < self.seats() && self.answered().all(|other| other != seat);
        match (self.rules.doubling, self.landlord()) {
            _ if !is_free => &[],
            (Doubling::Off, _) | (_, None) => &[],
            (Doubling::Peasants, Some(landlord)) if seat == landlord => {
                let challenged = self.who_said(Word::Double).next().is_some();
                match challenged && self.answered().count() == self.seats() - 1 {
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
            && self
                .all_seats()
                .any(|seat| !self.doubles_open_to(seat).is_empty())
    }

    /// Whether answers are kept from the table while there are only `answers` of them.
    fn seals(&self, answers: usize) -> bool {
        self.rules.doubling == Doubling::Peasants && answers < self.seats() - 1
    }

    /// Whether the next answer is kept from the table until every peasant has given theirs.
    pub(crate) fn seals_next(&self) -> bool {
        self.seals(self.answered().count() + 1)
    }

    /// Whose answers are sealed.
    pub(crate) fn sealed(&self) -> impl Iterator<Item = Seat> {
        (self.said.iter()).filter_map(|&(seat, said)| (said == Said::Sealed).then_some(seat))
    }

    /// Whether just those answers are sealed that ought to be.
    pub(super) fn is_rightly_sealed(&self) -> bool {
        let answers = self.answered().count();
        self.sealed().count() == if self.seals(answers) { answers } else { 0 }
    }

    /// `words` are by seat.
    pub(crate) fn unseal(&mut self, words: &[Option<Word>]) {
        for (seat, said) in &mut self.said {
            if let (Said::Sealed, Some(word)) = (*said, words[seat.index()]) {
                *said = Said::Word(word);
            }
        }
    }
}
