//! The settings that every profile in a home folder shares.

use presentation::Language;
use presentation::doudizhu::Sort;
use rules::Level;
use serde::{Deserialize, Serialize};

use crate::toml_file::TomlFile;
use crate::toml_values::typed;
use crate::{Error, Home, LastGames, home};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    #[serde(deserialize_with = "typed")]
    pub language: Option<Language>,
    pub reduce_motion: bool,
    pub large_text: bool,
    /// Passes by itself when nothing beats the table.
    pub auto_pass: bool,
    pub hide_counter: bool,
    /// A small number or letter in the corner of each Mahjong tile.
    pub tile_indices: bool,
    pub sort: Sort,
    /// Addresses that were joined, the latest first.
    pub recent_hosts: Vec<String>,
    /// The circle (亲友圈) that the next table belongs to.
    #[serde(deserialize_with = "typed")]
    pub circle: Option<room::Name>,
    /// Which of the circles of that name.
    pub circle_id: Option<room::CircleId>,
    pub sound: Sound,
    pub window: Window,
    pub table: TableOptions,
    pub games: LastGames,
    pub told: Told,
}

/// What a newcomer is told once.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Told {
    pub mahjong: bool,
}

impl Settings {
    pub const MOST_RECENT_HOSTS: usize = 3;

    pub fn remember_host(&mut self, address: &str) {
        self.recent_hosts.retain(|recent| recent != address);
        self.recent_hosts.insert(0, address.to_owned());
        self.recent_hosts.truncate(Self::MOST_RECENT_HOSTS);
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Sound {
    /// In percent; more than 100 plays as 100.
    pub volume: u8,
    pub mute: bool,
    /// The volume of speech.
    pub speech: u8,
}

impl Default for Sound {
    fn default() -> Sound {
        Sound {
            volume: 70,
            mute: false,
            speech: 70,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Window {
    pub width: u16,
    pub height: u16,
    pub full_screen: bool,
    /// The size is then the one to go back to.
    pub maximised: bool,
}

impl Default for Window {
    fn default() -> Window {
        Window {
            width: 1280,
            height: 720,
            full_screen: false,
            maximised: false,
        }
    }
}

/// What was chosen for the last table, whatever its game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TableOptions {
    /// 0 is open-ended.
    pub hands: u16,
    /// Seconds a turn at a hosted table; 0 is no clock.
    pub clock: u16,
    /// The same for playing alone with bots.
    pub solo_clock: u16,
    pub level: Level,
    /// Whether joining takes a code.
    pub code: bool,
    /// Whether people take turns when there are more of them than seats.
    pub rotation: bool,
    /// How long the computer takes over a turn, in percent.
    pub pace: u16,
}

impl Default for TableOptions {
    fn default() -> TableOptions {
        TableOptions {
            hands: 8,
            clock: 30,
            solo_clock: 0,
            level: Level::default(),
            code: false,
            rotation: false,
            pace: 100,
        }
    }
}

/// `settings.toml`, and what it held when this process last read or wrote it.
pub struct SettingsFile {
    file: TomlFile,
    saved: Settings,
    is_writable: bool,
}

impl SettingsFile {
    pub fn new(home: &Home) -> SettingsFile {
        SettingsFile {
            file: TomlFile(home.folder().join(home::SETTINGS)),
            saved: Settings::default(),
            is_writable: true,
        }
    }

    /// All that can be read, and what cannot.
    pub fn load(&mut self) -> (Settings, Vec<Error>) {
        let reading = self.file.load();
        self.is_writable = reading.damage.is_none();
        self.saved = reading.value;
        let faults = reading.damage.into_iter().chain(reading.slips);
        (self.saved.clone(), faults.collect())
    }

    /// False if it was damaged, or a newer version's, when it was loaded.
    pub fn is_writable(&self) -> bool {
        self.is_writable
    }

    /// Writes what has changed. A broken file is reported, and left as it is.
    pub fn save(&mut self, settings: &Settings) -> Result<(), Error> {
        if *settings != self.saved {
            self.file.save(&self.saved, settings)?;
            self.saved = settings.clone();
        }
        Ok(())
    }
}
