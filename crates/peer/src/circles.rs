//! Which circle a new table belongs to. Circles are known by id; a name only helps to pick one.

use std::str::FromStr;

use room::{BadText, CircleId, CircleTable, Local, Name};
use store::Settings;
use store::history::{History, KnownCircle};

use crate::{Ending, Fault};

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum CircleChoice {
    Known(CircleId),
    /// Founds one, even if another has that name.
    New(Name),
    /// The one known circle with that name, number or short id. If there is none, it is founded.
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
    /// One that this player has left is not chosen again.
    pub fn remembered(settings: &Settings, known: &[KnownCircle]) -> Option<CircleChoice> {
        let name = settings.circle.as_ref()?;
        let named = with_name(known, name);
        let has_id = |it: &&KnownCircle| settings.circle_id == Some(it.circle.id);
        let by_id =
            (known.iter().find(has_id)).filter(|it| has_name(it, name) || had_name(it, name));
        match by_id.or(named.first().filter(|_| named.len() == 1)) {
            Some(chosen) => (!chosen.has_left).then_some(CircleChoice::Known(chosen.circle.id)),
            None => Some(CircleChoice::Named(name.clone())),
        }
    }

    /// The known circle that it means. `None` if it would found one.
    pub fn find(&self, known: &[KnownCircle]) -> Result<Option<KnownCircle>, Ending> {
        match self {
            CircleChoice::New(_) => Ok(None),
            CircleChoice::Known(id) => {
                let chosen = known.iter().find(|it| it.circle.id == *id);
                chosen.cloned().ok_or(Ending::UnknownCircle).map(Some)
            }
            CircleChoice::Named(name) => match with_name_or_id(known, name) {
                several if several.len() > 1 => Err(Ending::SeveralCircles(several)),
                mut found => Ok(found.pop()),
            },
        }
    }

    pub(crate) fn next_table(self, history: &History, host: &Local) -> Result<CircleTable, Ending> {
        let failed = |error: store::Error| {
            Ending::System(Fault::from(&error).after("cannot open the circle"))
        };
        let known = history.circles().map_err(failed)?;
        let (circle, last_table) = match (self.find(&known)?, self) {
            (Some(known), _) => (known.circle, known.last_table),
            (None, CircleChoice::New(name) | CircleChoice::Named(name)) => {
                let circle = history.found_circle(name, host.key, host.person.name.clone());
                (circle.map_err(failed)?, 0)
            }
            (None, CircleChoice::Known(_)) => return Err(Ending::UnknownCircle),
        };
        Ok(CircleTable {
            circle,
            number: last_table.saturating_add(1),
        })
    }
}

fn has_name(known: &KnownCircle, name: &Name) -> bool {
    is_same_name(&known.circle.name, name)
}

fn had_name(known: &KnownCircle, name: &Name) -> bool {
    known.former_names.iter().any(|it| is_same_name(it, name))
}

/// A former name counts too, so that a script still finds a circle that a friend has renamed.
fn with_name(known: &[KnownCircle], name: &Name) -> Vec<KnownCircle> {
    let closeness = |it: &KnownCircle| {
        let is_present = has_name(it, name);
        (is_present || had_name(it, name)).then_some((!it.has_left, is_present))
    };
    let closest = known.iter().filter_map(closeness).max();
    let fits = |it: &&KnownCircle| closest.is_some() && closeness(it) == closest;
    known.iter().filter(fits).cloned().collect()
}

fn with_name_or_id(known: &[KnownCircle], typed: &Name) -> Vec<KnownCircle> {
    let digits = rules::fold(typed.as_str());
    let has_id =
        |it: &&KnownCircle| it.short_id() == digits || it.circle.id.number().to_string() == digits;
    match with_name(known, typed) {
        named if named.is_empty() => known.iter().filter(has_id).cloned().collect(),
        named => named,
    }
}

#[cfg(test)]
mod tests {
    use room::Circle;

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
        let names = [(1, "Family"), (2, "family"), (3, "Club"), (4, "Bridge")];
        let known = names.map(|(id, typed)| KnownCircle {
            former_names: Vec::from_iter((id == 3).then(|| name("Friday"))),
            has_left: id == 4,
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
        assert_eq!(choice("Friday", Some(3)), by_id(3));
        assert_eq!(choice("Bridge", Some(4)), None);
        let number = CircleId([2; 16]).number().to_string();
        let found = CircleChoice::Named(name(&number)).find(&known);
        assert_eq!(found, Ok(Some(known[1].clone())));
    }
}
