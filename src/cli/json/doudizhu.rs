use doudizhu_rules::{
    Action, Bid, Cards, Flags, Hand, Phase, Play, Rank, Said, Turn, Variant, View, Word,
};
use rules::{Game, Named, Pile, Seat};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::last_action::LastAction;
use crate::Failure;

#[derive(Default, PartialEq, Serialize)]
pub(super) struct State {
    have_order: bool,
    is_biggest: bool,
    landlord: Option<Seat>,
    turn: Option<Seat>,
    waiting: Vec<Seat>,
    hand: Cards,
    hands: Vec<Option<Cards>>,
    counts: Vec<usize>,
    needs: Vec<usize>,
    kitty: Cards,
    wild: Option<Rank>,
    bid: u8,
    stake: i64,
    said: Vec<(Seat, Heard)>,
    plays: Vec<Cards>,
    to_beat: Cards,
    choices: Vec<Choice>,
}

/// A [`Said`]: the points of a bid, or a word.
#[derive(PartialEq, Serialize)]
#[serde(untagged)]
enum Heard {
    Bid(u8),
    Word(&'static str),
}

impl State {
    pub(super) fn undealt(variant: Variant, flags: Flags) -> State {
        State {
            hands: vec![None; variant.seats()],
            counts: vec![0; variant.seats()],
            needs: vec![0; variant.seats()],
            have_order: flags.have_order,
            is_biggest: flags.is_biggest,
            ..State::default()
        }
    }

    pub(super) fn of(view: &View, flags: Flags) -> State {
        let record = view.record();
        let to_beat = record
            .to_beat()
            .filter(|_| record.phase() == Phase::Playing);
        let heard = |&(seat, said): &(Seat, Said)| match said {
            Said::Bid(bid) => (seat, Heard::Bid(bid.points())),
            Said::Word(word) => (seat, Heard::Word(word.name())),
            Said::Sealed => (seat, Heard::Word("sealed")),
        };
        let played = |turn: &Turn| turn.laid.map_or(Cards::NONE, |laid| laid.cards.into());
        State {
            have_order: flags.have_order,
            is_biggest: flags.is_biggest,
            landlord: record.landlord(),
            turn: record.turn(),
            waiting: record
                .all_seats()
                .filter(|&seat| record.waits_for(seat))
                .collect(),
            hand: view.hand().into(),
            hands: record
                .all_seats()
                .map(|seat| view.hand_of(seat).map(Cards::from))
                .collect(),
            counts: record.all_seats().map(|seat| record.count(seat)).collect(),
            needs: record.all_seats().map(|seat| record.needs(seat)).collect(),
            kitty: view.kitty().into(),
            wild: record.wild(),
            bid: record.highest_bid().points(),
            stake: record.stake().points(),
            said: record.said().iter().map(heard).collect(),
            plays: record.turns().iter().map(played).collect(),
            to_beat: to_beat.map_or(Cards::NONE, Play::cards),
            choices: view.choices().into_iter().map(Choice::from).collect(),
        }
    }
}

/// With every hand face up.
#[derive(Serialize)]
pub(crate) struct Position {
    hands: Vec<Cards>,
    landlord: Option<Seat>,
    kitty: Cards,
    wild: Option<Rank>,
    #[serde(flatten)]
    last: Option<LastAction<Choice>>,
}

impl Position {
    pub(super) fn of(end: &View, step: usize) -> Position {
        let start = end.start().expect("a replay's hand is over");
        let mut hand = Hand::new(start).expect("a view is of a legal deal");
        let mut last = None;
        for (seat, action) in end.record().actions().into_iter().take(step) {
            (hand.apply(seat, &action)).expect("a view is of legal actions");
            last = Some(LastAction {
                seat,
                action: action.into(),
            });
        }
        let view = hand.view(None);
        Position {
            hands: view
                .record()
                .all_seats()
                .map(|seat| hand.view(Some(seat)).hand().into())
                .collect(),
            landlord: view.record().landlord(),
            kitty: hand.view(view.record().landlord()).kitty().into(),
            wild: view.record().wild(),
            last,
        }
    }
}

/// The line that asks for an action.
#[derive(PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Choice {
    Command(Command),
    Word { r#do: &'static str },
}

/// Beside these, each [`Word`] is a command.
#[derive(PartialEq, Serialize, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Command {
    Bid {
        points: u8,
    },
    Play {
        cards: String,
        #[serde(skip_serializing_if = "Option::is_none")]
        r#as: Option<String>,
    },
    Pass,
}

impl From<Action> for Choice {
    fn from(action: Action) -> Choice {
        let play = |cards: Pile, reading: Option<Cards>| Command::Play {
            cards: Cards::from(cards).to_string(),
            r#as: reading.map(|reading| reading.to_string()),
        };
        Choice::Command(match action {
            Action::Say(word) => return Choice::Word { r#do: word.name() },
            Action::Bid(bid) => Command::Bid {
                points: bid.points(),
            },
            Action::IamIsBiggest { cards } => play(cards, None),
            Action::IamIsBiggestAs { cards, reading } => play(cards, Some(reading)),
            Action::Pass => Command::Pass,
        })
    }
}

pub(super) fn action(command: &Value, variant: Variant, hand: Pile) -> Result<Action, Failure> {
    if let Some(&word) = Word::ALL.iter().find(|word| command["do"] == word.name()) {
        return Ok(Action::Say(word));
    }
    Ok(match Command::deserialize(command)? {
        Command::Bid { points } => {
            Action::Bid(Bid::of(points).ok_or("a bid is 1, 2 or 3, or 0 to pass")?)
        }
        Command::Play { cards, r#as } => play(variant.read(&cards)?, r#as.as_deref(), hand)?,
        Command::Pass => Action::Pass,
    })
}

/// Cards that the seat does not hold are sent anyway, so that every refusal comes from the host.
fn play(wanted: Cards, reading: Option<&str>, hand: Pile) -> Result<Action, Failure> {
    let cards = wanted.pick_from(hand).or(wanted.pick_from(Pile::TWO_DECKS));
    let cards = cards.unwrap_or_default();
    Ok(match reading {
        Some(reading) => Action::IamIsBiggestAs {
            cards,
            reading: reading.parse()?,
        },
        None => Action::IamIsBiggest { cards },
    })
}
