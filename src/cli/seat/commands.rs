//! The lines that a seat takes.

use room::{Chat, Intent, Remark, TableView};
use rules::{Level, Seat};
use serde::Deserialize;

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
    Say {
        text: Remark,
    },
    SeatBot {
        seat: Seat,
        #[serde(default)]
        level: Level,
    },
    FreeSeat {
        seat: Seat,
    },
    StandIn {
        seat: Seat,
    },
    GoOn,
    ChangeRules {
        rules: String,
        seats: Option<u8>,
    },
    Sit {
        seat: Seat,
    },
    Leave,
    #[serde(other)]
    OfTheGame,
}

pub(super) enum SeatCommand {
    Ask(Intent),
    Leave,
    /// There is no table yet to say which game the command is of.
    TooEarly,
}

pub(super) fn read(line: &str, table: Option<&TableView>) -> Result<SeatCommand, Failure> {
    let command: serde_json::Value = serde_json::from_str(line)?;
    Ok(SeatCommand::Ask(match Command::deserialize(&command)? {
        Command::OfTheGame => match table {
            Some(table) => Intent::Act(json::action(&command, table)?),
            None => return Ok(SeatCommand::TooEarly),
        },
        Command::Leave => return Ok(SeatCommand::Leave),
        Command::Ready => Intent::Ready,
        Command::Auto { on } => Intent::Auto(on),
        Command::Pause { on } => Intent::Pause(on),
        Command::Dissolve => Intent::Dissolve,
        Command::Vote { agree } => Intent::Vote(agree),
        Command::Say { text } => Intent::Say(Chat::Typed(text)),
        Command::SeatBot { seat, level } => Intent::SeatBot(seat, level),
        Command::FreeSeat { seat } => Intent::FreeSeat(seat),
        Command::StandIn { seat } => Intent::StandIn(seat),
        Command::GoOn => Intent::GoOn,
        Command::ChangeRules { rules, seats } => {
            let rules: games::Rules = rules.parse()?;
            let kept = table.map(|table| table.setup.seats);
            let seats = seats.or(kept.filter(|kept| rules.seats().contains(kept)));
            let seats = seats.unwrap_or(rules.usual_seats());
            let Some(table) = table else {
                return Ok(SeatCommand::TooEarly);
            };
            Intent::ChangeSetup {
                setup: room::Setup {
                    rules,
                    seats,
                    ..table.setup.clone()
                },
                ask_again: false,
            }
        }
        Command::Sit { seat } => Intent::Sit(seat),
    }))
}
