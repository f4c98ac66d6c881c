//! The computer at Mahjong. The duels are seeded, so they give one answer on any machine.

use bots::mahjong::choose;
use bots::mahjong::duel::{lone_against, play_out};
use mahjong_rules::{Action, Claims, Hand, Rules, SEATS, Tile, Tiles, TingDiscard};
use rules::{Deal, Game, Level, Seat, Seed};

const SEED: Seed = Seed([7; 32]);
const STRICT: Rules = Rules {
    ting_discard: TingDiscard::Hidden,
    claims: Claims::High,
};
const THOUGHTFUL: [Level; 2] = [Level::Normal, Level::Expert];

fn tile(text: &str) -> Tile {
    text.parse().unwrap()
}

/// A table of four, of which only the first two hands matter. The first seat is banker.
fn table([first, second]: [&str; 2], wall: &str) -> Hand {
    let dealt = [first, second, "112233m112233s4s", "112233p4455p445s"];
    let dealt = dealt.map(|hand| hand.parse().unwrap());
    let wall: Vec<_> = wall.split(' ').map(tile).collect();
    Hand::stacked(Rules::STANDARD, Seat::FIRST, &dealt, &wall, &[]).unwrap()
}

/// The banker acts, and the second seat is shown the discard or, having passed it, its own draw.
fn after(mut hand: Hand, action: Action, passes: bool) -> Hand {
    hand.apply(Seat::FIRST, &action).unwrap();
    for seat in Seat::all(4).skip(1).filter(|_| passes) {
        if hand.view(None).offer().is_some() {
            hand.apply(seat, &Action::Pass).unwrap();
        }
    }
    hand
}

#[track_caller]
fn expect(hand: &Hand, levels: &[Level], expected: Action) {
    let seat = Seat::all(4).find(|&seat| hand.waits_for(seat));
    for &level in levels {
        assert_eq!(
            choose(&hand.view(seat), level, SEED),
            Some(expected),
            "{level:?}"
        );
    }
}

const IDLE: &str = "479m679p589s2345z";

#[test]
fn it_declares_and_takes_the_wait_that_pays() {
    let hand = table(["456m678p678s5p6p77z", IDLE], "1m");
    expect(&hand, &Level::ALL, Action::Ting(tile("1m")));
    // A single 6m or a single honour: the honour pays more.
    let hand = table(["678p678s777z666z6m", IDLE], "1z");
    expect(&hand, &THOUGHTFUL, Action::Ting(tile("6m")));
}

#[test]
fn it_breaks_up_a_wait_that_is_too_low_for_ting() {
    let hand = table(["34m678p678s666z77z", IDLE], "5m");
    let chosen = choose(&hand.view(Some(Seat::FIRST)), Level::Expert, SEED);
    assert!(matches!(chosen, Some(Action::Ting(_))), "{chosen:?}");
    let hand = table(["34m678p678s666z77z", IDLE], "7m");
    let chosen = choose(&hand.view(Some(Seat::FIRST)), Level::Expert, SEED);
    assert_ne!(chosen, Some(Action::Discard(tile("7m"))));
}

#[test]
fn it_claims_what_helps_and_passes_what_does_not() {
    let offered = |hand, text| {
        let hand = table([IDLE, hand], text);
        after(hand, Action::Discard(tile(text)), false)
    };
    expect(
        &offered("1456m78p678s6677z", "7z"),
        &Level::ALL,
        Action::Peng,
    );
    expect(
        &offered("456m778899p67s77z", "8p"),
        &Level::ALL,
        Action::Pass,
    );
    let gang = Action::Gang(tile("7z"));
    expect(&offered("1456m78p678s6777z", "7z"), &Level::ALL, gang);
}

#[test]
fn far_from_ting_it_gives_a_declared_player_nothing_to_win_on() {
    let discard = |action, level| {
        let hand = table(["456m678p678s56p77z", "4578m68p78s12345z"], "1m 9s");
        let view = after(hand, action, true).view(Seat::all(4).nth(1));
        match choose(&view, level, SEED) {
            Some(Action::Discard(tile)) => tile,
            other => panic!("{other:?}"),
        }
    };
    for level in THOUGHTFUL {
        assert!(discard(Action::Discard(tile("1m")), level).is_high());
        assert!(!discard(Action::Ting(tile("1m")), level).is_high());
    }
}

#[test]
fn every_level_acts_legally_and_only_in_turn_at_any_table() {
    for (number, seats) in (0..18).zip(SEATS.cycle()) {
        let rules = [Rules::STANDARD, STRICT][number % 2];
        let deal = Deal::new(Seed::numbered(number as u64), seats as u8, None, 0);
        let level = |seat: Seat| Level::ALL[(number / 6 + seat.index()) % 3];
        let end = play_out(
            Hand::deal(&rules, &deal),
            level,
            SEED,
            |hand, seat, action| {
                let may_hu = hand.view(Some(seat)).check(Action::Hu).is_ok();
                assert_eq!(action == Action::Hu, may_hu);
                let idle = Seat::all(seats).filter(|&seat| !hand.waits_for(seat));
                for viewer in idle.map(Some).chain([None]) {
                    assert_eq!(choose(&hand.view(viewer), Level::Expert, SEED), None);
                }
            },
        );
        assert!(end.outcome().is_some());
    }
}

#[test]
fn exchanging_hidden_tiles_changes_no_choice() {
    let mut compared = 0;
    for number in 0..6 {
        let mut tiles: Vec<_> = Tiles::SET.iter().collect();
        Seed::numbered(number).dice().shuffle(&mut tiles);
        let stack = |tiles: &[Tile]| {
            let dealt = tiles
                .chunks(13)
                .take(4)
                .map(|it| it.iter().copied().collect());
            let dealt: Vec<_> = dealt.collect();
            Hand::stacked(Rules::STANDARD, Seat::FIRST, &dealt, &tiles[52..], &[]).unwrap()
        };
        play_out(
            stack(&tiles),
            |_| Level::Normal,
            SEED,
            |hand, seat, _| {
                // Some of each other player's tiles change places with the middle of the wall.
                let mut swapped = tiles.clone();
                let others = (1..4).map(|turns| 13 * seat.after(turns, 4).index());
                let played: Tiles = hand
                    .view(None)
                    .steps()
                    .iter()
                    .filter_map(|it| it.deed.tile())
                    .collect();
                let unplayed = |place: &usize| !played.has(tiles[*place]);
                let places = others.flat_map(|first| (first..first + 13).filter(unplayed).take(3));
                places
                    .zip(120..)
                    .for_each(|(one, other)| swapped.swap(one, other));
                if let Some(twin) = retrace(stack(&swapped), hand, seat) {
                    compared += usize::from(twin != *hand);
                    for level in Level::ALL {
                        let choose = |hand: &Hand| choose(&hand.view(Some(seat)), level, SEED);
                        assert_eq!(choose(hand), choose(&twin));
                    }
                }
            },
        );
    }
    assert!(compared > 100, "only {compared} positions differed");
}

/// `twin` after all that was done in `hand`, if its tiles allow that and `seat` draws the same.
fn retrace(mut twin: Hand, hand: &Hand, seat: Seat) -> Option<Hand> {
    let done = hand.view(None);
    while let Some(step) = done.steps().get(twin.view(None).steps().len()) {
        let is_offer = twin.view(None).offer().is_some();
        for other in Seat::all(4).filter(|&other| is_offer || other == step.seat) {
            let own = step.deed.action().filter(|_| other == step.seat);
            if twin.waits_for(other) {
                twin.apply(other, &own.unwrap_or(Action::Pass)).ok()?;
            }
        }
    }
    (twin.view(Some(seat)).hand() == hand.view(Some(seat)).hand()).then_some(twin)
}

/// The easy level only minimises the distance.
#[test]
fn each_level_clearly_outscores_a_table_of_any_below() {
    use Level::{Easy, Expert, Normal};
    for (levels, deals) in [
        ([Expert, Easy], 60),
        ([Normal, Easy], 200),
        ([Expert, Normal], 250),
    ] {
        let points = lone_against(levels, &Rules::STANDARD, 4, deals, SEED).points;
        assert!(points.mean > points.margin, "{levels:?}: {points}");
    }
}

#[test]
fn four_of_any_level_finish_most_hands_with_a_win() {
    for level in Level::ALL {
        let is_won = |&number: &u64| {
            let hand = Hand::deal(
                &Rules::STANDARD,
                &Deal::new(Seed::numbered(number), 4, None, 0),
            );
            play_out(hand, |_| level, SEED, |_, _, _| ())
                .view(None)
                .win()
                .is_some()
        };
        let won = (0..50).filter(is_won).count();
        assert!(won >= 40, "{level:?}: {won} of 50");
    }
}
