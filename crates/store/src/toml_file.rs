//! A TOML file that people may edit: saving changes only the values that the game changed.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml_edit::{DocumentMut, Item, TableLike};

use crate::{Error, home};

const FORMAT: i64 = 1;
const MOST_BYTES: u64 = 64 * 1024;

pub(crate) struct TomlFile(pub(crate) PathBuf);

impl TomlFile {
    /// A missing file reads as an empty one.
    pub(crate) fn load<T: DeserializeOwned>(&self) -> Result<T, Error> {
        self.read().map(|(_, value)| value)
    }

    /// Writes where `new` differs from `old`. Comments, unknown keys and what another copy of
    /// the game has saved meanwhile all stay, and a file that does not load is not touched.
    pub(crate) fn save<T: Serialize + DeserializeOwned>(
        &self,
        old: &T,
        new: &T,
    ) -> Result<(), Error> {
        let (mut document, _) = self.read::<T>()?;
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

    fn read<T: DeserializeOwned>(&self) -> Result<(DocumentMut, T), Error> {
        let text = read_text(&self.0)?;
        let broken = |span: Option<std::ops::Range<usize>>, cause: &str| Error::Broken {
            path: self.0.clone(),
            line: line_at(text.as_bytes(), span.map_or(0, |span| span.start)),
            cause: cause.trim().replace('\n', "; "),
        };
        let document = text.parse::<DocumentMut>();
        let document = document.map_err(|error| broken(error.span(), error.message()))?;
        let format = document.get("format").and_then(Item::as_integer);
        if let Some(format) = format.filter(|&format| format > FORMAT) {
            let path = self.0.clone();
            return Err(Error::Newer { path, format });
        }
        let value = toml::from_str(&text);
        let value = value.map_err(|error| broken(error.span(), error.message()))?;
        Ok((document, value))
    }
}

fn document_of(value: &impl Serialize) -> io::Result<DocumentMut> {
    let text = toml::to_string(value).map_err(io::Error::other)?;
    text.parse().map_err(io::Error::other)
}

fn line_at(text: &[u8], offset: usize) -> usize {
    1 + text.iter().take(offset).filter(|&&b| b == b'\n').count()
}

/// UTF-8, or UTF-16 with a byte-order mark, as Notepad saves it.
fn read_text(path: &Path) -> Result<String, Error> {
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
    if let Some(offset) = text.find(is_misread) {
        return Err(Error::Broken {
            path: path.to_owned(),
            line: line_at(text.as_bytes(), offset),
            cause: "not UTF-8; save the file again as UTF-8".to_owned(),
        });
    }
    Ok(text.replace("\r\n", "\n").replace('\r', "\n"))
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
