//! Every line that a seat, `tables`, `replay` and `engine` print.

use std::fmt;
use std::net::SocketAddr;

use doudizhu_rules::Cards;
use replay::{Judged, Replay, Review};
use room::{Chat, Name, Person, PlayerLabel, Remark, Speaker};
use rules::{Level, Named, Seat};
use serde::Serialize;

use super::game::{GameCommand, GamePosition};
use super::listing::ListedTable;
use super::state::State;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Line<'a> {
    // A seat.
    Hosting {
        address: Option<&'a SocketAddr>,
        addresses: &'a [SocketAddr],
    },
    Phones {
        url: &'a str,
    },
    SeatOffered {
        seat: Option<Seat>,
        url: &'a str,
    },
    Seated {
        seat: Seat,
    },
    Watching,
    Watchers {
        names: Vec<&'a Name>,
    },
    Waiting {
        names: Vec<&'a Name>,
        seats: Vec<Option<Seat>>,
    },
    State {
        #[serde(flatten)]
        state: &'a State,
        clock_ms: Option<u32>,
    },
    Refused {
        reason: &'static str,
        #[serde(skip_serializing_if = "Option::is_none")]
        detail: Option<String>,
    },
    Said {
        seat: Option<Seat>,
        #[serde(skip_serializing_if = "Option::is_none")]
        watcher: Option<Name>,
        #[serde(flatten)]
        chat: ChatField,
    },
    Gesture {
        seat: Option<Seat>,
        #[serde(skip_serializing_if = "Option::is_none")]
        watcher: Option<Name>,
        #[serde(flatten)]
        chat: ChatField,
    },
    HandOver {
        hand_no: u32,
        scores: Vec<i64>,
        totals: Vec<i64>,
        shuffle: &'static str,
    },
    MatchOver {
        totals: Vec<i64>,
        dissolved: bool,
    },
    Seeking {
        found: u8,
        needed: u8,
    },
    Reconnected,
    Knocking,
    Dropped {
        actions: u64,
        hands: u64,
    },
    Trouble {
        reason: &'static str,
        detail: String,
    },

    // `tables`.
    Table(ListedTable<'a>),
    TableChanged(ListedTable<'a>),
    TableGone(ListedTable<'a>),

    // `replay`.
    Replay {
        game: &'static str,
        rules: String,
        players: Vec<Label<'a>>,
        seat: Option<Seat>,
        at: Option<u64>,
        steps: usize,
    },
    Step {
        step: usize,
        #[serde(flatten)]
        position: Box<GamePosition>,
    },
    #[serde(rename = "hand_over")]
    ReplayOver {
        scores: &'a [i64],
    },
    #[serde(rename = "turn")]
    Judged {
        step: usize,
        played: GameCommand,
        chance: f64,
        best: GameCommand,
        best_chance: f64,
        reason: Option<&'static str>,
        own: bool,
    },
    Review {
        seat: Seat,
        costliest: Vec<usize>,
        unjudged: &'a [usize],
        accuracy: Option<f64>,
        calls: Vec<Call>,
    },

    // `engine`, whose answers have no `event`.
    #[serde(untagged)]
    Play {
        play: Cards,
    },
    #[serde(untagged)]
    Error {
        error: String,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ChatField {
    Text(Remark),
    Phrase(u8),
    Emote(u8),
    Throw { thing: u8, at: Seat },
    Cards(String),
}

#[derive(Serialize)]
#[serde(untagged)]
pub(crate) enum Label<'a> {
    Person(&'a Person),
    Bot { bot: Level },
}

impl<'a> Line<'a> {
    pub(crate) fn said(speaker: Speaker, chat: Chat) -> Line<'a> {
        let (seat, watcher) = match speaker {
            Speaker::Seat(seat) => (Some(seat), None),
            Speaker::Watcher(watcher) => (None, Some(watcher.person.name)),
        };
        let chat = match chat {
            Chat::Typed(text) => ChatField::Text(text),
            Chat::Phrase(phrase) => ChatField::Phrase(phrase),
            Chat::Emote(emote) => ChatField::Emote(emote),
            Chat::Throw(thing, at) => ChatField::Throw { thing, at },
            Chat::Cards(cards) => ChatField::Cards(cards.to_string()),
        };
        match chat {
            ChatField::Text(_) | ChatField::Phrase(_) => Line::Said {
                seat,
                watcher,
                chat,
            },
            _ => Line::Gesture {
                seat,
                watcher,
                chat,
            },
        }
    }

    pub(crate) fn replay(replay: &'a Replay) -> Line<'a> {
        let label = |player: &'a PlayerLabel| match player {
            PlayerLabel::Person(person) => Label::Person(person),
            PlayerLabel::Bot(level) => Label::Bot { bot: *level },
        };
        Line::Replay {
            game: replay.rules().game(),
            rules: replay.rules().to_string(),
            players: replay.players().iter().map(label).collect(),
            seat: replay.seat(),
            at: replay.at(),
            steps: replay.steps(),
        }
    }

    pub(crate) fn step(replay: &Replay, step: usize) -> Line<'a> {
        let position = Box::new(GamePosition::of(replay.end(), step));
        Line::Step { step, position }
    }

    pub(crate) fn judged(judged: &Judged) -> Line<'a> {
        Line::Judged {
            step: judged.step,
            played: judged.played.into(),
            chance: rounded(judged.chance),
            best: judged.best.into(),
            best_chance: rounded(judged.best_chance),
            reason: judged.reason.map(|it| it.name()),
            own: judged.is_own,
        }
    }

    pub(crate) fn review(review: &'a Review) -> Line<'a> {
        Line::Review {
            seat: review.seat,
            costliest: review
                .costliest()
                .iter()
                .filter(|it| !it.is_call)
                .map(|turn| turn.step)
                .collect(),
            unjudged: &review.unjudged,
            accuracy: review
                .accuracy()
                .map(|it| (f64::from(it) * 10.0).round() / 10.0),
            calls: review.calls.iter().map(Call::of).collect(),
        }
    }
}

/// A bid, a call, a rob or a double in a review.
#[derive(Serialize)]
pub(crate) struct Call {
    step: usize,
    played: GameCommand,
    best: GameCommand,
    chance: f64,
    cost: f64,
    reason: Option<&'static str>,
    own: bool,
}

impl Call {
    fn of(judged: &Judged) -> Call {
        Call {
            step: judged.step,
            played: judged.played.into(),
            best: judged.best.into(),
            chance: rounded(judged.chance),
            cost: rounded(judged.cost),
            reason: judged.reason.map(|it| it.name()),
            own: judged.is_own,
        }
    }
}

fn rounded(chance: f32) -> f64 {
    (f64::from(chance) * 1000.0).round() / 1000.0
}

/// A `Value` sorts its keys, so the order of the fields here never shows in the output.
impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let value = serde_json::to_value(self).expect("a line holds only plain data");
        write!(f, "{value}")
    }
}
