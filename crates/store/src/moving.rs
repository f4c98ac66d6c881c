//! One file that takes a player to another computer: a title line, and then a gzipped tar of the
//! profile's identity, nickname, circles, history and solved endgames.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use tempfile::{NamedTempFile, TempDir};

use crate::error::NotMoved;
use crate::history::{DATABASE_FILE, History, KNOWN_FILE};
use crate::profile::{IDENTITY_FILE, MOST_PROFILES, read_secret};
use crate::{Error, Home, Profile, endgame_progress, held_file, open_private, private};

pub const MOVE_EXTENSION: &str = "ddzmove";
const TITLE: &str = "doudizhu move, format ";
const FORMAT: i64 = 1;
/// Each with its most bytes.
const PARTS: [(&str, u64); 5] = [
    (IDENTITY_FILE, 256),
    (Profile::FILE, 4 << 20),
    (KNOWN_FILE, 4 << 20),
    (endgame_progress::FILE, 4 << 20),
    (DATABASE_FILE, 16 << 30),
];
/// More than a tar has after its last entry.
const MOST_PADDING: u64 = 1 << 20;

/// The player whom a file has brought.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Arrival {
    pub profile: u32,
    /// This computer had that identity already, and gained only what its history lacked.
    pub was_here: bool,
    /// Those that are new here.
    pub matches: usize,
}

/// Writes a new file that only its owner can read. A game may hold the profile meanwhile.
pub fn move_out(home: &Home, profile: u32, to: &Path) -> Result<(), Error> {
    let folder = home.profile_folder(profile);
    if read_secret(&folder)?.is_none() {
        return Err(Error::NoProfile(profile));
    }
    if to.symlink_metadata().is_ok() {
        return Err(not_moved(to, NotMoved::Exists));
    }
    let scratch = TempDir::new_in(&folder).map_err(Error::writing(&folder))?;
    History::in_folder(&folder).copy_to(&scratch.path().join(DATABASE_FILE))?;
    let write = || {
        let beside = to.parent().filter(|it| !it.as_os_str().is_empty());
        let mut file = NamedTempFile::new_in(beside.unwrap_or(Path::new(".")))?;
        writeln!(file, "{TITLE}{FORMAT}")?;
        let mut tar = tar::Builder::new(GzEncoder::new(file, Compression::fast()));
        for (name, _) in PARTS {
            let path = match name {
                DATABASE_FILE => scratch.path().join(name),
                _ => folder.join(name),
            };
            if path.exists() {
                let (part, mut header) = (File::open(path)?, tar::Header::new_gnu());
                header.set_size(part.metadata()?.len());
                header.set_mode(0o600);
                tar.append_data(&mut header, name, part)?;
            }
        }
        let file = tar.into_inner()?.finish()?;
        file.as_file().sync_all()?;
        file.persist_noclobber(to).map_err(|failed| failed.error)
    };
    write().map(drop).map_err(Error::at(to))
}

/// Adds the file's player to this computer, as the one whom the game starts with. Nothing that is
/// here is replaced, and a bad file leaves nothing behind.
pub fn move_in(home: &Home, from: &Path) -> Result<Arrival, Error> {
    let contents = open(from)?;
    let profiles = home.profiles_folder();
    let scratch = (home.create_folder(&profiles)).and_then(|()| TempDir::new_in(&profiles));
    let scratch = scratch.map_err(Error::writing(home.folder()))?;
    let unpacked = scratch.path().join("profile");
    unpack(contents, &unpacked).map_err(|error| match error.raw_os_error() {
        Some(_) => Error::writing(home.folder())(error),
        None => not_moved(from, NotMoved::Damaged),
    })?;
    let secret = read_secret(&unpacked).ok().flatten();
    let secret = secret.ok_or_else(|| not_moved(from, NotMoved::Damaged))?;
    let brought = History::in_folder(&unpacked);
    let matches = match brought.count_if_whole() {
        Ok(matches) => matches.ok_or_else(|| not_moved(from, NotMoved::Damaged))?,
        Err(Error::Newer { .. }) => return Err(not_moved(from, NotMoved::Newer)),
        Err(error) => return Err(error),
    };

    let folders = || (1..=MOST_PROFILES).map(|number| (number, home.profile_folder(number)));
    let same = folders().find(|(_, it)| read_secret(it).is_ok_and(|it| it == Some(secret)));
    let arrival = match same {
        Some((profile, folder)) => Arrival {
            profile,
            was_here: true,
            matches: History::in_folder(&folder).add_missing(&brought)?,
        },
        None => {
            let unused = folders().find(|(_, folder)| folder.symlink_metadata().is_err());
            let (profile, folder) = unused.ok_or_else(|| not_moved(from, NotMoved::NoRoom))?;
            held_file::rename(&unpacked, &folder).map_err(Error::writing(&folder))?;
            Arrival {
                profile,
                was_here: false,
                matches,
            }
        }
    };
    Profile::set_first(home, arrival.profile).map(|()| arrival)
}

fn not_moved(file: &Path, cause: NotMoved) -> Error {
    let path = file.to_owned();
    Error::NotMoved { path, cause }
}

/// What follows the title.
fn open(path: &Path) -> Result<impl Read + use<>, Error> {
    const MOST_TITLE_BYTES: u64 = 64;
    // Opening a pipe would wait for ever.
    if !fs::metadata(path).map_err(Error::at(path))?.is_file() {
        return Err(not_moved(path, NotMoved::WrongFile));
    }
    let mut file = BufReader::new(File::open(path).map_err(Error::at(path))?);
    let mut title = Vec::new();
    let read = (file.by_ref().take(MOST_TITLE_BYTES)).read_until(b'\n', &mut title);
    read.map_err(Error::at(path))?;
    let format = title.strip_prefix(TITLE.as_bytes());
    let format = format.ok_or_else(|| not_moved(path, NotMoved::WrongFile))?;
    match String::from_utf8_lossy(format).trim().parse::<i64>() {
        Ok(FORMAT) => Ok(GzDecoder::new(file)),
        Ok(format) if format > FORMAT => Err(not_moved(path, NotMoved::Newer)),
        _ => Err(not_moved(path, NotMoved::Damaged)),
    }
}

/// An error without the system's code is the fault of the contents.
fn unpack(contents: impl Read, folder: &Path) -> io::Result<()> {
    let damaged = || io::Error::from(io::ErrorKind::InvalidData);
    private::create_folder(folder)?;
    let mut tar = tar::Archive::new(contents);
    // Otherwise a long name would be read into memory, whatever its size.
    for entry in tar.entries()?.raw(true) {
        let mut entry = entry?;
        let fits = |&(name, most): &(&str, u64)| {
            *entry.path_bytes() == *name.as_bytes() && entry.size() <= most
        };
        let path = PARTS.into_iter().find(fits).map(|it| folder.join(it.0));
        let mut file = open_private(&path.filter(|it| !it.exists()).ok_or_else(damaged)?)?;
        io::copy(&mut entry, &mut file)?;
        file.sync_all()?;
    }
    // The checksum is compared at the very end.
    let padding = io::copy(&mut tar.into_inner().take(MOST_PADDING), &mut io::sink())?;
    let is_whole = padding < MOST_PADDING && folder.join(DATABASE_FILE).exists();
    is_whole.then_some(()).ok_or_else(damaged)
}
