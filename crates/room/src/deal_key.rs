//! The host's secret for one deal: how it and the coins make the cards, and how the host proves that
//! afterwards without showing a card that the rules keep hidden.

use games::{Hand, Rules, View};
use rules::{Deal, Dice, Game, Seed, Shown};
use serde::{Deserialize, Serialize};

use crate::shuffle::Round;
use crate::token::Token;

/// No game's deck is larger.
const MOST_CARDS: usize = 136;

/// It is in no file, and in no message but a leaving host's to the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DealKey(pub(crate) Token);

/// For one viewer of a scored hand.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Proof {
    /// Of a game whose end shows every card.
    Key(DealKey),
    /// The host's deck, in the order that it committed to.
    Deck(Vec<DeckPlace>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum DeckPlace {
    /// A card and its salt.
    Open(u8, Token),
    /// The hash of those.
    Closed(Token),
}

impl DeckPlace {
    pub(crate) fn hash(self) -> Token {
        match self {
            DeckPlace::Open(card, salt) => Token::hash("card", [&[card][..], &salt.0]),
            DeckPlace::Closed(hash) => hash,
        }
    }

    fn card(self) -> Option<u8> {
        match self {
            DeckPlace::Open(card, _) => Some(card),
            DeckPlace::Closed(_) => None,
        }
    }
}

fn hash_of(deck: &[DeckPlace]) -> Token {
    Token::hash("deck", deck.iter().map(|place| place.hash().0))
}

/// The deal of a round whose coins are in.
fn deal_of(rules: &Rules, round: &Round, seed: Token) -> Deal {
    let (seed, seats) = (Seed(seed.0), round.parts.len() as u8);
    Deal {
        seed,
        seats,
        opener: (round.opener).unwrap_or_else(|| Hand::first_opener(rules, seed, seats)),
        redeals: round.redeals,
    }
}

/// For each place of the deck as it is dealt, the place in the host's deck that the coins move there.
fn sources(round: &Round, cards: usize) -> Vec<usize> {
    let mut places = Vec::from_iter(0..cards);
    Seed(round.mixed_coins().0).dice().shuffle(&mut places);
    places
}

impl DealKey {
    pub(crate) fn draw(dice: &mut Dice) -> DealKey {
        DealKey(Token::draw(dice))
    }

    /// Binds the host before it learns any coin.
    pub(crate) fn commitment(self, rules: &Rules) -> Token {
        match self.deck(rules) {
            Some(deck) => hash_of(&deck),
            None => Token::hash("key", [self.0.0]),
        }
    }

    /// `None` for a game whose end shows every card.
    fn deck(self, rules: &Rules) -> Option<Vec<DeckPlace>> {
        let mut cards = rules.hidden_deck()?;
        let mut dice = Seed(Token::hash("order", [self.0.0]).0).dice();
        dice.shuffle(&mut cards);
        let salted = |card| DeckPlace::Open(card, Token::draw(&mut dice));
        Some(cards.into_iter().map(salted).collect())
    }

    fn seeded_deal(self, rules: &Rules, round: &Round) -> Deal {
        let seed = Token::hash("seed", [self.0.0, round.mixed_coins().0]);
        deal_of(rules, round, seed)
    }

    pub(crate) fn deal(self, rules: &Rules, round: &Round) -> Hand {
        let Some(deck) = self.deck(rules) else {
            return Hand::deal(rules, &self.seeded_deal(rules, round));
        };
        let moved = sources(round, deck.len()).into_iter();
        let cards: Vec<_> = moved.filter_map(|source| deck[source].card()).collect();
        Hand::from_deck(rules, &deal_of(rules, round, round.mixed_coins()), &cards)
            .expect("it is the game's own deck")
    }

    /// `view` must be of a scored hand.
    pub(crate) fn proof(self, round: &Round, view: &View) -> Proof {
        let Some(deck) = self.deck(&view.rules()) else {
            return Proof::Key(self);
        };
        let sources = sources(round, deck.len());
        let mut shown: Vec<_> = deck.iter().map(|it| DeckPlace::Closed(it.hash())).collect();
        for place in view.shown().into_iter().flat_map(|group| group.places) {
            shown[sources[place]] = deck[sources[place]];
        }
        Proof::Deck(shown)
    }
}

impl Proof {
    pub(crate) fn is_sound(&self) -> bool {
        !matches!(self, Proof::Deck(deck) if deck.len() > MOST_CARDS)
    }

    /// Whether every card in `view`, and who opened, follows from the commitment and the coins.
    pub(crate) fn proves(&self, round: &Round, view: &View) -> bool {
        let rules = view.rules();
        match (self, rules.hidden_deck()) {
            (Proof::Key(key), None) => {
                key.commitment(&rules) == round.commitment
                    && view.follows(&key.seeded_deal(&rules, round))
            }
            (Proof::Deck(deck), Some(cards)) if deck.len() == cards.len() => {
                let sources = sources(round, deck.len());
                let lies_there = |group: Shown| {
                    let card = |place: usize| deck[*sources.get(place)?].card();
                    let cards: Option<Vec<_>> = group.places.clone().map(card).collect();
                    cards.is_some_and(|cards| Shown::at(group.places.start, cards) == group)
                };
                hash_of(deck) == round.commitment
                    && view.opener() == deal_of(&rules, round, round.mixed_coins()).opener
                    && view.shown().into_iter().all(lies_there)
            }
            _ => false,
        }
    }
}
