//! How the members of a circle stand, after its corrections.

use std::cmp::Reverse;
use std::collections::HashMap;

use room::{Key, Person};

use super::accounts::kept;
use super::corrected::Corrected;
use super::correction_rows::Kinds;
use super::database::Sql;
use super::members::{kept_circle, member};
use super::played::identity_of;
use super::selection::Selection;
use super::{CircleId, Entry, Filter, History, MOST_LISTED, Match, Tally};
use crate::Error;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Standings {
    /// Those that count.
    pub matches: usize,
    /// When each of the latest 100 of them was played, oldest first.
    pub times: Vec<u64>,
    /// The 100 with the most points, best first. Bots are not members.
    pub members: Vec<MemberStanding>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct MemberStanding {
    /// From 1. Those with equal points share one, and the next rank is left out.
    pub rank: usize,
    pub key: Key,
    pub person: Person,
    /// The other devices whose points count here.
    pub joined: Vec<Key>,
    pub has_left: bool,
    pub tally: Tally,
    /// The total before the matches of [`Standings::times`], and after each.
    pub series: Vec<i64>,
}

impl MemberStanding {
    pub fn includes(&self, device: Key) -> bool {
        self.key == device || self.joined.contains(&device)
    }
}

impl History {
    pub fn standings(
        &self,
        circle: CircleId,
        filter: impl Into<Filter>,
    ) -> Result<Standings, Error> {
        let filter = &filter.into();
        self.read(|db| {
            let Some(known) = kept_circle(db, circle)? else {
                return Ok(Standings::default());
            };
            let corrected = Corrected::read(db, known, Kinds::All)?;
            Standings::of(&Selection { db, circle, filter }, &corrected)
        })
    }
}

impl Standings {
    pub(super) fn of(selection: &Selection, corrected: &Corrected) -> Sql<Standings> {
        let counts = |id: &_| corrected.struck_by(id).is_none();
        let latest = selection.entries(counts, 0, MOST_LISTED)?;
        let latest = Vec::from_iter(latest.into_iter().flatten());
        let struck = corrected.struck().filter(|it| selection.includes(it));
        let mut joined = HashMap::<_, Vec<_>>::new();
        for device in corrected.joined_devices() {
            (joined.entry(corrected.row_of(device)).or_default()).push(device);
        }
        let rows = best_rows(selection, corrected, &joined)?;
        let mut members = Vec::new();
        for &(key, tally) in &rows {
            let Some(found) = member(selection.db, selection.circle, key)? else {
                continue;
            };
            let joined = joined.remove(&key).unwrap_or_default();
            let mut standing = MemberStanding {
                rank: 1 + rows.partition_point(|(_, it)| it.points > tally.points),
                key,
                person: found.person,
                has_left: corrected.has_left(key),
                joined,
                tally,
                series: Vec::new(),
            };
            standing.series = series(&standing, &latest);
            members.push(standing);
        }
        Ok(Standings {
            matches: selection.count()?.saturating_sub(struck.count()),
            times: latest.iter().rev().map(|it| it.result.at).collect(),
            members,
        })
    }
}

/// `joined` has the other devices of each row.
fn best_rows(
    selection: &Selection,
    corrected: &Corrected,
    joined: &HashMap<Key, Vec<Key>>,
) -> Sql<Vec<(Key, Tally)>> {
    let mut rows = HashMap::<Key, Tally>::new();
    for (device, tally) in selection.tallies()? {
        let row = rows.entry(corrected.row_of(device)).or_default();
        *row = row.plus(tally);
    }
    // The sums count a match once for each device, so one that two joined devices played is recounted.
    let mut recounted = Vec::new();
    for id in selection.shared_within(joined)? {
        let kept = kept(selection.db, &id)?.filter(|_| corrected.struck_by(&id).is_none());
        recounted.extend(kept.map(|it| it.account.result));
    }
    let struck = corrected.struck().filter(|it| selection.includes(it));
    for (device, tally) in struck.chain(&recounted).flat_map(Match::tallies) {
        (rows.entry(corrected.row_of(device))).and_modify(|row| *row = row.minus(tally));
    }
    for result in &recounted {
        for (key, tally) in result.tallies_by(|device| corrected.row_of(device)) {
            rows.entry(key).and_modify(|row| *row = row.plus(tally));
        }
    }
    let mut rows = Vec::from_iter(rows.into_iter().filter(|(_, tally)| tally.played > 0));
    rows.sort_by_cached_key(|&(key, tally)| (Reverse(tally.points), identity_of(key)));
    rows.truncate(MOST_LISTED);
    Ok(rows)
}

/// Works back from the total, so that the older matches need not be read.
fn series(member: &MemberStanding, newest_first: &[Entry]) -> Vec<i64> {
    let mut total = member.tally.points;
    let mut series = vec![total];
    for Entry { result, .. } in newest_first {
        for line in result.people() {
            if line.player.key().is_some_and(|key| member.includes(key)) {
                total = total.saturating_sub(line.total);
            }
        }
        series.push(total);
    }
    series.reverse();
    series
}
