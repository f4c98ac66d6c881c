//! How two people at a table give each other the accounts that they lack: of the matches in which
//! both played, and of the table's circle if both are its members.
//!
//! One asks, listing what it has in a stretch of ids. The other gives what is missing or different
//! there, and says where to ask next. Neither keeps any state, and each parcel gets at most one in
//! reply. The circle's corrections follow in the same way.

use room::Key;
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::accounts::{had_part, kept};
use super::correction_swap::{CorrectionSwap, Given, Wanted};
use super::database::{Sql, circle_key, to_json};
use super::import::{Import, Source};
use super::played::identity_of;
use super::tally::Scope;
use super::told::Told;
use super::{CircleId, History, MatchId, comparisons, now};
use crate::Error;

/// The most bytes in a parcel.
pub const MOST_PARCEL: usize = 16 * 1024;
/// With ids and numbers at their longest, this many still fit in a parcel.
const MOST_STAMPS: usize = 300;

/// A match, and its account's stamp. Without one, the asker wants to compare its hands.
type Stamp = (MatchId, Option<u32>);

/// Who swaps, and where.
#[derive(Debug, Clone)]
pub struct Meeting {
    pub me: Key,
    pub other: Key,
    /// The table's.
    pub circle: Option<CircleId>,
    /// The match that is being played there, of which only the table tells.
    pub playing: Option<MatchId>,
}

/// Where a swap goes on: at this match, after so many of its hands.
#[derive(Clone, Serialize, Deserialize)]
struct Cursor {
    id: MatchId,
    hands: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Parcel {
    Ask {
        from: Option<Cursor>,
        /// Whether the asker takes both for members of the table's circle.
        circle: bool,
        /// All that the asker has from there on; if the list is full, up to its last.
        have: Vec<Stamp>,
        /// The stamp of the asker's corrections.
        corrections: Option<u32>,
    },
    Give {
        /// Read one by one, so that a match of an unknown game does not spoil the others.
        accounts: Vec<serde_json::Value>,
        next: Option<Cursor>,
        /// After the last account: whether there are corrections to ask for.
        #[serde(default)]
        corrected: bool,
    },
    #[serde(rename = "ask_corrections")]
    AskCorrections(Wanted),
    #[serde(rename = "give_corrections")]
    GiveCorrections(Given),
    /// The sender has dropped matches or made a correction, and should be asked again.
    News,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ParcelOutcome {
    /// For the parcel's sender.
    pub reply: Option<String>,
    /// For everybody at the table, who may have been given what has now been dropped.
    pub news: Option<String>,
    /// Accounts that were new here or better, and new corrections.
    pub imported: usize,
    pub progress: Progress,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    MoreToCome,
    /// The reply is the last that the sender lacked.
    GaveAll,
    /// The parcel was the last that the sender had.
    GotAll,
}

impl History {
    /// The first parcel for somebody who has just been met.
    pub fn ask(&self, meeting: &Meeting) -> Result<String, Error> {
        self.read(|db| to_json(&Swap::at(db, meeting)?.ask(None)?))
    }

    /// For everybody at the table after a correction, so that they ask again.
    pub fn news() -> String {
        serde_json::json!(Parcel::News).to_string()
    }

    pub fn answer(&self, meeting: &Meeting, parcel: &str) -> Result<ParcelOutcome, Error> {
        if parcel.len() > MOST_PARCEL {
            return Err(Error::BadResult("the parcel is too large"));
        }
        let parcel = serde_json::from_str(parcel);
        let parcel = parcel.map_err(|_| Error::BadResult("the parcel is unreadable"))?;
        let work = |db: &Connection| {
            let swap = Swap::at(db, meeting)?;
            let outcome = swap.answer(&parcel)?;
            let compared = match swap.circle.filter(|_| outcome.progress == Progress::GotAll) {
                Some(circle) => comparisons::is_due(db, circle, now())?.then_some(circle),
                None => None,
            };
            Ok((outcome, compared))
        };
        let (outcome, compared) = match &parcel {
            Parcel::Give { accounts, .. } if !accounts.is_empty() => self.write(work)?,
            Parcel::GiveCorrections(given) if !given.corrections.is_empty() => self.write(work)?,
            _ => self.read(work)?,
        };
        if outcome.imported > 0 {
            self.turn()?.remember(None)?;
        }
        if let Some(circle) = compared {
            // If it fails, the standings only seem older than they are.
            let _ = self.write(|db| comparisons::note(db, circle, meeting.other, now()));
        }
        Ok(outcome)
    }
}

struct Swap<'a> {
    db: &'a Connection,
    meeting: &'a Meeting,
    /// The table's, if this history shows that both have finished a hand there.
    circle: Option<CircleId>,
}

impl<'a> Swap<'a> {
    fn at(db: &'a Connection, meeting: &'a Meeting) -> Sql<Swap<'a>> {
        let mut members = db.prepare(
            "SELECT count(*) = 2 FROM tallies
             WHERE scope = ?1 AND kind = 'member' AND subject IN (?2, ?3) AND played > 0",
        )?;
        let [me, other] = [meeting.me, meeting.other].map(identity_of);
        let scope = meeting.circle.map(|it| Scope::Circle(it).key());
        let are_members: bool = members.query_row(params![scope, me, other], |row| row.get(0))?;
        Ok(Swap {
            db,
            meeting,
            circle: meeting.circle.filter(|_| are_members),
        })
    }

    fn answer(&self, parcel: &Parcel) -> Sql<ParcelOutcome> {
        let mut outcome = ParcelOutcome {
            reply: None,
            news: None,
            imported: 0,
            progress: Progress::MoreToCome,
        };
        let corrections = self.corrections();
        let reply = match parcel {
            Parcel::Ask {
                from,
                circle,
                have,
                corrections: stamp,
            } => {
                let shared = self.circle.filter(|_| *circle);
                let (accounts, next) = self.give(shared, from.as_ref(), have)?;
                let corrected = next.is_none() && corrections.has_news(*circle, *stamp)?;
                if next.is_none() && !corrected {
                    outcome.progress = Progress::GaveAll;
                }
                Some(Parcel::Give {
                    accounts,
                    next,
                    corrected,
                })
            }
            Parcel::Give {
                accounts,
                next,
                corrected,
            } => {
                self.take(accounts, &mut outcome)?;
                match next {
                    Some(_) => Some(self.ask(next.clone())?),
                    None if *corrected => Some(Parcel::AskCorrections(corrections.ask(None)?)),
                    None => None,
                }
            }
            Parcel::AskCorrections(wanted) => {
                let given = corrections.give(wanted)?;
                if given.next.is_none() {
                    outcome.progress = Progress::GaveAll;
                }
                Some(Parcel::GiveCorrections(given))
            }
            Parcel::GiveCorrections(given) => {
                outcome.imported = corrections.take(given)?;
                let wanted = given.next.clone().map(|after| corrections.ask(Some(after)));
                wanted.transpose()?.map(Parcel::AskCorrections)
            }
            Parcel::News => Some(self.ask(None)?),
        };
        match reply {
            Some(reply) => outcome.reply = Some(to_json(&reply)?),
            None => outcome.progress = Progress::GotAll,
        }
        Ok(outcome)
    }

    fn corrections(&self) -> CorrectionSwap<'a> {
        CorrectionSwap {
            db: self.db,
            me: self.meeting.me,
            other: self.meeting.other,
            circle: self.circle,
        }
    }

    fn stamps(&self, circle: Option<CircleId>, from: Option<&Cursor>) -> Sql<Vec<Stamp>> {
        let mut query = self.db.prepare(
            "SELECT id, iif(unchecked, NULL, stamp) FROM matches WHERE shared_in = ?1 AND id >= ?3
             UNION
             SELECT match_id, iif(unchecked, NULL, stamp) FROM parts JOIN matches ON id = match_id
             WHERE identity = ?2 AND match_id >= ?3 AND line IS NOT NULL
             ORDER BY 1 LIMIT ?4",
        )?;
        let keys = params![
            circle.map(circle_key),
            identity_of(self.meeting.other),
            from.map_or("", |from| &from.id.0),
            MOST_STAMPS as u32,
        ];
        let stamps = query.query_map(keys, |row| Ok((MatchId(row.get(0)?), row.get(1)?)))?;
        stamps.collect()
    }

    fn ask(&self, from: Option<Cursor>) -> Sql<Parcel> {
        Ok(Parcel::Ask {
            corrections: self.corrections().stamp()?,
            have: self.stamps(self.circle, from.as_ref())?,
            circle: self.circle.is_some(),
            from,
        })
    }

    fn give(
        &self,
        circle: Option<CircleId>,
        from: Option<&Cursor>,
        theirs: &[Stamp],
    ) -> Sql<(Vec<serde_json::Value>, Option<Cursor>)> {
        const ENVELOPE: usize = 160;
        let ours = self.stamps(circle, from)?;
        let last = [cut_at(theirs), cut_at(&ours)].into_iter().flatten().min();
        let cursor = |id: &MatchId, hands| {
            let id = id.clone();
            Some(Cursor { id, hands })
        };
        let (mut accounts, mut room) = (Vec::new(), MOST_PARCEL - ENVELOPE);
        // The last of a full list begins the next stretch.
        for (id, stamp) in (ours.iter()).take_while(|(id, _)| last.is_none_or(|last| id < last)) {
            let has = (theirs.iter().find(|(other, _)| other == id)).map(|&(_, stamp)| stamp);
            let is_same = stamp.is_some() && has == Some(*stamp);
            if is_same || self.meeting.playing.as_ref() == Some(id) {
                continue;
            }
            let Some(kept) = kept(self.db, id)? else {
                continue;
            };
            let wants_hands = has == Some(None) || had_part(self.db, self.meeting.other, id)?;
            let with_hands = wants_hands && kept.witnessed && !kept.unchecked;
            let given = from.filter(|it| it.id == *id).map_or(0, |it| it.hands);
            let after = with_hands.then_some(given);
            let Some((told, bytes)) = Told::within(self.db, kept.account, after, room)? else {
                // One that fits in no parcel is a garbled row.
                if accounts.is_empty() {
                    continue;
                }
                return Ok((accounts, cursor(id, given)));
            };
            room -= bytes;
            accounts.push(serde_json::json!(told));
            if let Some(hands) = told.cut_after() {
                return Ok((accounts, cursor(id, hands)));
            }
        }
        Ok((accounts, last.and_then(|id| cursor(id, 0))))
    }

    fn take(&self, accounts: &[serde_json::Value], outcome: &mut ParcelOutcome) -> Sql<()> {
        let source = Source {
            me: self.meeting.me,
            sender: self.meeting.other,
            circle: self.circle,
        };
        let readable = accounts.iter().filter_map(|it| Told::deserialize(it).ok());
        let playing = self.meeting.playing.as_ref();
        for told in readable.filter(|it| Some(&it.account.result.id) != playing) {
            let import = source.import(self.db, &told)?;
            outcome.imported += usize::from(import != Import::Nothing);
            if import == Import::DroppedLaterMatches {
                outcome.news = Some(History::news());
            }
        }
        Ok(())
    }
}

/// The last id of a list that is full, and so may have left some out.
fn cut_at(stamps: &[Stamp]) -> Option<&MatchId> {
    stamps.get(MOST_STAMPS - 1).map(|(id, _)| id)
}
