//! From a seed to the cards. Peers recompute this, so a test pins it.

use rules::{Card, Deal, Dice, Pile};

use crate::{Dealing, Rank, Rules, StartPosition, Variant};

/// After this many deals thrown in, the next one is played whatever the bids.
const MOST_REDEALS: u8 = 2;
/// A clumped deck gets no more mixing than one swap for this many cards.
const CARDS_PER_SWAP: usize = 9;
/// The most cards that a seat gets at each round of a clumped deal.
const PACKET: usize = 6;

pub(crate) fn deal(rules: &Rules, deal: &Deal) -> StartPosition {
    let (variant, mut dice) = (rules.variant, deal.seed.dice());
    let mut deck: Vec<_> = variant.deck().iter().collect();
    dice.shuffle(&mut deck);
    let (hands, kitty) = match rules.deal {
        Dealing::Shuffled => in_packets(variant, &deck, variant.dealt()),
        Dealing::Clumped => clumped(variant, &mut deck, &mut dice),
    };
    let lowest = variant.lowest().index();
    let wild = Rank::new(lowest + dice.below(Rank::SMALL_JOKER.index() - lowest));
    StartPosition {
        rules: *rules,
        hands,
        kitty,
        first_bidder: deal.opener.after(0, variant.seats()),
        last_chance: deal.redeals >= MOST_REDEALS,
        wild: wild.filter(|_| rules.wild),
    }
}

/// The hands, dealt `packet` cards at a time, and the kitty that follows them.
pub(crate) fn in_packets(variant: Variant, deck: &[Card], packet: usize) -> (Vec<Pile>, Pile) {
    let (mut deck, mut hands) = (deck.iter().copied(), vec![Pile::EMPTY; variant.seats()]);
    for given in (0..variant.dealt()).step_by(packet) {
        for hand in &mut hands {
            *hand = *hand
                | deck
                    .by_ref()
                    .take(packet.min(variant.dealt() - given))
                    .collect();
        }
    }
    (hands, deck.take(variant.kitty()).collect())
}

/// Each rank lies together, as after a hand that nobody shuffled.
fn clumped(variant: Variant, deck: &mut [Card], dice: &mut Dice) -> (Vec<Pile>, Pile) {
    let mut places: [usize; Rank::COUNT] = std::array::from_fn(|place| place);
    dice.shuffle(&mut places);
    deck.sort_by_key(|&card| places[Rank::of(card).index()]);
    let size = deck.len();
    for _ in 0..size / CARDS_PER_SWAP {
        deck.swap(dice.below(size), dice.below(size));
    }
    deck.rotate_left(dice.below(size));
    let (mut hands, kitty) = in_packets(variant, deck, PACKET);
    // The hands go to random seats, in case the order of the packets favours one.
    dice.shuffle(&mut hands);
    (hands, kitty)
}
