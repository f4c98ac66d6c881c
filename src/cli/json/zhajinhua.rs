use rules::{Named, Seat};
use serde::Deserialize;
use serde_json::{Value, json};
use zhajinhua_rules::{Action, Deed, Step, View};

use super::joined;
use crate::Failure;

pub(super) fn state(view: &View) -> Value {
    let choice = |action| joined(command(action), json!({"cost": view.cost(action)}));
    let mut own = json!({
        "hand": view.hand().map(|hand| hand.to_string()),
        "category": view.hand().map(|hand| hand.category().name()),
        "hands": hands(view),
        "choices": view.actions().into_iter().map(choice).collect::<Value>(),
        "log": view.steps().iter().map(logged).collect::<Value>(),
    });
    if !view.record().is_over() {
        own["phase"] = "betting".into();
    }
    joined(table(view), own)
}

/// With every hand that `end` reveals.
pub(super) fn step(end: &View, step: usize) -> Value {
    let view = end.rewound(step, None);
    let mut fields = joined(table(&view), json!({"hands": hands(end)}));
    if let Some(last) = view.steps().last() {
        fields["seat"] = json!(last.seat);
        fields["action"] = deed(last);
    }
    fields
}

/// What everybody sees.
fn table(view: &View) -> Value {
    let record = view.record();
    let players = || record.players().iter();
    json!({
        "dealer": record.dealer(),
        "turn": record.turn(),
        "round": record.round(),
        "stake": record.stake(),
        "pot": record.pot(),
        "looked": players().map(|player| player.has_looked).collect::<Value>(),
        "standing": players().map(|player| player.standing.name()).collect::<Value>(),
        "paid": players().map(|player| player.paid).collect::<Value>(),
        "winners": view.winners(),
    })
}

fn hands(view: &View) -> Value {
    let text = |seat| Some(view.hand_of(seat)?.to_string());
    Seat::all(view.seats()).map(text).collect()
}

fn logged(step: &Step) -> Value {
    joined(deed(step), json!({"seat": step.seat, "round": step.round}))
}

fn deed(step: &Step) -> Value {
    let mut deed = joined(command(step.deed.action()), json!({"cost": step.paid}));
    if let Deed::Compare { won, .. } = step.deed {
        deed["won"] = won.into();
    }
    deed
}

pub(super) fn command(action: Action) -> Value {
    let details = match action {
        Action::Raise(stake) => json!({"stake": stake}),
        Action::Compare(with) => json!({"with": with}),
        Action::Look | Action::Fold | Action::Call => json!({}),
    };
    joined(json!({"do": action.name()}), details)
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Command {
    Look,
    Fold,
    Call,
    Raise { stake: i64 },
    Compare { with: Seat },
}

pub(super) fn action(command: &Value) -> Result<Action, Failure> {
    Ok(match Command::deserialize(command)? {
        Command::Look => Action::Look,
        Command::Fold => Action::Fold,
        Command::Call => Action::Call,
        // However wild the number, the host says whether it is too low or too high.
        Command::Raise { stake } => Action::Raise(stake.clamp(0, u8::MAX.into()) as u8),
        Command::Compare { with } => Action::Compare(with),
    })
}
