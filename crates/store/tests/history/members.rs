//! Machines whose players have real identities, which corrections need.

use std::fs;

use room::Key;
use store::history::{
    Correction, Filter, History, Ledger, MOST_PARCEL, Match, Meeting, Progress, RecordedPlayer,
};
use store::{Error, Home, NotCorrected, Profile};
use tempfile::TempDir;

use crate::evening::{NEW_YEAR, member, result};
use crate::meetings::FAMILY;

pub(crate) struct Friend {
    pub(crate) history: History,
    pub(crate) key: Key,
    pub(crate) player: RecordedPlayer,
    pub(crate) home: Home,
    _folder: TempDir,
}

/// The first founds the circle. Their keys are the same in every run.
pub(crate) fn friends<const N: usize>() -> [Friend; N] {
    std::array::from_fn(|index| friend(index as u8))
}

pub(crate) fn friend(number: u8) -> Friend {
    let folder = tempfile::tempdir().unwrap();
    let (home, profile) = (Home::at(folder.path()), folder.path().join("profiles/1"));
    fs::create_dir_all(&profile).unwrap();
    fs::write(profile.join("identity.key"), hex::encode([number + 1; 32])).unwrap();
    let history = History::of(&Profile::take(&home).unwrap());
    let own = history.own_key().unwrap();
    let mut player = member(
        number,
        ["Ann", "Ben", "Cat", "Dan", "Eve"][usize::from(number)],
    );
    if let RecordedPlayer::Member { key, .. } = &mut player {
        *key = own;
    }
    Friend {
        history,
        key: own,
        player,
        home,
        _folder: folder,
    }
}

/// A match of those three of `all`, a higher `number` an hour later.
pub(crate) fn between(all: &[Friend], number: u32, totals: [(usize, i64); 3]) -> Match {
    let mut result = result(number, totals.map(|(_, total)| total));
    for (line, (who, _)) in result.sheet.iter_mut().zip(totals) {
        line.player = all[who].player.clone();
    }
    let circle = &mut result.circle.as_mut().unwrap().circle;
    (circle.founder, circle.founder_name) = (all[0].key, "Ann".parse().unwrap());
    result
}

/// Each of its players records it.
pub(crate) fn play(all: &[Friend], result: &Match) {
    for friend in all {
        let line = (result.sheet.iter()).position(|it| it.player.key() == Some(friend.key));
        if line.is_some() {
            friend.history.record(result, line, &[]).unwrap();
        }
    }
}

impl Friend {
    pub(crate) fn correct(&self, correction: Correction) -> Result<(), NotCorrected> {
        match self.history.correct(FAMILY, &correction, NEW_YEAR) {
            Err(Error::NotCorrected(refusal)) => Err(refusal),
            done => done.map_err(|error| panic!("{error}")),
        }
    }

    pub(crate) fn ledger(&self, filter: &Filter) -> Ledger {
        let ledger = self.history.ledger(FAMILY, filter, 0, 100);
        ledger.unwrap().unwrap()
    }

    /// Such as `1 Ann 4`.
    pub(crate) fn ranks(&self, filter: &Filter) -> Vec<String> {
        let members = self.ledger(filter).standings.members.into_iter();
        Vec::from_iter(
            members.map(|it| format!("{} {} {}", it.rank, it.person.name, it.tally.points)),
        )
    }

    pub(crate) fn meeting(&self, other: &Friend, is_at_circle: bool) -> Meeting {
        Meeting {
            me: self.key,
            other: other.key,
            circle: is_at_circle.then_some(FAMILY),
            playing: None,
        }
    }

    /// Returns the parcels that `giver` sent.
    pub(crate) fn fetch(&self, giver: &Friend, is_at_circle: bool) -> Vec<String> {
        let sides = [(giver, self), (self, giver)];
        let mut parcel = self.history.ask(&self.meeting(giver, is_at_circle)).ok();
        let (mut given, mut progress) = (Vec::new(), Vec::new());
        for (side, other) in sides.iter().cycle().take(400) {
            let Some(text) = parcel else { break };
            assert!(text.len() <= MOST_PARCEL);
            let answer = side
                .history
                .answer(&side.meeting(other, is_at_circle), &text);
            let answer = answer.unwrap();
            progress.extend(Some(answer.progress).filter(|&it| it != Progress::MoreToCome));
            given.extend((side.key == self.key).then_some(text));
            parcel = answer.reply;
        }
        assert_eq!(progress, [Progress::GaveAll, Progress::GotAll]);
        given
    }
}
