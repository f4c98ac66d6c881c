//! One saved match: a heading, then a line for each save. The last whole line counts.
//!
//! A line is a CRC-32 in hex, a space, and JSON. Appending never touches an earlier line, so a
//! kill, a power cut or a full disk can spoil only the save that it interrupts.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use room::{Saved, SavedInFormat1};

use crate::{Error, home};

const HEADING: &str = "doudizhu match, format ";
const FORMAT: i64 = 2;
/// Beyond this the file starts afresh with the latest save.
const COMPACT_AT: usize = 4 << 20;
const MOST_BYTES: usize = 2 * COMPACT_AT;

pub(crate) struct MatchFile {
    path: PathBuf,
    /// Open while its last line is known to be whole, with its length.
    file: Option<(File, usize)>,
}

#[derive(Debug, PartialEq)]
pub struct Loaded {
    pub saved: Saved,
    /// A later save was cut short, and is passed over.
    pub torn: bool,
}

impl Loaded {
    /// Reads the bytes of a saved match. `path` only names it in errors.
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Loaded, Error> {
        let broken = |line, cause: &str| Error::Broken {
            path: path.to_owned(),
            line,
            cause: cause.to_owned(),
        };
        if bytes.len() > MOST_BYTES {
            return Err(broken(1, "too large to be a saved match"));
        }
        // A line that does not decode fails its checksum.
        let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
        let lines = || text.trim_ascii_end().split('\n').map(str::trim_ascii);
        let heading = lines().next().unwrap_or_default();
        let format = match heading
            .strip_prefix(HEADING)
            .and_then(|format| format.parse().ok())
        {
            Some(format @ 1..=FORMAT) => format,
            Some(format) if format > FORMAT => {
                return Err(Error::Newer {
                    path: path.to_owned(),
                    format,
                });
            }
            _ => return Err(broken(1, "not a saved match")),
        };

        let whole = lines()
            .rev()
            .enumerate()
            .find_map(|(after, line)| Some((after, checked(line)?)));
        let (after, json) = whole.ok_or_else(|| broken(2, "no save in it is whole"))?;
        let line = lines().count() - after;
        let saved = match format {
            1 => serde_json::from_str(json).map(SavedInFormat1::migrate),
            _ => serde_json::from_str(json).map(Some),
        };
        let saved = saved.map_err(|error| broken(line, &error.to_string()))?;
        match saved.filter(Saved::is_sound) {
            Some(saved) => Ok(Loaded {
                saved,
                torn: after > 0,
            }),
            None => Err(broken(line, "the match does not hold together")),
        }
    }
}

impl MatchFile {
    pub(crate) fn at(path: PathBuf) -> MatchFile {
        MatchFile { path, file: None }
    }

    pub(crate) fn load(&self) -> Result<Option<Loaded>, Error> {
        let mut bytes = Vec::new();
        let read = |file: File| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes);
        match File::open(&self.path).and_then(read) {
            Ok(_) => Loaded::parse(&self.path, &bytes).map(Some),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Error::at(&self.path)(error)),
        }
    }

    /// With `sync` it returns only once the save would outlast a power cut.
    pub(crate) fn save(&mut self, saved: &Saved, sync: bool) -> Result<(), Error> {
        self.write(&self.line_of(saved)?, sync)?;
        // So that the next save starts afresh, and leaves this one in no line.
        self.file.take_if(|_| saved.gives_cards_away());
        Ok(())
    }

    fn write(&mut self, line: &str, sync: bool) -> Result<(), Error> {
        let Some((mut file, length)) = self.file.take().filter(|(_, it)| *it < COMPACT_AT) else {
            return self.start_afresh(line, None);
        };
        file.write_all(line.as_bytes())
            .map_err(Error::at(&self.path))?;
        if sync {
            file.sync_data().map_err(Error::at(&self.path))?;
        }
        self.file = Some((file, length + line.len()));
        Ok(())
    }

    /// Writes a file that loads as another did, and has its date.
    pub(crate) fn restore(
        mut self,
        saved: &Saved,
        torn: bool,
        at: SystemTime,
    ) -> Result<(), Error> {
        let lines = self.line_of(saved)? + if torn { "cut short\n" } else { "" };
        self.start_afresh(&lines, Some(at))
    }

    fn line_of(&self, saved: &Saved) -> Result<String, Error> {
        let json = serde_json::to_string(saved)
            .map_err(io::Error::other)
            .map_err(Error::at(&self.path))?;
        Ok(format!("{:08x} {json}\n", crc32fast::hash(json.as_bytes())))
    }

    fn start_afresh(&mut self, lines: &str, at: Option<SystemTime>) -> Result<(), Error> {
        let text = format!("{HEADING}{FORMAT}\n{lines}");
        home::replace_dated(&self.path, text.as_bytes(), at)?;
        // The rename must be synced too, and its folder may be new. Windows cannot open a folder,
        // and has no need to.
        let folders = self.path.ancestors().skip(1).take(2);
        for folder in folders.filter_map(|folder| File::open(folder).ok()) {
            folder.sync_all().map_err(Error::at(&self.path))?;
        }
        let file = File::options().append(true).open(&self.path);
        self.file = Some((file.map_err(Error::at(&self.path))?, text.len()));
        Ok(())
    }
}

/// The JSON of a line whose checksum is right.
fn checked(line: &str) -> Option<&str> {
    let (sum, json) = line.split_at_checked(9)?;
    (sum == format!("{:08x} ", crc32fast::hash(json.as_bytes()))).then_some(json)
}
