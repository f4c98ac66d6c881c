//! Each game's table, in a folder of its own.

mod doudizhu;
mod mahjong;
mod zhajinhua;

use bevy::prelude::*;
use games::Rules;

use super::table::GameUi;

pub(super) use doudizhu::card_parts;
pub(super) use zhajinhua::duel;

pub(super) const ALL: &[&GameUi] = &[
    &doudizhu::GAME,
    &doudizhu::FOR_TWO,
    &doudizhu::FOR_FOUR,
    &zhajinhua::GAME,
    &mahjong::GAME,
];

pub(super) fn plugin(app: &mut App) {
    for game in families() {
        (game.plugin)(app);
    }
}

/// Without the variants, which a player gets to by the number of seats.
pub(super) fn families() -> impl Iterator<Item = &'static GameUi> {
    ALL.iter()
        .copied()
        .filter(|game| game.name == game.family())
}

pub(super) fn of(rules: &Rules) -> &'static GameUi {
    let game = ALL.iter().find(|game| game.name == rules.game());
    game.expect("a test finds every game here")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_has_a_table_with_room_for_all_its_seats() {
        for rules in Rules::PRESETS {
            for size in [(1280.0, 720.0), (1560.0, 720.0), (1280.0, 860.0)].map(Vec2::from) {
                for seats in rules.seats().map(usize::from) {
                    let area = |turns| (of(&rules).seat_position)(size, turns, seats).area();
                    let areas: Vec<_> = (0..seats).map(area).collect();
                    for (index, area) in areas.iter().enumerate() {
                        assert_eq!(area.intersect(Rect::from_corners(Vec2::ZERO, size)), *area);
                        let clear = |other: &Rect| area.intersect(*other).is_empty();
                        assert!(areas[..index].iter().all(clear), "{rules}: {areas:?}");
                    }
                }
            }
        }
    }
}
