//! What the seed decides.

use rules::{Card, Deal, Game, Pile, Seat, Seed};
use zhajinhua_rules::{Action, Duel, Hand, Rules, Three, Verdict};

use crate::script::three;

fn dealt(number: u64, seats: u8) -> Vec<Three> {
    let deal = Deal::new(Seed::numbered(number), seats, None, 0);
    let mut hand = Hand::deal(&Rules::STANDARD, &deal);
    let look = |seat| {
        hand.apply(seat, &Action::Look).unwrap();
        hand.view(Some(seat)).hand().unwrap()
    };
    Seat::all(seats.into()).map(look).collect()
}

/// Each of the 52 should come 600 times to each place. The range is five standard deviations.
fn assert_even(deal: impl Fn(u64) -> Vec<Three>) {
    let mut times = vec![[0; Card::COUNT]; deal(0).len()];
    for number in 0..10_400 {
        let hands = deal(number);
        let cards: Pile = hands.iter().flat_map(|hand| hand.cards()).collect();
        assert_eq!(cards.len(), 3 * hands.len());
        for (times, hand) in times.iter_mut().zip(hands) {
            for card in hand.cards() {
                times[usize::from(u8::from(card))] += 1;
            }
        }
    }
    for times in times {
        assert!(
            times[..52].iter().all(|times| (481..720).contains(times)),
            "{times:?}"
        );
        assert_eq!(times[52..], [0, 0]);
    }
}

#[test]
fn every_card_is_dealt_evenly_to_every_seat() {
    assert_even(|number| dealt(number, 8));
    assert_even(|number| Duel::deal(Seed::numbered(number)).hands().to_vec());
}

#[test]
fn a_duel_is_judged_on_the_cards_that_it_shows() {
    let mut verdicts = [0_i32; 3];
    for number in 0..10_000 {
        let duel = Duel::deal(Seed::numbered(number));
        let [own, other] = duel.hands().map(|hand| three(&hand.to_string()).strength());
        let expected = match (own > other, own < other) {
            (true, _) => Verdict::Win,
            (_, true) => Verdict::Lose,
            _ => Verdict::Tie,
        };
        assert_eq!(duel.verdict(), expected);
        verdicts[expected as usize] += 1;
    }
    let [wins, losses, ties] = verdicts;
    assert!((wins - losses).abs() < 400 && ties > 0, "{verdicts:?}");
}

#[test]
fn a_duel_knows_no_two_three_five() {
    let duel = Duel::new(three("2s3h5c"), three("AsAhAc")).unwrap();
    assert_eq!(duel.verdict(), Verdict::Lose);
}

/// Peers of different builds check each other's deals, and saved matches deal again from the seed.
#[test]
fn a_seed_always_gives_the_same_deal() {
    assert_eq!(format!("{:?}", dealt(1, 3)), "[Td8h2c, AdJsTc, 9h4h2s]");
}
