//! A match saved in format 1, where a seat was one player for the whole match.

use std::net::SocketAddr;
use std::num::NonZeroU16;

use rules::{Level, Seat};
use serde::Deserialize;

use crate::host::Secrets;
use crate::participant::{Auto, Device, Member, Participant, Presence};
use crate::player::Audit;
use crate::scores::Sheet;
use crate::snapshot::Snapshot;
use crate::table::{DealState, DissolveVote, Table};
use crate::term::{HostTerm, Progress, TermLog};
use crate::{
    CircleTable, Clock, Code, Decision, Key, Name, Pause, Person, PlayerId, Saved, SeatScore,
    Setup, Stage, Standing, TableId,
};

/// Reads the JSON of format 1.
#[derive(Deserialize)]
pub struct SavedInFormat1 {
    snapshot: OldSnapshot,
    promised: OldTerm,
    audit: Audit,
    secrets: Option<Secrets>,
    listened: Option<SocketAddr>,
}

#[derive(Deserialize)]
struct OldSnapshot {
    table: OldTable,
    you: Seat,
    game: Option<games::View>,
    decision: Decision,
    clock: Option<Clock>,
    poll_left_ms: u32,
    stalled: bool,
}

#[derive(Deserialize)]
struct OldTable {
    id: TableId,
    setup: OldSetup,
    code: Option<Code>,
    circle: Option<CircleTable>,
    history: OldTermLog,
    chairs: Vec<OldSeat>,
    stage: Stage,
    match_no: u32,
    match_rules: games::Rules,
    hand_no: u32,
    deal_no: u32,
    scored: u32,
    scores: Vec<Vec<i64>>,
    paused_by: Option<Seat>,
    poll: Option<OldVote>,
    dealing: DealState,
}

#[derive(Deserialize)]
struct OldSetup {
    name: Name,
    rules: games::Rules,
    seats: u8,
    hands: Option<NonZeroU16>,
    clock: Option<NonZeroU16>,
    pace: u16,
    stand_in: Level,
}

#[derive(Deserialize)]
struct OldTermLog {
    reign: OldTerm,
    progress: Progress,
    earlier: Vec<(OldTerm, Progress)>,
}

#[derive(Deserialize)]
struct OldTerm {
    term: u32,
    host: Seat,
}

#[derive(Deserialize)]
struct OldSeat {
    sitter: OldOccupant,
    ready: bool,
    total: i64,
}

/// A lobby was never saved, so no seat is free.
#[derive(Deserialize)]
enum OldOccupant {
    Bot(Level),
    Member {
        key: Key,
        person: Person,
        address: Option<SocketAddr>,
        presence: Presence,
        auto: bool,
        stand_in: bool,
    },
}

#[derive(Deserialize)]
struct OldVote {
    proposer: Seat,
    answers: Vec<Option<bool>>,
}

/// Every member's copy gets the same ids.
fn id(seat: usize) -> PlayerId {
    PlayerId(seat as u32)
}

impl SavedInFormat1 {
    /// `None` if it is no member's. Whether it holds together is for [`Saved::is_sound`] to say.
    pub fn migrate(self) -> Option<Saved> {
        let old = self.snapshot;
        let table = old.table.migrate()?;
        Some(Saved {
            snapshot: Snapshot {
                viewer: table.member_at(old.you)?.key,
                table,
                game: old.game,
                decision: old.decision,
                clock: old.clock,
                vote_left_ms: old.poll_left_ms,
                stalled: old.stalled,
                watchers: Vec::new(),
                knocking: Vec::new(),
                next_seats: Vec::new(),
            },
            promised: self.promised.migrate(),
            audit: self.audit,
            secrets: self.secrets,
            listened: self.listened,
        })
    }
}

impl OldTerm {
    fn migrate(self) -> HostTerm {
        HostTerm {
            number: self.term,
            host: id(self.host.index()),
        }
    }
}

impl OldTable {
    fn migrate(self) -> Option<Table> {
        let (sheet, seats, setup) = (self.sheet(), self.chairs.len(), self.setup);
        let participant = |(index, old): (usize, OldSeat)| {
            let device = old.migrate(Seat::new(index)?, self.scored);
            Some(Participant {
                id: id(index),
                device,
            })
        };
        let earlier = self.history.earlier.into_iter();
        Some(Table {
            id: self.id,
            setup: Setup {
                seats: setup.seats,
                hands: setup.hands,
                clock: setup.clock,
                pace: setup.pace,
                stand_in: setup.stand_in,
                ..Setup::new(setup.name, setup.rules)
            },
            code: self.code,
            circle: self.circle,
            history: TermLog {
                term: self.history.reign.migrate(),
                progress: self.history.progress,
                earlier: earlier.map(|(term, end)| (term.migrate(), end)).collect(),
            },
            participants: (self.chairs.into_iter().enumerate().map(participant))
                .collect::<Option<_>>()?,
            next_id: id(seats),
            seats: (0..seats).map(|seat| Some(id(seat))).collect(),
            queue: Vec::new(),
            let_in: Vec::new(),
            sent_away: Vec::new(),
            stage: self.stage,
            match_no: self.match_no,
            match_rules: self.match_rules,
            hand_no: self.hand_no,
            deal_no: self.deal_no,
            sheet,
            pause: (self.paused_by).map(|seat| Pause {
                by: id(seat.index()),
                unattended: false,
            }),
            vote: self.poll.map(|old| DissolveVote {
                proposer: id(old.proposer.index()),
                answers: ((0..).map(id).zip(old.answers))
                    .filter_map(|(id, answer)| Some((id, answer?)))
                    .collect(),
            }),
            dealing: self.dealing,
        })
    }

    /// Format 1 did not say who won a hand, so gaining points has to stand for that.
    fn sheet(&self) -> Sheet {
        let seat_score = |(seat, &score): (usize, &i64)| SeatScore {
            player: id(seat),
            score,
            won: score > 0,
            role: None,
        };
        let hand = |scores: &Vec<i64>| scores.iter().enumerate().map(seat_score).collect();
        let standing = |(seat, old): (usize, &OldSeat)| Standing {
            player: id(seat),
            total: old.total,
            hands: self.scored,
            wins: (self.scores.iter().filter(|it| it.get(seat) > Some(&0))).count() as u32,
        };
        Sheet {
            standings: self.chairs.iter().enumerate().map(standing).collect(),
            scored: self.scored,
            hands: self.scores.iter().map(hand).collect(),
        }
    }
}

impl OldSeat {
    fn migrate(self, seat: Seat, hands_in_a_row: u32) -> Device {
        match self.sitter {
            OldOccupant::Bot(level) => Device::Bot(level, seat),
            OldOccupant::Member {
                key,
                person,
                address,
                presence,
                auto,
                stand_in,
            } => Device::Computer(Member {
                presence,
                ready: self.ready,
                auto: if auto { Auto::Chosen } else { Auto::Off },
                stand_in,
                hands_in_a_row,
                ..Member::new(key, person, address)
            }),
        }
    }
}
