//! Who gets which seat: the queue, standing up and taking turns.

use std::cmp::Reverse;

use rules::{Level, Seat};

use super::{Host, SeatState};
use crate::participant::{Auto, Member, Presence};
use crate::table::SeatRequest;
use crate::{Key, PlayerId, Refusal, Stage, TableView};

impl Host {
    pub(super) fn sit(&mut self, key: Key, seat: Seat) -> Result<(), Refusal> {
        let mut others = self.table.queue.iter().filter(|it| it.key != key);
        let is_taken = others.any(|it| it.seat == Some(seat) && self.is_present(it.key));
        if is_taken || !self.table.is_spare(seat) {
            return Err(Refusal::NotNow);
        }
        self.enqueue(key, Some(seat))
    }

    pub(super) fn wait(&mut self, key: Key, on: bool) -> Result<(), Refusal> {
        if on {
            return self.enqueue(key, None);
        }
        self.table.queue.retain(|request| request.key != key);
        self.changed();
        Ok(())
    }

    /// Whoever is in the queue already keeps their place in it.
    fn enqueue(&mut self, key: Key, seat: Option<Seat>) -> Result<(), Refusal> {
        if self.table.seat_of_key(key).is_some() {
            return Err(Refusal::NotNow);
        }
        let is_new = self.table.id_of(key).is_none();
        match self.table.queue.iter().position(|it| it.key == key) {
            Some(index) => self.table.queue[index].seat = seat,
            None if is_new && !self.has_room_for_a_member() => return Err(Refusal::TooManyPeople),
            None => self.table.queue.push(SeatRequest { key, seat }),
        }
        self.changed();
        Ok(())
    }

    /// The watchers in the queue count, since each is about to be one.
    pub(super) fn has_room_for_a_member(&self) -> bool {
        let table = &self.table;
        let coming = table
            .queue
            .iter()
            .filter(|it| table.id_of(it.key).is_none());
        table.members().count() + coming.count() < TableView::MOST_PEOPLE
    }

    pub(super) fn stand(&mut self, seat: Seat, on: bool) {
        if let Some(member) = self.table.member_at_mut(seat) {
            member.standing_up = on;
        }
        self.changed();
    }

    pub(super) fn rotate(&mut self, on: bool) {
        self.table.setup.rotation = on;
        self.changed();
    }

    fn is_present(&self, key: Key) -> bool {
        match self.table.id_of(key) {
            Some(id) => self.table.member(id).is_some_and(Member::is_here),
            None => self.watchers.person(key).is_some(),
        }
    }

    /// The first to be given away come first: free seats, then people's, then bots'.
    pub(super) fn spare_seats(&self) -> Vec<Seat> {
        let table = &self.table;
        let mut spare: Vec<_> = table.seats().filter(|&it| table.is_spare(it)).collect();
        spare.sort_by_key(|&seat| match table.member_at(seat) {
            None if table.id_at(seat).is_none() => 0,
            Some(member) if member.standing_up => 1,
            Some(_) => 2,
            None => 3,
        });
        spare
    }

    /// Those who have played a hand since they sat down, the one who has sat longest first.
    fn seats_to_rotate(&self) -> Vec<Seat> {
        let table = &self.table;
        // The hand on the table counts, so that the next seats can be told during it.
        let playing = u32::from(table.stage == Stage::Playing);
        let run = |seat| Some(table.member_at(seat)?.hands_in_a_row + playing);
        let is_due = |&seat: &Seat| !table.is_spare(seat) && run(seat) > Some(0);
        let mut seats: Vec<_> = table.seats().filter(is_due).collect();
        // Of equals the latest arrival goes, so the host plays the first hands.
        seats.sort_by_key(|&seat| Reverse((run(seat), table.id_at(seat))));
        seats
    }

    /// Who of the queue gets which seat at the next deal.
    pub(super) fn next_seats(&self) -> Vec<(Key, Seat)> {
        let queue = self.table.queue.iter().filter(|it| self.is_present(it.key));
        let named = queue.clone().filter_map(|it| Some((it.key, it.seat?)));
        let (mut spare, mut next) = (self.spare_seats(), Vec::new());
        for (key, seat) in named {
            if let Some(index) = spare.iter().position(|&it| it == seat) {
                next.push((key, spare.remove(index)));
            }
        }
        // A deal that is thrown in is nobody's turn, or some would lose theirs.
        let is_thrown_in = self.table.stage == Stage::Playing && self.table.dealing.played_out;
        if self.table.setup.rotation && self.table.stage != Stage::Lobby && !is_thrown_in {
            spare.extend(self.seats_to_rotate());
        }
        let for_any = queue.filter(|it| it.seat.is_none()).map(|it| it.key);
        next.extend(for_any.zip(spare));
        next
    }

    /// Whether a person would be in the next deal. Bots do not play on by themselves.
    pub(super) fn will_seat_a_person(&self) -> bool {
        self.table.seats().any(|seat| !self.table.is_spare(seat)) || !self.next_seats().is_empty()
    }

    pub(super) fn will_change_seats(&self) -> bool {
        let mut seated = self.table.seats().filter_map(|it| self.table.member_at(it));
        seated.any(|member| member.standing_up) || !self.next_seats().is_empty()
    }

    /// There must be no hand on the table. Seats that nobody takes are left free.
    pub(super) fn change_seats(&mut self, next: Vec<(Key, Seat)>) {
        // A request for one seat lapses if its member has come back. So does that of a watcher who
        // did not find the new host.
        let mut queue = std::mem::take(&mut self.table.queue);
        queue.retain(|it| {
            it.seat.is_none() && (self.is_present(it.key) || self.table.id_of(it.key).is_some())
        });
        self.table.queue = queue;
        let before = self.table.seats.clone();
        for (key, seat) in next {
            let rotated = self
                .table
                .member_at(seat)
                .filter(|_| !self.table.is_spare(seat));
            let request = rotated.map(|it| SeatRequest {
                key: it.key,
                seat: None,
            });
            self.table.queue.extend(request);
            let id = match self.watchers.remove(key) {
                Some(arrival) => self.table.add(arrival.device()),
                None => self.table.id_of(key).expect("they are present"),
            };
            self.put_in_seat(seat, id);
        }
        for seat in self.table.seats() {
            if self.table.member_at(seat).is_some_and(|it| it.standing_up) {
                self.clear_seat(seat);
            }
        }
        self.changed |= self.table.seats != before;
    }

    pub(super) fn put_in_seat(&mut self, seat: Seat, id: PlayerId) {
        self.clear_seat(seat);
        self.table.seats[seat.index()] = Some(id);
        if let Some(member) = self.table.member_mut(id) {
            let key = member.key;
            member.ready = true;
            self.table.queue.retain(|request| request.key != key);
        }
    }

    pub(super) fn clear_seat(&mut self, seat: Seat) {
        if let Some(member) = self.table.member_at_mut(seat) {
            (member.standing_up, member.stand_in, member.awaited) = (false, false, false);
            (member.auto, member.hands_in_a_row) = (Auto::Off, 0);
        }
        self.table.seats[seat.index()] = None;
        self.seat_states[seat.index()] = SeatState::default();
    }

    /// Outside a match. Whoever had the seat and is away is no member any more. It returns to the
    /// lobby, since the standings on show would not be the new occupant's.
    pub(super) fn vacate(&mut self, seat: Seat) {
        self.open_lobby();
        if let Some(member) = self.table.member_at_mut(seat).filter(|it| !it.is_here()) {
            member.presence = Presence::Left;
        }
        self.clear_seat(seat);
    }

    pub(super) fn seat_bot(&mut self, seat: Seat, level: Level) -> Result<(), Refusal> {
        let taken = self.table.is_here(seat) || seat.index() >= self.table.seats.len();
        if taken || self.table.in_match() {
            return Err(Refusal::NotNow);
        }
        if self.table.member_at(seat).is_some() {
            self.vacate(seat);
        }
        self.table.seat_bot(seat, level);
        self.changed();
        Ok(())
    }

    pub(super) fn free_seat(&mut self, seat: Seat) -> Result<(), Refusal> {
        match self.table.member_at(seat) {
            Some(member) => self.send_away(member.key),
            None if self.table.id_at(seat).is_none() || self.table.in_match() => {
                Err(Refusal::NotNow)
            }
            None => {
                self.vacate(seat);
                Ok(())
            }
        }
    }
}
