//! What is kept of a match and of a hand. Their JSON is stored, so old fields must stay readable.

use room::{Key, Name, Person, PlayerLabel, ShuffleVerdict, TableId};
use rules::{Level, Named, Seat};
use serde::{Deserialize, Serialize};

use super::{CircleId, CircleTable, roles};

/// The end of the year 9999, and the latest time that is kept.
pub const LAST_SECOND: u64 = 253_402_300_799;
/// No honest total comes near, and millions of them still add up in an `i64`.
const MOST_POINTS: u64 = 1 << 40;
const MOST_ID_BYTES: usize = 32;

/// The same on every machine that saw the match.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct MatchId(pub(super) String);

impl MatchId {
    pub fn new(table: TableId, match_no: u32) -> MatchId {
        MatchId(format!("{table}-{match_no}"))
    }
}

impl TryFrom<String> for MatchId {
    type Error = &'static str;

    fn try_from(id: String) -> Result<MatchId, &'static str> {
        let plain = id.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-');
        let fits = plain && (1..=MOST_ID_BYTES).contains(&id.len());
        fits.then_some(MatchId(id)).ok_or("not a match's id")
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum RecordedPlayer {
    Member { key: Key, person: Person },
    Bot(Level),
}

impl RecordedPlayer {
    /// What stays when a nickname changes. All bots of one level count as one player.
    pub(super) fn identity(&self) -> String {
        match self {
            RecordedPlayer::Member { key, .. } => {
                serde_json::json!(key).as_str().unwrap_or("").to_owned()
            }
            RecordedPlayer::Bot(level) => level.name().to_owned(),
        }
    }

    pub(super) fn is_member(&self) -> bool {
        matches!(self, RecordedPlayer::Member { .. })
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum End {
    Unfinished,
    Finished,
    Dissolved,
}

/// A match's result, so far. It holds no card, so members of a circle may pass it on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub id: MatchId,
    /// Seconds since 1970. The earliest that was recorded is kept.
    pub at: u64,
    /// The table's.
    pub name: Name,
    pub rules: games::Rules,
    /// By seat.
    pub players: Vec<RecordedPlayer>,
    pub totals: Vec<i64>,
    /// How many have been scored.
    pub hands: u32,
    pub end: End,
    pub circle: Option<CircleTable>,
}

impl Match {
    /// The progress of a match that is over, which nothing exceeds.
    const OVER: u32 = u32::MAX;

    /// By seat, as a replay names them.
    pub fn player_labels(&self) -> Vec<PlayerLabel> {
        let label = |player: &RecordedPlayer| match player {
            RecordedPlayer::Member { person, .. } => PlayerLabel::Person(person.clone()),
            RecordedPlayer::Bot(level) => PlayerLabel::Bot(*level),
        };
        self.players.iter().map(label).collect()
    }

    /// Of two results of one match, the one with more progress is the later.
    pub(super) fn progress(&self) -> u32 {
        match self.end {
            End::Unfinished => self.hands.min(Self::OVER - 1),
            End::Finished | End::Dissolved => Self::OVER,
        }
    }

    pub(super) fn circle_id(&self) -> Option<CircleId> {
        Some(self.circle.as_ref()?.circle.id)
    }

    pub(super) fn identities(&self) -> Vec<String> {
        self.players.iter().map(RecordedPlayer::identity).collect()
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        let seats = u8::try_from(self.players.len()).unwrap_or(0);
        require(self.rules.seats().contains(&seats), "wrong number of seats")?;
        require(self.hands > 0, "no hand was scored")?;
        require(self.at <= LAST_SECOND, "impossible date")?;
        let members = self.players.iter().filter(|player| player.is_member());
        let members: Vec<_> = members.map(RecordedPlayer::identity).collect();
        let twice = (1..members.len()).any(|index| members[..index].contains(&members[index]));
        require(!twice, "one player has two seats")?;
        self.check_points(&self.totals)
    }

    pub(super) fn check_seat(&self, seat: Option<Seat>) -> Result<(), &'static str> {
        let seated = seat.is_none_or(|seat| seat.index() < self.players.len());
        require(seated, "no such seat")
    }

    pub(super) fn check_hand(&self, hand: &PlayedHand) -> Result<(), &'static str> {
        self.check_seat(hand.seat)?;
        require((1..=self.hands).contains(&hand.number), "no such hand")?;
        require(hand.at <= LAST_SECOND, "impossible date")?;
        let fits = hand.view.fits(&self.rules, hand.seat);
        require(fits, "the view is of another seat or game")?;
        self.check_points(&hand.scores)
    }

    fn check_points(&self, points: &[i64]) -> Result<(), &'static str> {
        require(points.len() == self.players.len(), "not one score a seat")?;
        let modest = points.iter().all(|it| it.unsigned_abs() <= MOST_POINTS);
        require(modest, "a score is too large")?;
        require(points.iter().sum::<i64>() == 0, "scores do not sum to zero")
    }
}

fn require(holds: bool, otherwise: &'static str) -> Result<(), &'static str> {
    holds.then_some(()).ok_or(otherwise)
}

/// A finished hand, with no more than one seat was shown.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayedHand {
    /// In its match, from 1.
    pub number: u32,
    /// Seconds since 1970.
    pub at: u64,
    /// `None` for a hand that was only watched.
    pub seat: Option<Seat>,
    /// The last one of the hand.
    pub view: games::View,
    pub scores: Vec<i64>,
    pub shuffle: ShuffleVerdict,
}

impl PlayedHand {
    /// The seat's role, as named in statistics and translation keys.
    pub fn role(&self) -> Option<&'static str> {
        Some(roles::role(&self.view, self.seat?))
    }
}
