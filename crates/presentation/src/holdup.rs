//! Why play cannot go on: who is missing, what is awaited, and what going on without them costs.

use room::{
    Avatar, Occupant, Person, PlayerView, Sought, SoughtMember, Stage, Standstill, TableView,
};

use crate::namesakes::{spread, tell_apart};
use crate::players::{absence_key, player_name};
use crate::say;
use crate::translations::Translations;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Holdup {
    /// Names the kind, and is the translation key of its title.
    pub kind: &'static str,
    pub explanation: String,
    pub people: Vec<Attendance>,
    /// If the viewer may choose not to wait.
    pub going_on: Option<GoingOn>,
}

/// One person, and whether they are there.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Attendance {
    pub occupant: Occupant,
    pub name: String,
    pub is_host: bool,
    pub is_here: bool,
    pub state: String,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct GoingOn {
    pub label: String,
    pub warning: String,
}

impl GoingOn {
    fn at(texts: &Translations, stage: Stage) -> GoingOn {
        let (label, warning) = match stage {
            Stage::Playing => ("go-on-dealing", "go-on-dealing-warning"),
            _ => ("go-on", "go-on-warning"),
        };
        GoingOn {
            label: say!(texts, label),
            warning: say!(texts, warning),
        }
    }
}

impl Holdup {
    /// The viewer has no host. It takes `needed` people to choose another. There are `portraits`
    /// pictures to tell people apart by.
    pub fn of_search(texts: &Translations, sought: &Sought, needed: u8, portraits: u8) -> Holdup {
        let (members, host) = (&sought.members, sought.host());
        let found = members.iter().filter(|it| it.found).count();
        let findable = members.iter().filter(|it| it.found || !it.is_host).count();
        let (kind, key) = match host {
            Some(host) if host.is_viewer => ("seeking-table", "seeking-table-text"),
            _ if !sought.can_change_host => ("seeking", "seeking-lobby"),
            Some(host) if host.left => ("seeking-heir", "seeking-heir-text"),
            _ if findable < needed.into() => ("seeking", "seeking-host-only"),
            _ => ("seeking", "seeking-text"),
        };
        let names = tell_apart(&Vec::from_iter(members.iter().map(|it| &it.person.name)));
        let avatars = spread(members.iter().map(|it| it.person.avatar.0), portraits);
        let name = (members.iter().position(|it| it.is_host)).map_or("", |it| names[it].as_str());
        let attendance = |(place, member): (usize, &SoughtMember)| Attendance {
            occupant: Occupant::Member {
                person: Person {
                    avatar: Avatar(avatars[place]),
                    ..member.person.clone()
                },
                away: !member.found,
                auto: false,
            },
            name: names[place].clone(),
            is_host: member.is_host,
            is_here: member.found,
            state: say!(
                texts,
                match member {
                    _ if member.is_viewer => "seat-you",
                    _ if member.found => "seat-found",
                    _ if member.left => "seat-left",
                    _ => "seat-not-found",
                }
            ),
        };
        let can_host = sought.stage != Stage::Lobby && members.iter().any(|it| it.is_viewer);
        Holdup {
            kind,
            explanation: say!(texts, key, name = name, found = found, needed = needed),
            people: members.iter().enumerate().map(attendance).collect(),
            going_on: can_host.then(|| GoingOn::at(texts, sought.stage)),
        }
    }

    /// `None` unless play stands still.
    pub fn of_standstill(texts: &Translations, table: &TableView) -> Option<Holdup> {
        let people = (table.players.iter()).filter(|it| it.key.is_some() && !it.sent_away);
        let staying = people.clone().filter(|it| it.is_on_computer() && !it.left);
        let is_here = |it: &PlayerView| absence_key(it).is_none();
        let here = staying.clone().filter(|it| is_here(it)).count();
        let more = staying.clone().count().div_ceil(2).saturating_sub(here);
        let standstill = table.standstill?;
        let (kind, is_missed): (_, fn(&PlayerView) -> bool) = match standstill {
            Standstill::TooFew => ("stalled", |it| {
                it.is_on_computer() && !it.left && absence_key(it).is_some()
            }),
            Standstill::Locked => ("locked", |it| it.awaited),
            Standstill::DealingAgain => ("dealing-again", |_| false),
        };
        let name = |it: &PlayerView| player_name(texts, table, it.id);
        let missed: Vec<_> = people
            .clone()
            .filter(|it| is_missed(it))
            .map(name)
            .collect();
        let joint = match standstill {
            Standstill::Locked => "list-or",
            _ => "list-and",
        };
        let key = match standstill {
            // Enough are connected, but too few of them have confirmed the last move.
            Standstill::TooFew if more == 0 => "stalled-unconfirmed".to_owned(),
            _ => format!("{kind}-text"),
        };
        let names = listed(texts, &missed, joint);
        let mut explanation = say!(texts, key, names = names, more = more);
        let has_choice = standstill != Standstill::DealingAgain;
        if has_choice && !table.is_hosting() && table.stage == Stage::Playing {
            explanation = say!(texts, "host-may-deal", explanation = explanation);
        }
        let attendance = |player: &PlayerView| Attendance {
            occupant: player.occupant.clone(),
            name: name(player),
            is_host: player.id == table.host,
            is_here: is_here(player),
            state: say!(
                texts,
                match table.me == Some(player.id) {
                    true => "seat-you",
                    false => absence_key(player).unwrap_or("seat-here"),
                }
            ),
        };
        let shown = people.filter(|it| !it.left || is_missed(it));
        Some(Holdup {
            kind,
            explanation,
            people: shown.map(attendance).collect(),
            going_on: (has_choice && table.is_hosting()).then(|| GoingOn::at(texts, table.stage)),
        })
    }
}

/// `joint` is the translation key of what stands before the last name.
fn listed(texts: &Translations, names: &[String], joint: &str) -> String {
    match names {
        [first @ .., last] if !first.is_empty() => {
            let first = first.join(&say!(texts, "list-comma"));
            say!(texts, joint, first = first, last = last.as_str())
        }
        _ => names.concat(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    /// Each word is a name, and then `h` for the host, `v` the viewer, `f` found and `l` left.
    fn search(stage: Stage, people: &str, needed: u8) -> Holdup {
        let member = |word: &str| {
            let (name, marks) = word.split_once(':').unwrap();
            SoughtMember {
                person: Person {
                    name: name.parse().unwrap(),
                    avatar: Avatar(0),
                },
                is_viewer: marks.contains('v'),
                is_host: marks.contains('h'),
                found: marks.contains('f'),
                left: marks.contains('l'),
            }
        };
        let members = people.split(' ').map(member).collect();
        let texts = Translations::new(Language::English);
        let can_change_host = stage != Stage::Lobby;
        Holdup::of_search(
            &texts,
            &Sought {
                stage,
                can_change_host,
                members,
            },
            needed,
            12,
        )
    }

    #[test]
    fn a_search_tells_namesakes_apart() {
        let holdup = search(Stage::Playing, "Li:vf Li:h", 2);
        assert!(holdup.explanation.starts_with("Li (2), the host"));
        let [first, second] = [0, 1].map(|place| match &holdup.people[place].occupant {
            Occupant::Member { person, .. } => person.avatar,
            other => panic!("{other:?}"),
        });
        assert_ne!(first, second);
    }

    #[test]
    fn a_search_names_the_host_and_says_who_is_found() {
        let holdup = search(Stage::Playing, "Wang:h Li:vf Chen:f Zhao:", 3);
        assert!(holdup.explanation.starts_with("Wang, the host"));
        assert!(
            holdup.explanation.contains("3 players") && holdup.explanation.contains("2 so far")
        );
        let states: Vec<_> = holdup.people.iter().map(|it| &*it.state).collect();
        assert_eq!(states, ["Not found", "You", "Found", "Not found"]);
    }

    #[test]
    fn names_are_listed_as_in_a_sentence() {
        let (texts, names) = (
            Translations::new(Language::English),
            ["A", "B", "C"].map(String::from),
        );
        let lists = [1, 2, 3].map(|count| listed(&texts, &names[..count], "list-or"));
        assert_eq!(lists, ["A", "A or B", "A, B or C"]);
    }

    #[test]
    fn no_new_host_is_promised_where_none_can_be_chosen() {
        for (stage, people) in [
            (Stage::Playing, "Wang:h Li:vf"),
            (Stage::Lobby, "Wang:h Li:vf Chen:"),
        ] {
            let explanation = search(stage, people, 2).explanation;
            assert!(
                explanation.contains("Wang") && !explanation.contains("so far"),
                "{explanation}"
            );
        }
    }

    #[test]
    fn going_on_warns_of_a_new_deal_only_during_a_hand_and_is_only_for_players_in_a_match() {
        let voids =
            |stage, people| Some(search(stage, people, 2).going_on?.warning.contains("void"));
        assert_eq!(voids(Stage::Playing, "Wang:h Li:vf"), Some(true));
        assert_eq!(voids(Stage::HandOver, "Wang:h Li:vf"), Some(false));
        assert_eq!(voids(Stage::Lobby, "Wang:h Li:vf"), None);
        assert_eq!(voids(Stage::Playing, "Wang:h Li:f"), None);
    }
}
