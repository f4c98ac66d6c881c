//! All that is public about a table. Every member holds a copy, so any of them can host it.

use std::num::NonZeroU16;

use rules::{Level, Seat};
use serde::{Deserialize, Serialize};

use crate::branch::Branch;
use crate::participant::{Auto, Device, Member, Participant};
use crate::scores::Sheet;
use crate::sealed::SealedHand;
use crate::shuffle::Round;
use crate::token::Token;
use crate::{CircleTable, Code, Key, Pause, PlayerId, Setup, Stage, TableId, Ticket};

/// Of those who were let in, and of those who were sent away. Beyond it the oldest is forgotten.
pub(crate) const MOST_REMEMBERED: usize = 64;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) id: TableId,
    pub(crate) setup: Setup,
    pub(crate) code: Option<Code>,
    /// Set once the host has invited phones. Whoever hosts then serves the page.
    pub(crate) invitation: Option<Ticket>,
    pub(crate) circle: Option<CircleTable>,
    pub(crate) branch: Branch,
    /// In the order of their ids.
    pub(crate) participants: Vec<Participant>,
    pub(crate) next_id: PlayerId,
    /// During a match they change only at a deal, and none is free.
    pub(crate) seats: Vec<Option<PlayerId>>,
    /// Members and watchers who want a seat, the first to ask first.
    pub(crate) queue: Vec<SeatRequest>,
    pub(crate) let_in: Vec<Key>,
    pub(crate) sent_away: Vec<Key>,
    pub(crate) stage: Stage,
    pub(crate) match_no: u32,
    pub(crate) match_tag: u32,
    /// What the scores were played by. While the standings are up, `setup` may have moved on.
    pub(crate) match_rules: games::Rules,
    pub(crate) hand_no: u32,
    pub(crate) deal_no: u32,
    pub(crate) sheet: Sheet,
    pub(crate) pause: Option<Pause>,
    pub(crate) vote: Option<DissolveVote>,
    pub(crate) dealing: DealState,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SeatRequest {
    pub(crate) key: Key,
    /// `None` is any.
    pub(crate) seat: Option<Seat>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DissolveVote {
    pub(crate) proposer: PlayerId,
    pub(crate) answers: Vec<(PlayerId, bool)>,
    /// It is won, and the match ends once enough computers hold that.
    pub(crate) carried: bool,
}

impl DissolveVote {
    pub(crate) fn answer(&self, voter: PlayerId) -> Option<bool> {
        Some(self.answers.iter().find(|(id, _)| *id == voter)?.1)
    }
}

/// What carries over from one deal of a match to the next.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DealState {
    /// As the last deal that was played out decided. One that is given up decides nothing.
    pub(crate) next_opener: Option<Seat>,
    pub(crate) redeals: u8,
    /// The shuffle under way, or the one that made the hand on the table.
    pub(crate) round: Option<Round>,
    /// Whether `round` was played out, to a score or to a throw-in.
    pub(crate) played_out: bool,
    /// From the deal of `round` until the next shuffle.
    pub(crate) hand: Option<SealedHand>,
    pub(crate) abandoned: u32,
    pub(crate) late: Vec<Seat>,
    /// The steps of the hand at which the clock or the computer moved for a person.
    pub(crate) unattended: crate::StepSet,
}

impl Table {
    pub(crate) fn new(id: TableId, setup: Setup, host: Member, seat: Seat) -> Table {
        let mut table = Table {
            id,
            code: None,
            invitation: None,
            circle: None,
            branch: Branch::new(PlayerId(0)),
            participants: Vec::new(),
            next_id: PlayerId(0),
            seats: vec![None; setup.seats.into()],
            queue: Vec::new(),
            let_in: Vec::new(),
            sent_away: Vec::new(),
            match_rules: setup.rules,
            setup,
            stage: Stage::Lobby,
            match_no: 0,
            match_tag: 0,
            hand_no: 0,
            deal_no: 0,
            sheet: Sheet::default(),
            pause: None,
            vote: None,
            dealing: DealState::default(),
        };
        table.seats[seat.index()] = Some(table.add(Device::Computer(host)));
        table
    }

    pub(crate) fn add(&mut self, device: Device) -> PlayerId {
        let id = self.next_id;
        self.next_id.0 += 1;
        self.participants.push(Participant { id, device });
        id
    }

    pub(crate) fn seat_bot(&mut self, seat: Seat, level: Level) {
        let bot = Device::Bot(level, seat);
        let known = self.participants.iter().find(|it| it.device == bot);
        let known = known.map(|it| it.id);
        self.seats[seat.index()] = Some(known.unwrap_or_else(|| self.add(bot)));
    }

    /// Forgets the bots, and the people who left, unless something still names them.
    pub(crate) fn forget_the_gone(&mut self) {
        let voters = self.vote.iter().flat_map(|vote| &vote.answers);
        let others = [Some(self.host()), self.pause.map(|pause| pause.by)];
        let named: Vec<_> = (voters
            .map(|&(id, _)| id)
            .chain(others.into_iter().flatten()))
        .collect();
        self.participants.retain(|it| {
            let is_named =
                self.seats.contains(&Some(it.id)) || self.sheet.standing(it.id).is_some();
            is_named
                || named.contains(&it.id)
                || it.member().is_some_and(|member| !member.has_left())
        });
    }

    /// For a result that settles that many hands; see [`crate::Revision::weight`].
    pub(crate) fn add_weight(&mut self, hands: u32) {
        let here = self
            .members()
            .filter(|(_, member)| member.is_awake())
            .count();
        let weight = &mut self.branch.revision.weight;
        *weight = weight.saturating_add(hands.saturating_mul(here as u32));
    }

    pub(crate) fn host(&self) -> PlayerId {
        self.branch.hosting.host
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seats.len())
    }

    pub(crate) fn in_match(&self) -> bool {
        self.stage.is_in_match()
    }

    pub(crate) fn is_dissolving(&self) -> bool {
        self.vote.as_ref().is_some_and(|vote| vote.carried)
    }

    pub(crate) fn round_id(&self) -> Option<Token> {
        Some(self.dealing.round.as_ref()?.id)
    }

    pub(crate) fn participant(&self, id: PlayerId) -> Option<&Participant> {
        self.participants.iter().find(|it| it.id == id)
    }

    pub(crate) fn member(&self, id: PlayerId) -> Option<&Member> {
        self.participant(id)?.member()
    }

    pub(crate) fn member_mut(&mut self, id: PlayerId) -> Option<&mut Member> {
        (self.participants.iter_mut().find(|it| it.id == id))?.member_mut()
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = (PlayerId, &Member)> + Clone {
        (self.participants.iter()).filter_map(|it| Some((it.id, it.member()?)))
    }

    pub(crate) fn members_mut(&mut self) -> impl Iterator<Item = &mut Member> {
        self.participants
            .iter_mut()
            .filter_map(Participant::member_mut)
    }

    /// The people who have a say in a vote.
    pub(crate) fn voters(&self) -> impl Iterator<Item = (PlayerId, &Member)> + Clone {
        self.members().filter(|(_, member)| !member.has_left())
    }

    /// Those who count in the choice of a host: the voters whose device could host.
    pub(crate) fn electors(&self) -> impl Iterator<Item = (PlayerId, &Member)> + Clone {
        self.computers().filter(|(_, member)| !member.has_left())
    }

    pub(crate) fn computers(&self) -> impl Iterator<Item = (PlayerId, &Member)> + Clone {
        self.participants.iter().filter_map(|it| match &it.device {
            Device::Computer(member) => Some((it.id, member)),
            Device::Bot(..) | Device::Phone(_) => None,
        })
    }

    pub(crate) fn is_phone(&self, id: PlayerId) -> bool {
        (self.participant(id)).is_some_and(|it| matches!(it.device, Device::Phone(_)))
    }

    pub(crate) fn is_phone_at(&self, seat: Seat) -> bool {
        self.id_at(seat).is_some_and(|id| self.is_phone(id))
    }

    /// Whether that is so of at least half of the electors.
    pub(crate) fn half_of_electors(&self, counts: impl Fn(PlayerId, &Member) -> bool) -> bool {
        let counted = self.electors().filter(|&(id, member)| counts(id, member));
        2 * counted.count() >= self.electors().count()
    }

    /// Until then nobody has a save, and the table closes without its host.
    pub(crate) fn has_had_a_match(&self) -> bool {
        self.match_no > 0
    }

    pub(crate) fn id_of(&self, key: Key) -> Option<PlayerId> {
        Some(self.members().find(|(_, member)| member.key == key)?.0)
    }

    pub(crate) fn id_at(&self, seat: Seat) -> Option<PlayerId> {
        *self.seats.get(seat.index())?
    }

    pub(crate) fn member_at(&self, seat: Seat) -> Option<&Member> {
        self.member(self.id_at(seat)?)
    }

    pub(crate) fn member_at_mut(&mut self, seat: Seat) -> Option<&mut Member> {
        self.member_mut(self.id_at(seat)?)
    }

    pub(crate) fn seat_of(&self, id: PlayerId) -> Option<Seat> {
        self.seats().find(|&seat| self.id_at(seat) == Some(id))
    }

    pub(crate) fn seat_of_key(&self, key: Key) -> Option<Seat> {
        self.seat_of(self.id_of(key)?)
    }

    pub(crate) fn is_here(&self, seat: Seat) -> bool {
        self.member_at(seat).is_some_and(Member::is_here)
    }

    /// Free, a bot's, or one whose member has left or is standing up.
    pub(crate) fn is_spare(&self, seat: Seat) -> bool {
        let stays = |member: &Member| !member.has_left() && !member.standing_up;
        seat.index() < self.seats.len() && !self.member_at(seat).is_some_and(stays)
    }

    /// Seconds a turn, as things stand.
    pub(crate) fn clock(&self) -> Option<NonZeroU16> {
        let has_company = self.members().count() > 1;
        (self.setup.clock).filter(|_| has_company || self.setup.clock_when_alone)
    }

    /// The level at which the computer plays `seat` now, if it does.
    pub(crate) fn computer(&self, seat: Seat) -> Option<Level> {
        match &self.participant(self.id_at(seat)?)?.device {
            Device::Bot(level, _) => Some(*level),
            Device::Computer(member) | Device::Phone(member) => {
                // Without a clock the table waits for whoever is away, 托管 or not.
                let auto = member.auto != Auto::Off && (member.is_here() || self.clock().is_some());
                (auto || member.stand_in).then_some(self.setup.stand_in)
            }
        }
    }

    pub(crate) fn is_ready(&self, seat: Seat) -> bool {
        match (self.member_at(seat), self.stage) {
            (None, _) => self.id_at(seat).is_some(),
            (Some(member), _) if member.is_asleep() => true,
            (Some(member), Stage::HandOver) => {
                member.ready || member.standing_up || self.computer(seat).is_some()
            }
            // Nobody is drawn into a new match by 托管, or while away.
            (Some(member), _) => member.ready && member.is_here(),
        }
    }
}
