//! One player's identity and files. A process holds one, so three windows on a machine are three
//! players.

use std::fs::{File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use presentation::{Language, random_person};
use rand::TryRng;
use rand::rngs::SysRng;
use room::{Avatar, Name, Person};
use rules::Seed;
use serde::{Deserialize, Serialize};

use crate::toml_file::TomlFile;
use crate::toml_values::typed;
use crate::{Error, Home, held_file, home, open_private};

const MOST_PROFILES: u32 = 64;
/// How long to wait for a process that is looking at the profiles, which takes it a moment.
const TURN_PATIENCE: Duration = Duration::from_secs(5);

pub struct Profile {
    home: Home,
    number: u32,
    folder: PathBuf,
    secret: [u8; 32],
    /// The system frees the lock when the process ends, however it ends.
    _lock: File,
}

/// Without the secret.
impl fmt::Debug for Profile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Profile").field(&self.folder).finish()
    }
}

impl PartialEq for Profile {
    fn eq(&self, other: &Profile) -> bool {
        self.folder == other.folder
    }
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Written {
    #[serde(default, deserialize_with = "typed")]
    name: Option<Name>,
    avatar: Option<Avatar>,
}

/// The name as it stands in the file, whatever its length.
#[derive(Default, Deserialize)]
struct AnyName {
    name: Option<String>,
}

impl From<&Person> for Written {
    fn from(person: &Person) -> Written {
        Written {
            name: Some(person.name.clone()),
            avatar: Some(person.avatar),
        }
    }
}

impl Profile {
    /// Holds the nickname and the avatar.
    pub const FILE: &str = "profile.toml";

    /// Locks the first profile that no other process holds, and makes it if it is new.
    pub fn take(home: &Home) -> Result<Profile, Error> {
        let mut taken = (1..=MOST_PROFILES).map(|number| Profile::take_number(home, number));
        (taken.find_map(Result::transpose)).unwrap_or(Err(Error::AllProfilesBusy(MOST_PROFILES)))
    }

    /// `None` if a process holds it.
    pub fn take_number(home: &Home, number: u32) -> Result<Option<Profile>, Error> {
        let folder = home.profile_folder(number);
        home.create_folder(&folder)
            .map_err(Error::writing(home.folder()))?;
        let turn = wait_for_turn(home);
        let Some(lock) = lock(&folder.join("lock"))? else {
            return Ok(None);
        };
        drop(turn);
        Ok(Some(Profile {
            home: home.clone(),
            number,
            secret: secret(&folder.join("identity.key"))?,
            folder,
            _lock: lock,
        }))
    }

    /// The numbers of the profiles that exist, and that no process holds.
    pub fn free(home: &Home) -> Vec<u32> {
        let _turn = wait_for_turn(home);
        let is_free = |&number: &u32| match lock(&home.profile_folder(number).join("lock")) {
            Ok(Some(file)) => file.unlock().is_ok(),
            Ok(None) | Err(_) => false,
        };
        (1..=MOST_PROFILES).filter(is_free).collect()
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// From 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The private half of the player's identity.
    pub fn secret(&self) -> &[u8; 32] {
        &self.secret
    }

    /// Until [`Profile::person`] is first called.
    pub fn is_new(&self) -> bool {
        !self.folder.join("profile.toml").exists()
    }

    /// The nickname and avatar. The first ones are drawn at random, and kept. A file with
    /// [faults](Profile::faults) gives what it can, and is left as it is.
    pub fn person(&self, language: Language) -> Result<Person, Error> {
        let reading = self.file().load::<Written>();
        // The same each time, for as long as a faulty file cannot keep them.
        let drawn = random_person(language, &mut Seed(self.secret).dice());
        let name = reading.value.name.clone().or_else(|| self.unfit_name());
        let person = Person {
            name: name.unwrap_or(drawn.name),
            avatar: reading.value.avatar.unwrap_or(drawn.avatar),
        };
        let whole = Written::from(&person);
        if reading.damage.is_none() && reading.slips.is_empty() && reading.value != whole {
            self.file().save(&reading.value, &whole)?;
        }
        Ok(person)
    }

    /// What can be used of a name that could not be typed into the game.
    fn unfit_name(&self) -> Option<Name> {
        let written = self.file().load::<AnyName>().value.name?;
        Name::shortened(&written).filter(Name::is_visible)
    }

    /// What is wrong in `profile.toml`.
    pub fn faults(&self) -> Vec<Error> {
        let reading = self.file().load::<Written>();
        reading.damage.into_iter().chain(reading.slips).collect()
    }

    /// A damaged file is kept under another name.
    pub fn set_person(&self, person: &Person) -> Result<(), Error> {
        let (reading, new) = (self.file().load::<Written>(), Written::from(person));
        let mut old = reading.value;
        old.name = old.name.or_else(|| self.unfit_name());
        if let Some(Error::Broken { path, .. }) = &reading.damage {
            let name = |n| self.folder.join(format!("profile-damaged-{n}.toml"));
            if let Some(aside) = (1..=u16::MAX).map(name).find(|it| !it.exists()) {
                held_file::rename(path, &aside).map_err(Error::writing(path))?;
            }
        } else if old == new {
            return Ok(());
        }
        self.file().save(&old, &new)
    }

    fn file(&self) -> TomlFile {
        TomlFile(self.folder.join(Profile::FILE))
    }
}

/// `None` if another process has the lock.
fn lock(path: &Path) -> Result<Option<File>, Error> {
    let file = open_private(path).map_err(Error::writing(path))?;
    match file.try_lock() {
        Ok(()) => Ok(Some(file)),
        Err(TryLockError::WouldBlock) => Ok(None),
        Err(TryLockError::Error(cause)) => Err(Error::at(path)(cause)),
    }
}

/// Finding out whether a profile is free locks it for a moment. Processes take turns at the locks,
/// so that none takes such a profile for a held one, and becomes somebody else.
fn wait_for_turn(home: &Home) -> Option<File> {
    let (path, began) = (home.folder().join(home::PROFILES_LOCK), Instant::now());
    loop {
        match lock(&path).ok()? {
            None if began.elapsed() < TURN_PATIENCE => thread::sleep(Duration::from_millis(2)),
            turn => return turn,
        }
    }
}

pub(crate) fn entropy() -> io::Result<[u8; 32]> {
    let mut bytes = [0; 32];
    SysRng
        .try_fill_bytes(&mut bytes)
        .map_err(io::Error::other)?;
    Ok(bytes)
}

/// A damaged key is never replaced, since only that key gets the player's seats back.
fn secret(path: &Path) -> Result<[u8; 32], Error> {
    let mut text = Vec::new();
    match File::open(path).and_then(|file| file.take(256).read_to_end(&mut text)) {
        Ok(_) => hex::FromHex::from_hex(text.trim_ascii()).map_err(|_| Error::Broken {
            path: path.to_owned(),
            line: 1,
            cause: "not a key of 64 hex digits; restore it, or delete it to start anew".to_owned(),
        }),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            let secret = entropy().map_err(Error::at(path))?;
            home::replace(path, format!("{}\n", hex::encode(secret)).as_bytes())?;
            Ok(secret)
        }
        Err(error) => Err(Error::at(path)(error)),
    }
}
