//! Which of a computer's profiles has played at a table, so that each player gets their own seat back.

use std::cmp::Reverse;
use std::time::SystemTime;

use room::{Name, Person, Setup, TableId};
use store::{Error, Home, Profile, SavedMatch, Saves};

/// One profile's part in the match at one table.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct SaveId {
    pub(crate) profile: u32,
    pub(crate) table: TableId,
}

/// A match that [`crate::Start::Resume`] can continue.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Unfinished {
    pub id: SaveId,
    /// With the table's name, and the game.
    pub setup: Setup,
    pub hand_no: u32,
    /// As whom it was played.
    pub person: Person,
    pub solo: bool,
    /// When it was last saved.
    pub at: SystemTime,
}

impl Unfinished {
    pub fn table(&self) -> TableId {
        self.id.table
    }
}

#[derive(Debug, Default)]
pub struct UnfinishedMatches {
    /// The latest first. Two who played one match on this computer have an entry each.
    pub matches: Vec<Unfinished>,
    pub unreadable: Vec<Error>,
}

/// Those of the held profile, and of each one that no process holds. It blocks on the disk.
pub fn unfinished(held: &Profile) -> UnfinishedMatches {
    let mut numbers = Profile::free(held.home());
    numbers.push(held.number());
    unfinished_of(held.home(), numbers)
}

fn unfinished_of(home: &Home, profiles: Vec<u32>) -> UnfinishedMatches {
    let mut all = UnfinishedMatches::default();
    for profile in profiles {
        let saves = Saves::of_profile(home, profile);
        let offer = |SavedMatch { saved, at, .. }: &SavedMatch| Unfinished {
            id: SaveId {
                profile,
                table: saved.table(),
            },
            setup: saved.setup().clone(),
            hand_no: saved.hand_no(),
            person: saved.person().clone(),
            solo: saved.listened().is_none(),
            at: *at,
        };
        all.matches.extend(saves.unfinished().map(offer));
        all.unreadable.extend(saves.unreadable);
    }
    all.matches.sort_by_key(|it| Reverse(it.at));
    all
}

/// Takes the free profile that played the latest of the unfinished matches that `fits`.
pub fn take_latest_unfinished(
    home: &Home,
    fits: impl Fn(&Unfinished) -> bool,
) -> Result<Option<(Profile, Unfinished)>, Error> {
    let all = unfinished_of(home, Profile::free(home)).matches;
    for found in all.into_iter().filter(fits) {
        // Another process may have been quicker.
        if let Some(profile) = Profile::take_number(home, found.id.profile)? {
            return Ok(Some((profile, found)));
        }
    }
    Ok(None)
}

/// The saves of the held profile, and then those of the free ones.
pub(crate) struct Memberships(Vec<(u32, SavedMatch)>);

impl Memberships {
    pub(crate) fn read(held: &Profile) -> Memberships {
        let home = held.home();
        let numbers = [held.number()].into_iter().chain(Profile::free(home));
        let saves = |number| {
            let matches = Saves::of_profile(home, number).matches;
            matches.into_iter().map(move |it| (number, it))
        };
        Memberships(numbers.flat_map(saves).collect())
    }

    /// Whether it matters which table answers.
    pub(crate) fn has_others_than(&self, held: &Profile) -> bool {
        self.0.iter().any(|(number, _)| *number != held.number())
    }

    /// The profile to join that table with, unless it is the held one. Of its members that is the
    /// one with that name, or else the held one, or else the one who was there last.
    pub(crate) fn take_member(
        mut self,
        table: &[u8],
        name: &Name,
        held: &Profile,
    ) -> Result<Option<Profile>, Error> {
        self.0
            .retain(|(_, it)| is_label_of(table, it.saved.table()));
        self.0.sort_by_key(|(number, it)| {
            let is_named = it.saved.person().name == *name;
            Reverse((is_named, *number == held.number(), it.at))
        });
        let others = self.0.iter().take_while(|(it, _)| *it != held.number());
        let mut taken = others.map(|(number, _)| Profile::take_number(held.home(), *number));
        taken.find_map(Result::transpose).transpose()
    }
}

/// Whether a listener with that label is at that table.
pub(crate) fn is_label_of(label: &[u8], table: TableId) -> bool {
    label == table.to_string().as_bytes()
}
