//! Which circle a new table belongs to. Circles are known by id; a name only helps to pick one.

use std::str::FromStr;

use room::{BadText, Circle, CircleId, CircleTable, Local, Name};
use store::Settings;
use store::history::{History, KnownCircle};

use crate::{Ending, Fault};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CircleChoice {
    Known(CircleId),
    /// Founds one, even if another has that name.
    New(Name),
    /// The one known circle with that name or short id. If there is none, it is founded.
    Named(Name),
}

/// Case, spaces and full-width forms make no difference.
pub fn is_same_name(one: &Name, other: &Name) -> bool {
    let folded = |name: &Name| {
        let letters: String = rules::normalise(name.as_str()).split_whitespace().collect();
        letters.to_uppercase().to_lowercase()
    };
    folded(one) == folded(other)
}

/// A whole id, or else a name or a short id.
impl FromStr for CircleChoice {
    type Err = BadText;

    fn from_str(typed: &str) -> Result<CircleChoice, BadText> {
        match hex::FromHex::from_hex(typed.trim()) {
            Ok(id) => Ok(CircleChoice::Known(CircleId(id))),
            Err(_) => typed.parse().map(CircleChoice::Named),
        }
    }
}

impl CircleChoice {
    /// The circle that the settings name. Their id counts only while it goes with their name, which
    /// may have been edited, and is known to this profile, since all profiles share the settings.
    pub fn remembered(settings: &Settings, known: &[KnownCircle]) -> Option<CircleChoice> {
        let name = settings.circle.as_ref()?;
        let named = with_name(known, name);
        let mut ids = named.iter().map(|it| it.circle.id);
        let chosen = ids.find(|&id| settings.circle_id == Some(id) || named.len() == 1);
        Some(chosen.map_or_else(|| CircleChoice::Named(name.clone()), CircleChoice::Known))
    }

    pub(crate) fn next_table(self, history: &History, host: &Local) -> Result<CircleTable, Ending> {
        let failed = |error: store::Error| {
            Ending::System(Fault::from(&error).after("cannot open the circle"))
        };
        let known = history.circles().map_err(failed)?;
        let found = |name| -> Result<(Circle, u32), Ending> {
            let circle = history.found_circle(name, host.key, host.person.name.clone());
            Ok((circle.map_err(failed)?, 0))
        };
        let old = |it: &KnownCircle| (it.circle.clone(), it.last_table);
        let (circle, last_table) = match self {
            CircleChoice::New(name) => found(name)?,
            CircleChoice::Known(id) => {
                let chosen = known.iter().find(|it| it.circle.id == id);
                old(chosen.ok_or(Ending::UnknownCircle)?)
            }
            CircleChoice::Named(name) => match &with_name_or_id(&known, &name)[..] {
                [] => found(name)?,
                [only] => old(only),
                several => Err(Ending::SeveralCircles(several.to_vec()))?,
            },
        };
        Ok(CircleTable {
            circle,
            number: last_table.saturating_add(1),
        })
    }
}

fn with_name(known: &[KnownCircle], name: &Name) -> Vec<KnownCircle> {
    let fits = |it: &&KnownCircle| is_same_name(&it.circle.name, name);
    known.iter().filter(fits).cloned().collect()
}

fn with_name_or_id(known: &[KnownCircle], typed: &Name) -> Vec<KnownCircle> {
    let has_id = |it: &&KnownCircle| it.short_id().eq_ignore_ascii_case(typed.as_str());
    match with_name(known, typed) {
        named if named.is_empty() => known.iter().filter(has_id).cloned().collect(),
        named => named,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Name {
        typed.parse().unwrap()
    }

    #[test]
    fn a_name_is_folded_and_never_cut() {
        for same in ["friday", "Ｆｒｉｄａｙ", " Fri\u{3000}day "] {
            assert!(is_same_name(&name("Friday"), &name(same)), "{same}");
        }
        assert!(!is_same_name(&name("Lunch A"), &name("Lunch B")));
        assert_eq!(name("  Office   lunch ").as_str(), "Office lunch");
        let too_long = BadText::TooLong {
            found: 14,
            most: 12,
        };
        assert_eq!("Office lunch A".parse::<CircleChoice>(), Err(too_long));
        assert_eq!("\u{200b} ".parse::<CircleChoice>(), Err(BadText::Blank));
    }

    #[test]
    fn the_settings_pick_by_id_among_the_circles_of_their_name() {
        let known = [(1, "Family"), (2, "family"), (3, "Club")].map(|(id, typed)| KnownCircle {
            circle: Circle {
                id: CircleId([id; 16]),
                name: name(typed),
                founder: [id; 32].into(),
                founder_name: name("Ada"),
            },
            members: Vec::new(),
            last_played: None,
            last_table: 0,
        });
        let choice = |typed: &str, id: Option<u8>| {
            let settings = Settings {
                circle: typed.parse().ok(),
                circle_id: id.map(|id| CircleId([id; 16])),
                ..Settings::default()
            };
            CircleChoice::remembered(&settings, &known)
        };
        let by_id = |id| Some(CircleChoice::Known(CircleId([id; 16])));
        let by_name = |typed| Some(CircleChoice::Named(name(typed)));
        assert_eq!(choice("Family", Some(2)), by_id(2));
        assert_eq!(choice("Family", None), by_name("Family"));
        assert_eq!(choice("club", None), by_id(3));
        assert_eq!(choice("Chess", Some(2)), by_name("Chess"));
        assert_eq!(choice("", Some(2)), None);
    }
}
