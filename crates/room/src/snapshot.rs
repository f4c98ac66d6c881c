//! All that one viewer may know at one moment, and the view that is made of it.

use rules::Seat;
use serde::{Deserialize, Serialize};

use crate::deal_key::Proof;
use crate::participant::{Device, Member, Participant};
use crate::table::Table;
use crate::token::Token;
use crate::{
    Clock, Decision, Key, Occupant, PhoneState, Place, PlayerId, PlayerView, Standstill, TableView,
    Ticket, Visitor, Vote, Waiting,
};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Snapshot {
    pub(crate) table: Table,
    pub(crate) viewer: Key,
    pub(crate) game: Option<games::View>,
    pub(crate) decision: Decision,
    pub(crate) clock: Option<Clock>,
    pub(crate) vote_left_ms: u32,
    pub(crate) standstill: Option<Standstill>,
    /// Of the viewer's share, if the host has one for this round.
    pub(crate) coin: Option<Token>,
    /// Once the hand is scored.
    pub(crate) proof: Option<Proof>,
    /// Those who are no members.
    pub(crate) watchers: Vec<Visitor>,
    pub(crate) knocking: Vec<Visitor>,
    /// Only for the host.
    pub(crate) claim: Option<(PlayerId, Ticket)>,
    /// Who of the queue gets which seat at the next deal, as things stand.
    pub(crate) next_seats: Vec<(Key, Seat)>,
}

impl Snapshot {
    pub(crate) fn me(&self) -> Option<PlayerId> {
        self.table.id_of(self.viewer)
    }

    pub(crate) fn you(&self) -> Option<Seat> {
        self.table.seat_of_key(self.viewer)
    }

    /// In milliseconds, while the viewer's clock runs.
    pub(crate) fn own_time_left(&self) -> Option<u32> {
        let is_running =
            self.table.pause.is_none() && self.table.vote.is_none() && self.standstill.is_none();
        let is_own = self.game.as_ref().is_some_and(games::View::is_waited_for);
        Some(self.clock.filter(|_| is_running && is_own)?.left_ms)
    }

    pub(crate) fn is_sound(&self) -> bool {
        let seats = self.table.seats.len();
        self.table.is_sound()
            && self.game.iter().all(|game| self.fits(game))
            && self.proof.iter().all(Proof::is_sound)
            && self.watchers.len() <= TableView::MOST_WATCHERS
            && self.knocking.len() <= TableView::MOST_KNOCKING
            && self.next_seats.len() <= seats
            && self.next_seats.iter().all(|(_, seat)| seat.index() < seats)
    }

    fn fits(&self, game: &games::View) -> bool {
        let setup = &self.table.setup;
        game.fits(&setup.rules, self.you()) && game.seats() == setup.seats
    }

    /// A host that has not opened the hand cannot show it, so the old view of it stays. Returns
    /// whether it does.
    pub(crate) fn keep_view_of(&mut self, before: &Snapshot) -> bool {
        let table = &self.table;
        let is_same_deal =
            table.dealing.hand.is_some() && table.round_id() == before.table.round_id();
        let is_it = |game: &&games::View| {
            let scores = table
                .sheet
                .last_scores()
                .filter(|_| table.dealing.played_out);
            self.fits(game) && game.scores() == scores
        };
        let old = (before.game.as_ref()).filter(|_| self.game.is_none() && is_same_deal);
        let kept = old.filter(is_it).cloned();
        kept.map(|game| self.game = Some(game)).is_some()
    }

    pub(crate) fn view(&self) -> TableView {
        let table = &self.table;
        let standing =
            (table.members()).filter(|&(id, it)| it.is_here() && table.seat_of(id).is_none());
        let standing = standing.map(|(_, member)| Visitor {
            key: member.key,
            person: member.person.clone(),
        });
        let watchers: Vec<_> = standing.chain(self.watchers.iter().cloned()).collect();
        let waiting = table.queue.iter().filter_map(|request| {
            let next = self.next_seats.iter().find(|(key, _)| *key == request.key);
            Some(Waiting {
                visitor: watchers.iter().find(|it| it.key == request.key)?.clone(),
                next_seat: next.map(|&(_, seat)| seat),
            })
        });
        TableView {
            id: table.id,
            setup: table.setup.clone(),
            key: self.viewer,
            me: self.me(),
            you: self.you(),
            host: table.host(),
            places: table.seats().map(|seat| place(table, seat)).collect(),
            players: (table.participants.iter().map(|it| player(table, it))).collect(),
            standings: table.sheet.standings.clone(),
            feats: table.sheet.feats.clone(),
            match_rules: table.match_rules,
            stage: table.stage,
            hand_no: table.hand_no,
            deal_no: table.deal_no,
            game: self.game.clone(),
            scored: table.sheet.scored,
            hands: table.sheet.hands.clone(),
            clock: self.clock,
            pause: table.pause,
            vote: table.vote.as_ref().map(|vote| Vote {
                proposer: vote.proposer,
                answers: table
                    .voters()
                    .map(|(id, _)| (id, vote.answer(id)))
                    .collect(),
                left_ms: self.vote_left_ms,
            }),
            match_no: table.match_no,
            decision: self.decision,
            code: table.code,
            invitation: table.invitation,
            claim: self.claim,
            standstill: self.standstill,
            hand_outlives_host: (table.dealing.hand.iter())
                .all(|it| table.dealing.played_out || !it.locks.is_empty()),
            match_tag: table.match_tag,
            revision: table.branch.revision,
            abandoned: table.dealing.abandoned,
            late: table.dealing.late.clone(),
            unattended: table.dealing.unattended.clone(),
            waiting: waiting.collect(),
            watchers,
            knocking: self.knocking.clone(),
            circle: table.circle.clone(),
        }
    }
}

fn player(table: &Table, participant: &Participant) -> PlayerView {
    let (id, member) = (participant.id, participant.member());
    let occupant = match &participant.device {
        Device::Bot(level, seat) => Occupant::Bot(*level, *seat),
        Device::Computer(member) | Device::Phone(member) => {
            let auto = table
                .seat_of(id)
                .and_then(|it| table.computer(it))
                .is_some();
            let (person, away) = (member.person.clone(), !member.is_here());
            Occupant::Member { person, away, auto }
        }
    };
    PlayerView {
        id,
        occupant,
        key: member.map(|it| it.key),
        address: member.and_then(|it| it.address),
        phone: match &participant.device {
            Device::Phone(member) if member.is_awake() => Some(PhoneState::Awake),
            Device::Phone(_) => Some(PhoneState::Asleep),
            Device::Bot(..) | Device::Computer(_) => None,
        },
        sent_away: member.is_some_and(|it| table.sent_away.contains(&it.key)),
        left: member.is_some_and(Member::has_left),
        awaited: member.is_some_and(|it| it.awaited),
    }
}

fn place(table: &Table, seat: Seat) -> Place {
    let (id, member) = (table.id_at(seat), table.member_at(seat));
    let participant = id.and_then(|id| table.participant(id));
    Place {
        player: id,
        occupant: participant.map_or(Occupant::Free, |it| player(table, it).occupant),
        ready: table.is_ready(seat),
        total: id.map_or(0, |id| table.sheet.total(id)),
        left: member.is_some_and(Member::has_left),
        standing_up: member.is_some_and(|it| it.standing_up),
    }
}
