//! One phone: what its taps and the room's messages do to its screen.

use std::collections::{HashMap, VecDeque};
use std::time::{Duration, Instant};

use art::Sound;
use presentation::{
    News, Pick, Translations, doudizhu, name_at, random_person, say, spoken_chat, spoken_step,
    text_complaint, visitor_name,
};
use room::{
    Chat, Dismissal, FromPhone, Intent, LeaveReason, Occupant, Pass, Person, PhoneHello, Refusal,
    Report, Seen, Setup, Speaker, TableView, ToPhone, Wish,
};
use rules::{Dice, Named, Pile};

use crate::address::pass_in;
use crate::command::{Command, Panel};
use crate::files::sound_number;
use crate::memory::Memory;
use crate::messages::{Fields, Hello, OwnSounds, Tap, ToPage};
use crate::screens::{self, Door, Scene, Whereabouts};
use crate::table::Table;

const MOST_TOASTS: usize = 2;
const TOAST_TIME: Duration = Duration::from_secs(4);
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

    pub(crate) fn take_from_room(&mut self, told: ToPhone) {
        let report = match told {
            ToPhone::Report(report) => report,
            ToPhone::Dismissed(why) => return self.go_outside(why),
        };
        match (report, &mut self.whereabouts) {
            (Report::Update { view, flags }, _) => self.update(*view, flags),
            (Report::Knocking, _) => self.whereabouts = Whereabouts::Knocking,
            // A late or doubled tap needs no comment.
            (Report::Refused(Refusal::Stale), _) => {}
            (Report::Refused(refusal), Whereabouts::At(table)) => {
                table.sent = None;
                self.complain(say!(self.texts, format!("refused-{}", refusal.name())));
            }
            (Report::Said { speaker, chat }, Whereabouts::At(table)) => {
                let (seat, key, name) = match speaker {
                    Speaker::Seat(seat) => (
                        Some(seat),
                        table.key_at(seat),
                        name_at(&self.texts, &table.view, seat),
                    ),
                    Speaker::Watcher(visitor) => {
                        (None, Some(visitor.key), visitor_name(&table.view, &visitor))
                    }
                };
                if key.is_some_and(|key| table.muted.contains(&key)) {
                    return;
                }
                self.speech = spoken_chat(&self.texts, &chat).or(self.speech.take());
                table.add_chat(seat, name, chat);
                self.sound([(Sound::Chat, 0)]);
            }
            _ => {}
        }
    }

    fn go_outside(&mut self, why: Dismissal) {
        let (complaint, asks_for_code) = match why {
            Dismissal::Gone => (None, false),
            Dismissal::TurnedAway(LeaveReason::CodeNeeded) => (Some("code-ask"), true),
            Dismissal::WrongCode => (Some("ended-wrong_code"), true),
            Dismissal::TooManyGuesses => (Some("ended-too_many_guesses"), true),
            Dismissal::SpentClaim => (Some("page-spent-claim"), false),
            Dismissal::TurnedAway(reason) => (Some(reason_key(reason)), false),
        };
        let door = Door {
            complaint: complaint.map(|key| say!(self.texts, key)),
            asks_for_code,
        };
        (self.whereabouts, self.panel, self.memory.table) =
            (Whereabouts::Outside(door), None, None);
        self.pass
            .take_if(|pass| !matches!(pass, Pass::Invitation(_)));
    }

    fn update(&mut self, view: TableView, flags: games::TurnFlags) {
        let waits = view.waiting.iter().any(|it| it.visitor.key == view.key);
        if let Some((_, wish)) = &mut self.memory.table {
            *wish = if view.you.is_some() || waits {
                Wish::SeatOrWait
            } else {
                Wish::Watch
            };
        }
        // A claim brings the name that the seat had.
        if let Some(Occupant::Member { person, .. }) =
            view.me.and_then(|id| Some(&view.player(id)?.occupant))
        {
            (self.memory.name, self.memory.avatar) = (person.name.clone(), person.avatar);
        }
        if matches!(view.setup.rules, games::Rules::Mahjong(_))
            && !std::mem::replace(&mut self.memory.switches.told_of_mahjong, true)
        {
            self.panel = Some(Panel::Surprises);
        }
        let Whereabouts::At(table) = &mut self.whereabouts else {
            return self.whereabouts = Whereabouts::At(Box::new(Table::new(view, flags)));
        };
        let news = News::between(&table.view, &view).into_iter();
        let news: Vec<_> = news.filter_map(|it| it.text(&self.texts, &view)).collect();
        let is_new_stage = table.view.stage != view.stage;
        if let (Some(before), Some(game), true) = (
            &table.view.game,
            &view.game,
            table.view.deal_no == view.deal_no,
        ) {
            self.speech =
                spoken_step(&self.texts, game, before.steps()..game.steps()).or(self.speech.take());
        }
        let sounds = table.update(view, flags);
        (self.panel).take_if(|it| {
            (it.closes_with_turn() && !table.is_my_turn())
                || (it.closes_with_stage() && is_new_stage)
        });
        self.sound(sounds);
        news.into_iter().for_each(|words| self.toast(words));
    }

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
            Command::Mute(key, is_muted) => {
                let muted = &mut self.table_mut()?.muted;
                muted.retain(|it| *it != key);
                muted.extend(is_muted.then_some(key));
            }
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

fn reason_key(reason: LeaveReason) -> &'static str {
    match reason {
        LeaveReason::Full => "ended-full",
        LeaveReason::CodeNeeded => "ended-code_needed",
        LeaveReason::NotHosting | LeaveReason::HostLeft | LeaveReason::NoAnswer => {
            "ended-host_left"
        }
        LeaveReason::Removed => "ended-removed",
        LeaveReason::Replaced => "page-seat-moved",
        LeaveReason::NoRoomToWatch => "ended-no_room_to_watch",
        LeaveReason::NotLetIn => "ended-not_let_in",
        LeaveReason::TooManyKnocking => "ended-too_many_knocking",
    }
}
