//! The phones that this node serves while it hosts. Each is told what any guest would be.

use std::time::Duration;

use super::{Effect, Node, Role};
use crate::host::{Arrival, Via};
use crate::message::Body;
use crate::participant::Presence;
use crate::rate_limit::RateLimit;
use crate::shuffle::coin;
use crate::snapshot::Snapshot;
use crate::token::Token;
use crate::{Dismissal, FromPhone, Key, LeaveReason, Pass, PhoneHello, Report, ToPhone};

pub(super) struct Phones {
    all: Vec<Phone>,
    wrong_codes: RateLimit,
}

struct Phone {
    key: Key,
    hello: PhoneHello,
    is_knocking: bool,
    /// Of its seat, which is the one that it was last shown.
    flags: (Option<rules::Seat>, games::TurnFlags),
}

impl Default for Phones {
    fn default() -> Phones {
        Phones {
            all: Vec::new(),
            wrong_codes: RateLimit::new(5, Duration::from_secs(12)),
        }
    }
}

impl Phones {
    fn get(&mut self, key: Key) -> Option<&mut Phone> {
        self.all.iter_mut().find(|it| it.key == key)
    }
}

impl Node {
    pub(super) fn hear_phone(&mut self, key: Key, heard: FromPhone) {
        let Role::Hosting(host) = &mut self.role else {
            return;
        };
        let is_knocking = self.phones.get(key).map(|it| it.is_knocking);
        let presence = match (heard, is_knocking) {
            (FromPhone::Hello(hello), _) => return self.greet_phone(key, hello),
            (_, None) | (FromPhone::Ask(_), Some(true)) => return,
            (FromPhone::Ask(request), _) => return host.take_request(key, request),
            (_, Some(true)) => {
                host.stop_knocking(key);
                return self.dismiss_phone(key, Dismissal::Gone);
            }
            (FromPhone::Asleep, _) => return host.note_asleep(key),
            (FromPhone::LongAsleep, _) if host.table().seat_of_key(key).is_some() => return,
            (FromPhone::LongAsleep, _) => Presence::Lost,
            (FromPhone::Leave, _) => Presence::Left,
        };
        host.lose(key, presence);
        self.dismiss_phone(key, Dismissal::Gone);
    }

    fn greet_phone(&mut self, key: Key, hello: PhoneHello) {
        match self.admit_phone(key, &hello) {
            Ok(is_knocking) => {
                self.phones.all.retain(|it| it.key != key);
                self.phones.all.push(Phone {
                    key,
                    hello,
                    is_knocking,
                    flags: Default::default(),
                });
                if is_knocking {
                    self.show_phone(key, Report::Knocking);
                }
            }
            Err(why) => {
                if let (Role::Hosting(host), Some(_)) = (&mut self.role, self.phones.get(key)) {
                    host.stop_knocking(key);
                    host.lose(key, Presence::Lost);
                }
                self.dismiss_phone(key, why);
            }
        }
    }

    /// Returns whether it has to knock first.
    fn admit_phone(&mut self, key: Key, hello: &PhoneHello) -> Result<bool, Dismissal> {
        use Dismissal::TurnedAway;
        let has_link = self.links.iter().any(|it| it.opened.key == key);
        let Role::Hosting(host) = &mut self.role else {
            return Err(TurnedAway(LeaveReason::NotHosting));
        };
        let table = host.table();
        let is_member = table.id_of(key).is_some();
        let is_known = is_member || table.let_in.contains(&key);
        let arrival = Arrival {
            key,
            person: hello.person.clone(),
            via: Via::Phone(Presence::Here),
            returning: true,
            wish: hello.wish,
        };
        let has_pass = match hello.pass {
            _ if table.invitation.is_none() => return Err(TurnedAway(LeaveReason::NotHosting)),
            _ if has_link || table.computers().any(|(_, it)| it.key == key) => {
                return Err(TurnedAway(LeaveReason::Replaced));
            }
            _ if table.sent_away.contains(&key) => return Err(TurnedAway(LeaveReason::Removed)),
            Some(Pass::Claim(ticket)) if !is_member => {
                return match host.take_claim(ticket, arrival) {
                    true => Ok(false),
                    false => Err(Dismissal::SpentClaim),
                };
            }
            _ if is_known => true,
            Some(Pass::Invitation(ticket)) => table.invitation == Some(ticket),
            Some(Pass::Code(_)) if !self.phones.wrong_codes.covers(self.now) => {
                return Err(Dismissal::TooManyGuesses);
            }
            Some(Pass::Code(code)) if table.code != Some(code) => {
                self.phones.wrong_codes.spend(self.now, 1);
                return Err(Dismissal::WrongCode);
            }
            Some(Pass::Code(_)) => true,
            Some(Pass::Claim(_)) | None => false,
        };
        let is_friend = (self.local.friends.as_ref()).is_none_or(|it| it.contains(&key));
        let is_knocking = if !has_pass && table.code.is_some() {
            Err(LeaveReason::CodeNeeded)
        } else if has_pass || is_friend {
            host.stop_knocking(key);
            host.admit(arrival).map(|()| false)
        } else {
            host.knock(arrival).map(|()| true)
        };
        is_knocking.map_err(TurnedAway)
    }

    pub(super) fn let_phone_in(&mut self, key: Key) {
        if let Some(hello) = self.phones.get(key).map(|it| it.hello.clone()) {
            self.greet_phone(key, hello);
        }
    }

    pub(super) fn is_phone(&self, key: Key) -> bool {
        self.phones.all.iter().any(|it| it.key == key)
    }

    pub(super) fn dismiss_phone(&mut self, key: Key, why: Dismissal) {
        self.phones.all.retain(|it| it.key != key);
        (self.effects).push(Effect::Phone(key, ToPhone::Dismissed(why)));
    }

    /// A phone holds no copy of the table, and keeps no history.
    pub(super) fn tell_phone(&mut self, key: Key, body: Body) {
        match body {
            Body::Update { snapshot, notices } => self.update_phone(&snapshot, &notices),
            Body::Refused(refusal) => self.show_phone(key, Report::Refused(refusal)),
            Body::Said(speaker, chat) => self.show_phone(key, Report::Said { speaker, chat }),
            _ => {}
        }
    }

    fn update_phone(&mut self, snapshot: &Snapshot, notices: &[games::Notice]) {
        let (Role::Hosting(host), Some(phone)) = (&mut self.role, self.phones.get(snapshot.viewer))
        else {
            return;
        };
        if snapshot.game.is_none() || snapshot.you() != phone.flags.0 {
            phone.flags = (snapshot.you(), games::TurnFlags::default());
        }
        notices.iter().for_each(|&it| phone.flags.1.take(it));
        if let Some((id, round)) = snapshot.me().zip(snapshot.table.round_id()) {
            let share = Token::hash("phone", [phone.hello.share_seed, round.0]);
            if snapshot.coin != Some(coin(round, share)) {
                host.take_share_from(id, round, share);
            }
        }
        let (view, flags) = (Box::new(snapshot.view()), phone.flags.1);
        self.show_phone(snapshot.viewer, Report::Update { view, flags });
    }

    fn show_phone(&mut self, key: Key, report: Report) {
        (self.effects).push(Effect::Phone(key, ToPhone::Report(report)));
    }
}
