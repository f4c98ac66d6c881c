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

pub(crate) const MOST_PROFILES: u32 = 64;
pub(crate) const IDENTITY_FILE: &str = "identity.key";
/// Among the profiles' folders. It holds the number of the one that the game starts with.
const FIRST_FILE: &str = "first";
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
        let numbers = [Profile::first(home)].into_iter().chain(1..=MOST_PROFILES);
        let mut taken = numbers.map(|number| Profile::take_number(home, number));
        (taken.find_map(Result::transpose)).unwrap_or(Err(Error::AllProfilesBusy(MOST_PROFILES)))
    }

    /// The one that the game starts with if it is free: 1, until another is [set](Profile::set_first).
    pub fn first(home: &Home) -> u32 {
        let mut text = String::new();
        let file = File::open(home.profiles_folder().join(FIRST_FILE));
        let read = file.and_then(|file| file.take(16).read_to_string(&mut text));
        let exists = |&it: &u32| it <= MOST_PROFILES && home.profile_folder(it).is_dir();
        (read
            .ok()
            .and_then(|_| text.trim().parse().ok())
            .filter(exists))
        .unwrap_or(1)
    }

    pub fn set_first(home: &Home, number: u32) -> Result<(), Error> {
        let path = home.profiles_folder().join(FIRST_FILE);
        home::replace(&path, format!("{number}\n").as_bytes())
    }

    /// Each profile that has a nickname, held or not, with its number.
    pub fn people(home: &Home) -> Vec<(u32, Person)> {
        let person = |number| {
            let file = TomlFile(home.profile_folder(number).join(Profile::FILE));
            let Written { name, avatar } = file.load().value;
            let (name, avatar) = (name?, avatar.unwrap_or(Avatar(0)));
            Some((number, Person { name, avatar }))
        };
        (1..=MOST_PROFILES).filter_map(person).collect()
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
            secret: read_secret(&folder)?.map_or_else(|| new_secret(&folder), Ok)?,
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
pub(crate) fn read_secret(profile: &Path) -> Result<Option<[u8; 32]>, Error> {
    let (path, mut text) = (profile.join(IDENTITY_FILE), Vec::new());
    match File::open(&path).and_then(|file| file.take(256).read_to_end(&mut text)) {
        Ok(_) => (hex::FromHex::from_hex(text.trim_ascii()).map(Some)).map_err(|_| Error::Broken {
            path,
            line: 1,
            cause: "not a key of 64 hex digits; restore it, or delete it to start anew".to_owned(),
        }),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::at(&path)(error)),
    }
}

fn new_secret(profile: &Path) -> Result<[u8; 32], Error> {
    let path = profile.join(IDENTITY_FILE);
    let secret = entropy().map_err(Error::at(&path))?;
    home::replace(&path, format!("{}\n", hex::encode(secret)).as_bytes())?;
    Ok(secret)
}
