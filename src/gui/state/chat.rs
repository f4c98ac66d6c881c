//! What has been said at the table.

use std::collections::VecDeque;
use std::time::Instant;

use presentation::{Translations, chat_line, name_of, person_name};
use room::{Chat, Key, Occupant, Speaker, TableView};
use rules::Seat;

const MOST_LINES: usize = 200;

#[derive(Default)]
pub(crate) struct ChatLog {
    pub(crate) lines: VecDeque<ChatLine>,
    /// Whose chat is dropped.
    pub(crate) muted: Vec<Key>,
}

pub(crate) struct ChatLine {
    /// `None` for somebody who watches.
    pub(crate) seat: Option<Seat>,
    /// As it was then; the seat may change hands.
    speaker: Occupant,
    /// Of a person, with the number that told them from a namesake.
    name: Option<String>,
    pub(crate) chat: Chat,
    pub(crate) at: Instant,
}

impl ChatLine {
    pub(crate) fn with_name(&self, texts: &Translations) -> String {
        let plain = || name_of(texts, &self.speaker);
        let name = self.name.clone().unwrap_or_else(plain);
        chat_line(texts, self.seat, &name, &self.chat)
    }
}

impl ChatLog {
    pub(super) fn add(&mut self, view: &TableView, speaker: Speaker, chat: Chat) {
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
        if key.is_some_and(|key| self.muted.contains(&key)) {
            return;
        }
        self.lines.push_back(ChatLine {
            seat,
            speaker,
            name: key.and_then(|key| person_name(view, key)),
            chat,
            at: Instant::now(),
        });
        if self.lines.len() > MOST_LINES {
            self.lines.pop_front();
        }
    }

    /// What that seat has shown of its own accord.
    pub(super) fn cards_shown_by(&self, seat: Seat, since: Instant) -> Option<games::Three> {
        let mut own = (self.lines.iter()).filter(|it| it.seat == Some(seat) && it.at > since);
        own.find_map(|line| match line.chat {
            Chat::Cards(cards) => Some(cards),
            _ => None,
        })
    }
}
