//! The player's profile and settings.

use std::num::NonZeroU16;
use std::sync::Arc;

use bevy::prelude::*;
use presentation::{Language, people_to_seat};
use room::{Person, Setup, TableView};
use rules::Seed;
use store::{Home, Profile, Settings, SettingsFile};

use super::alert::Alert;
use crate::gui::action::{CirclePick, Setting};

#[derive(Resource)]
pub(crate) struct Prefs {
    pub(crate) settings: Settings,
    pub(crate) person: Person,
    pub(crate) profile: Arc<Profile>,
    /// How many random nicknames were asked for. Each replaces what was typed.
    pub(crate) random_names: u32,
    pub(crate) is_first_start: bool,
    pub(crate) draft: DraftTerms,
    /// The circle in the settings is to be founded, even if a known one has its name.
    pub(super) founds_circle: bool,
    system_language: Language,
    /// `None` if it is damaged, and once the saver has taken it.
    pub(super) file: Option<SettingsFile>,
}

/// Of the next match at this table, where 0 is none. They are not saved, since the table may be a
/// solo one or a friend's.
#[derive(Clone, Copy, Default)]
pub(crate) struct DraftTerms {
    pub(crate) hands: u16,
    pub(crate) clock: u16,
}

impl Prefs {
    /// What does not load is reported, and the game goes on without it.
    pub(crate) fn load(held: Option<Arc<Profile>>) -> Result<(Prefs, Vec<Alert>), store::Error> {
        let home = Home::find()?;
        let profile = held.map_or_else(|| Profile::take(&home).map(Arc::new), Ok)?;
        let mut alerts = Vec::from_iter(crate::crash::take_unseen(&home).map(Alert::Crashed));
        let mut file = SettingsFile::new(&home);
        let (settings, faults) = file.load();
        alerts.extend(faults.into_iter().chain(profile.faults()).map(Alert::from));
        let file = file.is_writable().then_some(file);
        let system_language = Language::of_system();
        let language = settings.language.unwrap_or(system_language);
        let is_first_start = profile.is_new();
        let person = profile.person(language).unwrap_or_else(|error| {
            alerts.push(error.into());
            random_person(language)
        });
        let prefs = Prefs {
            settings,
            person,
            profile,
            random_names: 0,
            is_first_start,
            draft: default(),
            founds_circle: false,
            system_language,
            file,
        };
        Ok((prefs, alerts))
    }

    pub(crate) fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    /// The seat that was asked for is another profile's, which this window now plays as.
    pub(super) fn switch_to(&mut self, profile: Arc<Profile>) -> Result<(), store::Error> {
        self.profile = profile;
        self.person = self.profile.person(self.language())?;
        Ok(())
    }

    pub(super) fn pick_circle(&mut self, pick: &CirclePick) {
        self.founds_circle = matches!(pick, CirclePick::New(_));
        (self.settings.circle, self.settings.circle_id) = match pick {
            CirclePick::None => (None, None),
            CirclePick::Known(circle) => (Some(circle.name.clone()), Some(circle.id)),
            CirclePick::New(name) => (Some(name.clone()), None),
        };
    }

    /// The draft of a table's next match starts from its present one.
    pub(super) fn start_draft(&mut self, table: &TableView) {
        let setup = &table.setup;
        let [hands, clock] = [setup.hands, setup.clock].map(|it| it.map_or(0, NonZeroU16::get));
        self.draft = DraftTerms { hands, clock };
        self.settings.games.set_rules(setup.rules);
        self.seat_everybody(table);
    }

    /// As far as the chosen game allows.
    pub(super) fn seat_everybody(&mut self, table: &TableView) {
        let people = u8::try_from(people_to_seat(table)).unwrap_or(u8::MAX);
        (self.settings.games).set_seats(people.max(table.setup.seats));
    }

    /// With more people than seats, they take turns.
    pub(crate) fn next_setup(&self, table: &TableView) -> Setup {
        let seats = self.settings.games.seats();
        Setup {
            rules: self.settings.games.rules(),
            seats,
            hands: NonZeroU16::new(self.draft.hands),
            clock: NonZeroU16::new(self.draft.clock),
            rotation: table.setup.rotation || people_to_seat(table) > seats.into(),
            ..table.setup.clone()
        }
    }

    pub(super) fn set(&mut self, setting: Setting, shown: Language) {
        let settings = &mut self.settings;
        match setting {
            Setting::Avatar(avatar) => self.person.avatar = avatar,
            Setting::RandomName => {
                self.person = random_person(shown);
                self.random_names += 1;
            }
            Setting::Language(language) => settings.language = language,
            Setting::Louder(by) => settings.sound.volume = louder(settings.sound.volume, by),
            Setting::LouderSpeech(by) => settings.sound.speech = louder(settings.sound.speech, by),
            Setting::LargeText(on) => settings.large_text = on,
            Setting::AutoPass(on) => settings.auto_pass = on,
            Setting::Pace(pace) => settings.table.pace = pace,
            Setting::ToldOfMahjong => settings.told.mahjong = true,
            Setting::Mute(mute) => settings.sound.mute = mute,
            Setting::ReduceMotion(reduce) => settings.reduce_motion = reduce,
            Setting::HideCounter(hide) => settings.hide_counter = hide,
            Setting::Sort(sort) => settings.sort = sort,
            Setting::TileIndices(on) => settings.tile_indices = on,
            Setting::FullScreen(full) => settings.window.full_screen = full,
            Setting::WindowSize(width, height) => {
                (settings.window.width, settings.window.height) = (width, height);
                settings.window.maximised = false;
            }
            Setting::Maximised => settings.window.maximised = true,
            Setting::Hands(hands) => settings.table.hands = hands,
            Setting::Clock(clock) => settings.table.clock = clock,
            Setting::SoloClock(clock) => settings.table.solo_clock = clock,
            Setting::NextHands(hands) => self.draft.hands = hands,
            Setting::NextClock(clock) => self.draft.clock = clock,
            Setting::Level(level) => settings.table.level = level,
            Setting::Game(rules) => settings.games.set_game(rules),
            Setting::MoreSeats(by) => settings
                .games
                .set_players(settings.games.seats().saturating_add_signed(by)),
            Setting::Preset(rules) => settings.games.set_rules(rules),
            Setting::Rule(name, value) => {
                let rules = settings.games.rules();
                settings
                    .games
                    .set_rules(rules.with(name, value).unwrap_or(rules));
            }
            Setting::Rotation(on) => settings.table.rotation = on,
            Setting::Code(code) => settings.table.code = code,
        }
    }
}

fn louder(volume: u8, by: i8) -> u8 {
    volume.min(100).saturating_add_signed(by).min(100)
}

fn random_person(language: Language) -> Person {
    use std::hash::{BuildHasher, RandomState};
    let seed = Seed::numbered(RandomState::new().hash_one(()));
    presentation::random_person(language, &mut seed.dice())
}
