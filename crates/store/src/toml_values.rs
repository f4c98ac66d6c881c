//! Reads a TOML text one value at a time, so that a wrong one costs only itself.

use std::fmt::Display;
use std::str::FromStr;

use rules::fold;
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer};
use toml::{Table, Value};
use toml_edit::{Document, TableLike};

/// No known key is longer, with the names of its tables. Longer ones are passed over.
const MOST_KEY_BYTES: usize = 128;

pub(crate) struct Entry {
    /// The names of its tables, and its own.
    keys: Vec<String>,
    value: Value,
    line: usize,
}

/// Reads an optional text as one that a person typed. An empty one is none.
pub(crate) fn typed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(
    value: D,
) -> Result<Option<T>, D::Error> {
    let text = Some(String::deserialize(value)?).filter(|text| !text.is_empty());
    (text.map(|text| text.parse().map_err(de::Error::custom))).transpose()
}

/// All the values, or none if the text is not TOML.
pub(crate) fn entries(text: &str) -> Vec<Entry> {
    let mut found = Vec::new();
    if let Ok(document) = Document::parse(text) {
        let line_ends: Vec<_> = text.match_indices('\n').map(|(at, _)| at).collect();
        collect(document.as_table(), &[], &line_ends, &mut found);
    }
    found.sort_by_key(|entry| entry.line);
    found
}

fn collect(table: &dyn TableLike, above: &[String], line_ends: &[usize], found: &mut Vec<Entry>) {
    for (key, item) in table.iter() {
        let keys = [above, &[key.to_owned()]].concat();
        if keys.join(".").len() > MOST_KEY_BYTES {
            continue;
        }
        if let Some(inner) = item.as_table_like() {
            collect(inner, &keys, line_ends, found);
        } else if let Some(Ok(value)) = item
            .as_value()
            .map(|it| it.clone().decorated("", "").to_string().parse())
        {
            let start = item.span().map_or(0, |span| span.start);
            let line = 1 + line_ends.partition_point(|&end| end < start);
            found.push(Entry { keys, value, line });
        }
    }
}

/// The values of a text that is not TOML as a whole, from each line that makes sense alone.
pub(crate) fn salvage(text: &str) -> Vec<Entry> {
    let (mut heading, mut found) = ("", Vec::new());
    for (line, typed) in (1..).zip(text.lines()) {
        let typed = typed.trim_matches(|it: char| it.is_whitespace() || it.is_control());
        if typed.starts_with(['[', '［', '【']) {
            heading = typed.split('#').next().unwrap_or_default();
        } else if heading.len() <= MOST_KEY_BYTES {
            let under_heading = |text: &str| entries(&format!("{heading}\n{text}"));
            let mut read = under_heading(typed);
            if read.is_empty()
                && let Some(mended) = quoted(typed)
            {
                read = under_heading(&mended);
            }
            let whole = read
                .into_iter()
                .filter(|it| !it.value.to_string().contains('\u{fffd}'));
            found.extend(whole.map(|entry| Entry { line, ..entry }));
        }
    }
    found
}

/// `level = expert`, or a value in curly quotes, as TOML wants it.
fn quoted(line: &str) -> Option<String> {
    let (key, value) = line.split_once(['=', '＝', ':', '：'])?;
    let value = value
        .split_once(" #")
        .map_or(value, |(value, _)| value)
        .trim();
    let bare = value.trim_matches(['"', '\'', '“', '”', '‘', '’', '＂']);
    (!bare.starts_with('[')).then(|| format!("{} = {}", fold(key), Value::from(bare)))
}

/// What the usable values make, and the line of each other with the complaint.
pub(crate) fn read<T: DeserializeOwned + Default>(
    entries: Vec<Entry>,
) -> (T, Vec<(usize, String)>) {
    let (mut usable, mut wrong) = (Table::new(), Vec::new());
    for Entry { keys, value, line } in entries {
        let check = |keys: &[String], value: &Value| {
            let mut alone = Table::new();
            insert(&mut alone, keys, value.clone());
            alone.try_into::<T>().map(drop)
        };
        let Err(complaint) = check(&keys, &value) else {
            insert(&mut usable, &keys, value);
            continue;
        };
        if let Some(meant) = respellings(&value)
            .into_iter()
            .find(|it| check(&keys, it).is_ok())
        {
            insert(&mut usable, &keys, meant);
            continue;
        }
        let complaint = format!("{}: {}", keys.join("."), complaint.message().trim());
        wrong.push((line, complaint.replace(char::is_control, " ")));
        // Its table still counts as written, or saving would replace all that is in it.
        let (table, empty) = (&keys[..keys.len() - 1], Value::Table(Table::new()));
        if check(table, &empty).is_ok() {
            insert(&mut usable, table, empty);
        }
    }
    match usable.try_into() {
        Ok(value) => (value, wrong),
        Err(clash) => (T::default(), vec![(1, clash.message().to_owned())]),
    }
}

/// Of two values for one key, the first stays.
fn insert(table: &mut Table, keys: &[String], value: Value) {
    match keys {
        [] => {}
        [key] => drop(table.entry(key).or_insert(value)),
        [key, rest @ ..] => {
            if let Value::Table(inner) = table.entry(key).or_insert(Table::new().into()) {
                insert(inner, rest, value);
            }
        }
    }
}

/// What else its writer can have meant.
fn respellings(value: &Value) -> Vec<Value> {
    let word = match value {
        Value::String(text) => fold(text),
        Value::Integer(number) => number.to_string(),
        Value::Float(number) => number.to_string(),
        _ => return Vec::new(),
    };
    // Folding must not make another name of one that is refused.
    if word.is_empty() || !word.is_ascii() {
        return Vec::new();
    }
    let switch = match word.as_str() {
        "true" | "yes" | "on" | "1" => Some(Value::from(true)),
        "false" | "no" | "off" | "0" => Some(Value::from(false)),
        _ => None,
    };
    let number = word.parse::<i64>().ok().map(Value::from);
    let others = [word.into(), Value::Array(vec![value.clone()])];
    switch.into_iter().chain(number).chain(others).collect()
}
