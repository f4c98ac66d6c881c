//! All that is public about a table. Every member holds a copy, so any of them can host it.

use std::net::SocketAddr;

use rules::{Level, Seat};
use serde::{Deserialize, Serialize};

use crate::reign::ReignLog;
use crate::shuffle::{Proof, Round};
use crate::{CircleTable, Code, Key, Occupant, Person, Place, Setup, Stage, TableId, TableView};

/// No honest score or total comes near, and a thousand of them still add up in an `i64`.
const MOST_POINTS: u64 = 1 << 52;
/// Leaves room for the counters to rise without overflowing.
const MOST_COUNT: u32 = u32::MAX / 2;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) id: TableId,
    pub(crate) setup: Setup,
    pub(crate) code: Option<Code>,
    pub(crate) circle: Option<CircleTable>,
    pub(crate) history: ReignLog,
    /// By seat.
    pub(crate) chairs: Vec<Chair>,
    pub(crate) stage: Stage,
    pub(crate) match_no: u32,
    /// What the scores were played by. While the standings are up, `setup` may have moved on.
    pub(crate) match_rules: games::Rules,
    pub(crate) hand_no: u32,
    pub(crate) deal_no: u32,
    /// Hands of this match that have a score.
    pub(crate) scored: u32,
    pub(crate) scores: Vec<Vec<i64>>,
    pub(crate) paused_by: Option<Seat>,
    pub(crate) poll: Option<Poll>,
    pub(crate) dealing: DealState,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Chair {
    pub(crate) sitter: Sitter,
    /// Said so, for the next hand or match.
    pub(crate) ready: bool,
    pub(crate) total: i64,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Sitter {
    Free,
    Bot(Level),
    Member(Member),
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub(crate) key: Key,
    pub(crate) person: Person,
    /// Where their process listens, whether it hosts or stands by.
    pub(crate) address: Option<SocketAddr>,
    pub(crate) presence: Presence,
    /// 托管.
    pub(crate) auto: bool,
    pub(crate) stand_in: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Presence {
    Here,
    Lost,
    Left,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Poll {
    pub(crate) proposer: Seat,
    pub(crate) answers: Vec<Option<bool>>,
}

/// What carries over from one deal of a match to the next.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DealState {
    /// Of the latest deal.
    pub(crate) opener: Option<Seat>,
    /// As the last deal that was played out decided. One that is given up decides nothing.
    pub(crate) next_opener: Option<Seat>,
    pub(crate) redeals: u8,
    /// The shuffle under way, or the one that made the hand on the table.
    pub(crate) round: Option<Round>,
    /// Whether `round` was played out, to a score or to a throw-in.
    pub(crate) played_out: bool,
    /// Of the last round that is over.
    pub(crate) proof: Option<Proof>,
    pub(crate) abandoned: u32,
    pub(crate) late: Vec<Seat>,
}

impl Member {
    pub(crate) fn is_here(&self) -> bool {
        self.presence == Presence::Here
    }
}

impl Chair {
    pub(crate) fn of(sitter: Sitter) -> Chair {
        Chair {
            sitter,
            ready: true,
            total: 0,
        }
    }
}

impl Table {
    pub(crate) fn new(id: TableId, setup: Setup, host: Seat) -> Table {
        Table {
            id,
            code: None,
            circle: None,
            history: ReignLog::new(host),
            chairs: vec![Chair::of(Sitter::Free); setup.seats.into()],
            match_rules: setup.rules,
            setup,
            stage: Stage::Lobby,
            match_no: 0,
            hand_no: 0,
            deal_no: 0,
            scored: 0,
            scores: Vec::new(),
            paused_by: None,
            poll: None,
            dealing: DealState::default(),
        }
    }

    pub(crate) fn host(&self) -> Seat {
        self.history.reign.host
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        Seat::all(self.chairs.len())
    }

    pub(crate) fn in_match(&self) -> bool {
        matches!(self.stage, Stage::Playing | Stage::HandOver)
    }

    pub(crate) fn member(&self, seat: Seat) -> Option<&Member> {
        match &self.chairs.get(seat.index())?.sitter {
            Sitter::Member(member) => Some(member),
            _ => None,
        }
    }

    pub(crate) fn member_mut(&mut self, seat: Seat) -> Option<&mut Member> {
        match &mut self.chairs.get_mut(seat.index())?.sitter {
            Sitter::Member(member) => Some(member),
            _ => None,
        }
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = (Seat, &Member)> {
        self.seats()
            .filter_map(|seat| Some((seat, self.member(seat)?)))
    }

    pub(crate) fn seat_of(&self, key: Key) -> Option<Seat> {
        self.members()
            .find(|(_, member)| member.key == key)
            .map(|(seat, _)| seat)
    }

    pub(crate) fn is_here(&self, seat: Seat) -> bool {
        self.member(seat).is_some_and(Member::is_here)
    }

    /// Free, a bot's, or one whose member left.
    pub(crate) fn is_spare(&self, seat: Seat) -> bool {
        let stays = |member: &Member| member.presence != Presence::Left;
        seat.index() < self.chairs.len() && !self.member(seat).is_some_and(stays)
    }

    /// The fewest who are more than half of the seated people.
    pub(crate) fn majority(&self) -> usize {
        self.members().count() / 2 + 1
    }

    /// The level at which the computer plays `seat` now, if it does.
    pub(crate) fn computer(&self, seat: Seat) -> Option<Level> {
        match &self.chairs[seat.index()].sitter {
            Sitter::Free => None,
            Sitter::Bot(level) => Some(*level),
            Sitter::Member(member) => {
                // Without a clock the table waits for whoever is away, 托管 or not.
                let auto = member.auto && (member.is_here() || self.setup.clock.is_some());
                (auto || member.stand_in).then_some(self.setup.stand_in)
            }
        }
    }

    pub(crate) fn is_ready(&self, seat: Seat) -> bool {
        let chair = &self.chairs[seat.index()];
        match (&chair.sitter, self.stage) {
            (Sitter::Free, _) => false,
            (Sitter::Bot(_), _) => true,
            (Sitter::Member(_), Stage::HandOver) => chair.ready || self.computer(seat).is_some(),
            // Nobody is drawn into a new match by 托管, or while away.
            (Sitter::Member(member), _) => chair.ready && member.is_here(),
        }
    }

    pub(crate) fn place(&self, seat: Seat) -> Place {
        let chair = &self.chairs[seat.index()];
        Place {
            occupant: match &chair.sitter {
                Sitter::Free => Occupant::Free,
                Sitter::Bot(level) => Occupant::Bot(*level),
                Sitter::Member(member) => Occupant::Member {
                    person: member.person.clone(),
                    away: !member.is_here(),
                    auto: self.computer(seat).is_some(),
                },
            },
            ready: self.is_ready(seat),
            total: chair.total,
            left: self
                .member(seat)
                .is_some_and(|it| it.presence == Presence::Left),
        }
    }

    /// Whether a copy from a peer or a file can be indexed by its seats, and its numbers added to
    /// without overflow.
    pub(crate) fn is_sound(&self) -> bool {
        let Table { dealing, .. } = self;
        let seats = self.chairs.len();
        let seated = |seat: &Seat| seat.index() < seats;
        let modest = |points: &i64| points.unsigned_abs() <= MOST_POINTS;
        let counts = [self.match_no, self.hand_no, self.deal_no, dealing.abandoned];
        self.setup.rules.seats().contains(&self.setup.seats)
            && seats == usize::from(self.setup.seats)
            && self.history.is_sound()
            && self.member(self.host()).is_some()
            && self
                .members()
                .all(|(seat, member)| self.seat_of(member.key) == Some(seat))
            && self.chairs.iter().all(|chair| modest(&chair.total))
            && counts.iter().all(|&count| count <= MOST_COUNT)
            && self.scored <= self.hand_no
            && self.scores.len() == TableView::MOST_SCORES.min(self.scored as usize)
            && self
                .scores
                .iter()
                .all(|row| row.len() == seats && row.iter().all(modest))
            && self.paused_by.iter().all(seated)
            && self
                .poll
                .iter()
                .all(|poll| seated(&poll.proposer) && poll.answers.len() == seats)
            && dealing
                .opener
                .iter()
                .chain(&dealing.next_opener)
                .all(seated)
            && dealing.round.iter().all(|round| round.fits(seats))
            && dealing
                .proof
                .iter()
                .all(|proof| proof.shares.len() == seats)
            && dealing.late.len() <= seats
            && dealing.late.iter().all(seated)
    }
}
