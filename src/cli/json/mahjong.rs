use mahjong_rules::{Action, Deed, Side, Step, Tile, Tiles, View};
use rules::{Named, Seat};
use serde::{Deserialize, Serialize, Serializer};
use serde_json::Value;

use super::last_action::LastAction;
use crate::Failure;

/// A tile as `5m`. By itself a tile is serialised as a number.
#[derive(PartialEq)]
struct TileText(Tile);

impl Serialize for TileText {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(&self.0)
    }
}

#[derive(PartialEq, Serialize)]
pub(super) struct State {
    have_order: bool,
    hand: Option<Tiles>,
    drawn: Option<TileText>,
    waits: Vec<Wait>,
    choices: Vec<Choice>,
    log: Vec<LogEntry>,
    #[serde(flatten)]
    layout: Layout,
}

impl State {
    pub(super) fn of(view: &View, have_order: bool) -> State {
        // A forced action is not listed, since the host takes it for the seat.
        let mut actions = view.actions();
        actions.retain(|&action| Some(action) != view.forced());
        let tings = view.tings();
        let choice = |action: Action| {
            let ting = tings.iter().find(|it| action == Action::Ting(it.discard));
            Choice {
                command: action.into(),
                waits: ting.map(|ting| waits(&ting.waits)),
            }
        };
        let entry = |step: &Step| LogEntry {
            seat: step.seat,
            action: step.deed.into(),
        };
        State {
            have_order,
            hand: view.side().and_then(Side::hand),
            drawn: view.side().and_then(Side::drawn).map(TileText),
            waits: waits(&view.waits()),
            choices: actions.into_iter().map(choice).collect(),
            log: view.steps().iter().map(entry).collect(),
            layout: Layout::of(view, view.sides()),
        }
    }
}

/// With every tile face up.
#[derive(Serialize)]
pub(crate) struct Position {
    #[serde(flatten)]
    layout: Layout,
    #[serde(flatten)]
    last: Option<LastAction<Done>>,
}

impl Position {
    pub(super) fn of(end: &View, step: usize) -> Position {
        let own_side = |seat| end.rewound(step, Some(seat)).side().cloned();
        let sides: Vec<_> = Seat::all(end.seats()).filter_map(own_side).collect();
        let last = end.steps().iter().take(step).next_back();
        Position {
            layout: Layout::of(&end.rewound(step, None), &sides),
            last: last.map(|last| LastAction {
                seat: last.seat,
                action: last.deed.into(),
            }),
        }
    }
}

/// How the tiles lie, and how the hand ended.
#[derive(PartialEq, Serialize)]
struct Layout {
    banker: Seat,
    turn: Option<Seat>,
    wall: usize,
    offer: Option<Offer>,
    hands: Vec<Option<Tiles>>,
    counts: Vec<usize>,
    melds: Vec<Vec<Meld>>,
    discards: Vec<Vec<Option<TileText>>>,
    declared: Vec<bool>,
    win: Option<Win>,
    payments: Vec<Payment>,
}

impl Layout {
    fn of(view: &View, sides: &[Side]) -> Layout {
        let meld = |meld: &mahjong_rules::Meld| Meld {
            kind: meld.kind.name(),
            tile: meld.tile.map(TileText),
            from: meld.from.map(|supplier| supplier.seat),
        };
        let melds = |side: &Side| side.melds().iter().map(meld).collect();
        let discards = |side: &Side| {
            side.discards()
                .iter()
                .map(|it| it.tile.map(TileText))
                .collect()
        };
        let payment = |payment: mahjong_rules::Payment| Payment {
            to: payment.to,
            cause: payment.cause.name(),
            tile: TileText(payment.tile),
            payers: payment.payers,
            each: payment.each,
        };
        Layout {
            banker: view.banker(),
            turn: view.turn(),
            wall: view.wall(),
            offer: view.offer().map(|offer| Offer {
                from: offer.from.seat,
                tile: offer.tile.map(TileText),
                added: offer.added,
            }),
            hands: sides.iter().map(Side::hand).collect(),
            counts: sides.iter().map(Side::count).collect(),
            melds: sides.iter().map(melds).collect(),
            discards: sides.iter().map(discards).collect(),
            declared: sides.iter().map(Side::is_declared).collect(),
            win: view.win().map(|win| Win {
                seat: win.seat,
                tile: TileText(win.tile),
                from: win.from.map(|supplier| supplier.seat),
                patterns: win.patterns.iter().map(Named::name).collect(),
                base: win.base,
            }),
            payments: view.payments().into_iter().map(payment).collect(),
        }
    }
}

#[derive(PartialEq, Serialize)]
struct Offer {
    from: Seat,
    tile: Option<TileText>,
    added: bool,
}

#[derive(PartialEq, Serialize)]
struct Meld {
    kind: &'static str,
    tile: Option<TileText>,
    from: Option<Seat>,
}

#[derive(PartialEq, Serialize)]
struct Win {
    seat: Seat,
    tile: TileText,
    from: Option<Seat>,
    patterns: Vec<&'static str>,
    base: u8,
}

#[derive(PartialEq, Serialize)]
struct Payment {
    to: Seat,
    cause: &'static str,
    tile: TileText,
    payers: Vec<Seat>,
    each: i64,
}

#[derive(PartialEq, Serialize)]
struct Wait {
    tile: TileText,
    base: u8,
    unseen: u8,
}

fn waits(waits: &[mahjong_rules::Wait]) -> Vec<Wait> {
    let wait = |it: &mahjong_rules::Wait| Wait {
        tile: TileText(it.tile),
        base: it.base,
        unseen: it.unseen,
    };
    waits.iter().map(wait).collect()
}

#[derive(PartialEq, Serialize)]
struct LogEntry {
    seat: Seat,
    #[serde(flatten)]
    action: Done,
}

#[derive(PartialEq, Serialize)]
struct Done {
    r#do: &'static str,
    tile: Option<TileText>,
}

impl From<Deed> for Done {
    fn from(deed: Deed) -> Done {
        Done {
            r#do: deed.name(),
            tile: deed.tile().map(TileText),
        }
    }
}

#[derive(PartialEq, Serialize)]
struct Choice {
    #[serde(flatten)]
    command: Command,
    /// Only for a ting.
    #[serde(skip_serializing_if = "Option::is_none")]
    waits: Option<Vec<Wait>>,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Command {
    Discard { tile: String },
    Ting { tile: String },
    Gang { tile: String },
    Peng,
    Hu,
    Pass,
}

impl From<Action> for Command {
    fn from(action: Action) -> Command {
        match action {
            Action::Discard(tile) => Command::Discard {
                tile: tile.to_string(),
            },
            Action::Ting(tile) => Command::Ting {
                tile: tile.to_string(),
            },
            Action::Gang(tile) => Command::Gang {
                tile: tile.to_string(),
            },
            Action::Peng => Command::Peng,
            Action::Hu => Command::Hu,
            Action::Pass => Command::Pass,
        }
    }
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
        let choices = serde_json::to_value(State::of(&view, true).choices).unwrap();
        let ting = r#"{"do": "ting", "tile": "7z", "waits": [
            {"tile": "6m", "base": 6, "unseen": 4},
            {"tile": "9m", "base": 9, "unseen": 4}
        ]}"#;
        let ting: Value = ting.parse().unwrap();
        let choices = choices.as_array().unwrap();
        assert!(choices.contains(&ting));
        let read = choices.iter().map(|choice| action(choice).unwrap());
        assert_eq!(Vec::from_iter(read), view.actions());
    }
}
