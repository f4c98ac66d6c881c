//! Whether a table from a peer or a file can be indexed by its seats and ids, is of a bounded size,
//! and can have its numbers added to without overflow.

use rules::Seat;

use crate::participant::Device;
use crate::table::{MOST_REMEMBERED, Table};
use crate::{PlayerId, Stage, TableView};

/// No honest score or total comes near, and a thousand of them still add up in an `i64`.
const MOST_POINTS: u64 = 1 << 52;
/// Leaves room for the counters to rise without overflowing.
const MOST_COUNT: u32 = u32::MAX / 2;
/// Three levels for each seat.
const MOST_BOTS: usize = 3 * Seat::MAX;

fn all_differ<T: PartialEq>(items: impl Iterator<Item = T>) -> bool {
    let items: Vec<_> = items.collect();
    (1..items.len()).all(|index| !items[..index].contains(&items[index]))
}

impl Table {
    pub(crate) fn is_sound(&self) -> bool {
        let counts = [self.match_no, self.hand_no, self.deal_no, self.next_id.0];
        counts.iter().all(|&count| count <= MOST_COUNT)
            && self.branch.is_sound()
            && (self.vote.is_none() || self.in_match())
            && self.has_sound_people()
            && self.has_sound_seats()
            && self.has_sound_sheet()
            && self.has_sound_deal()
    }

    fn is_member(&self, id: PlayerId) -> bool {
        self.member(id).is_some()
    }

    fn has_sound_people(&self) -> bool {
        let (all, members) = (&self.participants, self.members().count());
        let vote = self.vote.iter();
        let answers = || vote.clone().flat_map(|vote| &vote.answers);
        members <= TableView::MOST_PEOPLE
            && all.len() - members <= MOST_BOTS
            && all.is_sorted_by(|a, b| a.id < b.id)
            && all.iter().all(|it| it.id < self.next_id)
            && all_differ(self.members().map(|(_, member)| member.key))
            && self
                .members()
                .all(|(_, it)| it.hands_in_a_row <= MOST_COUNT)
            && self.computers().any(|(id, _)| id == self.host())
            && self.pause.iter().all(|pause| self.is_member(pause.by))
            && vote.clone().all(|vote| self.is_member(vote.proposer))
            && answers().count() <= members
            && self.let_in.len().max(self.sent_away.len()) <= MOST_REMEMBERED
    }

    fn has_sound_seats(&self) -> bool {
        let fits = |seat: Seat| match self.id_at(seat).map(|id| self.participant(id)) {
            None => self.stage == Stage::Lobby,
            Some(None) => false,
            Some(Some(it)) => !matches!(it.device, Device::Bot(_, own) if own != seat),
        };
        self.setup.rules.seats().contains(&self.setup.seats)
            && self.seats.len() == usize::from(self.setup.seats)
            && self.seats().all(fits)
            && all_differ(self.seats.iter().flatten())
            && self.queue.len() <= TableView::MOST_PEOPLE + TableView::MOST_WATCHERS
            && all_differ(self.queue.iter().map(|it| it.key))
            && self.queue.iter().all(|it| {
                self.seat_of_key(it.key).is_none()
                    && it.seat.is_none_or(|it| it.index() < self.seats.len())
            })
    }

    fn has_sound_sheet(&self) -> bool {
        let (sheet, modest) = (&self.sheet, |points: i64| {
            points.unsigned_abs() <= MOST_POINTS
        });
        sheet.scored <= self.hand_no
            && sheet.hands.len() == TableView::MOST_SCORES.min(sheet.scored as usize)
            && sheet.standings.len() <= self.participants.len()
            && sheet.feats.len() <= sheet.standings.len() * games::Feat::COUNT
            && all_differ(sheet.standings.iter().map(|it| it.player))
            && sheet.standings.iter().all(|it| {
                self.participant(it.player).is_some()
                    && modest(it.total)
                    && it.hands.max(it.wins) <= sheet.scored
            })
            && sheet.hands.iter().all(|hand| {
                let mut seats = hand.iter();
                hand.len() == self.seats.len()
                    && all_differ(hand.iter().map(|it| it.player))
                    && seats.all(|it| modest(it.score) && sheet.standing(it.player).is_some())
            })
    }

    fn has_sound_deal(&self) -> bool {
        let (dealing, seats) = (&self.dealing, self.seats.len());
        let named = dealing.next_opener.iter().chain(&dealing.late);
        dealing.abandoned <= MOST_COUNT
            && dealing.late.len() <= seats
            && named.into_iter().all(|seat| seat.index() < seats)
            && dealing.round.iter().all(|round| round.fits(seats))
            && dealing
                .hand
                .iter()
                .all(|it| it.is_sound() && dealing.round.is_some())
    }
}
