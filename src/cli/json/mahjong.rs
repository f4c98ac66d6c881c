use mahjong_rules::{Action, Deed, Meld, Payment, Phase, Side, Step, Tile, View, Wait, Win};
use rules::{Named, Seat};
use serde::Deserialize;
use serde_json::{Value, json};

use super::joined;
use crate::Failure;

fn text(tiles: Option<impl ToString>) -> Value {
    tiles.map(|tiles| tiles.to_string()).into()
}

pub(super) fn state(view: &View) -> Value {
    // What is forced is no choice: the host does it.
    let mut actions = view.actions();
    actions.retain(|&action| Some(action) != view.forced());
    let tings = view.tings();
    let choice = |&action: &Action| {
        let ting = tings.iter().find(|it| action == Action::Ting(it.discard));
        let waits = ting.map(|ting| json!({"waits": waits(&ting.waits)}));
        joined(command(action), waits.into())
    };
    let logged = |step: &Step| joined(deed(step.deed), json!({"seat": step.seat}));
    let mut own = json!({
        "hand": text(view.side().and_then(Side::hand)),
        "drawn": text(view.side().and_then(Side::drawn)),
        "waits": waits(&view.waits()),
        "choices": actions.iter().map(choice).collect::<Value>(),
        "log": view.steps().iter().map(logged).collect::<Value>(),
    });
    match view.phase() {
        Phase::Draw(_) | Phase::Turn(_) | Phase::AfterPeng(_) => own["phase"] = "discarding".into(),
        Phase::Claims(_) => own["phase"] = "claiming".into(),
        Phase::Over => {}
    }
    joined(table(view, view.sides()), own)
}

/// With every tile face up.
pub(super) fn step(end: &View, step: usize) -> Value {
    let own_side = |seat| end.rewound(step, Some(seat)).side().cloned();
    let sides: Vec<_> = Seat::all(end.seats()).filter_map(own_side).collect();
    let mut fields = table(&end.rewound(step, None), &sides);
    if let Some(last) = end.steps().iter().take(step).next_back() {
        fields["seat"] = json!(last.seat);
        fields["action"] = deed(last.deed);
    }
    fields
}

fn table(view: &View, sides: &[Side]) -> Value {
    let by_seat = |of: fn(&Side) -> Value| sides.iter().map(of).collect::<Value>();
    json!({
        "banker": view.banker(),
        "turn": view.turn(),
        "wall": view.wall(),
        "offer": view.offer().map(|it| json!({"from": it.from.seat, "tile": text(it.tile), "added": it.added})),
        "hands": by_seat(|side| text(side.hand())),
        "counts": by_seat(|side| side.count().into()),
        "melds": by_seat(|side| side.melds().iter().map(meld).collect()),
        "discards": by_seat(|side| side.discards().iter().map(|it| text(it.tile)).collect()),
        "declared": by_seat(|side| side.is_declared().into()),
        "win": view.win().map(win),
        "payments": view.payments().iter().map(payment).collect::<Value>(),
    })
}

fn waits(waits: &[Wait]) -> Value {
    let wait =
        |it: &Wait| json!({"tile": it.tile.to_string(), "base": it.base, "unseen": it.unseen});
    waits.iter().map(wait).collect()
}

fn meld(meld: &Meld) -> Value {
    let from = meld.from.map(|supplier| supplier.seat);
    json!({"kind": meld.kind.name(), "tile": text(meld.tile), "from": from})
}

fn win(win: &Win) -> Value {
    json!({
        "seat": win.seat,
        "tile": win.tile.to_string(),
        "from": win.from.map(|supplier| supplier.seat),
        "patterns": win.patterns.iter().map(|pattern| pattern.name()).collect::<Value>(),
        "base": win.base,
    })
}

fn payment(payment: &Payment) -> Value {
    json!({
        "to": payment.to,
        "cause": payment.cause.name(),
        "tile": payment.tile.to_string(),
        "payers": payment.payers,
        "each": payment.each,
    })
}

fn deed(deed: Deed) -> Value {
    let name = match deed {
        Deed::Draw(_) => "draw",
        Deed::Discard(_) => "discard",
        Deed::Ting(_) => "ting",
        Deed::Peng(_) => "peng",
        Deed::Gang(_) => "gang",
        Deed::AddedGang(_) => "added_gang",
        Deed::ConcealedGang(_) => "concealed_gang",
        Deed::Hu(_) => "hu",
        Deed::WallEmpty => "wall_empty",
    };
    json!({"do": name, "tile": text(deed.tile())})
}

pub(super) fn command(action: Action) -> Value {
    let with = |name, tile: Tile| json!({"do": name, "tile": tile.to_string()});
    match action {
        Action::Discard(tile) => with("discard", tile),
        Action::Ting(tile) => with("ting", tile),
        Action::Gang(tile) => with("gang", tile),
        Action::Peng => json!({"do": "peng"}),
        Action::Hu => json!({"do": "hu"}),
        Action::Pass => json!({"do": "pass"}),
    }
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
enum Command {
    Discard { tile: String },
    Ting { tile: String },
    Gang { tile: String },
    Peng,
    Hu,
    Pass,
}

pub(super) fn action(command: &Value) -> Result<Action, Failure> {
    Ok(match Command::deserialize(command)? {
        Command::Discard { tile } => Action::Discard(tile.parse()?),
        Command::Ting { tile } => Action::Ting(tile.parse()?),
        Command::Gang { tile } => Action::Gang(tile.parse()?),
        Command::Peng => Action::Peng,
        Command::Hu => Action::Hu,
        Command::Pass => Action::Pass,
    })
}

#[cfg(test)]
mod tests {
    use mahjong_rules::{Hand, Rules};
    use rules::Game;

    use super::*;

    #[test]
    fn a_ting_shows_its_waits_and_every_choice_reads_back() {
        let dealt = ["12378m456p789s11z", "1469m258p369s234z"].map(|it| it.parse().unwrap());
        let drawn = ["7z".parse().unwrap()];
        let hand = Hand::stacked(Rules::STANDARD, Seat::FIRST, &dealt, &drawn, &[]).unwrap();
        let view = hand.view(Some(Seat::FIRST));
        let choices = state(&view)["choices"].take();
        let waits = json!([
            {"tile": "6m", "base": 6, "unseen": 4},
            {"tile": "9m", "base": 9, "unseen": 4},
        ]);
        let ting = json!({"do": "ting", "tile": "7z", "waits": waits});
        let choices = choices.as_array().unwrap();
        assert!(choices.contains(&ting));
        let read = choices.iter().map(|choice| action(choice).unwrap());
        assert_eq!(Vec::from_iter(read), view.actions());
    }
}
