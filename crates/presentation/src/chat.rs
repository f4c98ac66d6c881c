//! What players say to each other.

use room::{BadText, Chat};
use rules::Seat;

use crate::say;
use crate::translations::Translations;

/// How many quick phrases there are.
pub const PHRASES: u8 = 8;

pub fn chat_text(texts: &Translations, chat: &Chat) -> String {
    match chat {
        Chat::Typed(remark) => remark.shown(),
        Chat::Phrase(number) if *number < PHRASES => say!(texts, format!("phrase-{number}")),
        Chat::Phrase(_) => "…".to_owned(), // From a later version.
    }
}

/// With the speaker's name. A speaker without a seat is watching.
pub fn chat_line(texts: &Translations, seat: Option<Seat>, name: &str, chat: &Chat) -> String {
    let words = chat_text(texts, chat);
    match seat {
        Some(_) => say!(texts, "chat-line", name = name, words = words),
        None => say!(texts, "chat-watcher-line", name = name, words = words),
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
