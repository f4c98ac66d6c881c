//! A match saved in format 1, where a seat was one player for the whole match.

use std::net::SocketAddr;
use std::num::NonZeroU16;

use rules::{Level, Seat};
use serde::Deserialize;

use crate::branch::{Branch, Hosting, Progress};
use crate::deal_key::DealKey;
use crate::locks::{Locks, Openers};
use crate::participant::{Auto, Device, Member, Participant, Presence};
use crate::player::{Audit, Next, Share};
use crate::scores::Sheet;
use crate::sealed::{HandLog, Origin, SealedHand};
use crate::shuffle::{Part, Round};
use crate::snapshot::Snapshot;
use crate::table::{DealState, DissolveVote, Table};
use crate::term::HostTerm;
use crate::token::Token;
use crate::{
    CircleTable, Clock, Code, Decision, Key, Name, Pause, Person, PlayerId, Revision, Saved,
    SeatScore, Setup, ShuffleVerdict, Stage, Standing, Standstill, TableId,
};

/// Reads the JSON of format 1.
#[derive(Deserialize)]
pub struct SavedInFormat1 {
    snapshot: OldSnapshot,
    promised: OldTerm,
    audit: OldAudit,
    secrets: Option<OldSecrets>,
    listened: Option<SocketAddr>,
}

#[derive(Deserialize)]
struct OldSnapshot {
    table: OldTable,
    you: Seat,
    game: Option<games::View>,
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
    dealing: OldDealing,
}

/// Its shares, here and below, are left behind: they would give away every card of their deal.
#[derive(Deserialize)]
struct OldDealing {
    next_opener: Option<Seat>,
    redeals: u8,
    round: Option<OldRound>,
    played_out: bool,
    abandoned: u32,
    late: Vec<Seat>,
}

#[derive(Deserialize)]
struct OldRound {
    id: Token,
    opener: Option<Seat>,
    redeals: u8,
}

#[derive(Deserialize)]
struct OldAudit {
    match_no: u32,
    verdict: Option<(u32, ShuffleVerdict)>,
    abandoned: u32,
    next: Option<Next>,
}

#[derive(Deserialize)]
struct OldSecrets {
    origin: Option<Origin>,
    actions: Vec<(Seat, games::Action)>,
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
    progress: OldProgress,
    earlier: Vec<(OldTerm, OldProgress)>,
}

#[derive(Deserialize)]
struct OldProgress {
    steps: u64,
    actions: u64,
    hands: u64,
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
        let mut table = old.table.migrate()?;
        let viewer = table.member_at(old.you)?.key;
        // A guest's copy of a hand has nothing that could open it.
        table.dealing.hand =
            (old.game.as_ref().zip(table.round_id())).map(|_| SealedHand::default());
        let share = (self.secrets.filter(|_| table.in_match()))
            .and_then(|secrets| secrets.seal(&mut table, id(old.you.index())));
        Some(Saved {
            snapshot: Snapshot {
                claim: None,
                viewer,
                table,
                game: old.game,
                decision: Decision::default(),
                clock: old.clock,
                vote_left_ms: old.poll_left_ms,
                standstill: old.stalled.then_some(Standstill::TooFew),
                coin: None,
                proof: None,
                watchers: Vec::new(),
                knocking: Vec::new(),
                next_seats: Vec::new(),
            },
            promised: self.promised.migrate(),
            audit: Audit {
                match_no: self.audit.match_no,
                contribution: None,
                verdict: self.audit.verdict,
                abandoned: self.audit.abandoned,
                next: self.audit.next,
            },
            share,
            listened: self.listened,
        })
    }
}

impl OldSecrets {
    /// The old file gave its holder this hand, so the new one may: it gets a lock alone, until
    /// somebody else gives a share.
    fn seal(self, table: &mut Table, host: PlayerId) -> Option<Share> {
        let (round, origin, actions) = (table.round_id()?, self.origin?, self.actions);
        let mut dice =
            rules::Seed(Token::hash("migration", [crate::codec::encode(&origin)]).0).dice();
        let (key, secret) = (DealKey::draw(&mut dice), Token::draw(&mut dice));
        let log = HandLog { origin, actions }.seal(key, &mut dice);
        let locks = Locks::new(
            round,
            key,
            host,
            &[(host, secret)].into(),
            Openers::HostAlone,
            |_| false,
        )?;
        table.dealing.hand = Some(SealedHand { locks, log });
        // This copy is to win over the guests', which cannot be opened.
        table.branch.progress.steps = table.branch.progress.steps.saturating_add(1);
        Some(Share {
            round,
            secret,
            host: table.member(host)?.key,
            is_given: true,
        })
    }
}

impl OldTermLog {
    fn migrate(self, matches: u32) -> Branch {
        let migrate = |(term, old): (OldTerm, OldProgress)| {
            let (
                term,
                OldProgress {
                    steps,
                    actions,
                    hands,
                },
            ) = (term.migrate(), old);
            let hosting = Hosting {
                term,
                host: term.host,
                tag: 0,
                forced: false,
            };
            (
                hosting,
                Progress {
                    steps,
                    actions,
                    hands,
                    matches,
                },
            )
        };
        let (hosting, progress) = migrate((self.reign, self.progress));
        Branch {
            hosting,
            progress,
            earlier: self.earlier.into_iter().map(migrate).collect(),
            shown: progress.actions,
            held: Vec::new(),
            revision: Revision::default(),
        }
    }
}

impl OldDealing {
    /// With no coins in its round, the hand is nobody's to verify.
    fn migrate(self, seats: usize) -> DealState {
        let round = |old: OldRound| Round {
            id: old.id,
            commitment: old.id,
            parts: vec![Part::Out; seats],
            opener: old.opener,
            redeals: old.redeals,
        };
        DealState {
            next_opener: self.next_opener,
            redeals: self.redeals,
            round: self.round.map(round),
            played_out: self.played_out,
            hand: None,
            abandoned: self.abandoned,
            late: self.late,
            unattended: crate::StepSet::default(),
        }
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
        Some(Table {
            invitation: None,
            id: self.id,
            setup: Setup {
                seats: setup.seats,
                hands: setup.hands,
                clock: setup.clock,
                pace: setup.pace,
                stand_in: setup.stand_in,
                ..Setup::new(setup.name.resized(), setup.rules)
            },
            code: self.code,
            circle: self.circle,
            branch: self.history.migrate(self.match_no),
            participants: (self.chairs.into_iter().enumerate().map(participant))
                .collect::<Option<_>>()?,
            next_id: id(seats),
            seats: (0..seats).map(|seat| Some(id(seat))).collect(),
            queue: Vec::new(),
            let_in: Vec::new(),
            sent_away: Vec::new(),
            stage: self.stage,
            match_no: self.match_no,
            match_tag: 0,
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
                carried: false,
                answers: ((0..).map(id).zip(old.answers))
                    .filter_map(|(id, answer)| Some((id, answer?)))
                    .collect(),
            }),
            dealing: self.dealing.migrate(seats),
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
            feats: Vec::new(),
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
                address,
                ..Member::new(key, person)
            }),
        }
    }
}
