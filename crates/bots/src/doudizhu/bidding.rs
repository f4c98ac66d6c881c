//! Bids from what the model expects the hand to win as landlord.

use doudizhu_rules::{Bid, Cards};
use rules::Dice;

use super::policy::{Policy, best};
use super::public_state::{PublicState, variant};

/// Each shuffle of the other cards is cut into kitties, so every card counts about as often.
const SHUFFLES: usize = 2;

/// The most that the hand is worth bidding, if the peasant is then `spared` so many cards.
pub(crate) fn bid<const N: usize>(
    policy: &mut Policy<N>,
    hand: Cards,
    earlier: &[Bid],
    spared: u8,
    dice: &mut Dice,
) -> Bid {
    // A pass suggests that the good cards are elsewhere, and a bid that they are not.
    let shift = |bid: &Bid| if *bid == Bid::Pass { 0.2 } else { -0.2 };
    // The model takes the landlord to have outbid the others, so its value is about 0.5 too high;
    // but a peasant loses on average, so a hand that nearly breaks even is still worth a bid.
    match value(policy, hand, spared, dice) + earlier.iter().map(shift).sum::<f32>() {
        ..0.0 => Bid::Pass,
        ..0.2 => Bid::One,
        ..0.45 => Bid::Two,
        _ => Bid::Three,
    }
}

/// The mean over kitties of the best opening lead's points.
fn value<const N: usize>(policy: &mut Policy<N>, hand: Cards, spared: u8, dice: &mut Dice) -> f32 {
    let size = variant::<N>().kitty();
    let mut others: Vec<_> = (variant::<N>().cards() - hand).iter().collect();
    let (mut total, aim) = (0.0, policy.terms.aim);
    for _ in 0..SHUFFLES {
        dice.shuffle(&mut others);
        for kitty in others.chunks_exact(size) {
            let kitty = kitty.iter().copied().collect();
            total += best(
                policy.weigh(&PublicState::new(kitty, spared), hand + kitty),
                aim,
            )
            .value
            .points();
        }
    }
    total / (SHUFFLES * (others.len() / size)) as f32
}
