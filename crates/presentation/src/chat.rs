//! What players say to each other.

use art::Gesture;
use games::Rules;
use room::{BadText, Chat};

use crate::say;
use crate::translations::Translations;
use crate::zhajinhua::names;

/// The first eight suit any game, and each game has four of its own.
const PHRASES: u8 = 20;

/// Those of the game first.
pub fn phrases(rules: &Rules) -> impl Iterator<Item = u8> + use<> {
    let first = match rules {
        Rules::Doudizhu(_) => 8,
        Rules::Zhajinhua(_) => 12,
        Rules::Mahjong(_) => 16,
    };
    (first..first + 4).chain(0..8)
}

/// Its picture, unless it is words, or from a later version.
pub fn gesture(chat: &Chat) -> Option<Gesture> {
    match *chat {
        Chat::Emote(number) => Gesture::EMOTES.get(usize::from(number)).copied(),
        Chat::Throw(number, _) => Gesture::THROWN.get(usize::from(number)).copied(),
        Chat::Phrase(_) | Chat::Typed(_) | Chat::Cards(_) => None,
    }
}

pub fn gesture_name(texts: &Translations, gesture: Gesture) -> String {
    say!(texts, format!("gesture-{gesture:?}").to_lowercase())
}

pub fn chat_text(texts: &Translations, chat: &Chat) -> String {
    match chat {
        Chat::Typed(remark) => remark.shown(),
        Chat::Phrase(number) if *number < PHRASES => say!(texts, format!("phrase-{number}")),
        Chat::Cards(cards) => say!(
            texts,
            "chat-shows",
            cards = names::cards(texts, Some(*cards))
        ),
        _ => gesture(chat).map_or("…".to_owned(), |it| {
            format!("[{}]", gesture_name(texts, it))
        }),
    }
}

/// Why a typed name or line of chat is not taken.
pub fn text_complaint(texts: &Translations, bad: BadText) -> String {
    match bad {
        BadText::Blank => say!(texts, "text-blank"),
        BadText::TooLong { found, most } => {
            say!(texts, "text-too-long", found = found, most = most)
        }
        BadText::TooManyBytes { .. } => say!(texts, "text-too-many-bytes"),
        BadText::Stacked => say!(texts, "text-stacked"),
    }
}
