//! Tiles, their text, and the shapes that they make.

use mahjong_rules::Pattern::*;
use mahjong_rules::{Suit, Tile, Tiles, TilesError, Wins, base, is_complete, patterns, waits};
use rules::Seed;

fn tiles(text: &str) -> Tiles {
    text.parse().unwrap()
}

fn tile(text: &str) -> Tile {
    text.parse().unwrap()
}

/// Every way to hold `count` tiles of these kinds.
fn hands_of(kinds: &[Tile], count: u8) -> Vec<Tiles> {
    let Some((&first, rest)) = kinds.split_first() else {
        return Vec::from_iter((count == 0).then_some(Tiles::NONE));
    };
    let with = |held| {
        let rests = hands_of(rest, count - held).into_iter();
        rests.map(move |rest| rest + Tiles::of(first, held))
    };
    (0..=count.min(4)).flat_map(with).collect()
}

fn one_suit_hands(count: u8) -> Vec<Tiles> {
    hands_of(&Vec::from_iter(Suit::Bamboo.tiles()), count)
}

/// Sets and a pair, found by trying every way to use the lowest tile.
fn splits(hand: Tiles, needs_pair: bool) -> bool {
    let Some(low) = hand.kinds().next() else {
        return !needs_pair;
    };
    let run = (0..3).map(|step| Tile::of(low.suit(), low.rank() + step));
    let run = run.collect::<Option<Tiles>>().filter(|_| !low.is_honour());
    let without = |part, needs_pair| hand.contains(part) && splits(hand - part, needs_pair);
    without(Tiles::of(low, 3), needs_pair)
        || run.is_some_and(|run| without(run, needs_pair))
        || (needs_pair && without(Tiles::of(low, 2), false))
}

#[test]
fn a_set_has_136_tiles_worth_their_rank_or_ten() {
    assert_eq!(Tiles::SET.len(), 136);
    let values = Vec::from_iter(Tile::all().map(Tile::value));
    let suit = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    assert_eq!(values, [&suit[..], &suit, &suit, &[10; 7]].concat());
}

#[test]
fn a_tiles_value_decides_how_it_wins() {
    let those = |wins| Tiles::from_iter(Tile::all().filter(|tile| tile.wins() == wins));
    assert_eq!(those(Wins::Never), tiles("12m12p12s"));
    assert_eq!(those(Wins::BySelfDraw), tiles("345m345p345s"));
    assert_eq!(those(Wins::Always), tiles("6789m6789p6789s1234567z"));
}

#[test]
fn tiles_are_read_as_people_type_them() {
    for typed in [
        "123m5p15z",
        "5z1z 5P 3m2m1m",
        "\u{feff}１２３ｍ，５ｐ\u{3000}１５ｚ\r\n",
        "一万、二万、三万 五筒 东 中",
        "123萬5餅東中",
    ] {
        assert_eq!(tiles(typed).to_string(), "123m5p15z", "{typed}");
    }
    assert_eq!(tiles(&Tiles::SET.to_string()), Tiles::SET);
    assert_eq!(tiles("东南西北中发白"), tiles("1234567z"));
    assert_eq!(tiles("东风南風西北风红中發財白板"), tiles("1234567z"));
    assert_eq!(tiles("幺鸡 幺筒 1-2-3m 5—9p"), tiles("123m159p1s"));
}

#[test]
fn unreadable_tiles_are_refused_with_the_cause() {
    use TilesError::*;
    for (typed, error) in [
        ("12x", Unknown('x')),
        ("0m", NoSuchRank(0, 'm')),
        ("8z", NoSuchRank(8, 'z')),
        ("1m23", NoSuit),
        ("1东", NoSuit),
        ("23幺鸡", NoSuit),
        ("1mm", NoRank('m')),
        ("111m2p11m", TooMany(tile("1m"))),
    ] {
        assert_eq!(typed.parse::<Tiles>(), Err(error), "{typed}");
    }
    assert_eq!("12m".parse::<Tile>(), Err(NotOne));
    assert_eq!("".parse::<Tile>(), Err(NotOne));
    assert!(Tile::try_from(34).is_err());
}

#[test]
fn the_winning_shapes_are_complete() {
    for hand in [
        "222234m444p555s55z",
        "123m456p789s11122z",
        "1111m2288p99s3377z",
        "19m19p19s12345677z",
        "119m19p19s1234567z",
        "123m55z",
        "55z",
    ] {
        assert!(is_complete(tiles(hand)), "{hand}");
    }
}

#[test]
fn near_misses_are_not_complete() {
    for (hand, why) in [
        ("99m34588p1156789s", "three pairs"),
        ("123m456p789s12355z", "a run of honours"),
        ("89m1p456p789s11122z", "a run across suits"),
        ("189m456p789s11122z", "a run around the corner"),
        ("123m456p789s11112z", "four alike that are no gang"),
        ("1122m88p99s", "pairs beside melds"),
        ("159m19p19s1234567z", "orphans without a pair"),
        ("1199m19p19s123456z", "twelve orphans"),
        ("", "nothing"),
    ] {
        assert!(!is_complete(tiles(hand)), "{why}");
    }
}

#[test]
fn hands_have_their_waits() {
    for (hand, melded, expected) in [
        ("12345m456p789s11z", "", "36m"),
        ("123m34m456p789s11z", "", "25m"),
        ("12378m456p789s11z", "", "69m"),
        ("1112345678999m", "", "123456789m"),
        ("123456789m1111p", "", ""),
        ("3335666s555777z", "", "457s"),
        ("1111m2288p99s337z", "", "7z"),
        ("111m2288p99s3377z", "", "1m"),
        ("19m19p19s1234567z", "", "19m19p19s1234567z"),
        ("19m19p19s1234566z", "", "7z"),
        ("78m11z", "9999m222333z", "6m"),
        ("78m11z", "999m222333z", "69m"),
        ("9m", "999m222333444z", ""),
        ("1122m88p99s337z5z1z", "", ""),
        ("123m456p789s11122z", "", ""),
    ] {
        assert_eq!(waits(tiles(hand), tiles(melded)), tiles(expected), "{hand}");
    }
}

#[test]
fn of_118_800_hands_of_one_suit_15_349_are_complete() {
    let hands = one_suit_hands(14);
    assert_eq!(hands.len(), 118_800);
    let complete = hands.into_iter().filter(|&hand| is_complete(hand));
    assert_eq!(complete.count(), 15_349);
}

#[test]
fn of_93_600_hands_of_one_suit_47_933_wait_and_29_882_may_declare() {
    let all = one_suit_hands(13).into_iter();
    let all = Vec::from_iter(all.map(|hand| waits(hand, Tiles::NONE)));
    assert_eq!(all.len(), 93_600);
    assert_eq!(all.iter().filter(|waits| !waits.is_empty()).count(), 47_933);
    let high = all.iter().filter(|waits| waits.kinds().any(Tile::is_high));
    assert_eq!(high.count(), 29_882);
}

#[test]
fn waits_agree_with_a_plain_search_on_mixed_hands_of_every_size() {
    let mut dice = Seed::numbered(0).dice();
    // Few kinds, so that many hands are ready, and on both sides of each suit's end.
    let mut pool = Vec::from_iter(tiles("777788889999m11122233p778899s111222333z").iter());
    let mut ready = 0;
    for size in [1, 4, 7, 10, 13].repeat(10_000) {
        dice.shuffle(&mut pool);
        let hand = Tiles::from_iter(pool[..size].iter().copied());
        let is_pairs = |hand: Tiles| size == 13 && hand.kinds().all(|t| hand.count(t) & 1 == 0);
        let wins = |hand| splits(hand, true) || is_pairs(hand);
        let expected = Tile::all().filter(|&tile| hand.count(tile) < 4 && wins(hand + tile));
        let expected: Tiles = expected.collect();
        assert_eq!(waits(hand, Tiles::NONE), expected, "{hand}");
        for tile in Tile::all().filter(|&tile| hand.count(tile) < 4) {
            assert_eq!(is_complete(hand + tile), expected.has(tile), "{hand}");
        }
        ready += usize::from(size > 4 && !expected.is_empty());
    }
    assert!(ready > 300, "only {ready} were ready");
}

#[test]
fn patterns_double_the_winning_tile_once() {
    for (hand, melded, won_on, expected, worth) in [
        ("123789m456p789s11z", "", "9m", &[][..], 9),
        ("123m456p789s11122z", "", "1z", &[], 10),
        ("1111m2288p99s3377z", "", "8p", &[SevenPairs], 16),
        ("19m19p19s12345677z", "", "7z", &[ThirteenOrphans], 20),
        ("11123455567899m", "", "7m", &[OneSuit], 14),
        ("123456789p11122z", "", "3p", &[Dragon], 6),
        ("123456789p22z", "111s", "6p", &[Dragon], 12),
        ("11123456789999m", "", "9m", &[OneSuit, Dragon], 18),
        ("11223344668899s", "", "9s", &[SevenPairs, OneSuit], 18),
        ("11678m", "2223333999m", "8m", &[OneSuit], 16),
        // A meld of another suit, honours alone, and one to nine that are not three runs.
        ("11678m", "222333m999p", "8m", &[], 8),
        ("11122233344455z", "", "5z", &[], 10),
        ("11234567789m111z", "", "9m", &[], 9),
    ] {
        let (hand, melded) = (tiles(hand), tiles(melded));
        assert_eq!(Vec::from_iter(patterns(hand, melded)), expected, "{hand}");
        assert_eq!(base(hand, melded, tile(won_on)), worth, "{hand}");
    }
}
