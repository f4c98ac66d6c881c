//! The player's profile and settings. Changes take effect at once, and are saved off the frame.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use bevy::prelude::*;
use room::Person;
use rules::Seed;
use store::{Home, Language, Profile, Settings, SettingsFile};

use super::Step;
use super::command::{Command, Field, Setting};
use super::link::{Joined, Link};
use super::nav::{Panel, Trouble};
use super::wake::Inbox;
use super::words::Words;

/// Typing or resizing changes the settings many times a second.
const QUIET: Duration = Duration::from_millis(300);

pub(super) fn plugin(app: &mut App) {
    let failures = Inbox::new(app.world().resource());
    let mut prefs = app.world_mut().resource_mut::<Prefs>();
    let saver = Saver::start(&mut prefs, failures);
    app.insert_resource(saver)
        .add_systems(Update, change.in_set(Step::Remember));
}

#[derive(Resource)]
pub(super) struct Prefs {
    pub(super) settings: Settings,
    pub(super) person: Person,
    pub(super) profile: Arc<Profile>,
    /// How many nicknames were drawn: each replaces what was typed.
    pub(super) draws: u32,
    system_language: Language,
    file: Option<SettingsFile>,
}

impl Prefs {
    /// A file that does not load is reported, and the game goes on without it.
    pub(super) fn load(held: Option<Arc<Profile>>) -> Result<(Prefs, Vec<Trouble>), store::Error> {
        let home = Home::find()?;
        let profile = held.map_or_else(|| Profile::take(&home).map(Arc::new), Ok)?;
        let mut troubles = Vec::from_iter(crate::crash::take_unseen(&home).map(Trouble::Crashed));
        let mut file = SettingsFile::new(&home);
        let settings = file.load().map_err(|error| troubles.push(error.into()));
        let file = settings.is_ok().then_some(file);
        let settings = settings.unwrap_or_default();
        let system_language = Language::of_system();
        let language = settings.language.unwrap_or(system_language);
        let person = profile.person(language).unwrap_or_else(|error| {
            troubles.push(error.into());
            Person {
                name: nickname(language),
                avatar: default(),
            }
        });
        let prefs = Prefs {
            settings,
            person,
            profile,
            draws: 0,
            system_language,
            file,
        };
        Ok((prefs, troubles))
    }

    pub(super) fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.system_language)
    }

    fn set(&mut self, setting: Setting, shown: Language) {
        let settings = &mut self.settings;
        match setting {
            Setting::Avatar(avatar) => self.person.avatar = avatar,
            Setting::RandomName => {
                self.person.name = nickname(shown);
                self.draws += 1;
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

fn change(
    mut prefs: ResMut<Prefs>,
    mut saver: ResMut<Saver>,
    mut commands: MessageReader<Command>,
    mut joined: MessageReader<Joined>,
    mut troubles: MessageWriter<Trouble>,
    words: Res<Words>,
    link: Res<Link>,
) {
    let before = (prefs.settings.clone(), prefs.person.clone());
    for command in commands.read() {
        match command {
            Command::Set(setting) => prefs.set(*setting, words.language()),
            // The draft of a table's next rules starts from its present ones.
            Command::Open(Panel::ChooseRules) if let Some(table) = link.table() => {
                prefs.settings.games.set_rules(table.view.setup.rules);
                prefs.settings.games.set_seats(table.view.setup.seats);
            }
            Command::Typed(Field::Circle, typed) => prefs.settings.circle = typed.parse().ok(),
            Command::Typed(Field::Nickname, typed) => {
                if let Ok(name) = typed.parse() {
                    prefs.person.name = name;
                }
            }
            _ => {}
        }
    }
    for Joined(address) in joined.read() {
        prefs.settings.remember_host(address);
    }
    let after = (prefs.settings.clone(), prefs.person.clone());
    if after != before {
        saver.save(after);
    }
    troubles.write_batch(saver.failures.take().into_iter().map(Trouble::from));
}

type Kept = (Settings, Person);

#[derive(Resource)]
struct Saver {
    thread: Option<(Sender<Kept>, JoinHandle<()>)>,
    failures: Inbox<store::Error>,
}

impl Saver {
    fn start(prefs: &mut Prefs, failures: Inbox<store::Error>) -> Saver {
        let (sender, changes) = mpsc::channel();
        let (mut file, profile) = (prefs.file.take(), prefs.profile.clone());
        let mut saved = prefs.person.clone();
        let (report, mut failing) = (failures.sender(), false);
        let thread = thread::spawn(move || {
            while let Some((settings, person)) = latest(&changes) {
                let mut done = file.as_mut().map_or(Ok(()), |file| file.save(&settings));
                if person != saved {
                    done = done.and(profile.set_person(&person).map(|()| saved = person));
                }
                // Once is enough, until it has worked again.
                if !std::mem::replace(&mut failing, done.is_err()) {
                    done.unwrap_or_else(&report);
                }
            }
        });
        Saver {
            thread: Some((sender, thread)),
            failures,
        }
    }

    fn save(&self, change: Kept) {
        if let Some((sender, _)) = &self.thread {
            sender.send(change).ok();
        }
    }
}

fn latest<T>(changes: &Receiver<T>) -> Option<T> {
    let first = changes.recv().ok()?;
    let more = std::iter::from_fn(|| changes.recv_timeout(QUIET).ok());
    more.last().or(Some(first))
}

/// The last change is saved before the process ends.
impl Drop for Saver {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.thread.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}
