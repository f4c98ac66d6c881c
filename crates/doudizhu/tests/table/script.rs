//! Hands and actions as short strings.

use doudizhu_rules::{
    Action, Bid, Cards, Hand, Notice, Refusal, Rules, StartPosition, Variant, Word,
};
use rules::{Game, Named, Pile, Seat};

pub(crate) fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

/// The classic rules, changed by settings such as `wild=on cap=8`.
pub(crate) fn house(settings: &str) -> Rules {
    let set = |rules: Rules, setting: &str| {
        let (name, value) = setting.split_once('=').unwrap();
        rules.with(name, value).unwrap()
    };
    settings.split_whitespace().fold(Rules::CLASSIC, set)
}

/// Seat 0 bids first. Seat 2 gets the cards that are not named. Eights are wild if any are.
pub(crate) fn start(rules: Rules, first: &str, second: &str, kitty: &str) -> StartPosition {
    let mut left = Pile::DECK;
    let [first, second, kitty] = [first, second, kitty].map(|text| {
        let pile = text.parse::<Cards>().unwrap().pick_from(left).unwrap();
        left = left - pile;
        pile
    });
    StartPosition {
        rules,
        hands: vec![first, second, left],
        kitty,
        first_bidder: Seat::FIRST,
        last_chance: false,
        wild: rules.wild.then(|| "8".parse().unwrap()),
    }
}

pub(crate) fn stacked(first: &str, second: &str, kitty: &str) -> Hand {
    Hand::new(start(Rules::CLASSIC, first, second, kitty)).unwrap()
}

/// Seat 2 holds 9TTTJJJQQQKKKAAA2.
pub(crate) fn strong_start(rules: Rules) -> StartPosition {
    start(rules, "33334567899TJQKBR", "44455566677788822", "9A2")
}

pub(crate) fn under(rules: Rules) -> Hand {
    Hand::new(strong_start(rules)).unwrap()
}

pub(crate) fn strong_first_seat() -> Hand {
    under(Rules::CLASSIC)
}

/// `b2` bids 2, `-` passes, `rob` is a word, `38=33` is a reading, and anything else is cards.
/// The first seat that is waited for acts, unless the word starts with a seat, as in `1:open`.
pub(crate) fn act(hand: &mut Hand, word: &str) -> Result<Vec<(Seat, Notice)>, Refusal> {
    let waited = Seat::all(Seat::MAX).find(|&seat| hand.waits_for(seat));
    let (actor, word) = match word.split_once(':') {
        Some((actor, word)) => (seat(actor.parse().unwrap()), word),
        None => (waited.unwrap_or(Seat::FIRST), word),
    };
    let pile = |text: &str| {
        let wanted: Cards = Variant::Four.read(text).unwrap();
        let held = wanted.pick_from(hand.view(Some(actor)).hand());
        held.or(wanted.pick_from(Pile::TWO_DECKS)).unwrap()
    };
    let action = if let Some(said) = Word::ALL.into_iter().find(|it| it.name() == word) {
        Action::Say(said)
    } else if let Some(points) = word.strip_prefix('b') {
        Action::Bid(Bid::of(points.parse().unwrap()).unwrap())
    } else if let Some((cards, reading)) = word.split_once('=') {
        let (cards, reading) = (pile(cards), reading.parse().unwrap());
        Action::IamIsBiggestAs { cards, reading }
    } else if word == "-" {
        Action::Pass
    } else {
        Action::IamIsBiggest { cards: pile(word) }
    };
    hand.apply(actor, &action)
}

pub(crate) fn after(mut hand: Hand, script: &str) -> Hand {
    for word in script.split_whitespace() {
        act(&mut hand, word).unwrap_or_else(|refusal| panic!("{word}: {refusal:?}"));
    }
    hand
}
