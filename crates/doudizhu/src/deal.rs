//! From a seed to the cards. Peers recompute this, so a test pins it.

use rules::{Card, Deal, Dice, Pile};

use crate::{DEALT, Dealing, Rank, Rules, SEATS, StartPosition};

/// After this many deals thrown in, the next one is played whatever the bids.
const MOST_REDEALS: u8 = 2;
/// All the mixing that a clumped deck gets.
const SWAPS: usize = 6;
/// The cards that a seat gets at each round of a clumped deal.
const PACKETS: [usize; 3] = [6, 6, 5];

pub(crate) fn deal(rules: &Rules, deal: &Deal) -> StartPosition {
    let (mut deck, mut dice) = (Card::deck(), deal.seed.dice());
    dice.shuffle(&mut deck);
    let (hands, kitty) = match rules.deal {
        Dealing::Shuffled => in_packets(deck, &[DEALT]),
        Dealing::Clumped => clumped(deck, &mut dice),
    };
    let wild = Rank::new(dice.below(Rank::TWO.index() + 1));
    StartPosition {
        rules: *rules,
        hands,
        kitty,
        first_bidder: deal.opener.after(0, SEATS),
        last_chance: deal.redeals >= MOST_REDEALS,
        wild: wild.filter(|_| rules.wild),
    }
}

/// The hands, and the kitty that is left.
pub(crate) fn in_packets(deck: [Card; Card::COUNT], packets: &[usize]) -> ([Pile; SEATS], Pile) {
    let (mut deck, mut hands) = (deck.into_iter(), [Pile::EMPTY; SEATS]);
    for &size in packets {
        for hand in &mut hands {
            *hand = *hand | deck.by_ref().take(size).collect();
        }
    }
    (hands, deck.collect())
}

/// Each rank lies together, as after a hand that nobody shuffled.
fn clumped(mut deck: [Card; Card::COUNT], dice: &mut Dice) -> ([Pile; SEATS], Pile) {
    let mut places: [usize; Rank::COUNT] = std::array::from_fn(|place| place);
    dice.shuffle(&mut places);
    deck.sort_by_key(|&card| places[Rank::of(card).index()]);
    for _ in 0..SWAPS {
        deck.swap(dice.below(Card::COUNT), dice.below(Card::COUNT));
    }
    deck.rotate_left(dice.below(Card::COUNT));
    let (mut hands, kitty) = in_packets(deck, &PACKETS);
    // The hands go to random seats, in case the order of the packets favours one.
    dice.shuffle(&mut hands);
    (hands, kitty)
}
