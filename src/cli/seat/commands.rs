//! The lines that a seat takes.

use std::fmt::Display;
use std::num::NonZeroU16;
use std::str::FromStr;

use room::{Chat, Intent, Key, Name, Occupant, PlayerId, Refusal, Remark, Setup, TableView};
use rules::{Level, Named, Seat};
use serde::{Deserialize, Deserializer, de};

use crate::Failure;
use crate::cli::json;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Command {
    Ready,
    Auto {
        on: bool,
    },
    Pause {
        on: bool,
    },
    Dissolve,
    Vote {
        agree: bool,
    },
    Withdraw,
    Say {
        #[serde(deserialize_with = "typed")]
        text: Remark,
    },
    SeatBot {
        seat: Seat,
        #[serde(default, deserialize_with = "typed")]
        level: Level,
    },
    FreeSeat {
        seat: Seat,
    },
    StandIn {
        seat: Seat,
    },
    GoOn,
    ChangeRules(Change),
    Sit {
        seat: Seat,
    },
    Stand {
        on: Option<bool>,
    },
    Wait {
        on: Option<bool>,
    },
    Rotate {
        on: Option<bool>,
    },
    Start,
    SendAway {
        watcher: Who,
    },
    Transfer {
        from: Who,
        to: Who,
    },
    InvitePhones,
    OfferSeat {
        of: Who,
    },
    Leave,
    #[serde(other)]
    OfTheGame,
}

/// Reads a text as one that a person typed, and not as a stored one.
fn typed<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(json: D) -> Result<T, D::Error> {
    String::deserialize(json)?
        .parse()
        .map_err(de::Error::custom)
}

/// What is left out stays as it is.
#[derive(Deserialize)]
struct Change {
    rules: Option<String>,
    seats: Option<u8>,
    hands: Option<u16>,
    clock: Option<u16>,
}

/// A player's number is their seat, and a watcher's is their place in the last `watchers` line.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a person is given by a name or a number")]
enum Who {
    Number(usize),
    Name(String),
}

/// What any command of a game may have.
#[derive(Deserialize)]
struct Answer {
    decision: Option<u64>,
}

pub(super) enum SeatCommand {
    Ask(Intent),
    Leave,
    /// It is refused for that reason, without asking the table.
    Refuse(&'static str),
}

/// `decision` is that of the last `state` line.
pub(super) fn read(
    line: &str,
    table: Option<&TableView>,
    decision: u64,
) -> Result<SeatCommand, Failure> {
    let value: serde_json::Value = serde_json::from_str(line)?;
    let command = Command::deserialize(&value)?;
    let Some(table) = table else {
        return Ok(match command {
            Command::Leave => SeatCommand::Leave,
            Command::GoOn => SeatCommand::Ask(Intent::GoOn),
            _ => SeatCommand::Refuse(Refusal::Offline.name()),
        });
    };
    let ask = |intent: Result<_, _>| Ok(intent.map_or_else(SeatCommand::Refuse, SeatCommand::Ask));
    ask(Ok(match command {
        Command::OfTheGame => {
            let action = json::action(&value, table)?;
            if (Answer::deserialize(&value)?.decision).is_some_and(|named| named != decision) {
                return ask(Err(Refusal::Stale.name()));
            }
            Intent::Act(action)
        }
        Command::Leave => return Ok(SeatCommand::Leave),
        Command::Ready => Intent::Ready,
        Command::Auto { on } => Intent::Auto(on),
        Command::Pause { on } => Intent::Pause(on),
        Command::Dissolve => Intent::Dissolve,
        Command::Vote { agree } => Intent::Vote(agree),
        Command::Withdraw => Intent::Withdraw,
        Command::Say { text } => Intent::Say(Chat::Typed(text)),
        Command::SeatBot { seat, level } => Intent::SeatBot(seat, level),
        Command::FreeSeat { seat } => Intent::FreeSeat(seat),
        Command::StandIn { seat } => Intent::StandIn(seat),
        Command::GoOn => Intent::GoOn,
        Command::ChangeRules(change) => Intent::ChangeSetup {
            setup: change.of(&table.setup)?,
            ask_again: false,
        },
        Command::Sit { seat } => Intent::Sit(seat),
        Command::Stand { on } => Intent::Stand(on.unwrap_or(true)),
        Command::Wait { on } => Intent::Wait(on.unwrap_or(true)),
        Command::Rotate { on } => Intent::Rotate(on.unwrap_or(true)),
        Command::InvitePhones => Intent::InvitePhones,
        Command::OfferSeat { of } => return ask(of.absent(table).map(Intent::OfferSeat)),
        Command::Start => Intent::Start,
        Command::SendAway { watcher } => return ask(watcher.watcher(table).map(Intent::SendAway)),
        Command::Transfer { from, to } => {
            let to_watcher = |from| Ok(Intent::Transfer(from, to.watcher(table)?));
            return ask(from.absent(table).and_then(to_watcher));
        }
    }))
}

impl Change {
    fn of(self, old: &Setup) -> Result<Setup, Failure> {
        let rules = self.rules.map_or(Ok(old.rules), |rules| rules.parse())?;
        let kept = Some(old.seats).filter(|kept| rules.seats().contains(kept));
        Ok(Setup {
            rules,
            seats: self.seats.or(kept).unwrap_or(rules.usual_seats()),
            hands: self.hands.map_or(old.hands, NonZeroU16::new),
            clock: self.clock.map_or(old.clock, NonZeroU16::new),
            ..old.clone()
        })
    }
}

impl Who {
    fn watcher(&self, table: &TableView) -> Result<Key, &'static str> {
        let watchers = table.watchers.iter().enumerate();
        self.among(watchers.map(|(index, it)| (Some(index), &it.person.name, it.key)))
    }

    fn absent(&self, table: &TableView) -> Result<PlayerId, &'static str> {
        self.among(table.players.iter().filter_map(|it| match &it.occupant {
            Occupant::Member { person, away, .. } if *away || it.is_asleep() => {
                Some((table.seat_of(it.id).map(Seat::index), &person.name, it.id))
            }
            _ => None,
        }))
    }

    /// The only one who fits, of people with their numbers and names.
    fn among<'a, T>(
        &self,
        people: impl Iterator<Item = (Option<usize>, &'a Name, T)>,
    ) -> Result<T, &'static str> {
        let mut fitting = people.filter(|(number, name, _)| match self {
            Who::Number(wanted) => *number == Some(*wanted),
            Who::Name(wanted) => wanted.parse().as_ref() == Ok(*name),
        });
        match (fitting.next(), fitting.next()) {
            (Some((.., only)), None) => Ok(only),
            (Some(_), Some(_)) => Err("several_people"),
            (None, _) => Err("no_such_person"),
        }
    }
}
