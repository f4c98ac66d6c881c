//! What has been said at the table.

use std::collections::VecDeque;
use std::time::Instant;

use room::{Chat, Key, Occupant, Speaker, TableView};
use rules::Seat;

use crate::chat::chat_text;
use crate::namesakes::person_name;
use crate::players::name_of;
use crate::say;
use crate::translations::Translations;

const MOST_LINES: usize = 200;

#[derive(Default)]
pub struct ChatLog {
    lines: VecDeque<ChatLine>,
    /// Whose chat is dropped.
    muted: Vec<Key>,
}

pub struct ChatLine {
    /// It tells this line from those before.
    pub number: u32,
    /// `None` for somebody who watches.
    pub seat: Option<Seat>,
    pub chat: Chat,
    pub at: Instant,
    /// As it was then; the seat may change hands.
    speaker: Occupant,
    /// Of a person, with the number that told them from a namesake.
    name: Option<String>,
    deal_no: u32,
}

impl ChatLine {
    pub fn with_name(&self, texts: &Translations) -> String {
        let plain = || name_of(texts, &self.speaker);
        let name = self.name.clone().unwrap_or_else(plain);
        let words = chat_text(texts, &self.chat);
        match self.seat {
            Some(_) => say!(texts, "chat-line", name = name, words = words),
            None => say!(texts, "chat-watcher-line", name = name, words = words),
        }
    }
}

impl ChatLog {
    /// Returns the new line, unless its speaker is muted.
    pub fn add(&mut self, view: &TableView, speaker: Speaker, chat: Chat) -> Option<&ChatLine> {
        let (seat, key, speaker) = match speaker {
            Speaker::Seat(seat) => {
                let occupant = view.place(seat).map(|it| it.occupant.clone());
                (
                    Some(seat),
                    view.key_at(seat),
                    occupant.unwrap_or(Occupant::Free),
                )
            }
            Speaker::Watcher(it) => (None, Some(it.key), Occupant::present(it.person)),
        };
        if key.is_some_and(|key| self.is_muted(key)) {
            return None;
        }
        self.lines.push_front(ChatLine {
            number: self.lines.front().map_or(0, |it| it.number + 1),
            seat,
            chat,
            at: Instant::now(),
            speaker,
            name: key.and_then(|key| person_name(view, key)),
            deal_no: view.deal_no,
        });
        self.lines.truncate(MOST_LINES);
        self.lines.front()
    }

    /// The latest first.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &ChatLine> + ExactSizeIterator {
        self.lines.iter()
    }

    pub fn is_muted(&self, key: Key) -> bool {
        self.muted.contains(&key)
    }

    pub fn set_muted(&mut self, key: Key, is_muted: bool) {
        self.muted.retain(|&it| it != key);
        self.muted.extend(is_muted.then_some(key));
    }

    /// What that seat has shown of its own accord in that deal.
    pub fn cards_shown_by(&self, seat: Seat, deal_no: u32) -> Option<games::Three> {
        self.lines.iter().find_map(|line| match line.chat {
            Chat::Cards(cards) if (line.seat, line.deal_no) == (Some(seat), deal_no) => Some(cards),
            _ => None,
        })
    }
}
