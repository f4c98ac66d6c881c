//! Another game, or another number of seats, between matches.

use std::cmp::Reverse;

use rules::Seat;

use super::{Host, SeatState};
use crate::participant::Device;
use crate::table::{DealState, SeatRequest};
use crate::{Refusal, Setup, Stage};

impl Host {
    /// Whoever was ready for another match agreed to the old rules, and must say so again.
    pub(super) fn change_setup(&mut self, setup: Setup, ask_again: bool) -> Result<(), Refusal> {
        if self.table.in_match() {
            return Err(Refusal::NotNow);
        }
        if !setup.rules.seats().contains(&setup.seats) {
            return Err(Refusal::BadSeats);
        }
        if setup.seats != self.table.setup.seats {
            self.resize(setup.seats, setup.rotation)?;
        }
        self.clear_hand();
        self.table.dealing = DealState::default();
        self.table.setup = setup;
        if ask_again {
            self.seat_everybody();
        }
        if ask_again || self.table.stage != Stage::Lobby {
            self.unready();
        }
        self.stepped();
        Ok(())
    }

    fn seat_everybody(&mut self) {
        let here = self.table.members().filter(|(_, it)| it.is_here());
        for key in here.map(|(_, member)| member.key).collect::<Vec<_>>() {
            // It is refused for those who have a seat.
            let _ = self.wait(key, true);
        }
        if self
            .next_seats()
            .iter()
            .any(|&(_, it)| self.table.is_spare(it))
        {
            self.open_lobby();
            self.change_seats(self.next_seats());
        }
    }

    pub(super) fn start_with_those_here(&mut self) -> Result<(), Refusal> {
        if self.table.stage != Stage::Lobby || !self.table.seats().any(|it| self.table.is_here(it))
        {
            return Err(Refusal::NotNow);
        }
        for seat in self.table.seats() {
            if self.table.member_at(seat).is_some_and(|it| !it.is_here()) {
                self.vacate(seat);
            }
        }
        let taken = self.table.seats.iter().flatten().count() as u8;
        self.resize(taken.max(*self.table.setup.rules.seats().start()), false)?;
        self.seat_bots_in_free_seats();
        Ok(())
    }

    pub(super) fn seat_bots_in_free_seats(&mut self) {
        for seat in self.table.seats() {
            if self.table.id_at(seat).is_none() {
                self.table.seat_bot(seat, self.table.setup.stand_in);
            }
        }
    }

    fn resize(&mut self, seats: u8, people_may_wait: bool) -> Result<(), Refusal> {
        let (count, spare) = (usize::from(seats), self.spare_seats());
        let surplus = self.table.seats.len().saturating_sub(count);
        if spare.len() < surplus && !people_may_wait {
            return Err(Refusal::TooManyPlayers);
        }
        let mut going: Vec<_> = self.table.seats().collect();
        going.sort_by_key(|&seat| match self.table.member_at(seat) {
            None if self.table.id_at(seat).is_none() => (0, Reverse(seat)),
            Some(_) if spare.contains(&seat) => (1, Reverse(seat)),
            None => (2, Reverse(seat)),
            Some(_) if !self.table.is_here(seat) => (3, Reverse(seat)),
            Some(_) => (4, Reverse(seat)),
        });
        going.truncate(surplus);
        going.sort_unstable();

        self.open_lobby();
        for &seat in &going {
            let waits = (self.table.member_at(seat)).filter(|it| it.is_here() && !it.standing_up);
            let request = waits.map(|it| SeatRequest {
                key: it.key,
                seat: None,
            });
            self.table.queue.extend(request);
            self.vacate(seat);
        }
        for seat in going.into_iter().rev() {
            self.table.seats.remove(seat.index());
        }
        self.table.seats.resize(count, None);
        self.table.setup.seats = seats;
        self.seat_states = Seat::all(count).map(|_| SeatState::default()).collect();
        // Seats have new numbers.
        self.table.queue.iter_mut().for_each(|it| it.seat = None);
        for seat in self.table.seats() {
            let occupant = self
                .table
                .id_at(seat)
                .and_then(|id| self.table.participant(id));
            if let Some(&Device::Bot(level, _)) = occupant.map(|it| &it.device) {
                self.table.seat_bot(seat, level);
            }
        }
        Ok(())
    }
}
