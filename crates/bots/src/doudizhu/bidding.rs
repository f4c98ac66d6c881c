//! Bids from what the net expects the hand to win as landlord.

use doudizhu_rules::{Bid, Cards, KITTY};
use rules::Dice;

use super::instinct::{Instinct, best};
use super::table::Table;

/// Each shuffle of the other 37 cards is cut into twelve kitties, so every card counts about as often.
const SHUFFLES: usize = 2;

/// The most that the hand is worth bidding.
pub(crate) fn bid(instinct: &mut Instinct, hand: Cards, earlier: &[Bid], dice: &mut Dice) -> Bid {
    // A pass suggests that the good cards are elsewhere, and a bid that they are not.
    let shift = |bid: &Bid| if *bid == Bid::Pass { 0.2 } else { -0.2 };
    // The net takes the landlord to have outbid the others, so its value is about 0.5 too high;
    // but a peasant loses on average, so a hand that nearly breaks even is still worth a bid.
    match value(instinct, hand, dice) + earlier.iter().map(shift).sum::<f32>() {
        ..0.0 => Bid::Pass,
        ..0.2 => Bid::One,
        ..0.45 => Bid::Two,
        _ => Bid::Three,
    }
}

/// The mean over kitties of the best opening lead's points.
fn value(instinct: &mut Instinct, hand: Cards, dice: &mut Dice) -> f32 {
    let mut others: Vec<_> = (Cards::DECK - hand).iter().collect();
    let (mut total, aim) = (0.0, instinct.terms.aim);
    for _ in 0..SHUFFLES {
        dice.shuffle(&mut others);
        for kitty in others.chunks_exact(KITTY) {
            let kitty = kitty.iter().copied().collect();
            total += best(instinct.weigh(&Table::new(kitty), hand + kitty), aim)
                .value
                .points();
        }
    }
    total / (SHUFFLES * (others.len() / KITTY)) as f32
}
