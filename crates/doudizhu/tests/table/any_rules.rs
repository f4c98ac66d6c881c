//! What holds under every combination of house rules, checked by seeded random play.

use doudizhu_rules::{
    Action, Bid, Flags, Hand, Laid, Phase, Rank, Rules, StartPosition, View, Word,
};
use rules::{Audit, Card, Deal, Dice, Game, Pile, Seat, Seed, conformance};
use serde_json::json;

fn one_of<T: Copy>(items: &[T], dice: &mut Dice) -> Option<T> {
    items.get(dice.below(items.len().max(1))).copied()
}

/// Number 0 is the classic game. Of every four, one is for two players and one for four.
fn random_rules(number: u64) -> Rules {
    let mut dice = Seed::numbered(!number).dice();
    let usual = [
        Rules::CLASSIC,
        Rules::CLASSIC,
        Rules::FOR_TWO,
        Rules::FOR_FOUR,
    ][number as usize % 4];
    let varied = usual.house().iter().filter(|_| number > 0);
    varied.fold(usual, |rules, rule| {
        let value = one_of(rule.values, &mut dice).unwrap();
        rules.with(rule.name, value).unwrap()
    })
}

/// Often legal and often not.
fn propose(view: &View, dice: &mut Dice) -> Action {
    let record = view.record();
    let mut plays = Vec::new();
    if record.phase() == Phase::Playing {
        let (hand, over) = (view.hand().into(), record.standing());
        record
            .play_rules()
            .for_each(hand, over, |it| plays.push(it));
    }
    let laid = one_of(&plays, dice).and_then(|play| play.pick_from(view.hand()));
    let any_card = Pile::from(Card::deck()[dice.below(Card::COUNT)]);
    let proposal = match dice.below(16) {
        0 => one_of(&Bid::ALL, dice).map(Action::Bid),
        1 => one_of(&Word::ALL, dice).map(Action::Say),
        2 => Some(Action::IamIsBiggest { cards: any_card }),
        3 => laid.map(|laid| Action::IamIsBiggest { cards: laid.cards }),
        4 => laid.map(|laid| Action::IamIsBiggestAs {
            cards: laid.cards,
            reading: any_card.into(),
        }),
        5 | 6 => None,
        7 => one_of(&view.cheapest_plays(), dice).map(|laid| laid.action()),
        _ => laid
            .map(|laid| laid.action())
            .or(one_of(&view.choices(), dice)),
    };
    proposal.unwrap_or(Action::Pass)
}

/// One random hand: every position that it passes through, with the flags that the notices made.
struct Played {
    rules: Rules,
    deal: Deal,
    steps: Vec<(Hand, Vec<Flags>)>,
}

fn random_hands() -> impl Iterator<Item = Played> {
    (0..200).map(|number| {
        println!("seed {number}");
        let rules = random_rules(number);
        let seats = rules.variant.seats();
        let deal = Deal::new(Seed::numbered(number), seats as u8, None, number as u8 % 3);
        let (mut hand, mut dice) = (Hand::deal(&rules, &deal), deal.seed.dice());
        let mut flags = vec![Flags::default(); seats];
        Seat::all(seats).for_each(|seat| flags[seat.index()].take(hand.snapshot(seat)));
        let mut steps = vec![(hand.clone(), flags.clone())];
        while hand.outcome().is_none() {
            let seat = Seat::FIRST.after(dice.below(seats), seats);
            let may_act = hand.waits_for(seat) || dice.below(8) == 0;
            let action = may_act.then(|| propose(&hand.view(Some(seat)), &mut dice));
            if let Some(Ok(notices)) = action.map(|action| hand.apply(seat, &action)) {
                for (seat, notice) in notices {
                    flags[seat.index()].take(notice);
                }
                steps.push((hand.clone(), flags.clone()));
            }
        }
        Played { rules, deal, steps }
    })
}

fn views(hand: &Hand) -> impl Iterator<Item = View> {
    let viewers = hand.view(None).record().all_seats().map(Some).chain([None]);
    viewers.map(|viewer| hand.view(viewer))
}

#[test]
fn it_passes_the_conformance_suite() {
    conformance::check::<Hand>(&Rules::CLASSIC, 3, 200, propose);
    conformance::check::<Hand>(&Rules::FOR_TWO, 2, 100, propose);
    conformance::check::<Hand>(&Rules::FOR_FOUR, 4, 50, propose);
    for number in 1..100 {
        println!("rules {number}");
        let rules = random_rules(number);
        conformance::check::<Hand>(&rules, rules.variant.seats() as u8, 3, propose);
    }
}

#[test]
fn notices_alone_keep_every_players_flags_right() {
    for (hand, flags) in random_hands().flat_map(|played| played.steps) {
        let view = hand.view(None);
        let record = view.record();
        assert!(
            record
                .all_seats()
                .all(|seat| flags[seat.index()] == record.flags(seat))
        );
        let holders = |flag: fn(&Flags) -> bool| flags.iter().filter(|it| flag(it)).count();
        let held = (holders(|it| it.have_order), holders(|it| it.is_biggest));
        match record.phase() {
            Phase::Bidding => assert_eq!(held, (1, 0)),
            Phase::Doubling | Phase::ThrownIn => assert_eq!(held, (0, 0)),
            Phase::Playing => assert_eq!(held, (1, 1)),
            Phase::Over => assert_eq!(held, (0, 1)),
        }
        let may_pass = record.phase() == Phase::Playing && record.to_beat().is_some();
        assert_eq!(
            flags.iter().any(|it| it.may_pass()),
            may_pass || record.phase() == Phase::Bidding
        );
    }
}

#[test]
fn a_view_offers_exactly_the_words_that_are_accepted_and_only_good_hints() {
    for (hand, _) in random_hands().flat_map(|played| played.steps) {
        for seat in hand.view(None).record().all_seats() {
            let view = hand.view(Some(seat));
            let is_accepted = |action: Action| hand.clone().apply(seat, &action).is_ok();
            for action in Bid::ALL
                .map(Action::Bid)
                .into_iter()
                .chain(Word::ALL.map(Action::Say))
            {
                assert_eq!(view.choices().contains(&action), is_accepted(action));
            }
            if view.record().phase() == Phase::Playing && view.is_waited_for() {
                let (hints, cheapest) = (view.hints(), view.cheapest_plays());
                assert!(
                    hints
                        .iter()
                        .chain(&cheapest)
                        .all(|it| is_accepted(it.action()))
                );
                let bodies = |plays: &[Laid]| {
                    let mut all =
                        Vec::from_iter(plays.iter().map(|it| (it.play.kind(), it.play.body())));
                    all.sort();
                    all
                };
                assert_eq!(bodies(&hints), bodies(&cheapest));
            }
        }
    }
}

#[test]
fn every_view_reads_back_and_passes_the_audit_of_its_own_seed_alone() {
    for Played { deal, steps, .. } in random_hands() {
        let other = Deal {
            seed: deal.seed.dice().seed(),
            ..deal
        };
        // The talk differs most between rules, so all of it is checked, and some of the play.
        let sample = steps
            .iter()
            .enumerate()
            .filter(|(step, _)| *step < 10 || step % 9 == 0);
        for (hand, _) in sample.map(|(_, step)| step).chain(steps.last()) {
            for view in views(hand) {
                assert_eq!(serde_json::from_value::<View>(json!(view)).unwrap(), view);
                assert!(view.follows(&deal));
                assert!(view.seat().is_none() || !view.follows(&other));
                assert!(!view.follows(&Deal {
                    opener: deal.opener.after(1, deal.seats.into()),
                    ..deal
                }));
            }
        }
    }
}

#[test]
fn two_views_rebuild_the_hand_once_the_kitty_is_shown() {
    for Played { rules, steps, .. } in random_hands().filter(|it| it.deal.seats == 3) {
        for (step, (hand, _)) in steps.iter().enumerate() {
            // The second player may have fallen behind.
            let (first, (earlier, _)) = (Seat::FIRST.after(step, 3), &steps[step / 2]);
            let views = [
                hand.view(Some(first)),
                earlier.view(Some(first.after(1, 3))),
            ];
            let is_shown = !views[0].record().kitty().is_empty();
            assert_eq!(
                Hand::rebuild(&rules, &views).as_ref(),
                is_shown.then_some(hand)
            );
            let known = Seat::all(3)
                .filter_map(|seat| views[0].hand_of(seat))
                .count();
            assert_eq!(
                Hand::rebuild(&rules, &views[..1]).is_some(),
                is_shown && known > 1
            );
        }
    }
}

#[test]
fn the_last_view_gives_back_the_start_and_every_step() {
    for Played { steps, .. } in random_hands() {
        let last = steps[steps.len() - 1].0.view(None);
        let Some(start) = last.start() else {
            assert_eq!(last.record().phase(), Phase::ThrownIn);
            continue;
        };
        let (mut hand, actions) = (Hand::new(start).unwrap(), last.record().actions());
        assert_eq!((&hand, actions.len() + 1), (&steps[0].0, steps.len()));
        for ((seat, action), (expected, _)) in actions.into_iter().zip(&steps[1..]) {
            hand.apply(seat, &action).unwrap();
            assert_eq!(&hand, expected);
        }
    }
}

/// Changes what is still secret at each step before the first lead, and compares the bytes.
#[test]
fn no_view_depends_on_the_kitty_the_wild_rank_or_a_hand_before_its_moment() {
    let mut compared = 0;
    for Played { steps, .. } in random_hands() {
        let last = steps[steps.len() - 1].0.view(None);
        let Some(start) = last.start() else { continue };
        let actions = last.record().actions();
        for (step, (hand, _)) in steps
            .iter()
            .enumerate()
            .take(last.record().said().len() + 1)
        {
            for view in views(hand) {
                let twin_start = with_other_secrets(start.clone(), &view);
                compared += usize::from(twin_start != start);
                let mut twin = Hand::new(twin_start).unwrap();
                for (seat, action) in &actions[..step] {
                    twin.apply(*seat, action).unwrap();
                }
                assert_eq!(json!(twin.view(view.seat())), json!(view));
            }
        }
    }
    assert!(compared > 1_000, "{compared}");
}

fn with_other_secrets(mut start: StartPosition, view: &View) -> StartPosition {
    let record = view.record();
    if record.landlord().is_none() {
        start.wild = start.wild.and_then(|wild| Rank::new(2 + wild.index() % 11));
    }
    let peasants_first = start.rules.doubling == doudizhu_rules::Doubling::Peasants;
    let landlord_sees = record
        .landlord()
        .is_some_and(|it| Some(it) == view.seat() || record.is_open(it));
    let kitty_is_secret = record.landlord().is_none()
        || (peasants_first && record.phase() == Phase::Doubling)
        || (record.seats() == 4 && !landlord_sees);
    let is_secret = |seat: &Seat| Some(*seat) != view.seat() && !record.is_open(*seat);
    let mut undealt =
        (start.hands.iter()).fold(record.variant().deck() - start.kitty, |left, &it| left - it);
    let mut piles: Vec<_> = (record.all_seats().zip(&mut start.hands))
        .filter_map(|(seat, hand)| is_secret(&seat).then_some(hand))
        .chain(kitty_is_secret.then_some(&mut start.kitty))
        .chain([&mut undealt])
        .collect();
    let mut cards: Vec<_> = piles.iter().flat_map(|pile| pile.iter()).collect();
    cards.reverse();
    for pile in &mut piles {
        **pile = cards.drain(..pile.len()).collect();
    }
    start
}
