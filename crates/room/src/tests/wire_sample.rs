//! The bytes of this wire version, with every variant of every enum that a message can hold.
//!
//! After the version, each line of wire-sample.txt is a message's bytes in hex and its JSON.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::wire::EVENING;
use crate::{Message, WIRE_VERSION};

const FILE: &str = include_str!("wire-sample.txt");

/// Each message's hex and JSON.
fn sample() -> impl Iterator<Item = (&'static str, &'static str)> {
    let lines = FILE.lines().skip(1);
    lines.map(|line| line.split_once(' ').unwrap())
}

fn read(json: &str) -> serde_json::Result<Message> {
    serde_json::from_str(json).map(Message)
}

fn line(message: &Message) -> String {
    let json = serde_json::to_string(&message.0).unwrap();
    format!("{} {json}", hex::encode(message.encode()))
}

/// If a message has changed, raise `WIRE_VERSION`; the failure prints each line as it is now.
#[test]
fn the_bytes_of_this_wire_version_are_pinned() {
    assert_eq!(FILE.lines().next().unwrap().parse(), Ok(WIRE_VERSION));
    let mut changed = Vec::new();
    for (number, (bytes, json)) in (2..).zip(sample()) {
        let decoded = Message::decode(&hex::decode(bytes).unwrap_or_default());
        if decoded.as_ref().map(line) != Ok(format!("{bytes} {json}")) {
            let now = read(json).map_or_else(|error| error.to_string(), |it| line(&it));
            changed.push(format!("line {number}: {now}"));
        }
    }
    assert!(changed.is_empty(), "\n{}", changed.join("\n"));
}

/// To add a message, write `-` and its JSON on a new line, and the test above prints its bytes.
#[test]
fn the_sample_has_every_variant() {
    let mut coverage = Coverage::default();
    sample().for_each(|(_, json)| coverage.add(&json.parse().unwrap()));
    let lacking = coverage.lacking();
    assert!(
        lacking.is_empty(),
        "the sample lacks {lacking:#?}\nthese messages would help:\n{}",
        suggestions(coverage)
    );
}

/// The lines of real messages that hold something new.
fn suggestions(mut coverage: Coverage) -> String {
    let mut lines = String::new();
    for message in EVENING.iter() {
        let before = coverage.found();
        coverage.add(&serde_json::to_value(&message.0).unwrap());
        if coverage.found() > before {
            lines += &format!("{}\n", line(message));
        }
    }
    lines
}

/// What some messages hold, out of all that their types allow.
///
/// Serde names an enum's variants when it meets an unknown one, so a wrong name in each place finds
/// the enums. A tracer would need one type to a name, and each game has its own `Action`.
#[derive(Default)]
struct Coverage {
    /// The variants seen of each enum, which is known by the list of all of them. Several enums
    /// have a variant for each game, so those are also known by their place.
    enums: BTreeMap<(Vec<String>, Option<String>), BTreeSet<String>>,
    /// Whether each place has held something. An enum could hide behind `null` or `[]`.
    filled: BTreeMap<String, bool>,
    /// The JSON paths and the names in them that have been tried.
    tried: BTreeSet<(String, String)>,
}

impl Coverage {
    fn add(&mut self, message: &Value) {
        self.visit(message, "", "");
    }

    /// `place` names the field that holds the value, wherever in a message its struct is.
    fn visit(&mut self, message: &Value, pointer: &str, place: &str) {
        let value = message.pointer(pointer).unwrap();
        let is_empty = value.is_null() || value.as_array().is_some_and(Vec::is_empty);
        *self.filled.entry(place.to_owned()).or_default() |= !is_empty;
        match value {
            Value::String(name) => self.note_variant(message, pointer, place, name),
            Value::Array(items) => {
                for index in 0..items.len() {
                    self.visit(
                        message,
                        &format!("{pointer}/{index}"),
                        &format!("{place}[]"),
                    );
                }
            }
            Value::Object(fields) => {
                let names = Vec::from_iter(fields.keys());
                if let [name] = names[..] {
                    self.note_variant(message, pointer, place, name);
                }
                for name in &names {
                    let place = format!("{name} of {names:?}");
                    self.visit(message, &format!("{pointer}/{name}"), &place);
                }
            }
            _ => {}
        }
    }

    /// Does nothing unless the value at `pointer` is an enum.
    fn note_variant(&mut self, message: &Value, pointer: &str, place: &str, name: &str) {
        let path = pointer.replace(|letter: char| letter.is_ascii_digit(), "");
        if !self.tried.insert((path, name.to_owned())) {
            return;
        }
        let mut spoiled = message.clone();
        *spoiled.pointer_mut(pointer).unwrap() = "?".into();
        let complaint = read(&spoiled.to_string()).err().map(|it| it.to_string());
        let complaint = complaint.unwrap_or_default();
        if let Some(expected) = complaint.strip_prefix("unknown variant `?`") {
            let variants = expected.split('`').skip(1).step_by(2).map(str::to_owned);
            let place = expected.contains("`Doudizhu`").then(|| place.to_owned());
            let seen = self.enums.entry((variants.collect(), place)).or_default();
            seen.insert(name.to_owned());
        }
    }

    fn found(&self) -> usize {
        let variants = self.enums.values().map(BTreeSet::len).sum::<usize>();
        variants + self.filled.values().filter(|&&filled| filled).count()
    }

    fn lacking(&self) -> Vec<String> {
        // Were serde to word its complaint otherwise, nothing would seem to be lacking.
        assert!(!self.enums.is_empty());
        let variants = self.enums.iter().flat_map(|((all, _), seen)| {
            let unseen = all.iter().filter(|&name| !seen.contains(name));
            unseen.map(move |name| format!("{name}, one of {}", all.join(" ")))
        });
        let empty = self.filled.iter().filter(|&(_, &filled)| !filled);
        let empty = empty.map(|(place, _)| format!("a value in {place}"));
        variants.chain(empty).collect()
    }
}
