//! One phone: where it is, and what it has yet to show and play.

mod drawing;
mod reports;
mod taps;

use std::collections::{HashMap, VecDeque};
use std::time::Instant;

use art::Sound;
use presentation::Translations;
use room::{FromPhone, Pass, PhoneHello, Wish};
use rules::Dice;

use crate::address::pass_in;
use crate::command::{Command, Panel};
use crate::memory::Memory;
use crate::messages::Hello;
use crate::screens::{Door, Whereabouts};
use crate::table::Table;

const MOST_TOASTS: usize = 2;
const MOST_SOUNDS: usize = 4;

pub(crate) struct Phone {
    memory: Memory,
    texts: Translations,
    share_seed: [u8; 32],
    pass: Option<Pass>,
    whereabouts: Whereabouts,
    panel: Option<Panel>,
    /// Each with a number that tells it from those before.
    toasts: VecDeque<(u32, String, Instant)>,
    sounds: Vec<(Sound, u32)>,
    /// Only the latest, so that speech never falls behind the play.
    speech: Option<String>,
    /// What the elements of the last screen do, by their ids.
    offered: HashMap<String, Command>,
}

impl Phone {
    pub(crate) fn new(hello: &Hello, dice: &mut Dice) -> Phone {
        let memory = Memory::read(&hello.memory, &hello.locale, dice);
        Phone {
            texts: Translations::new(memory.language),
            memory,
            share_seed: hello.share_seed,
            pass: None,
            whereabouts: Whereabouts::Outside(Door::default()),
            panel: None,
            toasts: VecDeque::new(),
            sounds: Vec::new(),
            speech: None,
            offered: HashMap::new(),
        }
    }

    /// A phone that was at this table, or has scanned a claim, comes in without a tap.
    pub(crate) fn wake(&mut self, hello: &Hello, table: &str) -> Option<FromPhone> {
        self.pass = pass_in(&hello.fragment);
        (self.sounds, self.speech) = (Vec::new(), None);
        let wish = match (&self.memory.table, self.pass) {
            (Some((known, wish)), _) if known == table => *wish,
            (_, Some(Pass::Claim(_))) => Wish::SeatOrWait,
            _ => return None,
        };
        Some(self.ask_to_join(table, wish))
    }

    fn ask_to_join(&mut self, table: &str, wish: Wish) -> FromPhone {
        self.memory.table = Some((table.to_owned(), wish));
        if let Whereabouts::Outside(_) = self.whereabouts {
            self.whereabouts = Whereabouts::Asking;
        }
        FromPhone::Hello(PhoneHello {
            person: self.memory.person(),
            wish,
            pass: self.pass,
            share_seed: self.share_seed,
        })
    }

    pub(crate) fn is_in_room(&self) -> bool {
        !matches!(self.whereabouts, Whereabouts::Outside(_))
    }

    pub(crate) fn is_at_table(&self) -> bool {
        self.table().is_some()
    }

    fn table(&self) -> Option<&Table> {
        match &self.whereabouts {
            Whereabouts::At(table) => Some(table),
            _ => None,
        }
    }

    fn table_mut(&mut self) -> Option<&mut Table> {
        match &mut self.whereabouts {
            Whereabouts::At(table) => Some(table),
            _ => None,
        }
    }

    fn complain(&mut self, words: String) {
        self.toast(words);
        self.sound([(Sound::Refused, 0)]);
    }

    fn toast(&mut self, words: String) {
        let number = self.toasts.back().map_or(0, |it| it.0 + 1);
        self.toasts.push_back((number, words, Instant::now()));
        if self.toasts.len() > MOST_TOASTS {
            self.toasts.pop_front();
        }
    }

    fn sound(&mut self, sounds: impl IntoIterator<Item = (Sound, u32)>) {
        self.sounds.extend(sounds);
        self.sounds
            .drain(..self.sounds.len().saturating_sub(MOST_SOUNDS));
    }
}
