//! The computer in the games for two and for four.

use bots::Effort;
use bots::doudizhu::duel::{self, Contestant};
use bots::doudizhu::{Aim, Model, Terms};
use doudizhu_rules::{Action, Hand, Phase, Rank, Rules, Said, Variant, Word};
use rules::{Deal, Game, Level, Seed};

use crate::house::play_out;

const VARIANTS: [Variant; 2] = [Variant::Two, Variant::Four];

fn wins(variant: Variant, first: Contestant, second: Contestant) -> f64 {
    let terms = Terms::plain(Aim::Win);
    duel::card_play(variant, [first, second], terms, 400, Seed::numbered(7))
        .wins
        .mean
}

#[test]
fn the_levels_keep_their_order_and_easy_plays_like_a_newcomer() {
    for variant in VARIANTS {
        let [easy, normal, expert] =
            Level::ALL.map(|it| Contestant::Level(Model::shipped(variant), it, 0));
        let shares = [
            (normal, easy),
            (expert, normal),
            (expert, easy),
            (Contestant::Newcomer, easy),
        ];
        let shares = shares.map(|(first, second)| wins(variant, first, second));
        let least = [0.56, 0.56, 0.70, 0.40];
        assert!(
            shares
                .iter()
                .zip(least)
                .all(|(&share, least)| share >= least),
            "{variant:?}: {shares:?}"
        );
    }
}

#[test]
fn the_weights_fit_in_two_megabytes() {
    for variant in VARIANTS {
        assert!(Model::shipped(variant).to_bytes().len() <= 2_000_000);
    }
}

#[test]
fn the_expert_searches_to_a_legal_move() {
    for (number, variant) in (0..4).zip(VARIANTS.into_iter().cycle()) {
        let deal = Deal::new(Seed::numbered(number), variant.seats() as u8, None, 2);
        let mut hand = Hand::deal(&Rules::standard(variant), &deal);
        while let Some(seat) = hand.view(None).record().turn() {
            let view = hand.view(Some(seat)).into();
            let Some(games::Action::Doudizhu(action)) =
                bots::choose_with(&view, Level::Expert, Effort::Deals(4), deal.seed)
            else {
                panic!("no move in {view:?}");
            };
            hand.apply(seat, &action).unwrap();
        }
        assert!(hand.view(None).record().winner().is_some());
    }
}

#[test]
fn those_who_ask_to_be_landlord_gain_by_it() {
    for variant in VARIANTS {
        let mut scores = Vec::new();
        for number in 0..150 {
            let record = play_out(&Rules::standard(variant), Level::Expert, number, |_, _| ());
            let landlord = record.landlord().unwrap();
            let asked = |&(seat, said): &_| {
                seat == landlord
                    && match said {
                        Said::Bid(bid) => bid.points() > 0,
                        said => said == Said::Word(Word::Call) || said == Said::Word(Word::Rob),
                    }
            };
            scores.extend(
                record
                    .said()
                    .iter()
                    .any(asked)
                    .then(|| record.scores().unwrap()[landlord.index()]),
            );
        }
        assert!(
            scores.len() >= 90 && scores.iter().sum::<i64>() > 0,
            "{variant:?}: {scores:?}"
        );
    }
}

#[test]
fn at_every_level_a_peasant_of_four_feeds_a_partner_and_does_not_bomb_one_for_nothing() {
    let (fed, spared) = (std::cell::Cell::new(0), std::cell::Cell::new(0));
    for (number, level) in (0..240).zip(Level::ALL.into_iter().cycle()) {
        let went_alone = std::cell::Cell::new(None);
        let end = play_out(&Rules::FOR_FOUR, level, number, |view, action| {
            let (record, seat) = (view.record(), view.seat().unwrap());
            let Some(landlord) = record
                .landlord()
                .filter(|&it| it != seat && record.phase() == Phase::Playing)
            else {
                return;
            };
            let laid = match action {
                Action::IamIsBiggest { cards } => record.judge(cards).ok(),
                _ => None,
            };
            let (next, held) = (seat.after(1, 4), doudizhu_rules::Cards::from(view.hand()));
            let left = held.len() - laid.map_or(0, |it| it.cards().len());
            let lowest = held.iter().next().unwrap();
            match record.to_beat() {
                // With few cards left there may be a sure way out.
                _ if left <= 12 && laid.is_some() && record.to_beat().is_some() => {}
                None if next != landlord
                    && record.count(next) == 1
                    && left > 5
                    && lowest <= Rank::FIVE =>
                {
                    match laid.is_some_and(|it| it.to_string() == lowest.to_string()) {
                        true => fed.set(fed.get() + 1),
                        false => went_alone.set(Some((seat, record.count(landlord)))),
                    }
                }
                Some(over)
                    if record.biggest() != Some(landlord)
                        && record.count(landlord) != over.cards().len()
                        && Variant::Four.bombs(held) > 0 =>
                {
                    assert!(
                        laid.is_none_or(|it| !it.kind().is_explosive()),
                        "seed {number}"
                    );
                    spared.set(spared.get() + 1);
                }
                _ => {}
            }
        });
        // Only a sure way out is a reason not to feed.
        if let Some((seat, landlord_held)) = went_alone.get() {
            let outcome = (end.winner(), end.count(end.landlord().unwrap()));
            assert_eq!(outcome, (Some(seat), landlord_held), "seed {number}");
        }
    }
    assert!(fed.get() > 0 && spared.get() > 100, "{fed:?} {spared:?}");
}
