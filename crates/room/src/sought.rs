//! Whom a player without a host is looking for, by name: a resumed match has no view to ask.

use crate::table::Table;
use crate::{Key, Person, PlayerId, Stage};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sought {
    /// Of this player's copy of the table.
    pub stage: Stage,
    /// A table that has had no match closes without its host.
    pub can_change_host: bool,
    /// The host, and every other computer that is found or has not left, in the order of their coming.
    pub members: Vec<SoughtMember>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SoughtMember {
    pub person: Person,
    pub is_viewer: bool,
    /// The last that this player knew.
    pub is_host: bool,
    pub found: bool,
    pub left: bool,
}

impl Sought {
    pub(crate) fn of(table: &Table, viewer: Key, found: &[PlayerId]) -> Box<Sought> {
        let members = table.computers().map(|(id, member)| SoughtMember {
            person: member.person.clone(),
            is_viewer: member.key == viewer,
            is_host: id == table.host(),
            found: found.contains(&id),
            left: member.has_left(),
        });
        let members = members.filter(|it| it.is_host || it.found || !it.left);
        Box::new(Sought {
            stage: table.stage,
            can_change_host: table.has_had_a_match(),
            members: members.collect(),
        })
    }

    pub fn host(&self) -> Option<&SoughtMember> {
        self.members.iter().find(|it| it.is_host)
    }
}
