//! What a circle's corrections come to.
//!
//! They are applied afresh at each reading, in one order that every machine shares. So the outcome
//! depends only on which corrections and matches a history holds, never on when each arrived.

use std::collections::{HashMap, HashSet};

use room::{Key, Name};
use rusqlite::Connection;

use super::accounts::kept;
use super::correction_rows::{self, Kinds};
use super::database::Sql;
use super::members::{Member, member};
use super::{Circle, Correction, Match, MatchId};
use crate::NotCorrected;

/// A correction, with the match or the people that it names.
pub type Explained = Correction<Box<Match>, Member>;

/// A correction that its author was allowed to make.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Applied {
    pub by: Name,
    /// Seconds since 1970, by its author's clock.
    pub at: u64,
    pub correction: Explained,
}

/// Who may make which correction, if they are a member or the founder.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rights {
    pub(super) of: Key,
    pub(super) founder: Key,
}

impl Rights {
    /// And restore it.
    pub fn may_strike(self, result: &Match) -> bool {
        self.of == self.founder || result.people().any(|it| it.player.key() == Some(self.of))
    }

    /// And separate them again. A joined device gains no right of the other.
    pub fn may_join(self, device: Key, into: Key) -> bool {
        [self.founder, device, into].contains(&self.of)
    }
}

/// Each `usize` is the place in `log` of the correction that is in force.
pub(super) struct Corrected {
    pub(super) circle: Circle,
    /// Oldest first.
    pub(super) log: Vec<Applied>,
    struck: HashMap<MatchId, usize>,
    /// By device. It never leads round in a ring.
    joined: HashMap<Key, (Key, usize)>,
    left: HashSet<Key>,
    /// Oldest first.
    pub(super) former_names: Vec<Name>,
}

impl Corrected {
    pub(super) fn read(db: &Connection, circle: Circle, kinds: Kinds) -> Sql<Corrected> {
        let statements = correction_rows::statements(db, circle.id, kinds)?;
        let mut corrected = Corrected {
            circle,
            log: Vec::new(),
            struck: HashMap::new(),
            joined: HashMap::new(),
            left: HashSet::new(),
            former_names: Vec::new(),
        };
        for it in statements {
            if let Ok(applied) = corrected.check(db, it.by, it.at, &it.correction)? {
                corrected.apply(it.by, applied);
            }
        }
        Ok(corrected)
    }

    pub(super) fn rights(&self, of: Key) -> Rights {
        let founder = self.circle.founder;
        Rights { of, founder }
    }

    /// The name of a member or of the founder.
    pub(super) fn author(&self, db: &Connection, key: Key) -> Sql<Option<Name>> {
        let founder = (key == self.circle.founder).then(|| self.circle.founder_name.clone());
        Ok((member(db, self.circle.id, key)?.map(|it| it.person.name)).or(founder))
    }

    pub(super) fn check(
        &self,
        db: &Connection,
        by: Key,
        at: u64,
        correction: &Correction,
    ) -> Sql<Result<Applied, NotCorrected>> {
        let Some(name) = self.author(db, by)? else {
            return Ok(Err(NotCorrected::NotAMember));
        };
        let explained = self.explain(db, correction)?;
        Ok(explained.and_then(|correction| {
            self.allow(self.rights(by), &correction)?;
            Ok(Applied {
                by: name,
                at,
                correction,
            })
        }))
    }

    fn explain(
        &self,
        db: &Connection,
        correction: &Correction,
    ) -> Sql<Result<Explained, NotCorrected>> {
        let circle = self.circle.id;
        let played = |id| -> Sql<_> {
            let account = kept(db, id)?.map(|it| it.account);
            let counted = account.filter(|it| !it.dropped && it.result.circle_id() == Some(circle));
            Ok((counted.map(|it| Box::new(it.result))).ok_or(NotCorrected::UnknownMatch))
        };
        let person =
            |&key| -> Sql<_> { Ok(member(db, circle, key)?.ok_or(NotCorrected::UnknownMember)) };
        Ok(match correction {
            Correction::Strike(id) => played(id)?.map(Correction::Strike),
            Correction::Restore(id) => played(id)?.map(Correction::Restore),
            Correction::Join { device, into } => match (person(device)?, person(into)?) {
                (Ok(device), Ok(into)) => Ok(Correction::Join { device, into }),
                _ => Err(NotCorrected::UnknownMember),
            },
            Correction::Separate(device) => person(device)?.map(Correction::Separate),
            Correction::Rename(name) => Ok(Correction::Rename(name.clone())),
            Correction::Leave => Ok(Correction::Leave),
            Correction::Rejoin => Ok(Correction::Rejoin),
        })
    }

    fn allow(&self, rights: Rights, correction: &Explained) -> Result<(), NotCorrected> {
        let require = |holds: bool, otherwise| holds.then_some(()).ok_or(otherwise);
        match correction {
            Correction::Strike(result) | Correction::Restore(result) => {
                require(rights.may_strike(result), NotCorrected::NotYourMatch)
            }
            Correction::Join { device, into } => {
                require(
                    rights.may_join(device.key, into.key),
                    NotCorrected::NotYourRow,
                )?;
                let are_two = self.row_of(device.key) != self.row_of(into.key);
                require(are_two, NotCorrected::OneRow)
            }
            Correction::Separate(device) => {
                let &(into, _) = (self.joined.get(&device.key)).ok_or(NotCorrected::NotJoined)?;
                require(rights.may_join(device.key, into), NotCorrected::NotYourRow)
            }
            Correction::Rename(_) | Correction::Leave | Correction::Rejoin => Ok(()),
        }
    }

    /// Whether things are as that correction would leave them.
    pub(super) fn has(&self, by: Key, correction: &Correction) -> bool {
        match correction {
            Correction::Strike(id) => self.struck.contains_key(id),
            Correction::Restore(id) => !self.struck.contains_key(id),
            Correction::Join { .. } | Correction::Separate(_) => false,
            Correction::Rename(name) => *name == self.circle.name,
            Correction::Leave => self.has_left(by),
            Correction::Rejoin => !self.has_left(by),
        }
    }

    fn apply(&mut self, by: Key, applied: Applied) {
        let place = self.log.len();
        match &applied.correction {
            Correction::Strike(result) => _ = self.struck.insert(result.id.clone(), place),
            Correction::Restore(result) => _ = self.struck.remove(&result.id),
            Correction::Join { device, into } => {
                _ = self.joined.insert(device.key, (into.key, place))
            }
            Correction::Separate(device) => _ = self.joined.remove(&device.key),
            Correction::Rename(name) => {
                let former = std::mem::replace(&mut self.circle.name, name.clone());
                self.former_names.push(former);
            }
            Correction::Leave => _ = self.left.insert(by),
            Correction::Rejoin => _ = self.left.remove(&by),
        }
        self.log.push(applied);
    }

    /// What takes back the strike or the join at that place of the log, if it is in force and
    /// `rights` allow that.
    pub(super) fn undoing(&self, place: usize, rights: Rights) -> Option<Correction> {
        match &self.log.get(place)?.correction {
            Correction::Strike(result) => {
                let may = self.struck.get(&result.id) == Some(&place) && rights.may_strike(result);
                may.then(|| Correction::Restore(result.id.clone()))
            }
            Correction::Join { device, into } => {
                let stands = self.joined.get(&device.key) == Some(&(into.key, place));
                let may = stands && rights.may_join(device.key, into.key);
                may.then_some(Correction::Separate(device.key))
            }
            _ => None,
        }
    }

    pub(super) fn struck_by(&self, id: &MatchId) -> Option<&Name> {
        Some(&self.log[*self.struck.get(id)?].by)
    }

    pub(super) fn struck(&self) -> impl Iterator<Item = &Match> {
        (self.struck.values()).filter_map(|&place| match &self.log[place].correction {
            Correction::Strike(result) => Some(&**result),
            _ => None,
        })
    }

    /// The device under whose name this one's points count.
    pub(super) fn row_of(&self, mut key: Key) -> Key {
        while let Some(&(into, _)) = self.joined.get(&key) {
            key = into;
        }
        key
    }

    /// Those that have been joined to others, in the order of their joining.
    pub(super) fn joined_devices(&self) -> Vec<Key> {
        let mut devices = Vec::from_iter(self.joined.keys().copied());
        devices.sort_by_key(|device| self.joined[device].1);
        devices
    }

    pub(super) fn has_left(&self, key: Key) -> bool {
        self.left.contains(&key)
    }
}
