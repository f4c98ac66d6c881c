//! All that the rest of the window knows of each game.

mod doudizhu;
mod mahjong;
mod zhajinhua;

use art::{Picture, Sound};
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use games::{Action, Rules};
use room::Intent;

use super::command::Command;
use super::kit::El;
use super::link::Table;
use super::scene::Scene;
use super::table::{Felt, Spot};

pub(super) use doudizhu::action;
pub(super) use mahjong::TilePick;
pub(super) use zhajinhua::duel;

pub(super) const ALL: &[&Game] = &[&doudizhu::GAME, &zhajinhua::GAME, &mahjong::GAME];

pub(super) fn plugin(app: &mut App) {
    for game in ALL {
        (game.plugin)(app);
    }
}

pub(super) struct Game {
    /// As [`Rules::game`] gives it.
    pub(super) name: &'static str,
    pub(super) emblem: Picture,
    plugin: fn(&mut App),
    pub(super) felt: Felt,
    pub(super) dealing: Sound,
    /// Everything on the felt, the seats too.
    pub(super) table: fn(&Scene, &Table) -> El,
    /// Where a player sits, by the stage's size, the turns after the front seat, and the seats.
    pub(super) spot: fn(Vec2, usize, usize) -> Spot,
    /// While the table waits for this player: a number that differs for each turn of the deal.
    my_turn: fn(&Table) -> Option<usize>,
    pub(super) reckoning: fn(&Scene, &Table) -> Option<Reckoning>,
    /// How far down a replay's controls hide nothing.
    pub(super) replay_top: f32,
    pub(super) rules: &'static [Page],
    /// The caps, with spaces between them, and the key of what they do.
    pub(super) keys: &'static [(&'static str, &'static str)],
    /// The key of a line about the mouse.
    pub(super) mouse: &'static str,
}

/// The key of a rules page's title, and what draws it.
pub(super) type Page = (&'static str, fn(&Scene) -> El);

/// A panel over one game's table. Each is a `static`, and is known by its address.
pub(super) struct GamePanel {
    pub(super) draw: fn(&Scene, &Table) -> Option<El>,
    /// Whether it closes when the player's turn ends.
    pub(super) in_turn: bool,
}

impl PartialEq for GamePanel {
    fn eq(&self, other: &GamePanel) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for GamePanel {}

/// A game's account of a finished hand.
pub(super) struct Reckoning {
    pub(super) headline: String,
    /// By seat: its role, and its cards. More than four stand in two columns.
    pub(super) seats: Vec<(El, El)>,
    /// How the points came about.
    pub(super) account: El,
    /// What the shuffle's check costs in this game, for a table with company.
    pub(super) caution: Option<String>,
    /// Of the board that shows all this.
    pub(super) width: f32,
    /// Seconds that the last play deserves before the result covers it.
    pause: f32,
}

impl Reckoning {
    /// The last play gets a moment on the table; any click or key ends it.
    pub(super) fn lingers(&self, scene: &Scene, table: &Table) -> bool {
        !scene.nav.hurried && scene.within(table.staged, self.pause)
    }
}

impl Game {
    /// Its first preset.
    pub(super) fn usual_rules(&self) -> Rules {
        Rules::named(self.name, None).expect("a test finds every game here")
    }
}

/// What each game remembers between frames.
#[derive(SystemParam)]
pub(super) struct Memory<'w> {
    selection: Res<'w, doudizhu::Selection>,
    moment: Res<'w, doudizhu::Moment>,
    betting: Res<'w, zhajinhua::Moment>,
    duels: Res<'w, zhajinhua::Duels>,
    tiles: Res<'w, mahjong::Selection>,
    call: Res<'w, mahjong::Moment>,
}

pub(super) fn of(rules: &Rules) -> &'static Game {
    let game = ALL.iter().find(|game| game.name == rules.game());
    game.expect("a test finds every game here")
}

/// The game on the screen, or else the one that the player has chosen.
pub(super) fn current(scene: &Scene) -> &'static Game {
    let shown = scene.theatre.showing.as_ref().map(|it| &it.table);
    match scene.link.table().or(shown) {
        Some(table) => table.game(),
        None => of(&scene.prefs.settings.games.rules()),
    }
}

pub(super) fn my_turn(table: &Table) -> Option<usize> {
    let plays = table.own_seat().is_some() && table.view.stage == room::Stage::Playing;
    (table.game().my_turn)(table).filter(|_| plays)
}

fn act(action: Action) -> Command {
    Command::Ask(Intent::Act(action))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_game_has_a_table_with_room_for_all_its_seats() {
        for rules in Rules::PRESETS {
            for size in [(1280.0, 720.0), (1560.0, 720.0), (1280.0, 860.0)].map(Vec2::from) {
                for seats in rules.seats().map(usize::from) {
                    let area = |turns| (of(&rules).spot)(size, turns, seats).area();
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
