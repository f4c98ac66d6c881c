//! Takes a request to the job that answers it, within its sender's rate limits.

use std::time::Duration;

use rules::Game;

use super::Host;
use crate::message::Body;
use crate::rate_limit::RateLimit;
use crate::token::Token;
use crate::{Chat, Intent, Key, PlayerId, Refusal, Request, Speaker, Visitor};

/// What a request costs when everybody is told of it. A refused one costs 1, and one that moves
/// the match on is free, since the game itself paces those.
const BROADCAST: u32 = 10;

pub(super) struct Limits {
    requests: RateLimit,
    chat: RateLimit,
    parcels: RateLimit,
    shares: RateLimit,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            requests: RateLimit::new(500, Duration::from_millis(10)),
            chat: RateLimit::new(5, Duration::from_secs(2)),
            shares: RateLimit::new(10, Duration::from_secs(1)),
            parcels: RateLimit::new(100, Duration::from_millis(50)),
        }
    }
}

impl Host {
    fn limits(&mut self, key: Key) -> Option<&mut Limits> {
        match self.table.id_of(key) {
            Some(id) => Some(self.limits.entry(id).or_default()),
            None => self.watchers.limits(key),
        }
    }

    /// `key` comes from the connection, never from the message.
    pub(crate) fn take_request(&mut self, key: Key, request: Request) {
        let now = self.now;
        let granted = match self.limits(key).map(|limits| limits.requests.covers(now)) {
            None => return,
            Some(false) => return self.tell(key, Body::Refused(Refusal::TooFast)),
            Some(true) => self.grant(key, request),
        };
        let cost = granted.unwrap_or_else(|refusal| {
            self.tell(key, Body::Refused(refusal));
            1
        });
        if let Some(limits) = self.limits(key) {
            limits.requests.spend(now, cost);
        }
    }

    /// A new share for the same round sends new locks to everybody.
    pub(crate) fn take_share_from(&mut self, id: PlayerId, round: Token, share: Token) {
        if self.limits.entry(id).or_default().shares.covers(self.now)
            && self.take_share(id, round, share)
        {
            self.limits.entry(id).or_default().shares.spend(self.now, 1);
        }
    }

    /// Returns the cost.
    fn grant(&mut self, key: Key, request: Request) -> Result<u32, Refusal> {
        let member = self.table.id_of(key).ok_or(Refusal::Watching);
        let seat = self.table.seat_of_key(key).ok_or(Refusal::Watching);
        match request.intent {
            Intent::Act(action) => {
                return self.act(seat?, request.seen.decision, &action).map(|()| 0);
            }
            Intent::Ready => {
                return (self.ready(member?, request.seen.next_hand)).map(|new| u32::from(!new));
            }
            Intent::Auto(on) => self.set_auto(seat?, on),
            Intent::Stand(on) => self.stand(seat?, on),
            Intent::Pause(on) => self.pause(member?, on)?,
            Intent::Dissolve => self.propose(member?)?,
            Intent::Vote(agree) => self.vote(member?, agree)?,
            Intent::Withdraw => self.withdraw(member?)?,
            Intent::Say(chat) => self.relay(key, chat)?,
            Intent::Appear(person) => self.appear(key, person),
            Intent::Undo => self.undo(seat?)?,
            Intent::Sit(seat) => self.sit(key, seat)?,
            Intent::Wait(on) => self.wait(key, on)?,
            _ if member? != self.table.host() => return Err(Refusal::HostOnly),
            Intent::SeatBot(seat, level) => self.seat_bot(seat, level)?,
            Intent::FreeSeat(seat) => self.free_seat(seat)?,
            Intent::StandIn(seat) => self.stand_in(seat)?,
            Intent::Rotate(on) => self.rotate(on),
            Intent::Start => self.start_with_those_here()?,
            Intent::LetIn(stranger, yes) => self.answer_knock(stranger, yes)?,
            Intent::SendAway(key) => self.send_away(key)?,
            Intent::Transfer(from, to) => self.transfer(from, to)?,
            Intent::ChangeSetup { setup, ask_again } => self.change_setup(setup, ask_again)?,
            Intent::Pace(pace) => self.set_pace(pace),
            Intent::InvitePhones => self.invite_phones(),
            Intent::OfferSeat(id) => self.offer_seat(id)?,
            Intent::GoOn => self.go_on()?,
        }
        Ok(BROADCAST)
    }

    fn relay(&mut self, key: Key, chat: Chat) -> Result<(), Refusal> {
        let chat = match chat {
            Chat::Throw(_, at) if self.table.id_at(at).is_none() => return Err(Refusal::NotNow),
            Chat::Cards(_) => {
                let own = self
                    .live
                    .as_ref()
                    .map(|it| it.hand.view(self.table.seat_of_key(key)));
                Chat::Cards(
                    own.and_then(|it| it.cards_to_show())
                        .ok_or(Refusal::NotNow)?,
                )
            }
            other => other,
        };
        let now = self.now;
        if !self
            .limits(key)
            .is_some_and(|limits| limits.chat.take(now, 1))
        {
            return Err(Refusal::TooFast);
        }
        let member = self.table.id_of(key).and_then(|id| self.table.member(id));
        let person = member.map(|it| &it.person).or(self.watchers.person(key));
        let speaker = match self.table.seat_of_key(key) {
            Some(seat) => Speaker::Seat(seat),
            None => Speaker::Watcher(Visitor {
                key,
                person: person.ok_or(Refusal::NotNow)?.clone(),
            }),
        };
        for key in self.audience() {
            self.tell(key, Body::Said(speaker.clone(), chat.clone()));
        }
        Ok(())
    }

    /// Relays a parcel. If it is dropped, the two members' exchange stops until they next meet.
    pub(crate) fn pass_on(&mut self, from: PlayerId, to: PlayerId, text: String) {
        let allowed = from != to;
        let receiver = self.table.member(to).filter(|it| allowed && it.is_here());
        if let Some(key) = receiver.map(|member| member.key)
            && self
                .limits
                .entry(from)
                .or_default()
                .parcels
                .take(self.now, 1)
        {
            self.tell(key, Body::Parcel(from, text));
        }
    }
}
