//! What a view of any game tells the room without the hand.

use games::{Hand, Rules};
use rules::{Deal, Game, Outcome, Seat, Seed};

#[test]
fn a_view_gives_the_flags_and_the_ending_that_its_hand_does() {
    let mut thrown_in = 0;
    for rules in Rules::PRESETS {
        let seats = Seat::all(rules.usual_seats().into());
        for redeals in [0, 2] {
            let deal = Deal::new(Seed::numbered(1), rules.usual_seats(), None, redeals);
            let mut hand = Hand::deal(&rules, &deal);
            while let Some(seat) = seats.clone().find(|&seat| hand.waits_for(seat)) {
                let action = hand.timeout_action(seat).unwrap();
                hand.apply(seat, &action).unwrap();
                assert_eq!(hand.view(Some(seat)).notice(), Some(hand.snapshot(seat)));
                let (public, is_redeal) =
                    (hand.view(None), hand.outcome() == Some(Outcome::Redeal));
                assert_eq!((public.notice(), public.is_thrown_in()), (None, is_redeal));
                thrown_in += usize::from(is_redeal);
            }
        }
    }
    assert!(thrown_in > 0);
}
