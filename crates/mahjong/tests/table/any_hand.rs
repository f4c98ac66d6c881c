//! What holds at every step of seeded random hands, under all rules and at tables of every size.

use mahjong_rules::{
    Action, Claims, DEALT, Hand, PaymentCause, Rules, Suit, Tile, Tiles, TingDiscard, View,
};
use rules::{Audit, Dice, Game, Seat, Seed, conformance};

use crate::script::{assert_all_tiles_are_there, bytes, decode};

fn every_table() -> impl Iterator<Item = (Rules, usize)> + Clone {
    let rules = [TingDiscard::Open, TingDiscard::Hidden].map(|ting_discard| {
        [Claims::Any, Claims::High].map(|claims| Rules {
            ting_discard,
            claims,
        })
    });
    (rules.into_iter().flatten()).flat_map(|rules| [2, 3, 4].map(|seats| (rules, seats)))
}

fn every_action() -> Vec<Action> {
    let with_tile = |tile| {
        [
            Action::Discard(tile),
            Action::Ting(tile),
            Action::Gang(tile),
        ]
    };
    let plain = [Action::Peng, Action::Hu, Action::Pass];
    Tile::all().flat_map(with_tile).chain(plain).collect()
}

/// Mostly takes what is offered and discards its loneliest tile, so that hands are often won.
fn choose(view: &View, dice: &mut Dice) -> Option<Action> {
    let legal = view.actions();
    let company = |action: &Action| {
        let Action::Discard(tile) = *action else {
            return 0;
        };
        let is_near = |other: &Tile| {
            let reach = if tile.is_honour() { 0 } else { 1 };
            other.suit() == tile.suit() && other.rank().abs_diff(tile.rank()) <= reach
        };
        view.hand().iter().filter(is_near).count()
    };
    match dice.below(8) {
        0 => legal.get(dice.below(legal.len().max(1))).copied(),
        _ => legal.into_iter().min_by_key(company),
    }
}

/// A hand, and what was done in it.
struct Played {
    rules: Rules,
    seats: usize,
    set: Vec<Tile>,
    actions: Vec<(Seat, Action)>,
    end: Hand,
}

fn stack(rules: Rules, seats: usize, set: &[Tile]) -> Hand {
    let (dealt, wall) = set.split_at(seats * DEALT);
    let dealt = Vec::from_iter(
        dealt
            .chunks(DEALT)
            .map(|hand| hand.iter().copied().collect()),
    );
    Hand::stacked(rules, Seat::FIRST, &dealt, wall, &[]).unwrap()
}

impl Played {
    /// Half of them have two suits at the front of the set, which makes for many claims.
    fn hands(count: u64) -> impl Iterator<Item = Played> {
        (0..count)
            .zip(every_table().cycle())
            .map(|(number, (rules, seats))| {
                let mut dice = Seed::numbered(number).dice();
                let mut set = Vec::from_iter(Tiles::SET.iter());
                dice.shuffle(&mut set);
                if dice.below(2) == 0 {
                    set.sort_by_key(|tile| tile.suit() > Suit::Dots);
                }
                let (mut end, mut actions) = (stack(rules, seats, &set), Vec::new());
                while end.outcome().is_none() {
                    let waiting = Vec::from_iter(Seat::all(seats).filter(|&at| end.waits_for(at)));
                    let seat = waiting[dice.below(waiting.len())];
                    let action = choose(&end.view(Some(seat)), &mut dice).unwrap();
                    end.apply(seat, &action).unwrap();
                    actions.push((seat, action));
                }
                Played {
                    rules,
                    seats,
                    set,
                    actions,
                    end,
                }
            })
    }

    /// The hand after the deal and after each action.
    fn moments(&self) -> impl Iterator<Item = Hand> {
        let mut actions = self.actions.iter();
        std::iter::successors(
            Some(stack(self.rules, self.seats, &self.set)),
            move |hand| {
                let ((seat, action), mut next) = (actions.next()?, hand.clone());
                next.apply(*seat, action).unwrap();
                Some(next)
            },
        )
    }

    fn viewers(&self) -> impl Iterator<Item = Option<Seat>> {
        Seat::all(self.seats).map(Some).chain([None])
    }
}

#[test]
fn the_game_keeps_the_promises_of_every_game() {
    let all = every_action();
    let propose = |view: &View, dice: &mut Dice| {
        let any = all[dice.below(all.len())];
        choose(view, dice)
            .filter(|_| dice.below(4) > 0)
            .unwrap_or(any)
    };
    for (rules, seats) in every_table() {
        conformance::check::<Hand>(&rules, seats as u8, 12, propose);
    }
}

#[test]
fn all_136_tiles_are_there_at_every_step() {
    for played in Played::hands(120) {
        played
            .moments()
            .for_each(|hand| assert_all_tiles_are_there(&hand));
    }
}

#[test]
fn every_hand_sums_to_zero_and_every_viewer_is_shown_the_same_reckoning() {
    let (mut causes, mut drawn) = (Vec::new(), 0);
    for played in Played::hands(1200) {
        let end = played.end.view(None);
        assert_eq!(end.scores().unwrap().iter().sum::<i64>(), 0);
        for viewer in played.viewers() {
            let sent = decode(&bytes(&played.end.view(viewer))).unwrap();
            assert_eq!(
                (sent.payments(), sent.scores()),
                (end.payments(), end.scores())
            );
        }
        causes.extend(end.payments().iter().map(|payment| payment.cause));
        drawn += usize::from(end.win().is_none());
    }
    assert!(drawn > 0, "no hand was drawn");
    for cause in PaymentCause::ALL {
        assert!(causes.contains(&cause), "no hand had {cause:?}");
    }
}

#[test]
fn a_view_allows_and_refuses_just_what_the_host_does() {
    let all = every_action();
    for played in Played::hands(24) {
        for hand in played.moments() {
            for seat in Seat::all(played.seats) {
                let (view, mut tried) = (hand.view(Some(seat)), hand.clone());
                assert_eq!(view.is_waited_for(), hand.waits_for(seat));
                assert_eq!(view.forced(), hand.forced_action(seat));
                let listed = view.actions();
                for &action in &all {
                    let answer = tried.apply(seat, &action).map(|_| tried = hand.clone());
                    assert_eq!(view.check(action), answer, "{action:?} in {view:?}");
                    assert_eq!(listed.contains(&action), answer.is_ok(), "{action:?}");
                }
            }
        }
    }
}

#[test]
fn exchanging_hidden_tiles_changes_no_byte_of_a_view() {
    let (mut dice, mut compared) = (Seed::numbered(0).dice(), 0);
    for played in Played::hands(120) {
        // The viewer is seat 0, whose tiles come first.
        let mut set = played.set.clone();
        let in_a_hand = DEALT + dice.below((played.seats - 1) * DEALT);
        set.swap(in_a_hand, DEALT + dice.below(played.set.len() - DEALT));
        let mut twin = stack(played.rules, played.seats, &set);
        for (hand, (seat, action)) in played.moments().zip(&played.actions) {
            let [own, twins] = [&hand, &twin].map(|hand| hand.view(Some(Seat::FIRST)));
            if own.hand() != twins.hand() {
                break;
            }
            assert_eq!(bytes(&own), bytes(&twins));
            assert_eq!(bytes(&hand.view(None)), bytes(&twin.view(None)));
            compared += usize::from(set != played.set);
            if twin.apply(*seat, action).is_err() {
                break;
            }
        }
    }
    assert!(compared > 3000, "only {compared} views were compared");
}

#[test]
fn the_last_view_rewinds_to_what_each_viewer_saw() {
    for played in Played::hands(36) {
        let end = played.end.view(None);
        for hand in played.moments() {
            let seen = played.viewers().map(|viewer| hand.view(viewer));
            for view in seen.filter(|view| view.answer().is_none()) {
                let step = view.steps().len();
                assert_eq!(end.rewound(step, view.seat()), view);
                let earlier = step / 2;
                assert_eq!(
                    view.rewound(earlier, view.seat()),
                    end.rewound(earlier, view.seat())
                );
            }
        }
        assert_eq!(end.rewound(usize::MAX, None), end);
    }
}

#[test]
fn every_tile_that_was_dealt_or_drawn_is_shown_once_at_the_end() {
    let mut from_the_back = 0;
    for played in Played::hands(60) {
        let end = played.moments().last().unwrap().view(None);
        let mut places: Vec<_> = end.shown().into_iter().flat_map(|it| it.places).collect();
        places.sort_unstable();
        places.dedup();
        assert_eq!(places.len() + end.wall(), Tiles::SET.len());
        from_the_back += usize::from(end.wall() > 0 && places.contains(&135));
    }
    assert!(from_the_back > 0);
}

#[test]
fn a_damaged_view_is_refused_or_is_safe_to_use() {
    let (mut dice, mut accepted, mut refused) = (Seed::numbered(0).dice(), 0, 0);
    for played in Played::hands(60) {
        for hand in played.moments() {
            let mut sent = bytes(&hand.view(Seat::new(dice.below(played.seats + 1))));
            assert!(decode(&sent[..dice.below(sent.len())]).is_err());
            let place = dice.below(sent.len());
            let below = [4, 40, 256][dice.below(3)];
            sent[place] = dice.below(below) as u8;
            let Ok(view) = decode(&sent) else {
                refused += 1;
                continue;
            };
            accepted += 1;
            let earlier = view.rewound(dice.below(view.steps().len() + 1), view.seat());
            for view in [view, earlier] {
                assert_eq!(decode(&bytes(&view)).as_ref(), Ok(&view));
                assert!(view.tings().len() <= view.actions().len());
                assert!(view.waits().len() <= DEALT);
                assert_eq!(view.scores().unwrap_or_default().iter().sum::<i64>(), 0);
                assert!(
                    view.shown()
                        .iter()
                        .all(|it| it.places.end <= Tiles::SET.len())
                );
            }
        }
    }
    assert!(accepted > 100 && refused > 100, "{accepted}, {refused}");
}
