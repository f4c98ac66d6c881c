//! Hands and actions as short strings.

use rules::{Dice, Game, Seat};
use zhajinhua_rules::{Action, Hand, Refusal, Rules, Three, View};

pub(crate) const PLAIN: Rules = Rules {
    two_three_five: false,
};

pub(crate) fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

pub(crate) fn three(text: &str) -> Three {
    text.parse().unwrap()
}

/// The last seat deals, so seat 0 acts first.
pub(crate) fn under(rules: Rules, hands: &str) -> Hand {
    let hands: Vec<_> = hands.split_whitespace().map(three).collect();
    Hand::stacked(rules, &hands, seat(hands.len() - 1)).unwrap()
}

pub(crate) fn stacked(hands: &str) -> Hand {
    under(Rules::STANDARD, hands)
}

/// Each seat is stronger than the next.
pub(crate) fn descending() -> Hand {
    stacked("AsAhAc KsKh2c 9s7h4c")
}

/// `look`, `fold`, `call`, `r4` raises to 4 and `v2` compares with seat 2. The seat whose turn it
/// is acts, unless the word starts with a seat, as in `1:look`.
pub(crate) fn act(hand: &mut Hand, word: &str) -> Result<(), Refusal> {
    let (actor, word) = match word.split_once(':') {
        Some((actor, word)) => (seat(actor.parse().unwrap()), word),
        None => (hand.view(None).record().turn().unwrap_or(seat(0)), word),
    };
    let action = match (word, word.split_at(1)) {
        ("look", _) => Action::Look,
        ("fold", _) => Action::Fold,
        ("call", _) => Action::Call,
        (_, ("r", stake)) => Action::Raise(stake.parse().unwrap()),
        (_, ("v", with)) => Action::Compare(seat(with.parse().unwrap())),
        _ => panic!("{word} is no action"),
    };
    hand.apply(actor, &action).map(drop)
}

pub(crate) fn after(mut hand: Hand, script: &str) -> Hand {
    for word in script.split_whitespace() {
        act(&mut hand, word).unwrap_or_else(|refusal| panic!("{word}: {refusal:?}"));
    }
    hand
}

/// Everybody calls until the hands are shown.
pub(crate) fn called_down(mut hand: Hand) -> Hand {
    while hand.outcome().is_none() {
        act(&mut hand, "call").unwrap();
    }
    hand
}

pub(crate) fn scores(hand: &Hand) -> Vec<i64> {
    hand.view(None).scores().unwrap()
}

pub(crate) fn bytes(value: &impl serde::Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard()).unwrap()
}

pub(crate) fn decoded(bytes: &[u8]) -> Option<View> {
    let config = bincode::config::standard().with_limit::<4096>();
    let view = bincode::serde::decode_from_slice(bytes, config);
    view.ok().map(|(view, _)| view)
}

/// Often legal and often not. The higher `patience` is, the longer the hands last.
pub(crate) fn any_action(patience: usize, dice: &mut Dice) -> Action {
    match dice.below(patience + 8) {
        0 => Action::Fold,
        1 | 2 => Action::Look,
        3 | 4 => Action::Raise(dice.below(13) as u8),
        5..8 => Action::Compare(seat(dice.below(Seat::MAX))),
        _ => Action::Call,
    }
}
