//! The player's profile and settings.

use std::sync::Arc;

use bevy::prelude::*;
use presentation::Language;
use room::Person;
use rules::Seed;
use store::{Home, Profile, Settings, SettingsFile};

use super::alert::Alert;
use crate::gui::action::Setting;

#[derive(Resource)]
pub(crate) struct Prefs {
    pub(crate) settings: Settings,
    pub(crate) person: Person,
    pub(crate) profile: Arc<Profile>,
    /// How many random nicknames were asked for. Each replaces what was typed.
    pub(crate) random_names: u32,
    system_language: Language,
    /// `None` if it did not load, and once the saver has taken it.
    pub(super) file: Option<SettingsFile>,
}

impl Prefs {
    /// A file that does not load is reported, and the game goes on without it.
    pub(crate) fn load(held: Option<Arc<Profile>>) -> Result<(Prefs, Vec<Alert>), store::Error> {
        let home = Home::find()?;
        let profile = held.map_or_else(|| Profile::take(&home).map(Arc::new), Ok)?;
        let mut alerts = Vec::from_iter(crate::crash::take_unseen(&home).map(Alert::Crashed));
        let mut file = SettingsFile::new(&home);
        let settings = file.load().map_err(|error| alerts.push(error.into()));
        let file = settings.is_ok().then_some(file);
        let settings = settings.unwrap_or_default();
        let system_language = Language::of_system();
        let language = settings.language.unwrap_or(system_language);
        let person = profile.person(language).unwrap_or_else(|error| {
            alerts.push(error.into());
            Person {
                name: nickname(language),
                avatar: default(),
            }
        });
        let prefs = Prefs {
            settings,
            person,
            profile,
            random_names: 0,
            system_language,
            file,
        };
        Ok((prefs, alerts))
    }

    pub(crate) fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    pub(super) fn set(&mut self, setting: Setting, shown: Language) {
        let settings = &mut self.settings;
        match setting {
            Setting::Avatar(avatar) => self.person.avatar = avatar,
            Setting::RandomName => {
                self.person.name = nickname(shown);
                self.random_names += 1;
            }
            Setting::Language(language) => settings.language = language,
            Setting::Louder(by) => {
                settings.sound.volume = settings
                    .sound
                    .volume
                    .min(100)
                    .saturating_add_signed(by)
                    .min(100)
            }
            Setting::Mute(mute) => settings.sound.mute = mute,
            Setting::ReduceMotion(reduce) => settings.reduce_motion = reduce,
            Setting::HideCounter(hide) => settings.hide_counter = hide,
            Setting::Sort(sort) => settings.sort = sort,
            Setting::TileIndices(on) => settings.tile_indices = on,
            Setting::FullScreen(full) => settings.window.full_screen = full,
            Setting::WindowSize(width, height) => {
                (settings.window.width, settings.window.height) = (width, height);
            }
            Setting::Hands(hands) => settings.table.hands = hands,
            Setting::Clock(clock) => settings.table.clock = clock,
            Setting::Level(level) => settings.table.level = level,
            Setting::Game(rules) => settings.games.set_game(rules),
            Setting::MoreSeats(by) => settings
                .games
                .set_seats(settings.games.seats().saturating_add_signed(by)),
            Setting::Preset(rules) => settings.games.set_rules(rules),
            Setting::Rule(name, value) => {
                let rules = settings.games.rules();
                settings
                    .games
                    .set_rules(rules.with(name, value).unwrap_or(rules));
            }
            Setting::Code(code) => settings.table.code = code,
        }
    }
}

fn nickname(language: Language) -> room::Name {
    use std::hash::{BuildHasher, RandomState};
    let seed = Seed::numbered(RandomState::new().hash_one(()));
    store::random_nickname(language, &mut seed.dice())
}
