//! The message that brings a phone's page up to date.

use std::time::Duration;

use art::Sound;
use presentation::say;
use room::{Seen, Setup};

use super::Phone;
use crate::files::sound_number;
use crate::messages::{OwnSounds, ToPage};
use crate::screens::{self, Scene};
use crate::table::Table;

const TOAST_TIME: Duration = Duration::from_secs(4);

impl Phone {
    pub(crate) fn screen(&mut self, table: &str, setup: &Setup, taps: u32) -> ToPage {
        let switches = self.memory.switches;
        if let Some(table) = self.table_mut() {
            table.follow_orders(switches.auto_pass);
        }
        let scene = Scene::new(&self.texts, &self.memory, self.panel);
        let toasts = self.toasts.iter().filter(|it| it.2.elapsed() < TOAST_TIME);
        let toasts: Vec<_> = toasts.map(|it| (it.0, it.1.as_str())).collect();
        let html = screens::screen(&scene, setup, &self.whereabouts, &toasts).into_string();
        self.offered = scene.into_offered();
        let (heard, mute) = (self.sounds.drain(..), switches.mute);
        let sounds = heard
            .filter(|_| !mute)
            .map(|(it, delay)| (sound_number(it), delay));
        ToPage {
            sounds: sounds.collect(),
            speech: self.speech.take().filter(|_| !mute && !switches.no_speech),
            taps,
            ..self.message(html, table)
        }
    }

    pub(crate) fn replaced_screen(&self, table: &str) -> ToPage {
        ToPage {
            is_replaced: true,
            ..self.message(screens::replaced(&self.texts).into_string(), table)
        }
    }

    fn message(&self, html: String, table: &str) -> ToPage {
        let view = self.table().map(|it| &it.view);
        let others = view
            .iter()
            .flat_map(|view| view.players.iter().filter(|it| it.id != view.host));
        let is_my_turn = self.table().is_some_and(Table::is_my_turn);
        ToPage {
            html,
            title: say!(
                self.texts,
                if is_my_turn {
                    "your-turn"
                } else {
                    "game-doudizhu"
                }
            ),
            language: self.memory.language,
            seen: view.map(Seen::of).unwrap_or_default(),
            taps: 0,
            sounds: Vec::new(),
            speech: None,
            large_text: self.memory.switches.large_text,
            own_sounds: (!self.memory.switches.mute).then(|| OwnSounds {
                click: sound_number(Sound::Click),
                select: sound_number(Sound::Select),
                tick: sound_number(Sound::Tick),
            }),
            memory: self.memory.write(),
            table: table.to_owned(),
            computers: others
                .filter_map(|it| Some(it.address?.to_string()))
                .collect(),
            is_replaced: false,
        }
    }
}
