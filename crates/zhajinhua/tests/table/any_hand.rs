//! What holds in every hand, at every table.

use rules::{Audit, Card, Deal, Dice, Game, Pile, Seat, Seed, Shown, conformance};
use zhajinhua_rules::{Action, Deed, Hand, Phase, Rules, SEATS, Three, View};

use crate::script::{PLAIN, any_action, bytes, decoded, seat};

fn tables() -> impl Iterator<Item = (Rules, u8)> {
    SEATS.flat_map(|seats| [(Rules::STANDARD, seats), (PLAIN, seats)])
}

fn viewers(seats: u8) -> impl Iterator<Item = Option<Seat>> {
    Seat::all(seats.into()).map(Some).chain([None])
}

/// Random hands at every table: the deal, and the hand after each step. Some reach the showdown.
fn for_each_hand(mut check: impl FnMut(&Deal, &[Hand], &mut Dice)) {
    let mut showdowns = 0;
    for (number, (rules, seats)) in (0..).zip(tables().flat_map(|table| [table; 6])) {
        let deal = Deal::new(Seed::numbered(number), seats, None, 0);
        let mut dice = Seed::numbered(!number).dice();
        let mut hand = Hand::deal(&rules, &deal);
        let mut moments = vec![hand.clone()];
        let patience = if number % 6 == 0 { 100 } else { 4 };
        while hand.outcome().is_none() {
            let (seat, action) = (
                seat(dice.below(seats.into())),
                any_action(patience, &mut dice),
            );
            let view = hand.view(Some(seat));
            let taken = hand.apply(seat, &action).map(drop);
            assert_eq!(view.check(action), taken);
            assert_eq!(view.actions().contains(&action), taken.is_ok());
            if taken.is_ok() {
                let pot = hand.view(None).record().pot();
                assert_eq!(view.record().pot() + view.cost(action), pot);
                moments.push(hand.clone());
            }
        }
        showdowns += usize::from(hand.view(None).record().phase() == Phase::Showdown);
        check(&deal, &moments, &mut dice);
    }
    assert!(showdowns >= 5, "{showdowns}");
}

#[test]
fn every_table_conforms() {
    for (rules, seats) in tables() {
        for patience in [4, 100] {
            conformance::check::<Hand>(&rules, seats, 20, |_, dice| any_action(patience, dice));
        }
    }
}

#[test]
fn every_viewer_gets_the_same_scores_and_they_sum_to_zero() {
    for_each_hand(|deal, moments, _| {
        let (last, earlier) = moments.split_last().unwrap();
        let scores = last.view(None).scores();
        assert_eq!(scores.iter().flatten().sum::<i64>(), 0);
        assert!(
            scores.is_some() && viewers(deal.seats).all(|seat| last.view(seat).scores() == scores)
        );
        assert!(
            earlier
                .iter()
                .all(|hand| hand.view(None).scores().is_none())
        );
    });
}

/// Rules 3 and 8, spelled out apart from the code that they check.
fn may_see(view: &View, holder: Seat) -> bool {
    let (record, own) = (view.record(), view.seat() == Some(holder));
    let mut steps = view.steps().iter();
    if record.turn().is_some() {
        return own && steps.any(|step| step.seat == holder && step.deed == Deed::Look);
    }
    let met = steps.any(|step| match step.deed.action() {
        Action::Compare(with) => [(step.seat, with), (with, step.seat)]
            .iter()
            .any(|&(one, other)| Some(one) == view.seat() && other == holder),
        _ => false,
    });
    own || met || (record.live().count() > 1 && record.is_live(holder))
}

/// The same steps, with other cards for every hand that the viewer may not see. `None` if a
/// comparison then ends differently, which everybody is told.
fn exchanged(view: &View, dice: &mut Dice) -> Option<Hand> {
    let seats = Seat::all(view.seats());
    let kept = |seat| may_see(view, seat).then(|| view.hand_of(seat).unwrap());
    let held: Pile = seats
        .clone()
        .filter_map(kept)
        .flat_map(Three::cards)
        .collect();
    let mut rest: Vec<Card> = (Pile::DECK - held)
        .iter()
        .filter(|card| card.suit().is_some())
        .collect();
    dice.shuffle(&mut rest);
    let others = rest
        .as_chunks()
        .0
        .iter()
        .map(|&cards| Three::new(cards).unwrap());
    let hands: Vec<_> = seats
        .zip(others)
        .map(|(seat, other)| kept(seat).unwrap_or(other))
        .collect();
    let mut hand = Hand::stacked(*view.rules(), &hands, view.record().dealer()).unwrap();
    for step in view.steps() {
        hand.apply(step.seat, &step.deed.action()).ok()?;
    }
    (hand.view(None).steps() == view.steps()).then_some(hand)
}

#[test]
fn cards_that_a_viewer_may_not_see_change_no_byte_of_their_view() {
    let (mut during, mut at_the_end) = (0, 0);
    for_each_hand(|deal, moments, dice| {
        for hand in moments.iter().rev().step_by(3) {
            for view in viewers(deal.seats).map(|viewer| hand.view(viewer)) {
                let Some(other) = (0..8).find_map(|_| exchanged(&view, dice)) else {
                    continue;
                };
                assert_eq!(bytes(&other.view(view.seat())), bytes(&view));
                during += usize::from(!view.record().is_over());
                at_the_end += usize::from(view.record().is_over());
            }
        }
    });
    assert!(during > 2_000 && at_the_end > 200, "{during} {at_the_end}");
}

#[test]
fn a_view_survives_the_wire_and_proves_its_deal() {
    for_each_hand(|deal, moments, _| {
        for (hand, viewer) in moments.iter().rev().zip(viewers(deal.seats)) {
            let view = hand.view(viewer);
            assert_eq!(decoded(&bytes(&view)).as_ref(), Some(&view));
            let is_shown = |&seat: &Seat| view.reveals(seat);
            let places = |seat: Seat| 3 * seat.index()..3 * seat.index() + 3;
            let expected = Seat::all(view.seats()).filter(is_shown).map(places);
            assert!(expected.eq(view.shown().into_iter().map(|it| it.places)));
        }
        let last = moments[moments.len() - 1].view(Some(Seat::FIRST));
        let own_by = |seed: Seed| {
            let mut deck = Hand::hidden_deck(last.rules()).unwrap();
            seed.dice().shuffle(&mut deck);
            Shown::at(0, deck.into_iter().take(3))
        };
        assert_eq!(last.shown()[0], own_by(deal.seed));
        assert_ne!(last.shown()[0], own_by(Seed::numbered(u64::MAX)));
    });
}

#[test]
fn a_damaged_view_is_refused_or_legal() {
    for_each_hand(|_, moments, dice| {
        let sound = bytes(&moments[moments.len() - 1].view(Some(Seat::FIRST)));
        for _ in 0..50 {
            let mut damaged = sound.clone();
            damaged[dice.below(sound.len())] = dice.below(60) as u8;
            if let Some(view) = decoded(&damaged) {
                assert_eq!(view.scores().is_some(), view.record().is_over());
                assert_eq!(view.scores().iter().flatten().sum::<i64>(), 0);
            }
        }
    });
}

#[test]
fn the_last_view_rewinds_to_what_was_seen_and_to_no_more_than_it_reveals() {
    for_each_hand(|deal, moments, _| {
        let last = moments[moments.len() - 1].view(Some(Seat::FIRST));
        for (steps, hand) in moments.iter().enumerate() {
            for viewer in [None, Some(Seat::FIRST)] {
                assert_eq!(last.rewound(steps, viewer), hand.view(viewer));
            }
            let (rewound, seen) = (last.rewound(steps, Some(seat(1))), hand.view(Some(seat(1))));
            for seat in Seat::all(deal.seats.into()) {
                let known = seen.hand_of(seat).filter(|_| last.reveals(seat));
                assert_eq!(rewound.hand_of(seat), known);
            }
        }
    });
}
