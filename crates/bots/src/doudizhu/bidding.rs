//! Bids from what the model expects the hand to win as landlord.

use doudizhu_rules::{Bid, Cards, KITTY};
use rules::Dice;

use super::policy::{Policy, best};
use super::public_state::PublicState;

/// Each shuffle of the other 37 cards is cut into twelve kitties, so every card counts about as often.
const SHUFFLES: usize = 2;

/// The most that the hand is worth bidding.
pub(crate) fn bid(policy: &mut Policy, hand: Cards, earlier: &[Bid], dice: &mut Dice) -> Bid {
    // A pass suggests that the good cards are elsewhere, and a bid that they are not.
    let shift = |bid: &Bid| if *bid == Bid::Pass { 0.2 } else { -0.2 };
    // The model takes the landlord to have outbid the others, so its value is about 0.5 too high;
    // but a peasant loses on average, so a hand that nearly breaks even is still worth a bid.
    match value(policy, hand, dice) + earlier.iter().map(shift).sum::<f32>() {
        ..0.0 => Bid::Pass,
        ..0.2 => Bid::One,
        ..0.45 => Bid::Two,
        _ => Bid::Three,
    }
}

/// The mean over kitties of the best opening lead's points.
fn value(policy: &mut Policy, hand: Cards, dice: &mut Dice) -> f32 {
    let mut others: Vec<_> = (Cards::DECK - hand).iter().collect();
    let (mut total, aim) = (0.0, policy.terms.aim);
    for _ in 0..SHUFFLES {
        dice.shuffle(&mut others);
        for kitty in others.chunks_exact(KITTY) {
            let kitty = kitty.iter().copied().collect();
            total += best(policy.weigh(&PublicState::new(kitty), hand + kitty), aim)
                .value
                .points();
        }
    }
    total / (SHUFFLES * (others.len() / KITTY)) as f32
}
