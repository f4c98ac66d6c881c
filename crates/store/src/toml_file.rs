//! A TOML file that people may edit: saving changes only the values that the game changed.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item, TableLike};

use crate::toml_values::{self, Entry};
use crate::{Error, home};

const FORMAT: i64 = 1;
const MOST_BYTES: u64 = 64 * 1024;

/// How many wrong values are named.
const MOST_SLIPS: usize = 8;

pub(crate) struct TomlFile(pub(crate) PathBuf);

pub(crate) struct Reading<T> {
    /// With its default wherever the file has nothing usable.
    pub(crate) value: T,
    /// Why the file cannot be edited, and so is not written to.
    pub(crate) damage: Option<Error>,
    pub(crate) slips: Vec<Error>,
}

impl TomlFile {
    /// A missing file reads as an empty one. Of a damaged one, the whole lines count.
    pub(crate) fn load<T: DeserializeOwned + Default>(&self) -> Reading<T> {
        let (entries, damage) = self.entries();
        let (value, wrong) = toml_values::read(entries);
        let slip = |(line, cause)| Error::Slip {
            path: self.0.clone(),
            line,
            cause,
        };
        let slips = wrong.into_iter().take(MOST_SLIPS).map(slip).collect();
        Reading {
            value,
            damage,
            slips,
        }
    }

    fn entries(&self) -> (Vec<Entry>, Option<Error>) {
        let text = match read_text(&self.0) {
            Ok(text) => text,
            Err(error) => return (Vec::new(), Some(error)),
        };
        match self.document(&text) {
            Ok(_) => (toml_values::entries(&text.text), None),
            Err(newer @ Error::Newer { .. }) => (Vec::new(), Some(newer)),
            Err(broken) => (toml_values::salvage(&text.text), Some(broken)),
        }
    }

    /// Writes where `new` differs from `old`. Comments, unknown keys, wrong values and what another
    /// copy of the game has saved meanwhile all stay, and a damaged file is not touched.
    pub(crate) fn save<T: Serialize>(&self, old: &T, new: &T) -> Result<(), Error> {
        let mut document = self.document(&read_text(&self.0)?)?;
        let written = |value| document_of(value).map_err(Error::at(&self.0));
        let (old, new) = (written(old)?, written(new)?);
        document.entry("format").or_insert(toml_edit::value(FORMAT));
        merge(
            document.as_table_mut(),
            Some(old.as_table()),
            new.as_table(),
        );
        home::replace(&self.0, document.to_string().as_bytes())
    }

    fn document(&self, Decoded { text, misread }: &Decoded) -> Result<DocumentMut, Error> {
        let broken = |offset, cause: &str| Error::Broken {
            path: self.0.clone(),
            line: 1 + text.bytes().take(offset).filter(|&it| it == b'\n').count(),
            cause: cause.trim().replace('\n', "; "),
        };
        if let Some(offset) = *misread {
            return Err(broken(offset, "not UTF-8; save the file again as UTF-8"));
        }
        let document = text.parse::<DocumentMut>();
        let document = document
            .map_err(|error| broken(error.span().map_or(0, |it| it.start), error.message()))?;
        let format = document.get("format").and_then(Item::as_integer);
        if let Some(format) = format.filter(|&format| format > FORMAT) {
            let path = self.0.clone();
            return Err(Error::Newer { path, format });
        }
        Ok(document)
    }
}

fn document_of(value: &impl Serialize) -> io::Result<DocumentMut> {
    let text = toml::to_string(value).map_err(io::Error::other)?;
    text.parse().map_err(io::Error::other)
}

struct Decoded {
    text: String,
    /// Where it first fails to be text.
    misread: Option<usize>,
}

/// UTF-8, or UTF-16 with a byte-order mark, as Notepad saves it.
fn read_text(path: &Path) -> Result<Decoded, Error> {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes)) {
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(Error::at(path)(error))?,
        _ => {}
    }
    if bytes.len() as u64 > MOST_BYTES {
        let cause = format!("larger than {} KiB", MOST_BYTES / 1024);
        return Err(Error::at(path)(io::Error::other(cause)));
    }
    let (text, _, garbled) = encoding_rs::UTF_8.decode(&bytes);
    // UTF-16 without a mark can be valid UTF-8, but has a zero beside each ASCII letter.
    let is_misread = |letter| letter == '\0' || (garbled && letter == '\u{fffd}');
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let misread = text.find(is_misread);
    Ok(Decoded { text, misread })
}

fn merge(file: &mut dyn TableLike, old: Option<&dyn TableLike>, new: &dyn TableLike) {
    let was = |key| old.and_then(|old| old.get(key));
    for (key, _) in old.into_iter().flat_map(TableLike::iter) {
        if !new.contains_key(key) {
            file.remove(key);
        }
    }
    for (key, item) in new.iter() {
        if let Some(table) = item.as_table_like() {
            let section = file.entry(key).or_insert(toml_edit::table());
            if let Some(section) = section.as_table_like_mut() {
                merge(section, was(key).and_then(Item::as_table_like), table);
            }
        } else if !file.contains_key(key) {
            file.insert(key, item.clone());
        } else if was(key).map(Item::to_string) != Some(item.to_string())
            && let Some(stored) = file.get_mut(key).and_then(Item::as_value_mut)
            && let Some(value) = item.as_value()
        {
            let comment = stored.decor().clone();
            *stored = value.clone();
            *stored.decor_mut() = comment;
        }
    }
}
