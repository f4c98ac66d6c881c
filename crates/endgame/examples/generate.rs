//! Writes the puzzles:
//! `cargo run --release -p ddz-endgame --example generate > new.txt`, and then move that to
//! `assets/endgames/puzzles.txt`. A number after `--` is another seed.

use std::collections::HashSet;
use std::error::Error;
use std::ops::RangeInclusive;

use doudizhu_rules::{Cards, Rank};
use endgame::{Grade, Position, Puzzle, Side};
use rules::{Dice, Seed};

const SEED: u64 = 1;
const A_GRADE: usize = 48;
/// There are only a few puzzles of very few cards, so after this many deals it takes one card more.
const TRIES_A_SIZE: usize = 20_000;

/// How many cards the player is dealt.
fn sizes(grade: Grade) -> RangeInclusive<usize> {
    match grade {
        Grade::Lesson => 3..=6,
        Grade::Easy => 6..=8,
        Grade::Medium => 8..=10,
        Grade::Tricky => 10..=12,
        Grade::Hard => 12..=14,
    }
}

/// From a deck that lacks some ranks, which makes more pairs and trios, as at the end of a real hand.
fn deal(size: usize, dice: &mut Dice) -> Option<Position> {
    let mut ranks: Vec<_> = Rank::all().collect();
    dice.shuffle(&mut ranks);
    let lacking = &ranks[..dice.below(7)];
    let mut deck: Vec<_> = (Cards::DECK.iter().filter(|it| !lacking.contains(it))).collect();
    dice.shuffle(&mut deck);
    let (mut deck, other_size) = (deck.into_iter(), size + 1 - dice.below(4).min(size - 1));
    let player = deck.by_ref().take(size).collect();
    Position::new(player, deck.take(other_size).collect()).ok()
}

/// The counts of the ranks in play. Two puzzles that share it would feel like one.
fn shape(position: Position) -> Vec<[u8; 2]> {
    let counts = Rank::all().map(|rank| Side::BOTH.map(|side| position.hand(side).count(rank)));
    counts.filter(|&counts| counts != [0, 0]).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(SEED), |it| it.parse())?;
    let (mut dice, mut shapes) = (Seed::numbered(seed).dice(), HashSet::new());
    println!("# Written by crates/endgame/examples/generate.rs from seed {seed}.");
    for grade in Grade::ALL {
        let (mut kept, mut dealt) = (Vec::new(), 0);
        for size in sizes(grade).cycle().take(A_GRADE) {
            let deals = (0..).map(|tries| deal(size + tries / TRIES_A_SIZE, &mut dice));
            let deals = deals.inspect(|_| dealt += 1);
            let mut puzzles = deals.filter_map(|position| Puzzle::prove(position?).ok());
            kept.extend(
                puzzles.find(|it| it.grade() == grade && shapes.insert(shape(it.position))),
            );
        }
        kept.sort_by_key(|it| (it.odds, it.position.hand(Side::Player).len(), it.position));
        kept.iter().for_each(|puzzle| println!("{puzzle}"));
        eprintln!("{grade:?}: kept {} of {dealt} deals", kept.len());
    }
    Ok(())
}
