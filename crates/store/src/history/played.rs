//! What is kept of a match and of a hand. Their JSON is stored, so a change needs a migration.

use games::Role;
use room::{Key, Name, Person, PlayerLabel, Revision, ShuffleVerdict, StepSet, TableId, TableView};
use rules::{Level, Named, Seat};
use serde::{Deserialize, Serialize};

use super::{CircleId, CircleTable};

/// The end of the year 9999, and the latest time that is kept.
pub const LAST_SECOND: u64 = 253_402_300_799;
/// No honest total comes near, and millions of them still add up in an `i64`.
const MOST_POINTS: u64 = 1 << 40;
const MOST_ID_BYTES: usize = 36;
/// One of each level for each seat.
const MOST_BOTS: usize = 3 * Seat::MAX;

/// The same on every machine that saw the match.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct MatchId(pub(super) String);

impl MatchId {
    pub fn new(table: TableId, match_no: u32, tag: u32) -> MatchId {
        MatchId(match tag {
            0 => format!("{table}-{match_no}"),
            _ => format!("{table}-{match_no}-{tag:08x}"),
        })
    }

    pub fn of(view: &TableView) -> MatchId {
        MatchId::new(view.id, view.match_no, view.match_tag)
    }

    /// Among its table's matches.
    pub(super) fn number(&self) -> Option<u32> {
        self.0.split('-').nth(1)?.parse().ok()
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
    /// A person's.
    pub fn key(&self) -> Option<Key> {
        match self {
            RecordedPlayer::Member { key, .. } => Some(*key),
            RecordedPlayer::Bot(_) => None,
        }
    }

    pub fn label(&self) -> PlayerLabel {
        match self {
            RecordedPlayer::Member { person, .. } => PlayerLabel::Person(person.clone()),
            RecordedPlayer::Bot(level) => PlayerLabel::Bot(*level),
        }
    }

    /// What stays when a nickname changes. All bots of one level count as one player.
    pub(super) fn identity(&self) -> String {
        match self {
            RecordedPlayer::Member { key, .. } => identity_of(*key),
            RecordedPlayer::Bot(level) => level.name().to_owned(),
        }
    }
}

pub(super) fn identity_of(key: Key) -> String {
    serde_json::json!(key).as_str().unwrap_or("").to_owned()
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
    /// Everybody who was dealt in, in the order of their first seats.
    pub sheet: Vec<SheetLine>,
    /// How many have been scored.
    pub hands: u32,
    pub end: End,
    /// Zero in what format 1 stored.
    pub revision: Revision,
    /// Kept only if the match counts in that circle.
    pub circle: Option<CircleTable>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SheetLine {
    pub player: RecordedPlayer,
    /// A bot's own seat, after which it is named.
    pub bot_seat: Option<Seat>,
    pub total: i64,
    /// The scored hands that they played.
    pub hands: u32,
}

impl Match {
    /// The progress of a match that is over, which nothing exceeds.
    const OVER: u32 = u32::MAX;

    /// Of two accounts of one revision, the one with more progress is the later.
    pub(super) fn progress(&self) -> u32 {
        match self.end {
            End::Unfinished => self.hands.min(Self::OVER - 1),
            End::Finished | End::Dissolved => Self::OVER,
        }
    }

    /// A checksum of how it stands, whichever computers the players are on.
    pub(super) fn outcome(&self) -> u32 {
        let played = self.sheet.iter().filter(|line| line.hands > 0);
        let lines = Vec::from_iter(played.map(|line| (line.total, line.hands)));
        checksum(&(self.hands, self.end, lines))
    }

    pub(super) fn line_of(&self, key: Key) -> Option<usize> {
        (self.sheet.iter()).position(|line| line.player.key() == Some(key))
    }

    pub(super) fn circle_id(&self) -> Option<CircleId> {
        Some(self.circle.as_ref()?.circle.id)
    }

    /// The people who have finished a hand.
    pub(super) fn people(&self) -> impl Iterator<Item = &SheetLine> {
        (self.sheet.iter()).filter(|line| line.hands > 0 && line.player.key().is_some())
    }

    /// A match with one person counts in no circle.
    pub(super) fn has_company(&self) -> bool {
        self.people().count() > 1
    }

    /// Whether `later` can be this match further on. More may have sat down, and people may have
    /// moved to other computers, though not all of them.
    pub(super) fn leads_to(&self, later: &Match) -> bool {
        let pairs = || (self.sheet.iter().enumerate()).filter(|(_, line)| line.hands > 0);
        let stays = |(index, line): (usize, &SheetLine)| {
            later.sheet.get(index).is_some_and(|new| {
                let both_people = line.player.key().and(new.player.key()).is_some();
                both_people || line.player == new.player
            })
        };
        let keeps_key = |(index, line): (usize, &SheetLine)| {
            line.player.key().is_some() && line.player.key() == later.sheet[index].player.key()
        };
        later.progress() > self.progress()
            && later.rules == self.rules
            && pairs().all(stays)
            && (self.people().count() == 0 || pairs().any(keeps_key))
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        let keys: Vec<_> = self.sheet.iter().filter_map(|it| it.player.key()).collect();
        let enough = self.sheet.len() >= usize::from(*self.rules.seats().start());
        let few =
            keys.len() <= TableView::MOST_PEOPLE && self.sheet.len() - keys.len() <= MOST_BOTS;
        require(enough && few, "wrong number of players")?;
        require(self.hands > 0, "no hand was scored")?;
        require(self.at <= LAST_SECOND, "impossible date")?;
        let twice = (1..keys.len()).any(|index| keys[..index].contains(&keys[index]));
        require(!twice, "one player is on the sheet twice")?;
        let earned = |it: &SheetLine| it.hands <= self.hands && (it.hands > 0 || it.total == 0);
        require(self.sheet.iter().all(earned), "a player's hands do not fit")?;
        check_points(self.sheet.iter().map(|line| line.total))
    }

    pub(super) fn check_line(&self, line: Option<usize>) -> Result<(), &'static str> {
        let is_there = line.is_none_or(|line| line < self.sheet.len());
        require(is_there, "no such player")
    }

    pub(super) fn check_hand(&self, hand: &PlayedHand) -> Result<(), &'static str> {
        require((1..=self.hands).contains(&hand.number), "no such hand")?;
        let seats = u8::try_from(hand.seats.len()).unwrap_or(0);
        require(self.rules.seats().contains(&seats), "wrong number of seats")?;
        (hand.seats.iter()).try_for_each(|seat| self.check_line(Some(seat.line)))?;
        let fits = |view: &games::View| view.fits(&self.rules, view.seat().and(hand.seat));
        let fits = hand.view.as_ref().is_none_or(fits);
        require(fits, "the view is of another seat or game")?;
        hand.check()
    }
}

pub(super) fn checksum(value: &impl Serialize) -> u32 {
    crc32fast::hash(serde_json::json!(value).to_string().as_bytes())
}

fn check_points(points: impl Iterator<Item = i64> + Clone) -> Result<(), &'static str> {
    let modest = points.clone().all(|it| it.unsigned_abs() <= MOST_POINTS);
    require(modest, "a score is too large")?;
    require(points.sum::<i64>() == 0, "scores do not sum to zero")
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
    /// `None` for a hand that was watched or sat out.
    pub seat: Option<Seat>,
    pub seats: Vec<HandSeat>,
    /// The last one of the hand. A hand that ended while this player was away has none.
    pub view: Option<games::View>,
    pub shuffle: ShuffleVerdict,
    /// The steps of `view` at which the clock or the computer moved for a person.
    #[serde(default, skip_serializing_if = "StepSet::is_empty")]
    pub unattended: StepSet,
}

/// Who had a seat in one hand, and how they fared.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandSeat {
    /// In [`Match::sheet`].
    pub line: usize,
    pub player: RecordedPlayer,
    pub score: i64,
    pub won: bool,
    /// `None` if the hand is known only from a match that was saved in format 1.
    pub role: Option<Role>,
}

impl PlayedHand {
    /// `None` for a hand that was watched or sat out.
    pub fn mine(&self) -> Option<&HandSeat> {
        self.seats.get(self.seat?.index())
    }

    /// By seat.
    pub fn scores(&self) -> Vec<i64> {
        self.seats.iter().map(|seat| seat.score).collect()
    }

    /// By seat, as a replay names them.
    pub fn player_labels(&self) -> Vec<PlayerLabel> {
        self.seats.iter().map(|seat| seat.player.label()).collect()
    }

    /// A checksum of what an onlooker saw, which is the same for all who kept this hand's replay.
    pub(super) fn public_checksum(&self) -> Option<u32> {
        let view = self.view.as_ref()?;
        Some(checksum(&view.rewound(view.steps(), None)?))
    }

    pub(super) fn has_roles(&self) -> bool {
        self.seats.iter().all(|seat| seat.role.is_some())
    }

    pub(super) fn check(&self) -> Result<(), &'static str> {
        require(self.at <= LAST_SECOND, "impossible date")?;
        require(self.seat.is_none() || self.mine().is_some(), "no such seat")?;
        check_points(self.seats.iter().map(|seat| seat.score))
    }
}
