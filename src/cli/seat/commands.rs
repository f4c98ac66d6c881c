//! The lines that a seat takes.

use room::{Chat, Intent, Remark, TableView};
use rules::{Level, Seat};
use serde::Deserialize;

use super::doudizhu;
use crate::Failure;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Command {
    Bid {
        points: u8,
    },
    Play {
        cards: String,
        r#as: Option<String>,
    },
    Pass,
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
}

pub(super) fn read(line: &str, view: Option<&TableView>) -> Result<Intent, Failure> {
    let act = |action| Intent::Act(games::Action::Doudizhu(action));
    let game = view.and_then(|view| view.game.as_ref());
    let command: serde_json::Value = serde_json::from_str(line)?;
    if let Some(word) = command["do"].as_str().and_then(doudizhu::word) {
        return Ok(act(word));
    }
    Ok(match serde_json::from_value(command)? {
        Command::Bid { points } => act(doudizhu::bid(points)?),
        Command::Play { cards, r#as } => act(doudizhu::play(&cards, r#as.as_deref(), game)?),
        Command::Pass => act(::doudizhu::Action::Pass),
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
            let kept = view.map(|view| view.setup.seats);
            let seats = seats.or(kept.filter(|kept| rules.seats().contains(kept)));
            let seats = seats.unwrap_or(rules.usual_seats());
            Intent::ChangeRules { rules, seats }
        }
        Command::Sit { seat } => Intent::Sit(seat),
    })
}
