//! Takes a member's request to the job that answers it, within that member's rate limits.

use std::time::Duration;

use rules::Seat;

use super::{Host, HostEffect};
use crate::message::Body;
use crate::rate_limit::RateLimit;
use crate::{Chat, Intent, Refusal, Request, Speaker};

/// What a request costs when everybody is told of it. A refused one costs 1, and one that moves
/// the match on is free, since the game itself paces those.
const BROADCAST: u32 = 10;

pub(super) struct Limits {
    requests: RateLimit,
    chat: RateLimit,
    parcels: RateLimit,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            requests: RateLimit::new(500, Duration::from_millis(10)),
            chat: RateLimit::new(5, Duration::from_secs(2)),
            parcels: RateLimit::new(100, Duration::from_millis(50)),
        }
    }
}

impl Limits {
    pub(super) fn spend_on_broadcast(&mut self, now: Duration) -> Result<(), Refusal> {
        self.requests
            .take(now, BROADCAST)
            .then_some(())
            .ok_or(Refusal::TooFast)
    }

    pub(super) fn spend_on_chat(&mut self, now: Duration) -> Result<(), Refusal> {
        self.chat.take(now, 1).then_some(()).ok_or(Refusal::TooFast)
    }
}

impl Host {
    /// `seat` comes from the connection, never from the message.
    pub(crate) fn take_request(&mut self, seat: Seat, request: Request) {
        if !self.seat_states[seat.index()]
            .limits
            .requests
            .covers(self.now)
        {
            return self.tell(seat, Body::Refused(Refusal::TooFast));
        }
        let hosts = seat == self.table.host();
        let cost = self.grant(seat, request).unwrap_or_else(|refusal| {
            self.tell(seat, Body::Refused(refusal));
            1
        });
        // The host's seat moves up when it asks for a smaller table.
        let seat = if hosts { self.table.host() } else { seat };
        let requests = &mut self.seat_states[seat.index()].limits.requests;
        requests.spend(self.now, cost);
    }

    /// Returns the cost.
    fn grant(&mut self, seat: Seat, request: Request) -> Result<u32, Refusal> {
        match request.intent {
            Intent::Act(action) => return self.act(seat, request.decision, &action).map(|()| 0),
            Intent::Ready => {
                return self
                    .ready(seat, request.next_hand)
                    .map(|news| u32::from(!news));
            }
            Intent::Auto(on) => self.set_auto(seat, on),
            Intent::Pause(on) => self.pause(seat, on)?,
            Intent::Dissolve => self.propose(seat)?,
            Intent::Vote(agree) => self.vote(seat, agree)?,
            Intent::Say(chat) => {
                self.seat_states[seat.index()]
                    .limits
                    .spend_on_chat(self.now)?;
                self.relay(Speaker::Seat(seat), chat);
            }
            Intent::Sit(_) => return Err(Refusal::NotNow),
            _ if seat != self.table.host() => return Err(Refusal::HostOnly),
            Intent::SeatBot(seat, level) => self.seat_bot(seat, level)?,
            Intent::FreeSeat(seat) => self.free_seat(seat)?,
            Intent::StandIn(seat) => self.stand_in(seat)?,
            Intent::ChangeRules { rules, seats } => self.change_rules(rules, seats)?,
            Intent::GoOn => self.go_on()?,
        }
        Ok(BROADCAST)
    }

    pub(super) fn relay(&mut self, speaker: Speaker, chat: Chat) {
        let said = Body::Said(speaker, chat);
        for seat in self.table.seats() {
            self.tell(seat, said.clone());
        }
        self.effects.extend(
            self.watchers
                .keys()
                .map(|key| HostEffect::Send(key, said.clone())),
        );
    }

    /// Relays a parcel. If it is dropped, the two members' exchange stops until they next meet.
    pub(crate) fn pass_on(&mut self, from: Seat, to: Seat, text: String) {
        let allowed = self.table.circle.is_some() && from != to && self.table.is_here(to);
        if allowed
            && self.seat_states[from.index()]
                .limits
                .parcels
                .take(self.now, 1)
        {
            self.tell(to, Body::Parcel(from, text));
        }
    }
}
