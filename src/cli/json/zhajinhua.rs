use rules::{Named, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;
use zhajinhua_rules::{Action, Deed, Step, View};

use super::last_action::LastAction;
use crate::Failure;

#[derive(PartialEq, Serialize)]
pub(super) struct State {
    have_order: bool,
    hand: Option<String>,
    category: Option<&'static str>,
    hands: Vec<Option<String>>,
    choices: Vec<Priced>,
    log: Vec<LogEntry>,
    #[serde(flatten)]
    public: Public,
}

impl State {
    pub(super) fn of(view: &View, have_order: bool) -> State {
        let choice = |action: Action| Priced {
            command: action.into(),
            cost: view.cost(action),
            won: None,
        };
        let entry = |step: &Step| LogEntry {
            seat: step.seat,
            round: step.round,
            action: step.into(),
        };
        State {
            have_order,
            hand: view.hand().map(|hand| hand.to_string()),
            category: view.hand().map(|hand| hand.category().name()),
            hands: hands(view),
            choices: view.actions().into_iter().map(choice).collect(),
            log: view.steps().iter().map(entry).collect(),
            public: Public::of(view),
        }
    }
}

/// With every hand that the replay reveals.
#[derive(Serialize)]
pub(crate) struct Position {
    hands: Vec<Option<String>>,
    #[serde(flatten)]
    public: Public,
    #[serde(flatten)]
    last: Option<LastAction<Priced>>,
}

impl Position {
    pub(super) fn of(end: &View, step: usize) -> Position {
        let view = end.rewound(step, None);
        Position {
            hands: hands(end),
            public: Public::of(&view),
            last: view.steps().last().map(|last| LastAction {
                seat: last.seat,
                action: last.into(),
            }),
        }
    }
}

fn hands(view: &View) -> Vec<Option<String>> {
    let text = |seat| Some(view.hand_of(seat)?.to_string());
    Seat::all(view.seats()).map(text).collect()
}

/// What everybody sees.
#[derive(PartialEq, Serialize)]
struct Public {
    dealer: Seat,
    turn: Option<Seat>,
    round: u8,
    stake: u8,
    pot: u32,
    looked: Vec<bool>,
    standing: Vec<&'static str>,
    paid: Vec<u32>,
    winners: Vec<Seat>,
}

impl Public {
    fn of(view: &View) -> Public {
        let record = view.record();
        let players = || record.players().iter();
        Public {
            dealer: record.dealer(),
            turn: record.turn(),
            round: record.round(),
            stake: record.stake(),
            pot: record.pot(),
            looked: players().map(|player| player.has_looked).collect(),
            standing: players().map(|player| player.standing.name()).collect(),
            paid: players().map(|player| player.paid).collect(),
            winners: view.winners(),
        }
    }
}

#[derive(PartialEq, Serialize)]
struct LogEntry {
    seat: Seat,
    round: u8,
    #[serde(flatten)]
    action: Priced,
}

/// An action that is open to the seat or was taken, with its cost.
#[derive(PartialEq, Serialize)]
struct Priced {
    #[serde(flatten)]
    command: Command,
    cost: u32,
    /// Only for a comparison that was made.
    #[serde(skip_serializing_if = "Option::is_none")]
    won: Option<bool>,
}

impl From<&Step> for Priced {
    fn from(step: &Step) -> Priced {
        Priced {
            command: step.deed.action().into(),
            cost: step.paid,
            won: match step.deed {
                Deed::Compare { won, .. } => Some(won),
                _ => None,
            },
        }
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Command {
    Look,
    Fold,
    Call,
    Raise { stake: i64 },
    Compare { with: Seat },
}

impl From<Action> for Command {
    fn from(action: Action) -> Command {
        match action {
            Action::Look => Command::Look,
            Action::Fold => Command::Fold,
            Action::Call => Command::Call,
            Action::Raise(stake) => Command::Raise {
                stake: stake.into(),
            },
            Action::Compare(with) => Command::Compare { with },
        }
    }
}

pub(super) fn action(command: &Value) -> Result<Action, Failure> {
    Ok(match Command::deserialize(command)? {
        Command::Look => Action::Look,
        Command::Fold => Action::Fold,
        Command::Call => Action::Call,
        // Any number goes to the host, which says whether it is too low or too high.
        Command::Raise { stake } => Action::Raise(stake.clamp(0, u8::MAX.into()) as u8),
        Command::Compare { with } => Action::Compare(with),
    })
}
