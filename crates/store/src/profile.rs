//! One player's identity and files. A process holds one, so three windows on a machine are three
//! players.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use presentation::Language;
use rand::TryRng;
use rand::rngs::SysRng;
use room::{Avatar, Name, Person};
use rules::Seed;
use serde::{Deserialize, Serialize};

use crate::toml_file::TomlFile;
use crate::{Error, Home, home, random_nickname};

const MOST_PROFILES: u32 = 64;

pub struct Profile {
    folder: PathBuf,
    secret: [u8; 32],
    /// The system frees the lock when the process ends, however it ends.
    _lock: File,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
struct Written {
    name: Option<Name>,
    avatar: Option<Avatar>,
}

impl Profile {
    /// Locks the first profile that no other process holds, and makes it if it is new.
    pub fn take(home: &Home) -> Result<Profile, Error> {
        for number in 1..=MOST_PROFILES {
            let folder = home.folder().join("profiles").join(number.to_string());
            fs::create_dir_all(&folder).map_err(Error::at(&folder))?;
            let path = folder.join("lock");
            let lock = File::create(&path).map_err(Error::at(&path))?;
            match lock.try_lock() {
                Err(TryLockError::WouldBlock) => continue,
                Err(TryLockError::Error(cause)) => return Err(Error::at(&path)(cause)),
                Ok(()) => {}
            }
            return Ok(Profile {
                secret: secret(&folder.join("identity.key"))?,
                folder,
                _lock: lock,
            });
        }
        Err(Error::AllProfilesBusy(MOST_PROFILES))
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The private half of the player's identity.
    pub fn secret(&self) -> &[u8; 32] {
        &self.secret
    }

    /// The nickname and avatar. The first ones are drawn at random, and kept.
    pub fn person(&self, language: Language) -> Result<Person, Error> {
        let written: Written = self.file().load()?;
        let mut dice = Seed(entropy().map_err(Error::at(&self.folder))?).dice();
        let drawn = random_nickname(language, &mut dice);
        let person = Person {
            name: written.name.unwrap_or(drawn),
            avatar: written.avatar.unwrap_or(Avatar(dice.below(12) as u8)),
        };
        self.set_person(&person)?;
        Ok(person)
    }

    pub fn set_person(&self, person: &Person) -> Result<(), Error> {
        let old: Written = self.file().load()?;
        let new = Written {
            name: Some(person.name.clone()),
            avatar: Some(person.avatar),
        };
        match old == new {
            true => Ok(()),
            false => self.file().save(&old, &new),
        }
    }

    fn file(&self) -> TomlFile {
        TomlFile(self.folder.join("profile.toml"))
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
