//! Tells apart people with the same name or picture, in the same way on every screen.

use room::{Avatar, Key, Name, Occupant, Person, TableView, Visitor};
use rules::Seat;

/// The players in the order of their coming, then those who have only watched.
fn people(table: &TableView) -> Vec<(Key, &Person)> {
    let mut players: Vec<_> = table.players.iter().collect();
    players.sort_by_key(|player| player.id);
    let members = players.into_iter().filter_map(|it| match &it.occupant {
        Occupant::Member { person, .. } => Some((it.key?, person)),
        Occupant::Free | Occupant::Bot(..) => None,
    });
    let mut people: Vec<_> = members.collect();
    for watcher in &table.watchers {
        if people.iter().all(|&(key, _)| key != watcher.key) {
            people.push((watcher.key, &watcher.person));
        }
    }
    people
}

/// A player's or a watcher's name, with a number if another's here looks the same.
pub fn person_name(table: &TableView, key: Key) -> Option<String> {
    let people = people(table);
    let place = people.iter().position(|it| it.0 == key)?;
    let names: Vec<_> = people.iter().map(|(_, person)| &person.name).collect();
    tell_apart(&names).into_iter().nth(place)
}

/// Likewise for somebody who watches, waits or knocks.
pub fn visitor_name(table: &TableView, visitor: &Visitor) -> String {
    person_name(table, visitor.key).unwrap_or_else(|| visitor.person.name.shown())
}

/// Likewise where people have no keys, as in a replay. `None` unless a person has the seat.
pub(crate) fn sitter_name(table: &TableView, seat: Seat) -> Option<String> {
    let places = table.places.iter().enumerate();
    let (seats, names): (Vec<_>, Vec<_>) = places
        .filter_map(|(index, place)| match &place.occupant {
            Occupant::Member { person, .. } => Some((index, &person.name)),
            Occupant::Free | Occupant::Bot(..) => None,
        })
        .unzip();
    let place = seats.iter().position(|&it| it == seat.index())?;
    tell_apart(&names).into_iter().nth(place)
}

/// Names that differ at most in case, width, spaces or invisible characters become `Ada (1)` and
/// `Ada (2)`.
pub(crate) fn tell_apart(names: &[&Name]) -> Vec<String> {
    let look = |name: &str| -> String {
        let plain = rules::normalise(name).to_lowercase();
        plain.replace(|it: char| it.is_whitespace() || it == '\u{2800}', "")
    };
    let mut shown: Vec<_> = names.iter().map(|name| name.shown()).collect();
    let mut taken: Vec<_> = shown.iter().map(|name| look(name)).collect();
    for (place, name) in shown.iter_mut().enumerate() {
        if taken[..names.len()]
            .iter()
            .filter(|it| **it == taken[place])
            .count()
            > 1
        {
            let mut numbered = (1..).map(|number| format!("{name} ({number})"));
            let free = numbered.find(|it| !taken.contains(&look(it)));
            *name = free.expect("there are more numbers than names");
            taken.push(look(name));
        }
    }
    shown
}

/// The first to come keeps their picture, and a later one gets one that nobody here has, while any
/// of the `portraits` is left.
fn distinct_avatar(table: &TableView, key: Key, portraits: u8) -> Option<Avatar> {
    let people = people(table);
    let place = people.iter().position(|it| it.0 == key)?;
    let chosen = people.iter().map(|(_, person)| person.avatar.0);
    Some(Avatar(spread(chosen, portraits)[place]))
}

pub(crate) fn spread(chosen: impl Iterator<Item = u8>, portraits: u8) -> Vec<u8> {
    let mut given: Vec<_> = chosen.map(|it| it % portraits.max(1)).collect();
    for place in 0..given.len() {
        if given[..place].contains(&given[place])
            && let Some(spare) = (0..portraits).find(|it| !given.contains(it))
        {
            given[place] = spare;
        }
    }
    given
}

/// Done once for each view, so that every screen draws a person with the same picture.
pub fn with_distinct_avatars(chosen: TableView) -> TableView {
    let mut view = chosen.clone();
    let places = view.places.iter_mut().map(|place| {
        let key = place.player.and_then(|id| chosen.player(id)?.key);
        (key, &mut place.occupant)
    });
    let players = view.players.iter_mut().map(|it| (it.key, &mut it.occupant));
    let members = places.chain(players).filter_map(|it| match it {
        (Some(key), Occupant::Member { person, .. }) => Some((key, person)),
        _ => None,
    });
    let waiting = view.waiting.iter_mut().map(|it| &mut it.visitor);
    let visitors = (view.watchers.iter_mut().chain(waiting)).map(|it| (it.key, &mut it.person));
    for (key, person) in members.chain(visitors) {
        person.avatar = distinct_avatar(&chosen, key, art::AVATARS).unwrap_or(person.avatar);
    }
    view
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_look_alike_get_numbers_that_nobody_has_taken() {
        let names = ["Ada", "Bo", "Ａda", "Ada (2)", "Ada\u{2800}"].map(|it| it.parse().unwrap());
        let apart = ["Ada (1)", "Bo", "Ａda (3)", "Ada (2)", "Ada\u{2800} (4)"];
        assert_eq!(tell_apart(&names.each_ref()), apart);
    }

    #[test]
    fn a_later_comer_gets_a_picture_that_nobody_chose() {
        assert_eq!(spread([3, 15, 0, 3].into_iter(), 12), [3, 1, 0, 2]);
        assert_eq!(spread([1, 1, 1].into_iter(), 2), [1, 0, 1]);
    }
}
