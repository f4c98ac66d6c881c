//! Times reviews of hands between the computer's levels, and checks what they say.
//!
//! `cargo run --release -p ddz-replay --example review`

#[path = "../tests/replay/table.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod table;

use std::ops::ControlFlow;
use std::time::Instant;

use games::Rules;
use rules::{Seat, Seed};

const HANDS: usize = 200;

fn main() {
    for rules in ["doudizhu classic", "doudizhu classic wild=on"] {
        println!("{rules}");
        measure(rules.parse().unwrap());
    }
}

fn measure(rules: Rules) {
    let mut dice = Seed::numbered(1).dice();
    let (mut times, mut marked, mut unjudged) = (Vec::new(), [0; 3], 0);
    let (mut accuracies, mut mistakes, mut explained) = ([const { Vec::new() }; 3], 0, 0);
    // For each fifth of the chances: turns, the sum of their chances, and wins.
    let mut fifths = [[0.0; 3]; 5];
    for _ in 0..HANDS {
        let replay = table::kept(&table::play(rules, &mut dice, table::by_level), "老王");
        for seat in Seat::all(3) {
            let start = Instant::now();
            let review = replay::review(&replay, seat, |_, _| ControlFlow::Continue(())).unwrap();
            times.push(start.elapsed());
            marked[seat.index()] += review.costliest().len();
            accuracies[seat.index()].extend(review.accuracy());
            mistakes += review.mistakes().count();
            explained += review.mistakes().filter(|it| it.reason.is_some()).count();
            unjudged += review.unjudged.len();
            for turn in review.turns {
                let [turns, said, won] = &mut fifths[((turn.chance * 5.0) as usize).min(4)];
                *turns += 1.0;
                *said += turn.chance;
                *won += f32::from(replay.scores()[seat.index()] > 0);
            }
        }
    }
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "  {} reviews: median {median:.1?}, slowest {slowest:.1?}",
        times.len()
    );
    println!("  plays marked for easy, normal and expert: {marked:?}; unjudged: {unjudged}");
    let means = accuracies.map(|it| it.iter().sum::<f32>() / it.len() as f32);
    println!("  their accuracy: {means:.1?}; {explained} of {mistakes} mistakes have a reason");
    for [turns, said, won] in fifths {
        println!(
            "  {turns} turns: said {:.2}, won {:.2}",
            said / turns,
            won / turns
        );
    }
}
