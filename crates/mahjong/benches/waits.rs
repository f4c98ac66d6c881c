//! How long it takes to list the waits of 13 tiles.
//!
//! With `-- --list` it prints each hand and its waits, for another program to time and compare.

use std::hint::black_box;
use std::time::Instant;

use mahjong_rules::{DEALT, Suit, Tile, Tiles, waits};
use rules::{Dice, Seed};

const HANDS: usize = 10_000;
const ROUNDS: usize = 50;
/// Few enough to time between two interruptions of a busy machine.
const BATCH: usize = 250;

fn drawn_from(tiles: impl Iterator<Item = Tile>, count: usize, dice: &mut Dice) -> Tiles {
    let mut tiles: Vec<_> = tiles.collect();
    dice.shuffle(&mut tiles);
    tiles.into_iter().take(count).collect()
}

fn dealt(dice: &mut Dice) -> Tiles {
    drawn_from(Tiles::SET.iter(), DEALT, dice)
}

fn one_suit(dice: &mut Dice) -> Tiles {
    let dots = Tiles::SET.iter().filter(|tile| tile.suit() == Suit::Dots);
    drawn_from(dots, DEALT, dice)
}

/// Four sets and a pair, less one tile.
fn ready(dice: &mut Dice) -> Tiles {
    let any = |dice: &mut Dice| Tile::new(dice.below(Tile::KINDS)).expect("it is a kind");
    let mut hand = Tiles::of(any(dice), 2);
    while hand.len() < DEALT {
        let tile = any(dice);
        let run = (0..3).filter_map(|step| Tile::of(tile.suit(), tile.rank() + step));
        let set = match tile.is_honour() || tile.rank() > 7 {
            true => Tiles::of(tile, 3),
            false => run.collect(),
        };
        hand = hand.checked_add(set).unwrap_or(hand);
    }
    drawn_from(hand.iter(), DEALT, dice)
}

fn fastest_seconds(batch: &[Tiles]) -> f64 {
    let round = |_| {
        let began = Instant::now();
        for &hand in batch {
            black_box(waits(black_box(hand), black_box(Tiles::NONE)));
        }
        began.elapsed().as_secs_f64()
    };
    (0..ROUNDS).map(round).fold(f64::INFINITY, f64::min)
}

fn report(name: &str, make: fn(&mut Dice) -> Tiles) {
    let mut dice = Seed::numbered(0).dice();
    let hands: Vec<_> = (0..HANDS).map(|_| make(&mut dice)).collect();
    if std::env::args().any(|word| word == "--list") {
        for hand in hands {
            println!("{name}\t{hand}\t{}", waits(hand, Tiles::NONE));
        }
    } else {
        let seconds: f64 = hands.chunks(BATCH).map(fastest_seconds).sum();
        println!("{name}: {:.2} µs a hand", seconds * 1e6 / HANDS as f64);
    }
}

fn main() {
    report("dealt", dealt);
    report("ready", ready);
    report("one suit", one_suit);
}
