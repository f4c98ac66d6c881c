//! What a phone stores besides its key. The page keeps it as text, and hands it back on each visit.

use presentation::doudizhu::Sort;
use presentation::{Language, random_person};
use room::{Avatar, Name, Person, Wish};
use rules::Dice;
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Memory {
    pub(crate) name: Name,
    pub(crate) avatar: Avatar,
    #[serde(deserialize_with = "language")]
    pub(crate) language: Language,
    #[serde(flatten)]
    pub(crate) switches: Switches,
    /// The table that it returns to without a tap, and what it asks for there.
    pub(crate) table: Option<(String, Wish)>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Switches {
    pub(crate) mute: bool,
    pub(crate) sort: Sort,
    pub(crate) hide_counter: bool,
    pub(crate) tile_indices: bool,
    pub(crate) no_speech: bool,
    pub(crate) large_text: bool,
    pub(crate) auto_pass: bool,
    pub(crate) told_of_mahjong: bool,
}

fn language<'de, D: serde::Deserializer<'de>>(from: D) -> Result<Language, D::Error> {
    String::deserialize(from).map(|tag| Language::of_locale(&tag))
}

impl Memory {
    /// A phone that has stored nothing gets a name and a picture by lot.
    pub(crate) fn read(stored: &str, locale: &str, dice: &mut Dice) -> Memory {
        serde_json::from_str(stored).unwrap_or_else(|_| {
            let language = Language::of_locale(locale);
            let Person { name, avatar } = random_person(language, dice);
            Memory {
                name,
                avatar,
                language,
                switches: Switches::default(),
                table: None,
            }
        })
    }

    pub(crate) fn write(&self) -> String {
        serde_json::to_string(self).expect("it is plain data")
    }

    pub(crate) fn person(&self) -> Person {
        Person {
            name: self.name.clone(),
            avatar: self.avatar,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_phone_has_stored_is_read_whole() {
        let stored = r#"{"name":"老王","avatar":4,"language":"zh-Hant","mute":true,"sort":"groups","hide_counter":true,"tile_indices":true,"no_speech":true,"large_text":true,"auto_pass":true,"told_of_mahjong":true,"table":["00ff","Watch"]}"#;
        let read = |text| Memory::read(text, "en-GB", &mut rules::Seed::numbered(1).dice());
        assert_eq!(read(stored).write(), stored);
        assert_eq!(read("{").language, Language::English);
    }
}
