//! The circles and people that this profile knows. They are copied to a small file of their own,
//! which outlasts a damaged database and can be read while that is locked.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use room::{Key, Name};
use rusqlite::{Connection, params};
use serde::{Deserialize, Serialize};

use super::corrected::Corrected;
use super::correction_rows::Kinds;
use super::damage::set_aside;
use super::database::{Access, Sql, Turn, from_json};
use super::tally::Scope;
use super::{Circle, CircleId, CircleTable, History, RecordedPlayer};
use crate::profile::{entropy, read_secret};
use crate::signing::Signer;
use crate::{Error, home};

pub(super) const FILE: &str = "known.json";
const MOST_CIRCLES: usize = 1000;
const MOST_PEOPLE: usize = 1000;
const MOST_NAMED_MEMBERS: u32 = 8;
const MOST_FORMER_NAMES: usize = 8;
/// More than the file takes with all of those at their longest.
const MOST_BYTES: u64 = 4 << 20;

/// A circle, and what tells it from others of its name.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownCircle {
    /// Under its latest name.
    pub circle: Circle,
    /// The 8 names before that, latest first.
    #[serde(default)]
    pub former_names: Vec<Name>,
    /// Whether this player has left it.
    #[serde(default)]
    pub has_left: bool,
    /// The 8 who have played the most matches.
    pub members: Vec<Name>,
    /// Seconds since 1970.
    pub last_played: Option<u64>,
    /// The highest number among its tables, or 0.
    pub last_table: u32,
}

impl KnownCircle {
    pub fn short_id(&self) -> String {
        hex::encode(&self.circle.id.0[..4])
    }

    fn unplayed(circle: Circle) -> KnownCircle {
        KnownCircle {
            circle,
            former_names: Vec::new(),
            has_left: false,
            members: Vec::new(),
            last_played: None,
            last_table: 0,
        }
    }
}

/// Both are latest first.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Known {
    circles: Vec<KnownCircle>,
    people: Vec<Key>,
}

impl History {
    /// Those that this player has founded or finished a hand in: the 1,000 that played last,
    /// latest first.
    pub fn circles(&self) -> Result<Vec<KnownCircle>, Error> {
        Ok(self.turn()?.known()?.circles)
    }

    /// The latest 1,000 of those who have played a hand with this player, who is one of them.
    pub fn known_people(&self) -> Result<Vec<Key>, Error> {
        Ok(self.turn()?.known()?.people)
    }

    pub fn found_circle(
        &self,
        name: Name,
        founder: Key,
        founder_name: Name,
    ) -> Result<Circle, Error> {
        let drawn = entropy().map_err(Error::at(&self.folder))?;
        let circle = Circle {
            id: CircleId(std::array::from_fn(|index| drawn[index])),
            name,
            founder,
            founder_name,
        };
        let turn = self.turn()?;
        let mut known = turn.known()?;
        known.circles.truncate(MOST_CIRCLES - 1);
        known.add_circle(KnownCircle::unplayed(circle.clone()));
        turn.save(&known).map(|()| circle)
    }
}

impl Turn<'_> {
    /// Brings the file up to date after a hand. A table uses up its number even if its match
    /// counts in no circle.
    pub(super) fn remember(&self, played_at: Option<&CircleTable>) -> Result<(), Error> {
        let mut known = self.known()?;
        let is_behind = |it: &&mut KnownCircle, table: &CircleTable| {
            it.circle.id == table.circle.id && it.last_table < table.number
        };
        if let Some(table) = played_at
            && let Some(circle) = known.circles.iter_mut().find(|it| is_behind(it, table))
        {
            circle.last_table = table.number;
            self.save(&known)?;
        }
        Ok(())
    }

    pub(super) fn circle(&self, id: CircleId) -> Result<Option<KnownCircle>, Error> {
        Ok((self.known()?.circles.into_iter()).find(|it| it.circle.id == id))
    }

    /// What the file and the database know between them. Either is enough.
    fn known(&self) -> Result<Known, Error> {
        let bytes = super::read_at_most(&self.folder.join(FILE), MOST_BYTES);
        let filed: Option<Known> = bytes.ok().and_then(|it| serde_json::from_slice(&it).ok());
        let secret = read_secret(self.folder).ok().flatten();
        let me = secret.map(|it| Signer::new(&it).key());
        let stored = match (self.transact(Access::Read, |db| stored(db, me)), &filed) {
            (Ok(stored), _) => stored,
            (Err(_), Some(filed)) => return Ok(filed.clone()),
            (Err(error), None) => return Err(error),
        };
        let mut known = filed.clone().unwrap_or_default();
        (stored.circles.into_iter().rev()).for_each(|circle| known.add_circle(circle));
        if filed.is_none() {
            for damaged in set_aside(self.folder)? {
                // Whatever was read before a failure is still worth having.
                let _ = salvage(&damaged, &mut known);
            }
        }
        let mut seen = HashSet::new();
        let people = stored.people.into_iter().chain(known.people);
        known.people = (people.filter(|&key| seen.insert(key)).take(MOST_PEOPLE)).collect();
        if filed.as_ref() != Some(&known) {
            // A full disk must not stop hosting. The next call tries again.
            let _ = self.save(&known);
        }
        Ok(known)
    }

    fn save(&self, known: &Known) -> Result<(), Error> {
        let path = self.folder.join(FILE);
        let bytes = serde_json::to_vec(known).map_err(|it| Error::at(&path)(it.into()))?;
        home::replace(&path, &bytes)
    }
}

impl Known {
    /// A circle that is known already keeps its founder, and its name unless it has been renamed.
    fn add_circle(&mut self, new: KnownCircle) {
        let mut circles = self.circles.iter_mut();
        match circles.find(|it| it.circle.id == new.circle.id) {
            None => self.circles.insert(0, new),
            Some(old) => {
                old.last_table = old.last_table.max(new.last_table);
                old.last_played = old.last_played.max(new.last_played);
                old.has_left = new.has_left;
                if !new.former_names.is_empty() {
                    (old.circle.name, old.former_names) = (new.circle.name, new.former_names);
                }
                if !new.members.is_empty() {
                    old.members = new.members;
                }
            }
        }
        self.circles.sort_by_key(|it| Reverse(it.last_played));
        self.circles.truncate(MOST_CIRCLES);
    }
}

fn stored(db: &Connection, me: Option<Key>) -> Sql<Known> {
    let mut circles = db.prepare(
        "SELECT json, last_table, (SELECT max(at) FROM matches WHERE circle = circles.id) AS at
         FROM circles ORDER BY at DESC, rowid DESC LIMIT ?1",
    )?;
    let circles = circles.query_map([MOST_CIRCLES as u32], |row| {
        let Some::<Circle>(circle) = from_json(row)? else {
            return Ok(None);
        };
        let corrected = Corrected::read(db, circle, Kinds::OfTheCircleItself)?;
        let former_names = corrected.former_names.iter().rev().take(MOST_FORMER_NAMES);
        Ok(Some(KnownCircle {
            members: member_names(db, corrected.circle.id)?,
            former_names: former_names.cloned().collect(),
            has_left: me.is_some_and(|me| corrected.has_left(me)),
            circle: corrected.circle,
            last_table: row.get(1)?,
            last_played: row.get::<_, Option<i64>>(2)?.map(|at| at.max(0) as u64),
        }))
    })?;
    let mut people = db.prepare(
        "SELECT json FROM players WHERE played_at IS NOT NULL ORDER BY played_at DESC LIMIT ?1",
    )?;
    let people = people.query_map([MOST_PEOPLE as u32], |row| {
        Ok(from_json(row)?.as_ref().and_then(RecordedPlayer::key))
    })?;
    Ok(Known {
        circles: circles.filter_map(Result::transpose).collect::<Sql<_>>()?,
        people: people.filter_map(Result::transpose).collect::<Sql<_>>()?,
    })
}

fn member_names(db: &Connection, circle: CircleId) -> Sql<Vec<Name>> {
    let mut query = db.prepare_cached(
        "SELECT json FROM tallies JOIN players ON identity = subject
         WHERE scope = ?1 AND kind = 'member' AND played > 0 ORDER BY played DESC, subject LIMIT ?2",
    )?;
    let keys = params![Scope::Circle(circle).key(), MOST_NAMED_MEMBERS];
    let names = query.query_map(keys, |row| match from_json(row)? {
        Some(RecordedPlayer::Member { person, .. }) => Ok(Some(person.name)),
        Some(RecordedPlayer::Bot(_)) | None => Ok(None),
    })?;
    names.filter_map(Result::transpose).collect()
}

/// Picks the circles out of a database that was damaged before they were copied from it. SQLite
/// stores their JSON as it is, so this works whatever else is broken.
fn salvage(damaged: &Path, known: &mut Known) -> io::Result<()> {
    const MOST_CIRCLE_BYTES: u64 = 1024;
    let mut file = BufReader::new(File::open(damaged)?);
    while file.skip_until(b'{')? > 0 {
        let mut text = vec![b'{'];
        let read = file
            .by_ref()
            .take(MOST_CIRCLE_BYTES)
            .read_to_end(&mut text)?;
        file.seek_relative(-(read as i64))?;
        if text.starts_with(br#"{"id":"#)
            && let Ok(circle) =
                Circle::deserialize(&mut serde_json::Deserializer::from_slice(&text))
            && known.circles.iter().all(|it| it.circle.id != circle.id)
        {
            known.add_circle(KnownCircle::unplayed(circle));
        }
    }
    Ok(())
}
