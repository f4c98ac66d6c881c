//! What a phone's taps do, and the moves that it has asked for in advance.

use std::time::Instant;

use art::Sound;
use presentation::{Pick, Translations, doudizhu, random_person, say, text_complaint};
use room::{Chat, FromPhone, Intent, Pass, Person, Seen, Wish};
use rules::{Dice, Pile};

use super::Phone;
use crate::command::Command;
use crate::messages::{Fields, Tap};
use crate::screens::Whereabouts;

impl Phone {
    pub(crate) fn take_tap(&mut self, tap: Tap, table: &str, dice: &mut Dice) -> Option<FromPhone> {
        let mut commands = tap.ids.iter().filter_map(|id| self.offered.get(id));
        let swept = commands.clone().filter_map(|command| match command {
            Command::Toggle(card) => Some(*card),
            _ => None,
        });
        let swept: Pile = swept.collect();
        match commands.next()?.clone() {
            Command::Ask(intent) => return self.ask(intent, tap.seen),
            Command::Pick(pick) => self.pick(pick),
            Command::Toggle(_) => self.pick(Pick::Cards(doudizhu::Pick::Toggle(swept))),
            Command::Open(panel) => self.panel = Some(panel),
            Command::Close => self.panel = None,
            Command::SayTyped => match tap.fields.chat?.parse() {
                Ok(remark) => return self.ask(Intent::Say(Chat::Typed(remark)), tap.seen),
                Err(bad) => self.complain(text_complaint(&self.texts, bad)),
            },
            Command::Join(wish) => return self.join(tap.fields, table, wish),
            Command::Leave => return Some(FromPhone::Leave),
            Command::DrawName => {
                return self.appear(random_person(self.memory.language, dice), tap.seen);
            }
            Command::SetAvatar(avatar) => {
                return self.appear(
                    Person {
                        avatar,
                        ..self.memory.person()
                    },
                    tap.seen,
                );
            }
            Command::Rename => match tap.fields.name?.parse() {
                Ok(name) => {
                    self.panel = None;
                    return self.appear(
                        Person {
                            name,
                            ..self.memory.person()
                        },
                        tap.seen,
                    );
                }
                Err(bad) => self.complain(text_complaint(&self.texts, bad)),
            },
            Command::Plan(plan) => self.table_mut()?.orders.betting = plan,
            Command::SeeTable(on) => self.table_mut()?.sees_table = Some(on),
            Command::Mute(key, is_muted) => self.table_mut()?.chat.set_muted(key, is_muted),
            Command::SetLanguage(language) => {
                (self.memory.language, self.texts) = (language, Translations::new(language));
            }
            Command::Set(switches) => self.memory.switches = switches,
        }
        None
    }

    fn appear(&mut self, person: Person, seen: Seen) -> Option<FromPhone> {
        (self.memory.name, self.memory.avatar) = (person.name.clone(), person.avatar);
        self.is_at_table()
            .then(|| FromPhone::Ask(seen.answer(Intent::Appear(person))))
    }

    /// When a move that was asked for in advance is to be made.
    pub(crate) fn order_due_at(&self) -> Option<Instant> {
        self.table()?.orders.due_at()
    }

    /// It closes no panel.
    pub(crate) fn take_due_order(&mut self) -> Option<FromPhone> {
        let table = self.table_mut()?;
        let action = table.orders.take_due()?;
        table.sent = Some(action);
        Some(FromPhone::Ask(
            Seen::of(&table.view).answer(Intent::Act(action)),
        ))
    }

    fn ask(&mut self, intent: Intent, seen: Seen) -> Option<FromPhone> {
        let table = self.table_mut()?;
        if let (Intent::Act(action), true) = (&intent, seen == Seen::of(&table.view)) {
            table.sent = Some(*action);
            if *action == doudizhu_rules::Action::Pass.into() {
                table.pick(Pick::Cards(doudizhu::Pick::Clear));
            }
        }
        self.panel = None;
        Some(FromPhone::Ask(seen.answer(intent)))
    }

    fn pick(&mut self, pick: Pick) {
        if let Some(table) = self.table_mut() {
            table.pick(pick);
        }
    }

    fn join(&mut self, fields: Fields, table: &str, wish: Wish) -> Option<FromPhone> {
        let Whereabouts::Outside(door) = &mut self.whereabouts else {
            return None;
        };
        let complaint = match (
            fields.name?.parse(),
            fields.code.map(|it| it.parse()).transpose(),
        ) {
            (Err(bad), _) => text_complaint(&self.texts, bad),
            (_, Err(_)) => say!(self.texts, "code-bad"),
            (Ok(name), Ok(code)) => {
                (self.memory.name, self.pass) = (name, code.map(Pass::Code).or(self.pass));
                return Some(self.ask_to_join(table, wish));
            }
        };
        door.complaint = Some(complaint);
        self.sound([(Sound::Refused, 0)]);
        None
    }
}
