//! Whole hands, played through the `Game` trait.

use mahjong::{Action, Hand, Rules, View};
use rules::{Dice, conformance};

fn propose(view: &View, dice: &mut Dice) -> Action {
    let legal = view.actions();
    let any = dice.below(legal.len() + 1);
    legal.get(any).copied().unwrap_or(Action::Hu)
}

#[test]
fn the_game_keeps_the_promises_of_every_game() {
    for seats in 2..=4 {
        conformance::check::<Hand>(&Rules::STANDARD, seats, 3, propose);
    }
}
